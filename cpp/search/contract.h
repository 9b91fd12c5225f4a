// The contract of searches. search/searches.h is their table.
#pragma once

#include "core/matrix.h"
#include "core/traits.h"

namespace eigenpick {

enum class SearchKind {
  /// Passes through every size on its way. It says if it `startsFromAll()` features, and `stopsAtDecline()`.
  Sequential,
  /// Proves its subset the best of one size.
  Exact,
  /// Samples subsets of one size.
  Heuristic,
};
constexpr auto enumNames(SearchKind /*unused*/) { return std::array{"sequential", "exact", "heuristic"}; }

struct SearchTraits {
  /// Whether it passes through every size, proves one, or samples one.
  Declared<SearchKind> kind;
  /// Whether it cuts by bounds, which takes a monotone criterion and gives an `upperBound`.
  Declared<bool> bounds;
  EIGENPICK_REPORTS(kind, bounds)
};

class Observer;
class Tally;

/// `run` leaves its result with the observer, and `count` tallies what that would cost. A search with options that have
/// limits refuses others in `check()`.
template <class Method>
concept IsSearch = Declares<Method, SearchTraits> && requires(const Method& method, Observer& observer, Tally& tally) {
  method.run(observer);
  method.count(tally);
} && (Method::traits.kind != SearchKind::Sequential || requires(const Method& method) {
                     { method.startsFromAll() } -> std::same_as<bool>;
                     { method.stopsAtDecline() } -> std::same_as<bool>;
                   });

}  // namespace eigenpick
