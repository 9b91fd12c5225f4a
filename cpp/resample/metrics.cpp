#include "resample/metrics.h"

#include <algorithm>

namespace eigenpick {

RocCurve rocCurve(std::vector<double> positives, const std::vector<double>& negatives) {
  if (positives.empty() || negatives.empty()) return {};
  std::ranges::sort(positives, std::greater());
  std::vector<double> levels = positives;
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  // Only the positives are sorted. Each negative is counted above one of their levels, or at it.
  std::vector<double> above(levels.size() + 1);
  std::vector<double> tied(levels.size());
  for (const double value : negatives) {
    const auto level = std::ranges::lower_bound(levels, value, std::greater());
    ++(level != levels.end() && *level == value ? tied : above)[level - levels.begin()];
  }

  std::vector<double> falses{0};
  std::vector<double> trues{0};
  double area = 0;
  const auto lineTo = [&](double moreFalses, double moreTrues) {
    if (moreFalses == 0 && moreTrues == 0) return;
    area += moreFalses * (trues.back() + moreTrues / 2);
    const std::size_t last = falses.size() - 1;
    const bool isStraight =
        last > 0 && (falses[last] - falses[last - 1]) * moreTrues == (trues[last] - trues[last - 1]) * moreFalses;
    if (!isStraight) {
      falses.push_back(falses[last]);
      trues.push_back(trues[last]);
    }
    falses.back() += moreFalses;
    trues.back() += moreTrues;
  };
  for (std::size_t k = 0, first = 0; k < levels.size(); ++k) {
    const std::size_t start = first;
    while (first < positives.size() && positives[first] == levels[k]) ++first;
    lineTo(above[k], 0);
    lineTo(tied[k], first - start);
  }
  lineTo(above.back(), 0);
  return {Vector::Map(falses.data(), std::ssize(falses)) / falses.back(),
          Vector::Map(trues.data(), std::ssize(trues)) / trues.back(), area / falses.back() / trues.back()};
}

// For accuracy, Wilson's interval with a trial for each subject, as if a subject's rows were all right or all wrong.
// For R² = 1 − A / B, where A and B sum over the subjects, a normal interval for ln(A / B) by the delta method.
Interval scoreInterval(const RowMatrix& predictions, const Dataset& scored, const Resampling& plan,
                       const Indices& subjectOfRow) {
  constexpr double z = 1.959963984540054;
  Indices rows = firstIndices(scored.rows());
  std::erase_if(rows, [&](Index i) { return plan.ofRow[i] < 0; });
  const bool byTarget = plan.by == Response::Target;
  const double mean = byTarget ? Vector(scored.target(rows)).mean() : 0;
  Vector losses = Vector::Zero(std::ranges::max(subjectOfRow) + 1);
  Vector worst = losses;
  Vector sizes = losses;
  for (const Index i : rows) {
    const double outcome = scored.outcome(plan.by, i);
    losses[subjectOfRow[i]] += lossOf(predicted(predictions, plan.by, i), outcome, plan.by);
    worst[subjectOfRow[i]] += byTarget ? lossOf(mean, outcome, plan.by) : 1;
    ++sizes[subjectOfRow[i]];
  }
  const double ratio = losses.sum() / worst.sum();
  // Kish's effective number, which is less than their count when subjects weigh unequally.
  const double n = sizes.sum() * sizes.sum() / sizes.squaredNorm();
  if (byTarget) {
    if (ratio == 0) return {1, 1};
    const double variance = (losses / losses.sum() - worst / worst.sum()).squaredNorm();
    const double reach = n > 1 ? std::exp(z * std::sqrt(variance * n / (n - 1))) : kInfinity;
    return {1 - ratio * reach, 1 - ratio / reach};
  }
  const double centre = (1 - ratio + z * z / (2 * n)) / (1 + z * z / n);
  const double reach = z * std::sqrt(ratio * (1 - ratio) / n + z * z / (4 * n * n)) / (1 + z * z / n);
  return {std::clamp(centre - reach, 0.0, 1 - ratio), std::clamp(centre + reach, 1 - ratio, 1.0)};
}

}  // namespace eigenpick
