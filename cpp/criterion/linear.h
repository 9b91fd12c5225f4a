// Criteria that invert one matrix M, and are functions of G = Hᵀ M⁻¹ H on the subset.
//
// With M = Sw and Sb = H Hᵀ:  J2 = tr G,  J5 = det(I + G),  and J3 is the logarithm of the product of G's largest
// eigenvalues, one for each feature. Mahalanobis distances take differences of means as H. R² takes the features'
// correlations as M, and their correlations with the target as H.
#pragma once

#include "criterion/contract.h"

namespace eigenpick::criterion {

/// J2 = tr(Sw⁻¹Sb)
struct Fisher {
  static constexpr const char* name = "fisher";
  static constexpr CriterionTraits traits{.needs = Needs::Classes,
                                          .evidence = Evidence::Moments,
                                          .monotone = Monotone::Yes,
                                          .inverts = Inverted::Within,
                                          .span = Span::Whole,
                                          .ignoresUnits = true};

  MadeCriterion make(const Ingredients& from) const;
};

/// J3 = ln(det Sb / det Sw)
struct LogDetRatio {
  static constexpr const char* name = "log-det-ratio";
  static constexpr CriterionTraits traits{.needs = Needs::Classes,
                                          .evidence = Evidence::Moments,
                                          .monotone = Monotone::No,
                                          .inverts = Inverted::Within,
                                          .span = Span::FewerThanClasses,
                                          .ignoresUnits = true};

  MadeCriterion make(const Ingredients& from) const;
};

/// J5 = det(Sw + Sb) / det Sw
struct DetRatio {
  static constexpr const char* name = "det-ratio";
  static constexpr CriterionTraits traits{.needs = Needs::Classes,
                                          .evidence = Evidence::Moments,
                                          .monotone = Monotone::Yes,
                                          .inverts = Inverted::Within,
                                          .span = Span::Whole,
                                          .ignoresUnits = true};

  MadeCriterion make(const Ingredients& from) const;
};

/// The squared distance between class means, under Sw.
struct Mahalanobis : PairOptions {
  static constexpr const char* name = "mahalanobis";
  static constexpr CriterionTraits traits{.needs = Needs::Classes,
                                          .evidence = Evidence::Moments,
                                          .monotone = Monotone::Yes,
                                          .inverts = Inverted::Within,
                                          .span = Span::Pairs,
                                          .ignoresUnits = true};

  MadeCriterion make(const Ingredients& from) const;
};

/// R² of least squares with an intercept.
struct R2 {
  static constexpr const char* name = "r2";
  static constexpr CriterionTraits traits{.needs = Needs::Target,
                                          .evidence = Evidence::Correlations,
                                          .monotone = Monotone::Yes,
                                          .inverts = Inverted::Nothing,
                                          .span = Span::Whole,
                                          .ignoresUnits = true};

  MadeCriterion make(const Ingredients& from) const;
};

}  // namespace eigenpick::criterion
