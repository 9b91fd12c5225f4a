#include "lasso/lasso.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/subset.h"
#include "core/ties.h"
#include "lasso/solver.h"
#include "resample/held_out.h"

namespace eigenpick::ranking {
namespace {

using lasso::Problem;
using lasso::Solver;

constexpr Index kFolds = 5;
constexpr Index kPenalties = 100;

/// As shares of λα, whose steps are of 5% or more: for the models that folds compare and charts show, and for those
/// that decide which columns are kept.
constexpr double kRough = 1e-2;
constexpr double kExact = 1e-8;

/// Gives the deviation of a target, which is the unit of its penalties and coefficients.
double setResponse(Problem& problem, const Supervised& supervised) {
  const Dataset& data = supervised.data();
  if (!supervised.hasClasses) {
    const double low = data.target.minCoeff();
    const double range = data.target.maxCoeff() - low;
    Vector y = (data.target.array() - low) / range;
    y.array() -= y.mean();
    const double deviation = std::sqrt(y.squaredNorm() / data.rows());
    problem.y = y / deviation;
    return deviation * range;
  }
  Indices present = distinct(data.labels);
  if (present.size() == 2) present.erase(present.begin());
  requireMemory(8.0 * (data.rows() + data.columns()) * present.size());
  problem.y.resize(data.rows(), std::ssize(present));
  for (Index k = 0; k < problem.y.cols(); ++k) {
    for (Index i = 0; i < data.rows(); ++i) problem.y(i, k) = data.labels[i] == present[k] ? 1 : 0;
  }
  return 1;
}

/// Even in their logarithm, from the largest down to 10⁻⁴ of it, or 10⁻² on a wide table.
double stepOfPenalties(const Dataset& data) {
  return std::pow(data.rows() < data.columns() ? 1e-2 : 1e-4, 1.0 / (kPenalties - 1));
}

/// Tells when smaller penalties have nothing to add.
class Saturation {
 public:
  bool isReached(const Solver& solver) {
    const double explained = solver.explained();
    const double gain = explained - std::exchange(explained_, explained);
    idle_ = explained > 0 && std::abs(gain) < 1e-5 * explained ? idle_ + 1 : 0;
    return explained > 0.999 || (idle_ >= 3 && solver.isComplete());
  }

 private:
  double explained_ = 0;
  Index idle_ = 0;
};

/// An outer fold may leave one group, whose rows are then all there is to hold out.
Resampling foldsOf(const Dataset& data, Index seed) {
  Dataset rows = data.withFeatures(RowMatrix(data.rows(), 0), {});
  if (distinct(rows.groups).size() == 1) rows.groups.clear();
  return {rows, data.response(), kFolds, seed};
}

/// Sets the held-out losses for all the penalties.
void crossValidate(LassoPath& path, const Problem& problem, const Dataset& data, const Vector& penalties, Index seed,
                   const Request& request) {
  const Resampling plan = foldsOf(data, seed);
  Vector sums = Vector::Zero(penalties.size());
  Matrix means(plan.count, penalties.size());
  for (Index fold = 0; fold < plan.count; ++fold) {
    const Indices heldOut = plan.heldOut(fold);
    Solver solver(problem, plan.training(data, fold), heldOut);
    Saturation saturation;
    bool isDone = false;
    double deviance = 0;
    for (Index k = 0; k < penalties.size(); ++k) {
      if (!isDone) {
        solver.solve(penalties[k], kRough);
        deviance = std::min(kLargestValue, solver.heldOutDeviance());
        isDone = saturation.isReached(solver);
      }
      sums[k] += deviance;
      means(fold, k) = deviance / heldOut.size();
      request.report((fold + (k + 1.0) / penalties.size()) / (plan.count + 1));
    }
  }
  path.losses = sums / data.rows();
  path.standardErrors = sums;
  for (Index k = 0; k < penalties.size(); ++k) (*path.standardErrors)[k] = standardError(means.col(k));
}

/// Follows the solver of all rows, and records its models.
class Walk {
 public:
  explicit Walk(const Problem& problem)
      : solver_(problem, firstIndices(problem.x.rows())), hasEntered_(problem.x.cols()) {}

  double largestPenalty() const { return solver_.largestPenalty(); }
  Index entered() const { return std::ssize(features_); }
  Index size() const { return std::ssize(points_); }
  bool isSettled() const { return isSettled_; }
  bool isSaturated() { return saturation_.isReached(solver_); }

  void visit(double penalty, double accuracy) {
    if (!solver_.solve(penalty, accuracy) && accuracy == kExact) isSettled_ = false;
    record(penalty);
  }

  /// Goes down to this penalty, or until so many columns have entered. Where several would enter in one step it takes
  /// shorter ones, to learn their order.
  void approach(double penalty, Index count, int halvings = 12) {
    if (!solver_.solve(penalty, kExact)) isSettled_ = false;
    if (halvings == 0 || points_.empty() || newcomers(solver_.coefficients()).size() < 2) return record(penalty);
    approach((points_.back().penalty + penalty) / 2, count, halvings - 1);
    if (entered() < count) approach(penalty, count, halvings - 1);
  }

