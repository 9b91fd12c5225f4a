// Sets of columns, kept as ascending indices.
#pragma once

#include <algorithm>
#include <iterator>

#include "core/matrix.h"

namespace eigenpick {

inline bool contains(const Indices& set, Index item) { return std::ranges::binary_search(set, item); }

inline Indices with(Indices set, Index item) {
  set.insert(std::ranges::lower_bound(set, item), item);
  return set;
}

inline Indices without(Indices set, Index item) {
  std::erase(set, item);
  return set;
}

inline Indices unionOf(const Indices& a, const Indices& b) {
  Indices result;
  result.reserve(a.size() + b.size());
  std::ranges::set_union(a, b, std::back_inserter(result));
  return result;
}

inline Indices difference(const Indices& a, const Indices& b) {
  Indices result;
  result.reserve(a.size());
  std::ranges::set_difference(a, b, std::back_inserter(result));
  return result;
}

inline Indices sorted(Indices items) {
  std::ranges::sort(items);
  return items;
}

inline Indices distinct(Indices items) {
  items = sorted(std::move(items));
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

}  // namespace eigenpick
