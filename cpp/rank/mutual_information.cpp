#include "rank/mutual_information.h"

#include "core/neighbours.h"
#include "rank/counting.h"
#include "rank/kraskov.h"
#include "rank/significance.h"

namespace eigenpick::ranking {
namespace {

/// The rows of one class that share a value.
struct Pile {
  double value;
  Index run;
  Index rows;
};

/// Σ ψ(k_i) − ψ(m_i) over one class, whose piles ascend between two infinite ones. The radius of row i reaches its
/// k-th neighbour in the class, and holds k_i other rows of the class and m_i of any class.
double classTerms(const std::vector<Pile>& piles, const SortedColumn& column, Index k, const Vector& psi) {
  double sum = 0;
  for (Index p = 1; p + 1 < std::ssize(piles); ++p) {
    const Pile& pile = piles[p];
    Index left = p - 1;
    Index right = p + 1;
    Index neighbours = pile.rows - 1;
    double reach = 0;
    while (true) {
      const double toLeft = pile.value - piles[left].value;
      const double toRight = piles[right].value - pile.value;
      const bool leftIsNearer = toLeft < toRight;
      const double distance = leftIsNearer ? toLeft : toRight;
      if (neighbours < k) {
        reach = distance * (1 + kSameDistance);
      } else if (distance > reach) {
        break;
      }
      neighbours += piles[leftIsNearer ? left : right].rows;
      left -= leftIsNearer ? 1 : 0;
      right += leftIsNearer ? 0 : 1;
    }
    const Index self = reach == 0 ? 1 : 0;
    sum += pile.rows * (psi[neighbours + self] - psi[column.countWithin(pile.run, reach) - 1 + self]);
  }
  return sum;
}

/// I = ψ(n) − ⟨ψ(n_class)⟩ + ⟨ψ(k_i)⟩ − ⟨ψ(m_i)⟩. A row alone in its class has no neighbour and is left out.
double ross(const ColumnView& quantity, const Discrete& classes, Index k, const Vector& psi) {
  Vector values(quantity.size());
  Indices labels(quantity.size());
  Index rows = 0;
  for (Index i = 0; i < quantity.size(); ++i) {
    values[rows] = quantity[i];
    labels[rows] = classes.codes[i];
    rows += classes.sizes[classes.codes[i]] > 1 ? 1 : 0;
  }
  if (rows == 0) return 0;
  values.conservativeResize(rows);
  const SortedColumn column(values);
  if (column.count() == 1) return 0;
  const Indices runs = column.codes();
  const Groups byClass = groupBy(labels, classes.levels(), column.rows);

  double sum = 0;
  std::vector<Pile> piles;
  for (Index label = 0; label < byClass.count(); ++label) {
    const Index size = byClass.size(label);
    piles.assign(1, {-kInfinity, -1, 0});
    for (Index i = byClass.starts[label]; i < byClass.starts[label + 1]; ++i) {
      const Index run = runs[byClass.rows[i]];
      if (run != piles.back().run) piles.push_back({column.values[run], run, 0});
      ++piles.back().rows;
    }
    piles.push_back({kInfinity, -1, 0});
    sum += classTerms(piles, column, std::min(k, size - 1), psi) + size * (psi[rows] - psi[size]);
  }
  return sum / rows;
}

}  // namespace

Scores MutualInformation::score(const Request& request) const {
  const Supervised problem = request.supervised();
  requireRange("k", k, 1, kInfinity);
  const Dataset& data = problem.data();
  const Vector psi = digammas(data.rows());
  const SortedColumn sortedOutcome(problem.outcome);
  const Discrete outcome(sortedOutcome);
  const Grouped grouped(outcome);
  CrossTable table(data.rows());

  const auto estimate = [&](Index j) {
    if (!data.isCategory(j) && problem.hasClasses) return ross(data.x.col(j), outcome, k, psi);
    const SortedColumn column(data.x.col(j));
    if (!data.isCategory(j)) return kraskov(column, sortedOutcome, k, psi);
    const Discrete levels(column);
    return problem.hasClasses ? table.mutualInformation(grouped, levels) : ross(problem.outcome, levels, k, psi);
  };
  Vector values(data.columns());
  for (Index j = 0; j < values.size(); ++j) values[j] = std::min(zeroIfRounding(estimate(j)), outcome.entropy);
  return {std::move(values)};
}

}  // namespace eigenpick::ranking
