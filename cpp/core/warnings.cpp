#include "core/warnings.h"

#include <algorithm>

namespace eigenpick {
namespace {

bool saysTheSame(const Notice& a, const Notice& b) {
  return a.reason == b.reason && std::ranges::equal(a.values, b.values, [](const auto& first, const auto& second) {
           return std::holds_alternative<double>(first.second) || first.first == "cause" ||
                  first.second == second.second;
         });
}

}  // namespace

void addNew(Warnings& warnings, const Warnings& more) {
  for (const Notice& warning : more) {
    if (std::ranges::none_of(warnings, [&](const Notice& known) { return saysTheSame(known, warning); })) {
      warnings.push_back(warning);
    }
  }
}

}  // namespace eigenpick
