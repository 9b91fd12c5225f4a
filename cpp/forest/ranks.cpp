#include "forest/ranks.h"

#include "rank/sorted_column.h"

namespace eigenpick::forest {

std::vector<RankedColumn> rankColumns(const RowMatrix& x) {
  constexpr Index kMostLevels = Index{std::numeric_limits<Rank>::max()} + 1;
  std::vector<RankedColumn> columns;
  for (Index j = 0; j < x.cols(); ++j) {
    const ranking::SortedColumn sorted(x.col(j));
    const Index runs = sorted.count();
    if (runs == 1) continue;
    const Index runsPerRank = (runs - 1) / kMostLevels + 1;
    RankedColumn ranked{j, std::vector<Rank>(x.rows()), (runs - 1) / runsPerRank + 1, kInfinity};
    for (Index run = 0; run < runs; ++run) {
      for (Index i = sorted.starts[run]; i < sorted.starts[run + 1]; ++i)
        ranked.ranks[sorted.rows[i]] = run / runsPerRank;
      if (run > 0) ranked.resolution = std::min(ranked.resolution, sorted.values[run] - sorted.values[run - 1]);
    }
    columns.push_back(std::move(ranked));
  }
  return columns;
}

}  // namespace eigenpick::forest
