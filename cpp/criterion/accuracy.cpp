#include "criterion/accuracy.h"

#include <algorithm>
#include <cmath>
#include <compare>
#include <utility>

#include "classify/folds.h"
#include "classify/leave_one_out.h"
#include "classify/neighbour_votes.h"
#include "classify/predictor.h"
#include "core/conform.h"
#include "core/requirements.h"
#include "core/subset.h"

namespace eigenpick {
namespace {

/// Labelled rows in folds, or with a tuning set to score on.
struct Split {
  Dataset training;
  FoldAssignment folds;
  std::optional<Dataset> tuning;

  const Dataset& scored() const { return tuning ? *tuning : training; }
  bool leavesOneOut() const { return !tuning && folds.count == training.rows(); }
};

Split split(const Dataset& data, const criterion::Accuracy& options, Warnings& warnings) {
  Split result{*LabelledRows(data, LabelledRows::By::Class, warnings), {{}, 1}, {}};
  requireQuantities(data);
  result.training.schema.clear();
  if (!options.tuning) {
    result.folds = assignFolds(data, options.folds.value_or(LeaveOut::One), false, options.seed);
    std::erase(result.folds.ofRow, -1);
    return result;
  }
  if (options.folds) fail(ErrorCode::InvalidOption, "folds-and-tuning", "Give \"folds\" or \"tuning\", not both.");
  Dataset tuning = conform(*options.tuning, data.fullSchema());
  requireQuantities(tuning);
  conformClasses(tuning, data.classes);
  result.tuning = *LabelledRows(tuning, LabelledRows::By::Class, warnings, LabelledRows::Variety::Any);
  return result;
}

void standardize(Split& split) {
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
    const auto foldOf = [&](Index i) { return split_.tuning ? 0 : split_.folds.ofRow[i]; };
    // Equal rows get the same votes if they are in one fold or, when left out singly, in one class.
    const auto role = [&](Index i) { return split_.leavesOneOut() ? scored.labels[i] : foldOf(i); };
    const auto precedes = [&](Index a, Index b) {
      const auto byValue = compareRows(scored.x, subset, a, b);
      return std::is_eq(byValue) ? role(a) < role(b) : std::is_lt(byValue);
    };
    const bool reuses = candidates.empty() && subset.size() <= kFewColumns;
    Indices order = firstIndices(scored.rows());
    if (reuses) std::ranges::sort(order, precedes);

    NeighbourVotes neighbours({training.x, training.labels, std::ssize(training.classes), k_, split_.folds.ofRow},
                              subset, candidates, sign);
    Vector right = Vector::Zero(std::max<Index>(1, std::ssize(candidates)));
    const RowMatrix* votes = nullptr;
    for (Index position = 0; position < scored.rows(); ++position) {
      const Index i = order[position];
      if (!votes || !reuses || precedes(order[position - 1], i))
        votes = &neighbours.count(scored.x.row(i).data(), foldOf(i));
      for (Index v = 0; v < right.size(); ++v)
        right[v] += winner(votes->row(v).data(), votes->cols()) == scored.labels[i];
    }
    return right / scored.rows();
  }

  Split split_;
  Index k_;
};

/// The classifiers that rest on moments are fitted once for each fold, except for leave-one-out.
class FittedAccuracy : public Criterion {
 public:
  FittedAccuracy(Split split, const ClassifierMethod& method)
      : split_(std::move(split)),
        method_(method),
        predictor_(std::visit([](const auto& options) { return PredictorMethod(options); }, method)) {}

  double score(const Indices& subset) override {
    const Dataset data = columnsOf(split_.training, subset);
    if (split_.tuning) return countRight(data, columnsOf(*split_.tuning, subset)) / split_.tuning->rows();
    const auto refit = [&](Index fold) {
      const Indices rows = split_.folds.heldOut(fold);
      return countRight(data.takeRows(split_.folds.training(fold)), data.takeRows(rows), rows);
    };
    double right = 0;
    if (split_.leavesOneOut()) {
      const Indices predicted = predictLeavingOneOut(data, method_);
      for (Index i = 0; i < data.rows(); ++i) {
        right += predicted[i] == kNeedsRefit ? refit(split_.folds.ofRow[i]) : predicted[i] == data.labels[i];
      }
    } else {
      for (Index fold = 0; fold < split_.folds.count; ++fold) right += refit(fold);
    }
    return right / data.rows();
  }

  double candidateCost(Index size) const override {
    const double fits = split_.leavesOneOut() ? 3 : split_.folds.count;
    return fits * (2e4 + split_.training.rows() * (size + 1.0) * (20 + size / 4.0 + split_.training.classes.size()));
  }

 private:
  /// No column at all is as good as a constant one.
  static Dataset columnsOf(const Dataset& data, const Indices& subset) {
    Dataset taken = subset.empty() ? data.withFeatures(RowMatrix::Zero(data.rows(), 1), {}) : data.takeColumns(subset);
    taken.schema.clear();
    return taken;
  }

  double countRight(const Dataset& training, const Dataset& held, const Indices& rows = {}) const {
    const Indices predicted = mostProbable(fitUnchecked(training, predictor_).predict(held.x, rows));
    double right = 0;
    for (Index i = 0; i < held.rows(); ++i) right += predicted[i] == held.labels[i];
    return right;
  }

  Split split_;
  ClassifierMethod method_;
  PredictorMethod predictor_;
};

}  // namespace

std::unique_ptr<Criterion> makeAccuracy(const Dataset& data, const criterion::Accuracy& options, Warnings& warnings) {
  Split parts = split(data, options, warnings);
  if (options.standardize) standardize(parts);
  if (const auto* knn = std::get_if<classifier::Knn>(&options.classifier)) {
    return std::make_unique<NeighbourAccuracy>(std::move(parts), knn->k);
  }
  return std::make_unique<FittedAccuracy>(std::move(parts), options.classifier);
}

}  // namespace eigenpick
