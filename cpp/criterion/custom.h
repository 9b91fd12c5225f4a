// The caller's own criterion.
#pragma once

#include <functional>

#include "criterion/contract.h"

namespace eigenpick::criterion {

/// Your own function of a subset.
struct Custom {
  static constexpr const char* name = "custom";
  static constexpr CriterionTraits traits{.needs = Needs::Nothing,
                                          .evidence = Evidence::Columns,
                                          .monotone = Monotone::Vouched,
                                          .inverts = Inverted::Nothing,
                                          .span = Span::Whole,
                                          .ignoresUnits = true};
  /// Scores ascending column indices; larger is better.
  std::function<double(const Indices& features)> evaluate{};
  /// You vouch that adding a feature never lowers the score, as branch and bound needs.
  bool monotone = false;
  EIGENPICK_FIELDS(evaluate, monotone)

  MadeCriterion make(const Ingredients& from) const;
};

}  // namespace eigenpick::criterion
