#include "rank/discrete_filters.h"

#include "core/ties.h"
#include "rank/discretize.h"
#include "rank/significance.h"

namespace eigenpick::ranking {
namespace {

/// The discrete columns, and each one's association with the class.
struct Relevance {
  Relevance(const Supervised& problem, const Discretizer& discretizer,
            double (CrossTable::*measure)(const Grouped&, const Discrete&))
      : table(problem.data().rows()), values(problem.data().columns()) {
    const Grouped classes(discretizer.classes);
    columns.reserve(values.size());
    for (Index j = 0; j < values.size(); ++j)
      values[j] = (table.*measure)(classes, columns.emplace_back(discretizer.column(j)));
  }

  CrossTable table;
  Vector values;
  std::vector<Discrete> columns;
};

/// A feature that mRMR has yet to pick.
struct Candidate {
  Index column;
  /// Its mutual information with the first `compared` picks.
  double shared = 0;
  Index compared = 0;
};

double merit(Scheme scheme, double relevance, double redundancy) {
  // Features that are independent of the picks rank by their relevance.
  constexpr double kLeastRedundancy = 1e-12;
  return scheme == Scheme::Difference ? relevance - redundancy : relevance / std::max(redundancy, kLeastRedundancy);
}

}  // namespace

Scores Chi2::score(const Request& request) {
  const Supervised problem = request.supervised();
  if (!bins) bins = defaultBins(problem.data().rows());
  const Discretizer discretizer(problem, bins);
  const Grouped classes(discretizer.classes);
  CrossTable table(classes.total());
  Vector statistics(problem.data().columns());
  Vector pValues(statistics.size());
  for (Index j = 0; j < statistics.size(); ++j) {
    const Discrete column = discretizer.column(j);
    statistics[j] = table.chiSquared(classes, column);
    pValues[j] = chiSquaredTail(statistics[j], (column.levels() - 1.0) * (classes.count() - 1.0));
  }
  return {.values = std::move(statistics), .pValues = std::move(pValues)};
}

Scores Fcbf::score(const Request& request) const {
  const Supervised problem = request.supervised();
  auto [table, relevance, columns] = Relevance(problem, Discretizer(problem, bins), &CrossTable::symmetricUncertainty);
  const Indices byRelevance = bestFirst(relevance);
  Indices representatives(columns.size(), -1);
  Indices kept;
  // With nothing relevant the first still stays, as in the paper, so that a pipeline on noise has a column.
  Indices left = byRelevance;
  std::erase_if(left, [&](Index j) { return relevance[j] == 0 && j != byRelevance.front(); });
  while (!left.empty()) {
    const Index leader = left.front();
    kept.push_back(leader);
    const Grouped grouped(columns[leader]);
    std::erase_if(left, [&](Index j) {
      if (j != leader && exceeds(relevance[j], table.symmetricUncertainty(grouped, columns[j]))) return false;
      representatives[j] = leader;
      return true;
    });
  }
  return {.values = std::move(relevance), .leaders = std::move(kept), .representatives = std::move(representatives)};
}

Scores Mrmr::score(const Request& request) {
  constexpr Index kDefaultCount = 100;
  const double threshold = request.threshold.value_or(-kInfinity);
  const Supervised problem = request.supervised();
  if (!bins) bins = defaultBins(problem.data().rows());
  auto [table, relevance, columns] = Relevance(problem, Discretizer(problem, bins), &CrossTable::mutualInformation);
  std::vector<Candidate> candidates;
  for (const Index j : bestFirst(relevance)) {
    if (columns[j].levels() > 1 && exceeds(relevance[j], threshold)) candidates.push_back({j});
  }
  const Index count = std::min<Index>(request.count.value_or(kDefaultCount), std::ssize(candidates));
  Indices picked;
  std::vector<Grouped> pickedColumns;
  Vector redundancy(count);
  for (Index round = 0; round < count; ++round) {
    const double divisor = std::max<Index>(round, 1);
    auto best = candidates.begin();
    double bestMerit = -kInfinity;
    for (auto candidate = candidates.begin(); candidate != candidates.end(); ++candidate) {
      const Index j = candidate->column;
      // Further comparisons only lower the merit, so they wait for as long as the candidate cannot win.
      double bound = merit(scheme, relevance[j], candidate->shared / divisor);
      while (candidate->compared < round && !exceeds(bestMerit, bound)) {
        candidate->shared += table.mutualInformation(pickedColumns[candidate->compared++], columns[j]);
        bound = merit(scheme, relevance[j], candidate->shared / divisor);
      }
      if (exceeds(bound, bestMerit) || (!exceeds(bestMerit, bound) && j < best->column)) {
        best = candidate;
        bestMerit = bound;
      }
    }
    picked.push_back(best->column);
    pickedColumns.emplace_back(columns[best->column]);
    redundancy[round] = best->shared / divisor;
    candidates.erase(best);
  }
  return {.values = std::move(relevance), .leaders = std::move(picked), .redundancy = std::move(redundancy)};
}

}  // namespace eigenpick::ranking
