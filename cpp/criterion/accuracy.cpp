#include "criterion/accuracy.h"

#include <algorithm>
#include <cmath>
#include <compare>
#include <utility>

#include "classify/neighbour_votes.h"
#include "classify/predictor.h"
#include "core/conform.h"
#include "core/requirements.h"
#include "core/subset.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

/// Labelled rows in folds, or with a tuning set to score on.
struct Split {
  Dataset training;
  std::optional<Dataset> tuning;
  Resampling plan;

  const Dataset& scored() const { return tuning ? *tuning : training; }
};

Split split(const Dataset& data, const criterion::Accuracy& options, Warnings& warnings) {
  const Response by = responseFor(options.classifier, data);
  Dataset training = *LabelledRows(data, by, warnings);
  requireQuantities(data);
  training.schema.clear();
  if (!options.tuning) {
    Resampling plan(data, by, options.folds.value_or(LeaveOut::One), options.seed);
    std::erase(plan.ofRow, -1);
    return {std::move(training), std::nullopt, std::move(plan)};
  }
  if (options.folds) fail(ErrorCode::InvalidOption, "folds-and-tuning", "Give \"folds\" or \"tuning\", not both.");
  Dataset given = conform(*options.tuning, data.fullSchema());
  given.origin.option = "tuning";
  requireQuantities(given);
  conformClasses(given, data.classes);
  Dataset tuning = *LabelledRows(given, by, warnings, LabelledRows::Variety::Any);
  // R² needs a target that varies.
  if (by == Response::Target) tuning = Dataset(*LabelledRows(tuning, by, warnings));
  Resampling plan(tuning, by);
  return {std::move(training), std::move(tuning), std::move(plan)};
}

void standardizeColumns(Split& split) {
  const ClassStatistics statistics = ClassStatistics::ofOneClass(split.training.x);
  Vector factors = statistics.scale.cwiseInverse();
  for (Index j = 0; j < factors.size(); ++j) factors[j] *= statistics.kinds[j] != ColumnKind::Constant;
  for (Dataset* data : {&split.training, split.tuning ? &*split.tuning : nullptr}) {
    for (Index i = 0; data && i < data->rows(); ++i) {
      data->x.row(i) = (data->x.row(i) - statistics.mean.transpose()).cwiseProduct(factors.transpose());
    }
  }
}

std::partial_ordering compareRows(const RowMatrix& x, const Indices& columns, Index a, Index b) {
  for (const Index j : columns) {
    if (x(a, j) != x(b, j)) return x(a, j) <=> x(b, j);
  }
  return std::partial_ordering::equivalent;
}

class NeighbourAccuracy : public Criterion {
 public:
  NeighbourAccuracy(Split split, Index k) : split_(std::move(split)), k_(k) {
    requireRange("k", k, 1, kInfinity);
    const double unit = distanceUnit(split_.training.x);
    split_.training.x *= unit;
    if (split_.tuning) split_.tuning->x *= unit;
  }

  double score(const Indices& subset) override { return accuracies(subset, {}, 1)[0]; }

  Vector scoreAdditions(const Indices& subset, const Indices& candidates, Wanted wanted) override {
    // Where the shared columns tell few rows apart they prune little, and a tree for each candidate is quicker.
    constexpr double kMostAlike = 400;
    const bool singly = candidates.size() == 1 || meanAlike(subset) > kMostAlike;
    return singly ? Criterion::scoreAdditions(subset, candidates, wanted) : accuracies(subset, candidates, 1);
  }

  Vector scoreRemovals(const Indices& subset, const Indices& candidates, Wanted wanted) override {
    return candidates.size() == 1 ? Criterion::scoreRemovals(subset, candidates, wanted)
                                  : accuracies(subset, candidates, -1);
  }

  double candidateCost(Index size) const override {
    const double rows = split_.training.rows();
    return split_.scored().rows() * (30 + k_ * std::min(rows, 10.0 * size * std::log2(rows)) / 4);
  }

 private:
  /// On more columns than this, equal rows are too rare to look for.
  static constexpr std::size_t kFewColumns = 4;

