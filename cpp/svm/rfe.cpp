#include "svm/rfe.h"

#include <algorithm>

#include "core/products.h"
#include "core/ties.h"
#include "prepare/cell_summary.h"
#include "svm/training.h"

namespace eigenpick::ranking {
namespace {

using namespace svm;

/// The columns that are left stand first in the training set.
class Elimination {
 public:
  /// `names` has each column's index in the user's table.
  Elimination(const Dataset& data, Response by, const RowMatrix& standardised, const Indices& names)
      : set_(data, by, standardised), trainer_(set_), costs_(data, by, ClassWeight::None) {
    for (const Index j : set_.columns) left_.push_back(names[j]);
    Vector row;
    for (Index i = 0; i < set_.x.rows(); ++i) {
      row = set_.x.row(i);
      for (Index j = 0; j < row.size(); ++j) set_.x(i, j) = row[set_.columns[j]];
    }
    const double rows = set_.x.rows();
    if (rows * rows * sizeof(double) <= kKernelBytes) gram_ = columnGram(set_.x.transpose());
  }

  Index left() const { return std::ssize(left_); }
  bool converged() const { return converged_; }

  /// Drops so many columns, and appends them to `dropped`, the weakest first.
  void drop(Index count, Indices& dropped) {
    Indices weakest = weakestOf(strengths(), count);
    for (const Index j : weakest) dropped.push_back(left_[j]);
    std::ranges::sort(weakest, std::greater());
    Matrix gone(set_.x.rows(), count);
    for (Index k = 0; k < count; ++k) {
      gone.col(k) = set_.x.col(weakest[k]);
      set_.x.col(weakest[k]) = set_.x.col(left() - 1);
      left_[weakest[k]] = left_.back();
      left_.pop_back();
    }
    if (gram_.size() == 0) return;
    if (count > 1) gram_ -= rowGram(gone);
    for (Index i = 0; count == 1 && i < gram_.cols(); ++i) gram_.col(i) -= gone(i, 0) * gone.col(0);
  }

 private:
  /// Σ w² after a fit that starts from the last one.
  Vector strengths() {
    trainer_.useFirstColumns(left(), gram_);
    converged_ = trainer_.fit(machines_, costs_, {}) && converged_;
    Vector sums = Vector::Zero(left());
    Vector weights(left());
    for (const Machine& machine : machines_) {
      findWeights(machine, set_.x, weights);
      sums += weights.cwiseAbs2();
    }
    return sums;
  }

  /// Among equals, the last of the user's table goes first.
  Indices weakestOf(const Vector& sums, Index count) const {
    if (count == 1) {
      const double least = sums.minCoeff();
      Index weakest = -1;
      for (Index j = 0; j < left(); ++j) {
        if (sums[j] <= least * (1 + kTie) && (weakest < 0 || left_[j] > left_[weakest])) weakest = j;
      }
      return {weakest};
    }
    Indices places = firstIndices(left());
    std::ranges::sort(places, [&](Index a, Index b) { return left_[a] < left_[b]; });
    const Indices best = bestFirst(sums(places));
    Indices weakest(count);
    for (Index k = 0; k < count; ++k) weakest[k] = places[best[left() - 1 - k]];
    return weakest;
  }

  TrainingSet set_;
  Trainer trainer_;
  Costs costs_;
  Indices left_;
  /// Of the columns that are left. Empty for too many rows.
  Matrix gram_;
  std::vector<Machine> machines_;
  bool converged_ = true;
};

}  // namespace

Scores Rfe::score(const Request& request) const {
  if (!std::isfinite(step) || step <= 0 || (step > 1 && step != std::floor(step))) {
    fail(ErrorCode::InvalidOption, "not-a-step",
         "\"step\" must be a whole number of features, or a share between 0 and 1, not {value}.", {{"value", step}});
  }
  const Supervised supervised = request.supervised();
  const Dataset& data = supervised.data();
  requireNoCategory(data);
  const CellSummary cells(data.x);
  const Vector deviations = cells.deviations(data.x);
  Indices varying = firstIndices(data.columns());
  std::erase_if(varying, [&](Index j) { return deviations[j] == 0; });
  Scores scores{Vector::Zero(data.columns())};
  if (varying.empty()) return scores;

  const auto standardised = [&] {
    RowMatrix z(data.rows(), varying.size());
    for (Index i = 0; i < z.rows(); ++i) {
      for (Index k = 0; k < z.cols(); ++k)
        z(i, k) = (data.x(i, varying[k]) - cells.mean[varying[k]]) / deviations[varying[k]];
    }
    return z;
  };
  Elimination elimination(data, data.response(), standardised(), varying);
  Indices dropped;
  while (elimination.left() > 0) {
    const double left = elimination.left();
    const double count = step < 1 ? step * left * (1 + kTie) : step;
    elimination.drop(static_cast<Index>(std::clamp(count, 1.0, left)), dropped);
    request.report(static_cast<double>(dropped.size()) / varying.size());
  }
  for (Index k = 0; k < std::ssize(dropped); ++k) scores.values[dropped[k]] = (k + 1.0) / dropped.size();
  if (!elimination.converged()) {
    request.warnings.push_back(notice("rfe-stopped",
                                      "Some of the SVMs stopped before they converged, so features of similar weight "
                                      "may have been dropped in another order."));
  }
  return scores;
}

}  // namespace eigenpick::ranking
