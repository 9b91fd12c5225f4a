#include "svm/interior_point.h"

#include <algorithm>
#include <cmath>

#include "core/cholesky.h"
#include "core/products.h"

namespace eigenpick::svm {
namespace {

/// A hinge's four positive variables, or a change in them. At the optimum, sign × f + loss − slack = height,
/// α + spare = cost, and α × slack = spare × loss = 0.
struct State {
  State after(double length, const State& change) const {
    return {alpha + length * change.alpha, spare + length * change.spare, slack + length * change.slack,
            loss + length * change.loss};
  }
  double gap() const { return alpha * slack + spare * loss; }

  double alpha = 0;
  double spare = 0;
  double slack = 0;
  double loss = 0;
};

class InteriorPoint {
 public:
  InteriorPoint(const Matrix& rows, const std::vector<Hinge>& hinges)
      : rows_(rows), hinges_(hinges), plane_(Vector::Zero(rows.rows())), values_(Vector::Zero(rows.cols())) {
    for (const Hinge& hinge : hinges) states_.push_back({hinge.cost / 2, hinge.cost / 2, 1, 1});
  }

  /// The duality gap over the objective, or the share of the start's infeasibility that is left.
  double error() const {
    double objective = plane_.head(plane_.size() - 1).squaredNorm() / 2;
    for (Index k = 0; k < count(); ++k) objective += hinges_[k].cost * states_[k].loss;
    return std::max(gapAfter(0) / objective, infeasibility_);
  }

  void step() {
    const Cholesky system = factorised();
    changes_.assign(count(), {});
    aimAt(0, system);
    const double gap = gapAfter(0);
    const double reduction = gapAfter(std::min(1.0, longestStep())) / gap;
    aimAt(reduction * reduction * reduction * gap / (2 * count()), system);
    const double length = std::min(1.0, 0.995 * longestStep());
    for (Index k = 0; k < count(); ++k) states_[k] = states_[k].after(length, changes_[k]);
    plane_ += length * planeChange_;
    values_ += length * valueChanges_;
    infeasibility_ *= 1 - length;
  }

  LinearSolution solution() const {
    LinearSolution found{plane_, Vector(count())};
    for (Index k = 0; k < count(); ++k) found.multipliers[k] = states_[k].alpha;
    return found;
  }

 private:
  Index count() const { return std::ssize(hinges_); }

  double stiffness(Index k) const {
    return 1 / (states_[k].loss / states_[k].spare + states_[k].slack / states_[k].alpha);
  }

  /// I + Σ stiffness × x xᵀ, with no 1 for the intercept.
  Cholesky factorised() const {
    Vector stiffnesses = Vector::Zero(rows_.cols());
    for (Index k = 0; k < count(); ++k) stiffnesses[hinges_[k].row] += stiffness(k);
    Matrix weighted(rows_.rows(), rows_.cols());
    for (Index i = 0; i < rows_.cols(); ++i) weighted.col(i) = std::sqrt(stiffnesses[i]) * rows_.col(i);
    Matrix system = rowGram(weighted);
    for (Index j = 0; j + 1 < system.rows(); ++j) system(j, j) += 1;
    return Cholesky(std::move(system), std::numeric_limits<double>::epsilon());
  }

  /// The Newton step that would bring each product to `goal`, corrected for the products of the last changes.
  void aimAt(double goal, const Cholesky& system) {
    Vector pulls = Vector::Zero(rows_.cols());
    for (Index k = 0; k < count(); ++k) {
      const auto& [row, sign, height, cost] = hinges_[k];
      const State& now = states_[k];
      State& change = changes_[k];
      // First the changes for a plane that stays, and for slack and loss an α that stays too.
      change.slack = (goal - change.alpha * change.slack) / now.alpha - now.slack;
      change.loss = (goal - change.spare * change.loss) / now.spare - now.loss;
      change.alpha = stiffness(k) * (height - sign * values_[row] - now.loss - change.loss + now.slack + change.slack);
      pulls[row] += sign * (now.alpha + change.alpha);
    }
    Vector residual = -plane_;
    residual[residual.size() - 1] = 0;
    for (Index i = 0; i < rows_.cols(); ++i) residual += pulls[i] * rows_.col(i);
    planeChange_ = system.solve(residual);
    valueChanges_.resize(rows_.cols());
    for (Index i = 0; i < rows_.cols(); ++i) valueChanges_[i] = rows_.col(i).dot(planeChange_);
    for (Index k = 0; k < count(); ++k) {
      const State& now = states_[k];
      State& change = changes_[k];
      change.alpha -= stiffness(k) * hinges_[k].sign * valueChanges_[hinges_[k].row];
      change.spare = -change.alpha;
      change.slack -= now.slack * change.alpha / now.alpha;
      change.loss -= now.loss * change.spare / now.spare;
    }
  }

  /// The length at which a variable would reach 0.
  double longestStep() const {
    double fastest = 1e-3;
    for (Index k = 0; k < count(); ++k) {
      const State& now = states_[k];
      const State& change = changes_[k];
      fastest = std::max(std::max(fastest, std::max(-change.alpha / now.alpha, -change.spare / now.spare)),
                         std::max(-change.slack / now.slack, -change.loss / now.loss));
    }
    return 1 / fastest;
  }

  double gapAfter(double length) const {
    double gap = 0;
    for (Index k = 0; k < count(); ++k) gap += (length > 0 ? states_[k].after(length, changes_[k]) : states_[k]).gap();
    return gap;
  }

  const Matrix& rows_;
  const std::vector<Hinge>& hinges_;
  Vector plane_;
  Vector planeChange_;
  /// f at each row.
  Vector values_;
  Vector valueChanges_;
  std::vector<State> states_;
  std::vector<State> changes_;
  double infeasibility_ = 1;
};

}  // namespace

std::optional<LinearSolution> solveInterior(const Matrix& rows, const std::vector<Hinge>& hinges,
                                            const OnProgress& onProgress) {
  constexpr Index kMostSteps = 200;
  constexpr double kTolerance = 1e-8;
  InteriorPoint method(rows, hinges);
  double least = 1;
  for (Index steps = 0; steps < kMostSteps; ++steps) {
    method.step();
    const double error = method.error();
    if (!std::isfinite(error)) break;
    if (error < kTolerance) return method.solution();
    least = std::min(least, error);
    if (onProgress) onProgress({std::log(least) / std::log(kTolerance)});
  }
  return std::nullopt;
}

}  // namespace eigenpick::svm
