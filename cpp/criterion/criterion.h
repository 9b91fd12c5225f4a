// The seam between criteria and searches. A search asks what every candidate would add to a subset, or cost it; a
// criterion answers from state that it keeps for the last subset it saw. Successive subsets mostly differ by a
// feature or two, so that state is updated, not rebuilt.
#pragma once

#include <optional>

#include "core/matrix.h"

namespace eigenpick {

/// Which scores a search needs exactly. A criterion may report any other as −∞ and spare the work.
struct Wanted {
  /// Scores below this are of no use.
  double atLeast = -kInfinity;
  /// Only the largest score matters, with those that tie with it.
  bool bestOnly = false;
  /// For exact searches: a score may be too high, but neither rounding nor drift may leave it too low.
  bool upperBounds = false;
};

/// A score of the form tr(hᵀ m⁻¹ h), with m and h restricted to the subset's rows.
struct QuadraticForm {
  Matrix m;
  Matrix h;
  /// How many leading rows belong to every subset.
  Index fixed = 0;
};

/// Subsets and candidates are ascending column indices. Larger scores are better, and none is NaN.
class Criterion {
 public:
  virtual ~Criterion() = default;

  /// The score computed directly, with no drift from updates. The subset may be empty.
  virtual double score(const Indices& subset) = 0;

  /// The score of `subset` with each candidate added. By default, `score` for each.
  virtual Vector scoreAdditions(const Indices& subset, const Indices& candidates, Wanted wanted);

  /// The score of `subset` with each candidate removed. By default, `score` for each.
  virtual Vector scoreRemovals(const Indices& subset, const Indices& candidates, Wanted wanted);

  /// Roughly the arithmetic operations that one candidate takes beside a subset of this size.
  virtual double candidateCost(Index size) const = 0;

  /// Whether the scores of candidates can differ from `score` by more than a tie.
  virtual bool drifts() const { return false; }

  /// A bound on the score of `subset` with any `places` of the candidates, where there is one at hand.
  virtual double boundAdditions(const Indices& /*subset*/, const Indices& /*candidates*/, Index /*places*/) {
    return kInfinity;
  }

  /// The criterion on these columns as a quadratic form, where it is one. That allows far tighter bounds.
  virtual std::optional<QuadraticForm> quadraticForm(const Indices& /*columns*/) { return std::nullopt; }

  /// The value that users see. Scores may be an increasing function of it that neither overflows nor saturates.
  virtual double reported(double score) const { return score; }
};

}  // namespace eigenpick
