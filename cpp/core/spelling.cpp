#include "core/spelling.h"

#include <array>
#include <unordered_map>

namespace eigenpick {
namespace {

using Spelling = std::string (*)(const std::string&);

constexpr Index kNone = -1;

std::string asWritten(const std::string& text) { return text; }

std::string folded(const std::string& text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = [&](std::size_t offset) { return static_cast<unsigned char>(text[i + offset]); };
    int code = byte(0);
    if (code >> 4 == 0xE && i + 2 < text.size()) {
      const int point = (code & 0xF) << 12 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F);
      // The ideographic space, and the full-width forms of ASCII.
      if (point == 0x3000 || (point > 0xFF00 && point < 0xFF5F)) {
        code = point == 0x3000 ? ' ' : point - 0xFEE0;
        i += 2;
      }
    }
    plain += static_cast<char>(code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code);
  }
  plain.erase(plain.find_last_not_of(" \t") + 1);
  return plain.erase(0, plain.find_first_not_of(" \t"));
}

/// A decimal fraction without its final zeros; other text folded.
std::string unpadded(const std::string& written) {
  std::string text = folded(written);
  if (text.find('.') == std::string::npos || text.find_first_not_of("-.0123456789") != std::string::npos) return text;
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

/// The position of the one name with each spelling; kNone where several share it.
std::unordered_map<std::string, Index> indexed(const std::vector<std::string>& names, Spelling spell) {
  std::unordered_map<std::string, Index> positions;
  for (Index i = 0; i < std::ssize(names); ++i) {
    if (const auto [entry, isNew] = positions.emplace(spell(names[i]), i); !isNew) entry->second = kNone;
  }
  return positions;
}

}  // namespace

Indices matchSpellings(const std::vector<std::string>& given, const std::vector<std::string>& known) {
  Indices places(given.size(), kNone);
  const auto own = indexed(given, unpadded);
  for (const Spelling spell : std::array<Spelling, 3>{asWritten, folded, unpadded}) {
    const auto positions = indexed(known, spell);
    for (Index i = 0; i < std::ssize(given); ++i) {
      if (places[i] != kNone) continue;
      const auto found = positions.find(spell(given[i]));
      if (found != positions.end() && (spell != unpadded || own.at(found->first) == i)) places[i] = found->second;
    }
  }
  return places;
}

}  // namespace eigenpick
