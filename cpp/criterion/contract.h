// The contract of criteria. criterion/criteria.h is their table.
#pragma once

#include <memory>

#include "core/shrinkage.h"
#include "core/traits.h"
#include "criterion/criterion.h"

namespace eigenpick {

enum class Evidence {
  /// Class means and covariances, which may be given in place of rows.
  Moments,
  /// The correlations of the features and, as a last column, the target.
  Correlations,
  Rows,
  /// Only which columns the subset has.
  Columns,
};
constexpr auto enumNames(Evidence /*unused*/) { return std::array{"moments", "correlations", "rows", "columns"}; }

/// For `Vouched`, the method's option `monotone` decides.
enum class Monotone { No, Yes, Vouched };
constexpr auto enumNames(Monotone /*unused*/) { return std::array{"no", "yes", "vouched"}; }

enum class Span {
  /// One value for all the classes.
  Whole,
  /// The same, defined only for fewer features than there are classes.
  FewerThanClasses,
  /// A distance for each pair of classes, combined as the option `combine` says.
  Pairs,
  /// The same, of a distance with an upper limit.
  BoundedPairs,
};
constexpr auto enumNames(Span /*unused*/) {
  return std::array{"whole", "fewer-than-classes", "pairs", "bounded-pairs"};
}

struct CriterionTraits {
  Declared<Needs> needs;
  /// What it is computed from.
  Declared<Evidence> evidence;
  /// Whether adding a feature never lowers it.
  Declared<Monotone> monotone;
  /// The covariance that it inverts, which may need shrinkage.
  Declared<Inverted> inverts;
  /// How it treats the classes.
  Declared<Span> span;
  /// Whether shifting and scaling columns leaves it as it is, under its default options.
  Declared<bool> ignoresUnits;
  EIGENPICK_REPORTS(needs, evidence, monotone, inverts, span, ignoresUnits)

  constexpr bool isPairwise() const { return span == Span::Pairs || span == Span::BoundedPairs; }
};

/// How the distances between pairs of classes become one number.
enum class Combine { Mean, Min, Sum };
constexpr auto enumNames(Combine /*unused*/) { return std::array{"mean", "min", "sum"}; }

struct PairOptions {
  /// How pairs of classes combine: a mean weighted by P_i P_j, the worst pair, or the plain sum.
  Combine combine = Combine::Mean;
  EIGENPICK_FIELDS(combine)
};

class ClassPairs;

/// What a criterion is made from. A pointer is null unless the traits call for it; `pairs` must be copied.
struct Ingredients {
  const Dataset* data;
  const ClassStatistics* statistics;
  const ClassPairs* pairs;
  double shrinkage;
  Warnings& warnings;
};

using MadeCriterion = std::unique_ptr<Criterion>;

template <class Method>
concept IsCriterion =
    Declares<Method, CriterionTraits> &&
    requires(const Method& method, const Ingredients& from) {
      { method.make(from) } -> std::same_as<MadeCriterion>;
    } && (!Method::traits.isPairwise() || std::derived_from<Method, PairOptions>) &&
    (Method::traits.span != Span::BoundedPairs || requires(const Method& method) { method.unbounded(); });

}  // namespace eigenpick