  /// How many rows equal a typical one on these columns.
  double meanAlike(const Indices& subset) const {
    const RowMatrix& x = split_.training.x;
    if (subset.size() >= kFewColumns) return 1;
    const auto precedes = [&](Index a, Index b) { return std::is_lt(compareRows(x, subset, a, b)); };
    Indices order = firstIndices(x.rows());
    std::ranges::sort(order, precedes);
    double pairs = 0;
    for (Index i = 0, run = 0; i < x.rows(); ++i) {
      run = i > 0 && !precedes(order[i - 1], order[i]) ? run + 1 : 0;
      pairs += 2 * run + 1;
    }
    return pairs / x.rows();
  }

  Vector accuracies(const Indices& subset, const Indices& candidates, int sign) {
    const Dataset& training = split_.training;
    const Dataset& scored = split_.scored();
    const auto foldOf = [&](Index i) { return split_.plan.ofRow[i]; };
    // Equal rows get the same votes if they are in one fold or, when left out singly, in one class.
    const auto role = [&](Index i) { return split_.plan.leavesOneOut ? scored.labels[i] : foldOf(i); };
    const auto precedes = [&](Index a, Index b) {
      const auto byValue = compareRows(scored.x, subset, a, b);
      return std::is_eq(byValue) ? role(a) < role(b) : std::is_lt(byValue);
    };
    const bool reuses = candidates.empty() && subset.size() <= kFewColumns;
    Indices order = firstIndices(scored.rows());
    if (reuses) std::ranges::sort(order, precedes);

    const Indices none;
    NeighbourVotes neighbours(
        {training.x, training.labels, std::ssize(training.classes), k_, split_.tuning ? none : split_.plan.ofRow},
        subset, candidates, sign);
    Vector right = Vector::Zero(std::max<Index>(1, std::ssize(candidates)));
    const RowMatrix* votes = nullptr;
    for (Index position = 0; position < scored.rows(); ++position) {
      const Index i = order[position];
      if (!votes || !reuses || precedes(order[position - 1], i))
        votes = &neighbours.count(scored.x.row(i).data(), foldOf(i));
      for (Index v = 0; v < right.size(); ++v)
        right[v] += bestIndex(votes->row(v).data(), votes->cols()) == scored.labels[i];
    }
    return right / scored.rows();
  }

  Split split_;
  Index k_;
};

/// Any predictor, cross-validated anew on each subset.
class FittedAccuracy : public Criterion {
 public:
  FittedAccuracy(Split split, const PredictorMethod& method)
      : split_(std::move(split)), method_(method), scorer_(split_.scored(), split_.plan) {}

  double score(const Indices& subset) override {
    const Dataset data = columnsOf(split_.training, subset);
    const Dataset tuning = split_.tuning ? columnsOf(*split_.tuning, subset) : Dataset();
    const Dataset& scored = split_.tuning ? tuning : data;
    const RowMatrix predictions = crossValidate(data, scored, split_.plan, method_);
    return scorer_.overall(lossesByFold(predictions, scored, split_.plan));
  }

  double candidateCost(Index size) const override {
    return (split_.plan.leavesOneOut ? 3 : split_.plan.count) * linearFitCost(split_.training, size);
  }

 private:
  /// No column at all is as good as a constant one.
  static Dataset columnsOf(const Dataset& data, const Indices& subset) {
    Dataset taken = subset.empty() ? data.withFeatures(RowMatrix::Zero(data.rows(), 1), {}) : data.takeColumns(subset);
    taken.schema.clear();
    return taken;
  }

  Split split_;
  PredictorMethod method_;
  Scorer scorer_;
};

MadeCriterion wrapper(Split split, const PredictorMethod& method) {
  return std::make_unique<FittedAccuracy>(std::move(split), method);
}

/// k-NN's fast path, which scores many candidates in one pass.
MadeCriterion wrapper(Split split, const classifier::Knn& knn) {
  if (split.plan.by == Response::Target || knn.k.values.size() > 1)
    return wrapper(std::move(split), PredictorMethod(knn));
  return std::make_unique<NeighbourAccuracy>(std::move(split), knn.k);
}

}  // namespace

MadeCriterion criterion::Accuracy::make(const Ingredients& from) const {
  Split parts = split(*from.data, *this, from.warnings);
  if (standardize) standardizeColumns(parts);
  return std::visit([&](const auto& method) { return wrapper(std::move(parts), method); }, classifier);
}

}  // namespace eigenpick
