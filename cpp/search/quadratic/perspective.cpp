#include "search/quadratic/perspective.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/cholesky.h"
#include "core/products.h"

namespace eigenpick::quadratic {
namespace {

constexpr int kMostSweeps = 12;

/// A D in proportion to 1 / diag M⁻¹, nearly as large as M − D ⪰ 0 allows. The largest factor is 1 / λmax of M⁻¹
/// scaled to a unit diagonal: power steps estimate it, and a factorisation proves it.
Vector separableDiagonal(const Matrix& m, const Matrix& inverse) {
  const Vector roots = inverse.diagonal().cwiseSqrt().cwiseInverse();
  Vector direction(m.rows());
  for (Index j = 0; j < m.rows(); ++j) direction[j] = std::sin((j + 1.0) * (j + 1));
  for (int step = 0; step < 30; ++step) {
    direction = product(inverse, Vector(direction.normalized().cwiseProduct(roots))).cwiseProduct(roots);
  }
  for (Vector diagonal = 0.97 / std::max(1.0, direction.norm()) * roots.cwiseAbs2();; diagonal *= 0.9) {
    Matrix rest = m;
    rest.diagonal() -= diagonal;
    if (Cholesky(std::move(rest)).rank() == m.rows() || diagonal.maxCoeff() < 1e-16) return 0.999 * diagonal;
  }
}

}  // namespace

Perspective::Perspective(const Matrix& m, const Matrix& inverse, Matrix h, Index depth)
    : q_(m),
      h_(std::move(h)),
      d_(separableDiagonal(m, inverse)),
      rootD_(d_.cwiseSqrt()),
      status_(m.rows(), Status::Open),
      solutions_(depth),
      records_(depth) {
  q_.diagonal() -= d_;
  const double worth = h_.rowwise().squaredNorm().cwiseQuotient(d_).mean();
  solutions_[0] = {Matrix::Zero(h_.rows(), h_.cols()), h_, 1 / std::sqrt(worth + 1e-300)};
  for (int warmUp = 0; warmUp < 30; ++warmUp) sweep(solutions_[0]);
}

double Perspective::bound(double need, double stake) {
  Record& record = records_[depth_];
  if (!repays(std::min(stake, kLargestStake))) return kInfinity;
  for (; solved_ < depth_; ++solved_) solutions_[solved_ + 1] = solutions_[solved_];
  Solution& solution = solutions_[depth_];
  double least = kInfinity;
  for (int step = 0; step < kMostSweeps; ++step) {
    ++record.tries;

    if (sweep(solution) >= need && depth_ > 0) break;
    least = std::min(least, evaluate(solution));
    if (least < need) break;
  }
  record.cuts += least < need;
  return least;
}

double Perspective::sweep(Solution& solution) const {
  auto& [b, gamma, reach] = solution;
  const Index r = h_.cols();
  // Σ z = whole + reach · slope − offset, while no feature changes its regime.
  double whole = 0;
  double slope = 0;
  double offset = 0;
  double takenCost = 0;
  double openCost = 0;
  for (Index j = 0; j < h_.rows(); ++j) {
    const double curvature = q_(j, j);
    double squared = 0;
    bool wasZero = true;
    for (Index c = 0; c < r; ++c) {
      const double pull = gamma(j, c) + curvature * b(j, c);
      squared += pull * pull;
      wasZero &= b(j, c) == 0;
    }
    double gain = 1 / (curvature + d_[j]);
    if (status_[j] == Status::Taken) {
      takenCost += d_[j] * gain * gain * squared;
    } else if (status_[j] == Status::Dropped || squared * reach * reach <= d_[j]) {
      if (wasZero) continue;
      gain = 0;
    } else {
      const double ratio = d_[j] / curvature;
      const double excess = std::sqrt(squared) / rootD_[j];
      const double z = std::min(1.0, ratio * (excess * reach - 1));
      gain = z / (z * curvature + d_[j]);
      openCost += d_[j] * gain * squared / (z * curvature + d_[j]);
      whole += z == 1;
      slope += z < 1 ? ratio * excess : 0;
      offset += z < 1 ? ratio : 0;
    }
    for (Index c = 0; c < r; ++c) {
      const double step = gain * (gamma(j, c) + curvature * b(j, c)) - b(j, c);
      b(j, c) = gain > 0 ? b(j, c) + step : 0;
      gamma.col(c) -= step * q_.col(j);
    }
  }
  const double chosen = whole + reach * slope - offset;
  const double balanced = slope > 0 ? (places() - whole + offset) / slope : chosen > places() ? 0 : kInfinity;
  if (chosen != places()) reach = std::clamp(std::clamp(balanced, reach / 1.5, reach * 1.5), 1e-100, 1e100);
  return b.cwiseProduct(h_ + gamma).sum() - takenCost - openCost * std::max(1.0, chosen / places());
}

double Perspective::evaluate(const Solution& solution) {
  double sum = solution.b.cwiseProduct(h_ - solution.gamma).sum();
  worths_.clear();
  for (Index j = 0; j < h_.rows(); ++j) {
    const double worth = solution.gamma.row(j).squaredNorm() / d_[j];
    if (status_[j] == Status::Taken) sum += worth;
    if (status_[j] == Status::Open) worths_.push_back(worth);
  }
  std::ranges::nth_element(worths_, worths_.end() - places());
  return std::accumulate(worths_.end() - places(), worths_.end(), sum);
}

}  // namespace eigenpick::quadratic
