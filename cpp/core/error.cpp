#include "core/error.h"

#include <cmath>
#include <cstdio>

namespace eigenpick {

std::string formatNumber(double number) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.15g", number);
  return text.data();
}

Notice notice(const char* reason, const char* pattern, std::initializer_list<Detail> details) {
  Notice result{reason, {}, {}};
  std::string_view rest = pattern;
  for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const auto close = rest.find('}', open);
    const auto key = rest.substr(open + 1, close - open - 1);
    result.message += rest.substr(0, open);
    std::string shown(rest.substr(open, close - open + 1));
    for (const Detail& detail : details) {
      if (key != detail.key) continue;
      const auto* number = std::get_if<double>(&detail.value);
      shown = number ? formatNumber(*number) : std::string(std::get<std::string_view>(detail.value));
    }
    result.message += shown;
    rest.remove_prefix(close + 1);
  }
  result.message += rest;
  for (const Detail& detail : details) {
    if (const auto* number = std::get_if<double>(&detail.value)) {
      result.values.emplace_back(detail.key, *number);
    } else {
      result.values.emplace_back(detail.key, std::string(std::get<std::string_view>(detail.value)));
    }
  }
  return result;
}

void fail(ErrorCode code, const char* reason, const char* pattern, std::initializer_list<Detail> details) {
  throw Error(code, notice(reason, pattern, details));
}

std::string listed(const std::vector<std::string>& names) {
  constexpr std::size_t kListed = 10;
  std::string text;
  for (std::size_t i = 0; i < names.size() && i < kListed; ++i) text += (i > 0 ? ", \"" : "\"") + names[i] + "\"";
  return names.size() > kListed ? text + ", …" : text;
}

void requireRange(const char* option, double value, double low, double high) {
  if (value >= low && value <= high) return;
  if (std::isinf(high)) {
    fail(ErrorCode::InvalidOption, "option-too-small", "\"{option}\" must be at least {low}, not {value}.",
         {{"option", option}, {"low", low}, {"value", value}});
  }
  fail(ErrorCode::InvalidOption, "option-out-of-range", "\"{option}\" must be from {low} to {high}, not {value}.",
       {{"option", option}, {"low", low}, {"high", high}, {"value", value}});
}

void requireMemory(double doubles) {
  // A 32-bit engine has 4 GB in all and cannot allocate 2 GB at once.
  constexpr double kLimit = sizeof(void*) == 4 ? 2000 : 64000;
  const double megabytes = std::ceil(doubles * sizeof(double) / 1e6);
  if (megabytes <= kLimit) return;
  fail(ErrorCode::TooLarge, "needs-memory",
       "This needs about {megabytes} MB, and the limit is {limit} MB. Use fewer rows or columns.",
       {{"megabytes", megabytes}, {"limit", kLimit}});
}

}  // namespace eigenpick
