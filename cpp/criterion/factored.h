// Criteria that are functions of the determinants and inverses of some covariance matrices. This class keeps their
// factors in step with the search and sets dependent columns aside; a subclass supplies only the formula.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/shrinkage.h"
#include "criterion/criterion.h"
#include "criterion/factor.h"
#include "criterion/low_rank_state.h"

namespace eigenpick {

/// Thrown on meeting a subset whose matrix is singular in a direction in which the data varies: it needs shrinkage.
struct SingularScatter {};

/// Thrown on meeting a nearly dependent subset with no ridge: see core/shrinkage.h.
struct NearDependence {};

class FactoredCriterion : public Criterion {
 public:
  double score(const Indices& subset) override;
  Vector scoreAdditions(const Indices& subset, const Indices& candidates, Wanted wanted) override;
  Vector scoreRemovals(const Indices& subset, const Indices& candidates, Wanted wanted) override;
  double candidateCost(Index size) const override;
  bool drifts() const override { return true; }

 protected:
  /// One step from a subset, for each of several candidates.
  struct Step {
    const Indices& subset;
    const Indices& candidates;
    /// The independent columns of the subset, in the factors' order.
    const Indices& members;
    /// 1 for additions, −1 for removals, and 0 for the subset itself, as a single candidate that changes nothing.
    int sign;
    /// Each candidate's column or, for removals, its position in `members`; −1 where it changes nothing.
    Indices places;
    /// One of each for every term. A subset too large for `factors` has `lowRank` in their place, and no `members`.
    std::span<const Factor> factors;
    std::span<const LowRankFactor> lowRank{};
    std::vector<Change> changes{};

    /// ln det M_SS of a term, and a matrix Z with G = Z Zᵀ.
    double logDeterminant(Index term) const;
    Matrix root(Index term) const;
    /// tr G after each candidate, and its diagonal as a row for each.
    Vector trace(Index term) const;
    Matrix diagonal(Index term) const;
  };

  virtual Vector evaluate(const Step& step) = 0;
  /// Whether subsets of this size are scored through the terms' low-rank form.
  virtual bool isLarge(Index size) const;

  std::vector<Term> terms;

 private:
  /// What a column is to a subset, in rising order of what that calls for.
  enum class Standing { Independent, Dependent, NearlyDependent, Singular };

  struct State {
    std::vector<Factor> factors;
    Indices subset{};
    Indices members{};
    /// The columns that the members leave no more than rounding.
    Indices setAside{};
    /// Each column's position in `members`, or −1.
    Indices slots{};
    Index removals = 0;
    /// The worst with which a member came in. Any but the first leaves errors that would outlast its removal.
    Standing worst = Standing::Independent;

    bool spans(Index j, double share = kDependentToRounding) const;
    bool misses(Index j, double share) const;
    Standing standing(Index j) const;
    double condition() const;
  };

  /// Appends column j, given by each term, or sets it aside.
  template <class Column>
  void add(State& state, Index j, Column column);
  /// Throws if a score cannot be given without more shrinkage. For a bound, returns whether it is infinite instead.
  bool isUnbounded(Standing standing, bool isSetAside, Wanted wanted) const;

  State& moveTo(const Indices& subset, Wanted wanted, int sign);
  Vector finish(const State& state, Step& step, Wanted wanted);
  Vector stepFromLarge(const Indices& subset, const Indices& candidates, int sign);
  Vector evaluateLarge(const LowRankState& state, const Indices& subset, const Indices& candidates, int sign);

  /// One state for plain scores. Exact searches ask for bounds at a small and at a large subset in turn.
  std::array<std::optional<State>, 3> states_;
  std::optional<LowRankState> large_;
};

}  // namespace eigenpick
