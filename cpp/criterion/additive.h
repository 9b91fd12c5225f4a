// Criteria made of sums over the features: J1, J4 and the Euclidean distance.
#pragma once

#include "criterion/contract.h"

namespace eigenpick::criterion {

/// J1 = tr(Sw + Sb)
struct TotalScatter {
  static constexpr const char* name = "total-scatter";
  static constexpr CriterionTraits traits{.needs = Needs::Nothing,
                                          .evidence = Evidence::Moments,
                                          .monotone = Monotone::Yes,
                                          .inverts = Inverted::Nothing,
                                          .span = Span::Whole,
                                          .ignoresUnits = false};

  MadeCriterion make(const Ingredients& from) const;
};

/// J4 = tr Sb / tr Sw
struct TraceRatio {
  static constexpr const char* name = "trace-ratio";
  static constexpr CriterionTraits traits{.needs = Needs::Classes,
                                          .evidence = Evidence::Moments,
                                          .monotone = Monotone::No,
                                          .inverts = Inverted::Nothing,
                                          .span = Span::Whole,
                                          .ignoresUnits = false};

  MadeCriterion make(const Ingredients& from) const;
};

/// The squared distance between class means.
struct Euclidean : PairOptions {
  static constexpr const char* name = "euclidean";
  static constexpr CriterionTraits traits{.needs = Needs::Classes,
                                          .evidence = Evidence::Moments,
                                          .monotone = Monotone::Yes,
                                          .inverts = Inverted::Nothing,
                                          .span = Span::Pairs,
                                          .ignoresUnits = false};

  MadeCriterion make(const Ingredients& from) const;
};

}  // namespace eigenpick::criterion
