#include "lasso/solver.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/moments.h"
#include "core/products.h"
#include "core/ties.h"

namespace eigenpick::lasso {
namespace {

/// A gradient under this is rounding, since columns and responses have a spread of about 1.
constexpr double kLeastSlope = 1e-12;

/// Stands in for a smaller α in the scale of λ, since with α = 0 no penalty makes the coefficients 0.
constexpr double kLeastRatio = 1e-3;

/// Turns outputs into probabilities, and gives the negative log-likelihood.
double toProbabilities(Matrix& outputs, const Matrix& y) {
  // One logarithm serves many rows.
  constexpr double kLargeProduct = 1e250;
  double loss = 0;
  double factors = 1;
  for (Index i = 0; i < outputs.rows(); ++i) {
    double sum = 0;
    if (outputs.cols() == 1) {
      const double output = outputs(i, 0);
      const double odds = std::exp(-std::abs(output));
      sum = 1 + odds;
      loss += std::max(output, 0.0) - y(i, 0) * output;
      outputs(i, 0) = (output > 0 ? 1 : odds) / sum;
    } else {
      double top = -kInfinity;
      for (Index k = 0; k < y.cols(); ++k) top = std::max(top, outputs(i, k));
      for (Index k = 0; k < y.cols(); ++k) {
        loss += y(i, k) * (top - outputs(i, k));
        sum += outputs(i, k) = std::exp(outputs(i, k) - top);
      }
      for (Index k = 0; k < y.cols(); ++k) outputs(i, k) /= sum;
    }
    factors *= sum;
    if (factors > kLargeProduct) loss += std::log(std::exchange(factors, 1));
  }
  return loss + std::log(factors);
}

Sample sampleOf(const Problem& problem, const Indices& rows) {
  const Index count = std::ssize(rows);
  Sample sample{Matrix(count, problem.x.cols() + 1), Matrix(count, problem.y.cols())};
  sample.x.col(0).setOnes();
  constexpr Index kBlock = 16;
  for (Index start = 0; start < count; start += kBlock) {
    const Index end = std::min(count, start + kBlock);
    for (Index j = 0; j < problem.x.cols(); ++j) {
      for (Index i = start; i < end; ++i) sample.x(i, j + 1) = problem.x(rows[i], j);
    }
  }
  for (Index k = 0; k < problem.y.cols(); ++k) {
    for (Index i = 0; i < count; ++i) sample.y(i, k) = problem.y(rows[i], k);
  }
  return sample;
}

Matrix outputsOf(const Sample& sample, const Matrix& beta) { return combination(sample.x, sample.x.rows(), beta); }

}  // namespace

Solver::Solver(const Problem& problem, const Indices& training, const Indices& heldOut)
    : hasClasses_(problem.hasClasses),
      l1Ratio_(problem.l1Ratio),
      training_(sampleOf(problem, training)),
      heldOut_(sampleOf(problem, heldOut)),
      columns_(firstIndices(training_.x.cols())),
      beta_(problem.y.cols(), 1),
      slopes_(Vector::Zero(training_.x.cols())) {
  standardize();
  for (Index k = 0; k < beta_.rows(); ++k) {
    const double mean = training_.y.col(k).mean();
    // A class that a fold lacks is as good as impossible there.
    const double share = std::clamp(mean, kLeastSlope / 100, 1 - kLeastSlope / 100);
    beta_(k, 0) = hasClasses_ ? std::log(beta_.rows() == 1 ? share / (1 - share) : share) : mean;
  }
  earlier_ = beta_;
  evaluate();
  nullLoss_ = loss_;
  for (Index place = 1; place < slopes_.size(); ++place) slopes_[place] += slopeOf(place);
  if (slopes_.maxCoeff() > kLeastSlope) largestPenalty_ = slopes_.maxCoeff() / std::max(l1Ratio_, kLeastRatio);
  penalty_ = earlierPenalty_ = largestPenalty_;
  refreshCurvature();
}

void Solver::standardize() {
  for (Index place = 1; place < training_.x.cols(); ++place) {
    auto column = training_.x.col(place).array();
    auto heldOut = heldOut_.x.col(place).array();
    const double low = column.minCoeff();
    const double high = column.maxCoeff();
    const double unit = 1 / (high - low);
    if (isConstant(low, high) || std::isinf(unit)) {
      column.setZero();
      slopes_[place] = -kInfinity;
      continue;
    }
    column = (column - low) * unit;
    const double mean = column.mean();
    const double factor = 1 / std::sqrt((column - mean).square().mean());
    column = (column - mean) * factor;
    heldOut = ((heldOut - low) * unit - mean) * factor;
  }
}

void Solver::evaluate() {
  const double rows = training_.x.rows();
  fitted_ = outputsOf(training_, beta_);
  loss_ = (hasClasses_ ? toProbabilities(fitted_, training_.y) : (fitted_ - training_.y).squaredNorm() / 2) / rows;
  Matrix residuals = (fitted_ - training_.y) * (1 / rows);
  if (residuals_.size() > 0) travel_ += std::sqrt(rows * (residuals - residuals_).squaredNorm());
  residuals_ = std::move(residuals);
}

double Solver::slopeOf(Index place) const {
  double sum = 0;
  for (Index k = 0; k < residuals_.cols(); ++k) {
    const double slope = training_.x.col(place).dot(residuals_.col(k));
    sum += slope * slope;
  }
  return std::sqrt(sum);
}

void Solver::swapPlaces(Index a, Index b) {
  if (a == b) return;
  for (Matrix* x : {&training_.x, &heldOut_.x}) x->col(a).swap(x->col(b));
  std::swap(columns_[a], columns_[b]);
  std::swap(slopes_[a], slopes_[b]);
}

/// `slopes_` holds the present values for this place and the members.
bool Solver::copiesMember(Index place) const {
  for (Index member = 1; member < members(); ++member) {
    if (std::abs(slopes_[member] - slopes_[place]) > 1e-7) continue;
    if (std::abs(training_.x.col(member).dot(training_.x.col(place))) > (1 - 1e-13) * training_.x.rows()) return true;
  }
  return false;
}

void Solver::admit(double threshold) {
  Indices violators;
  for (Index place = members(); place < slopes_.size(); ++place) {
    if (slopes_[place] + travel_ <= threshold) continue;
    const double slope = slopeOf(place);
    slopes_[place] = slope - travel_;
    if (slope > threshold) violators.push_back(place);
  }
  if (violators.empty()) return;
  // The steepest few join, since among correlated columns they leave nothing for the rest. Ties go by the table's
  // order.
  std::ranges::sort(violators, {}, [&](Index place) { return columns_[place]; });
  Vector steepness(violators.size());
  for (Index v = 0; v < steepness.size(); ++v) steepness[v] = slopes_[violators[v]] + travel_;
  Index room = 4 + members() / 2;
  for (const Index v : bestFirst(steepness)) {
    const Index place = violators[v];
    if (l1Ratio_ == 1 && copiesMember(place)) {
      slopes_[place] = -kInfinity;
      continue;
    }
    std::ranges::replace(violators, members(), place);
    swapPlaces(members(), place);
    for (Matrix* beta : {&beta_, &earlier_}) {
      beta->conservativeResize(beta->rows(), beta->cols() + 1);
      beta->rightCols(1).setZero();
    }
    if (--room == 0) break;
  }
  quadratic_.extend(members());
}

void Solver::findGradient(Index from) {
  if (from == members()) return;
  gradient_.conservativeResize(beta_.rows(), members());
  const Index count = members() - from;
  gradient_.rightCols(count) = transposedProduct(training_.x.middleCols(from, count), residuals_).transpose();
  for (Index place = from; place < members(); ++place) slopes_[place] = gradient_.col(place).norm() - travel_;
}

void Solver::refreshCurvature() {
  quadratic_.reset(hasClasses_ ? fitted_ : Matrix());
  quadratic_.extend(members());
  slowSteps_ = 0;
}

/// Between the points where a column enters or leaves, the path is nearly straight.
void Solver::extrapolate(double penalty) {
  const double last = penalty_ - earlierPenalty_;
  const double share = last == 0 ? 0 : std::clamp((penalty - penalty_) / last, -1.0, 1.0);
  const Matrix change = beta_ - earlier_;
  earlier_ = beta_;
  earlierPenalty_ = std::exchange(penalty_, penalty);
  beta_ += share * change;
  for (Index place = 1; place < members(); ++place) {
    if (beta_.col(place).dot(earlier_.col(place)) <= 0) beta_.col(place).setZero();
  }
  evaluate();
}

/// Whether a Newton step, or a part of it, lowered the objective.
bool Solver::descend(Penalty penalty, double tolerance) {
  const Matrix start = beta_;
  const double before = loss_ + penalty.of(start);
  beta_ = quadratic_.minimum(start, gradient_, penalty, tolerance);
  for (int halvings = 0; halvings < 20; ++halvings) {
    evaluate();
    if (loss_ + penalty.of(beta_) <= before + 1e-13 * nullLoss_) return true;
    slowSteps_ = kInfinity;
    beta_ = (beta_ + start) * 0.5;
  }
  beta_ = start;
  evaluate();
  return false;
}

bool Solver::solve(double lambda, double accuracy) {
  constexpr int kMostSteps = 200;
  const Penalty penalty{lambda * l1Ratio_, lambda * (1 - l1Ratio_)};
  const double tolerance = std::max(accuracy * lambda * std::max(l1Ratio_, kLeastRatio), kLeastSlope);
  extrapolate(lambda);
  double previous = kInfinity;
  for (int step = 0; step < kMostSteps; ++step) {
    findGradient(0);
    const Index known = members();
    const double left = penalty.violation(beta_, gradient_);
    admit(penalty.l1 + tolerance);
    if (left <= tolerance && members() == known) return true;
    findGradient(known);
    // Fresh curvature is due when the steps that it would have saved cost as much, or when they hardly help.
    if (step > 0 && left > tolerance) slowSteps_ += left > previous / 2 ? quadratic_.cost() / 4 : 2;
    if (hasClasses_ && slowSteps_ >= quadratic_.cost()) refreshCurvature();
    previous = penalty.violation(beta_, gradient_);
    const bool isFresh = !hasClasses_ || slowSteps_ == 0;
    if (!descend(penalty, std::max(tolerance / 2, previous / 100)) && isFresh) break;
  }
  return previous <= std::max(1000 * kLeastSlope, 1e-4 * penalty.l1);
}

Vector Solver::coefficients() const {
  Vector result = Vector::Zero(training_.x.cols() - 1);
  for (Index place = 1; place < members(); ++place)
    result[columns_[place] - 1] = beta_.rows() == 1 ? beta_(0, place) + 0.0 : beta_.col(place).norm();
  return result;
}

bool Solver::isComplete() const {
  return std::all_of(slopes_.begin() + members(), slopes_.end(), [](double slope) { return std::isinf(slope); });
}

double Solver::heldOutDeviance() const {
  Matrix outputs = outputsOf(heldOut_, beta_);
  if (!hasClasses_) return (outputs - heldOut_.y).squaredNorm();
  toProbabilities(outputs, heldOut_.y);
  // One row that is confidently wrong, or of a class that the fold lacks, must not decide alone.
  constexpr double kLeastProbability = 1e-5;
  double deviance = 0;
  for (Index i = 0; i < outputs.rows(); ++i) {
    double probability = outputs.cols() == 1 && heldOut_.y(i, 0) == 0 ? 1 - outputs(i, 0) : 0;
    for (Index k = 0; k < outputs.cols(); ++k) probability += heldOut_.y(i, k) * outputs(i, k);
    deviance -= 2 * std::log(std::max(kLeastProbability, probability));
  }
  return deviance;
}

}  // namespace eigenpick::lasso
