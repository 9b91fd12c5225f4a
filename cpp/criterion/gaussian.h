// Distances between Gaussian classes with covariances Σ_i, Σ_j and means that differ by δ.
//
//   Chernoff    ½ s(1 − s) δᵀM⁻¹δ + ½ ln(det M / (det Σ_i^(1−s) det Σ_j^s)),  M = (1 − s)Σ_i + sΣ_j
//   Bhattacharyya B is Chernoff's at s = ½, and Jeffries-Matusita is √(2(1 − e^−B))
//   Divergence  ½ tr(Σ_i⁻¹Σ_j + Σ_j⁻¹Σ_i − 2I) + ½ δᵀ(Σ_i⁻¹ + Σ_j⁻¹)δ
#pragma once

#include "criterion/contract.h"

namespace eigenpick::criterion {

/// Chernoff's distance at s = ½.
struct Bhattacharyya : PairOptions {
  static constexpr const char* name = "bhattacharyya";
  static constexpr CriterionTraits traits{.needs = Needs::Classes,
                                          .evidence = Evidence::Moments,
                                          .monotone = Monotone::Yes,
                                          .inverts = Inverted::EachClass,
                                          .span = Span::Pairs,
                                          .ignoresUnits = true};

  MadeCriterion make(const Ingredients& from) const;
};

/// The exponent of a bound on the error between Gaussian classes.
struct Chernoff : PairOptions {
  static constexpr const char* name = "chernoff";
  static constexpr CriterionTraits traits{.needs = Needs::Classes,
                                          .evidence = Evidence::Moments,
                                          .monotone = Monotone::Yes,
                                          .inverts = Inverted::EachClass,
                                          .span = Span::Pairs,
                                          .ignoresUnits = true};
  /// Between 0 and 1; 0.5 gives the Bhattacharyya distance.
  double s = 0.5;
  EIGENPICK_FIELDS(s, combine)

  MadeCriterion make(const Ingredients& from) const;
};

/// √(2(1 − e^−B)), where B is the Bhattacharyya distance.
struct JeffriesMatusita : PairOptions {
  static constexpr const char* name = "jeffries-matusita";
  static constexpr CriterionTraits traits{.needs = Needs::Classes,
                                          .evidence = Evidence::Moments,
                                          .monotone = Monotone::Yes,
                                          .inverts = Inverted::EachClass,
                                          .span = Span::BoundedPairs,
                                          .ignoresUnits = true};

  MadeCriterion make(const Ingredients& from) const;
  /// What tells apart the features that reach its limit.
  Bhattacharyya unbounded() const { return {{combine}}; }
};

/// The symmetric Kullback–Leibler divergence between Gaussian classes.
struct Divergence : PairOptions {
  static constexpr const char* name = "divergence";
  static constexpr CriterionTraits traits{.needs = Needs::Classes,
                                          .evidence = Evidence::Moments,
                                          .monotone = Monotone::Yes,
                                          .inverts = Inverted::EachClass,
                                          .span = Span::Pairs,
                                          .ignoresUnits = true};

  MadeCriterion make(const Ingredients& from) const;
};

}  // namespace eigenpick::criterion
