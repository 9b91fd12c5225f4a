// A bound that knows how few features may be chosen: the perspective relaxation.
//
// Split M = Q + D with D diagonal and Q ⪰ 0. A subset's score is the largest 2 βᵀH − βᵀQβ − Σ D_j ‖β_j‖² over the β
// that vanish outside it. For any b, βᵀQβ ≥ 2 βᵀQb − bᵀQb. With γ = H − Qb the rest separates by feature, so
//   score(S) ≤ bᵀQb + Σ_{j ∈ S} ‖γ_j‖² / D_j.
// That holds for every b, and is largest for the taken features with the p best open ones. Coordinate descent on the
// relaxed problem, where feature j is chosen to a degree z_j at a price τ, finds a b that makes it small.
//
// The bound is nearly exact for weakly correlated features, and of no use where D is tiny. It is tried for as long
// as it goes on cutting nodes.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "core/matrix.h"

namespace eigenpick::quadratic {

class Perspective {
 public:
  /// For a regular M, and a tree of this depth.
  Perspective(const Matrix& m, const Matrix& inverse, Matrix h, Index depth);

  /// These follow the tree. Features are rows of M.
  void take(Index feature) {
    ++depth_;
    decide(feature, Status::Taken);
  }
  void drop(Index feature) { decide(feature, Status::Dropped); }
  void pop() {
    for (bool wasTaken = false; !wasTaken; decided_.pop_back()) {
      wasTaken = std::exchange(status_[decided_.back()], Status::Open) == Status::Taken;
    }
    solved_ = std::min(solved_, --depth_);
  }

  /// Whether `bound` would be tried at any stake.
  bool isPromising() const { return repays(kLargestStake); }

  /// A bound on the top node's score, sought only until it falls below `need` or is seen not to. It is ∞ where a cut,
  /// which would spare about `stake` nodes, is too unlikely to repay the try.
  double bound(double need, double stake);

 private:
  enum class Status : char { Open, Taken, Dropped };

  /// Each node starts from its parent's solution.
  struct Solution {
    Matrix b;
    Matrix gamma;
    /// 1 / √τ
    double reach = 0;
  };

  struct Record {
    double tries = 0;
    double cuts = 0;
  };

  /// A sweep costs about as much as this many nodes.
  static constexpr double kSweepCost = 40;
  static constexpr double kLargestStake = 3e4;

  bool repays(double stake) const { return stake * (records_[depth_].cuts + 1) >= kSweepCost * records_[depth_].tries; }
  void decide(Index feature, Status status) {
    status_[feature] = status;
    decided_.push_back(feature);
  }
  /// Returns a lower bound on the relaxed optimum.
  double sweep(Solution& solution) const;
  double evaluate(const Solution& solution);
  Index places() const { return std::ssize(solutions_) - depth_; }

  Matrix q_;
  Matrix h_;
  Vector d_;
  Vector rootD_;
  std::vector<Status> status_;
  /// The features decided so far; a take is followed by the drops below it.
  Indices decided_;
  Index depth_ = 0;
  std::vector<Solution> solutions_;
  /// The depths up to this have a solution of their own, and deeper ones still share it.
  Index solved_ = 0;
  std::vector<Record> records_;
  std::vector<double> worths_;
};

}  // namespace eigenpick::quadratic
