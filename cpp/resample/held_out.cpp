#include "resample/held_out.h"

#include <cmath>

#include "core/moments.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

double rowLoss(const RowMatrix& predictions, const Dataset& rows, Response by, Index row) {
  return lossOf(predicted(predictions, by, row), rows.outcome(by, row), by);
}

/// 0 where the values differ only by rounding.
double varianceOf(const Vector& values) {
  return isConstant(values.minCoeff(), values.maxCoeff()) ? 0 : (values.array() - values.mean()).square().mean();
}

}  // namespace

RowMatrix noPredictions(const Dataset& data, const Resampling& plan) {
  const Index width = plan.by == Response::Target ? 1 : std::ssize(data.classes);
  requireMemory(static_cast<double>(plan.ofRow.size()) * width);
  return RowMatrix::Constant(std::ssize(plan.ofRow), width, kMissing);
}

void predictHeldOut(RowMatrix& predictions, const Dataset& data, const Dataset& scored, const Resampling& plan,
                    const Learner& learner, const std::function<bool(Index fold)>& isWanted) {
  std::vector<bool> isOpen(plan.count);
  for (Index i = 0; i < predictions.rows(); ++i) {
    if (plan.ofRow[i] >= 0 && std::isnan(predictions(i, 0))) isOpen[plan.ofRow[i]] = true;
  }
  for (Index fold = 0; fold < plan.count; ++fold) {
    if (!isOpen[fold] || (isWanted && !isWanted(fold))) continue;
    const Indices rows = plan.heldOut(fold);
    const RowMatrix found = learner(fold, data.takeRows(plan.training(data, fold)), scored.takeRows(rows));
    for (Index i = 0; i < found.rows(); ++i) predictions.row(rows[i]) = found.row(i);
  }
}

double predicted(const RowMatrix& predictions, Response by, Index row) {
  const double* entries = predictions.row(row).data();
  return by == Response::Target || std::isnan(*entries) ? *entries : bestIndex(entries, predictions.cols());
}

Vector lossesByFold(const RowMatrix& predictions, const Dataset& scored, const Resampling& plan) {
  Vector losses = Vector::Zero(plan.count);
  for (Index i = 0; i < scored.rows(); ++i) {
    if (plan.ofRow[i] >= 0) losses[plan.ofRow[i]] += rowLoss(predictions, scored, plan.by, i);
  }
  return losses;
}

double lossOf(const RowMatrix& predictions, const Dataset& rows, Response by) {
  double loss = 0;
  for (Index i = 0; i < rows.rows(); ++i) loss += rowLoss(predictions, rows, by, i);
  return loss;
}

Scorer::Scorer(const Dataset& scored, const Resampling& plan)
    : sizes_(Vector::Zero(plan.count)), foldUnits_(Vector::Ones(plan.count)) {
  for (const Index fold : plan.ofRow) {
    if (fold >= 0) ++sizes_[fold];
  }
  if (plan.by == Response::Classes) return;
  std::vector<Indices> rows(plan.count);
  Indices all;
  for (Index i = 0; i < scored.rows(); ++i) {
    if (plan.ofRow[i] >= 0) rows[plan.ofRow[i]].push_back(all.emplace_back(i));
  }
  const Vector targets = scored.target(all);
  unit_ = (targets.array() - targets.mean()).square().mean();
  if (unit_ == 0)
    fail(ErrorCode::InvalidData, "constant-target", "The target never varies, so there is nothing to predict.");
  for (Index fold = 0; fold < plan.count; ++fold) {
    const double own = varianceOf(scored.target(rows[fold]));
    foldUnits_[fold] = own > 0 ? own : unit_;
  }
}

Vector Scorer::byRun(const Vector& losses, Index folds) const {
  Vector scores(losses.size() / folds);
  for (Index run = 0; run < scores.size(); ++run) {
    const double most = sizes_.segment(run * folds, folds).sum() * unit_;
    scores[run] = (most - losses.segment(run * folds, folds).sum()) / most;
  }
  return scores;
}

Vector Scorer::byFold(const Vector& losses) const {
  return (sizes_ - losses.cwiseQuotient(foldUnits_)).cwiseQuotient(sizes_);
}

double foldDeviation(const Vector& scores) {
  return std::sqrt((scores.array() - scores.mean()).square().sum() / std::max<Index>(1, scores.size() - 1));
}

double standardError(const Vector& scores) { return foldDeviation(scores) / std::sqrt(scores.size()); }

}  // namespace eigenpick
