// Criteria that are functions of the determinants and inverses of some covariance matrices. This class keeps their
// factors in step with the search and sets dependent columns aside; a subclass supplies only the formula.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "criterion/covariance.h"
#include "criterion/criterion.h"
#include "criterion/factor.h"

namespace eigenpick {

/// Thrown on meeting a subset whose matrix is singular in a direction in which the data varies: it needs shrinkage.
struct SingularScatter {};

class FactoredCriterion : public Criterion {
 public:
  double score(const Indices& subset) override;
  Vector scoreAdditions(const Indices& subset, const Indices& candidates, Wanted wanted) override;
  Vector scoreRemovals(const Indices& subset, const Indices& candidates, Wanted wanted) override;
  double candidateCost(Index size) const override;
  bool drifts() const override { return true; }

 protected:
  struct Term {
    SharedCovariance m;
    Matrix h;
  };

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
    /// One of each for every term.
    const std::vector<Factor>& factors;
    std::vector<Change> changes{};

    /// tr G of a term after each candidate.
    Vector trace(Index term) const;
  };

  virtual Vector evaluate(const Step& step) = 0;

  std::vector<Term> terms;

 private:
  struct State {
    std::vector<Factor> factors;
    /// A column is set aside when the members leave it no more than this share of its variance.
    double dependence;
    Indices subset{};
    Indices members{};
    Indices setAside{};
    /// Each column's position in `members`, or −1.
    Indices slots{};
    Index removals = 0;
    /// A member came in nearly dependent, which left errors that would outlast its removal.
    bool fragile = false;

    bool spans(Index j) const { return spans(j, dependence); }
    bool spans(Index j, double share) const;
    bool isSingularAt(Index j) const;
    double condition() const;
  };

  State& moveTo(const Indices& subset, Wanted wanted, int sign);
  void add(State& state, Index j);
  Vector finish(const State& state, Step& step, Wanted wanted);

  /// One state for plain scores. Exact searches ask for bounds at a small and at a large subset in turn.
  std::array<std::optional<State>, 3> states_;
};

}  // namespace eigenpick