  void describe(LassoPath& path, double unit) const {
    path.features = features_;
    path.penalties = path.explained = Vector::Zero(size());
    path.coefficients.setZero(size(), entered());
    for (Index k = 0; k < size(); ++k) {
      const Point& point = points_[k];
      path.penalties[k] = point.penalty * unit;
      path.explained[k] = point.explained;
      for (Index e = 0; e < point.coefficients.size(); ++e) path.coefficients(k, e) = point.coefficients[e] * unit;
    }
  }

 private:
  struct Point {
    double penalty;
    double explained;
    /// Of the columns that have entered so far.
    Vector coefficients;
  };

  /// The largest first.
  Indices newcomers(const Vector& coefficients) const {
    Indices columns;
    for (Index j = 0; j < coefficients.size(); ++j) {
      if (coefficients[j] != 0 && !hasEntered_[j]) columns.push_back(j);
    }
    Vector sizes(columns.size());
    for (Index e = 0; e < sizes.size(); ++e) sizes[e] = std::abs(coefficients[columns[e]]);
    Indices order = bestFirst(sizes);
    for (Index& place : order) place = columns[place];
    return order;
  }

  void record(double penalty) {
    const Vector all = solver_.coefficients();
    for (const Index j : newcomers(all)) hasEntered_[features_.emplace_back(j)] = true;
    Vector coefficients(entered());
    for (Index e = 0; e < entered(); ++e) coefficients[e] = all[features_[e]];
    points_.push_back({penalty, solver_.explained(), std::move(coefficients)});
  }

  Solver solver_;
  Saturation saturation_;
  bool isSettled_ = true;
  std::vector<bool> hasEntered_;
  Indices features_;
  std::vector<Point> points_;
};

/// Down to a given penalty, or until a count of columns has entered, whichever comes first.
void walkDown(Walk& walk, double step, std::optional<double> last, const Request& request) {
  const std::optional<Index> count = request.count;
  // A count may need columns that the usual path ends before.
  const double lowest = std::max(walk.largestPenalty() * 1e-6, last.value_or(0));
  for (double penalty = walk.largestPenalty();; penalty *= step) {
    const bool isLast = penalty <= lowest;
    if (isLast && last) penalty = *last;
    if (count) {
      walk.approach(penalty, *count);
    } else {
      walk.visit(penalty, isLast ? kExact : kRough);
    }
    if (isLast || (count && walk.entered() >= *count)) return;
    const double descent = std::log(penalty / walk.largestPenalty()) / std::log(lowest / walk.largestPenalty());
    request.report(std::max(descent, count ? static_cast<double>(walk.entered()) / *count : 0));
  }
}

/// The whole path, on which folds choose.
void walkAndChoose(Walk& walk, LassoPath& path, const Problem& problem, const Dataset& data, Index seed,
                   const Request& request) {
  Vector penalties(walk.largestPenalty() > 0 ? kPenalties : 1);
  for (Index k = 0; k < penalties.size(); ++k)
    penalties[k] = walk.largestPenalty() * std::pow(stepOfPenalties(data), k);
  crossValidate(path, problem, data, penalties, seed, request);
  path.chosen = bestIndex(-*path.losses);
  for (Index k = 0; k < penalties.size(); ++k) {
    walk.visit(penalties[k], k == path.chosen ? kExact : kRough);
    if (walk.isSaturated() && k >= path.chosen) break;
  }
}

}  // namespace

Scores Lasso::score(const Request& request) {
  if (penalty) requireRange("penalty", *penalty, 0, kLargestValue);
  requireRange("l1Ratio", l1Ratio, 0, 1);
  requireNoCategory(request.data);
  const Supervised supervised = request.supervised();
  const Dataset& data = supervised.data();
  requireMemory(3.0 * data.x.size());
  Problem problem{data.x, {}, supervised.hasClasses, l1Ratio};
  const double unit = setResponse(problem, supervised);

  Walk walk(problem);
  LassoPath path;
  if (penalty || request.count) {
    walkDown(walk, stepOfPenalties(data), penalty ? std::optional(*penalty / unit) : std::nullopt, request);
    path.chosen = walk.size() - 1;
  } else {
    walkAndChoose(walk, path, problem, data, seed, request);
    for (Vector* losses : {&*path.losses, &*path.standardErrors})
      *losses = Vector(losses->head(walk.size()) * unit * unit);
  }
  if (!walk.isSettled()) {
    request.warnings.push_back(
        notice("lasso-unsettled", "The lasso did not converge, so its scores are rough. Try a larger \"penalty\"."));
  }
  walk.describe(path, unit);
  if (path.losses) penalty = path.penalties[path.chosen];

  Vector sizes = Vector::Zero(data.columns());
  for (Index e = 0; e < walk.entered(); ++e) sizes[path.features[e]] = std::abs(path.coefficients(path.chosen, e));
  Indices leaders = path.features;
  if (!request.count) {
    leaders = bestFirst(sizes);
    std::erase_if(leaders, [&](Index j) { return sizes[j] == 0; });
  }
  return {.values = std::move(sizes), .leaders = std::move(leaders), .path = std::move(path)};
}

}  // namespace eigenpick::ranking
