#include "rank/counting.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace eigenpick::ranking {

Discrete::Discrete(const Groups& groups) : codes(groups.codes()), sizes(groups.count()) {
  for (Index level = 0; level < levels(); ++level) {
    sizes[level] = groups.size(level);
    const double share = static_cast<double>(sizes[level]) / groups.total();
    entropy -= share * std::log(share);
  }
}

std::vector<double> xLogXTable(Index last) {
  std::vector<double> table(last + 1);
  for (Index c = 2; c <= last; ++c) table[c] = c * std::log(c);
  return table;
}

Grouped::Grouped(const Discrete& column)
    : Groups(groupBy(column.codes, column.levels(), firstIndices(std::ssize(column.codes)))), entropy(column.entropy) {}

template <class Visit>
void CrossTable::forEachCell(const Grouped& first, const Discrete& second, Visit visit) {
  const Index* rows = first.rows.data();
  const Index* codes = second.codes.data();
  Index* counts = counts_.data();
  const Index levels = second.levels();
  for (Index group = 0; group < first.count(); ++group) {
    const Index begin = first.starts[group];
    const Index end = first.starts[group + 1];
    for (Index i = begin; i < end; ++i) ++counts[codes[rows[i]]];
    for (Index i = 0; i < std::min(levels, end - begin); ++i) {
      const Index level = levels <= end - begin ? i : codes[rows[begin + i]];
      visit(group, level, std::exchange(counts[level], 0));
    }
  }
}

double CrossTable::mutualInformation(const Grouped& first, const Discrete& second) {
  double cells = 0;
  forEachCell(first, second, [&](Index /*group*/, Index /*level*/, Index count) { cells += xLogX_[count]; });
  const double joint = (xLogX_.back() - cells) / first.total();
  return zeroIfRounding(std::min({first.entropy + second.entropy - joint, first.entropy, second.entropy}));
}

double CrossTable::symmetricUncertainty(const Grouped& first, const Discrete& second) {
  const double information = mutualInformation(first, second);
  return information > 0 ? 2 * information / (first.entropy + second.entropy) : 0;
}

double CrossTable::chiSquared(const Grouped& first, const Discrete& second) {
  double sum = 0;
  forEachCell(first, second, [&](Index group, Index level, double count) {
    sum += count / first.size(group) * count / second.sizes[level];
  });
  return first.total() * zeroIfRounding(sum - 1);
}

}  // namespace eigenpick::ranking
