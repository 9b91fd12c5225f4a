// Searches that add or remove one feature at a time. Each leaves its result as the observer's best subset of the
// wanted size, and passes through the other sizes on its way.
#pragma once

#include "search/contract.h"

namespace eigenpick::search {

/// Pudil's search: after each addition, removes features for as long as that beats the best subset known at that size.
struct FloatingForward {
  static constexpr const char* name = "floating-forward";
  static constexpr SearchTraits traits{.kind = SearchKind::Sequential, .bounds = false};

  void run(Observer& observer) const;
  void count(Tally& tally) const;
  bool startsFromAll() const { return false; }
  bool stopsAtDecline() const { return false; }
};

/// The same, down from all features.
struct FloatingBackward {
  static constexpr const char* name = "floating-backward";
  static constexpr SearchTraits traits{.kind = SearchKind::Sequential, .bounds = false};

  void run(Observer& observer) const;
  void count(Tally& tally) const;
  bool startsFromAll() const { return true; }
  bool stopsAtDecline() const { return false; }
};

/// The features that score best alone.
struct Individual {
  static constexpr const char* name = "individual";
  static constexpr SearchTraits traits{.kind = SearchKind::Sequential, .bounds = false};

  void run(Observer& observer) const;
  void count(Tally& tally) const;
  bool startsFromAll() const { return false; }
  bool stopsAtDecline() const { return false; }
};

enum class Stop { Count, FirstDecline };
constexpr auto enumNames(Stop /*unused*/) { return std::array{"count", "first-decline"}; }

struct Stepwise {
  /// `"first-decline"` ends before the first step that lowers the score, or at `count`.
  Stop stop = Stop::Count;
  EIGENPICK_FIELDS(stop)
};

/// Adds the best feature at each step.
struct Forward : Stepwise {
  static constexpr const char* name = "forward";
  static constexpr SearchTraits traits{.kind = SearchKind::Sequential, .bounds = false};

  void run(Observer& observer) const;
  void count(Tally& tally) const;
  bool startsFromAll() const { return false; }
  bool stopsAtDecline() const { return stop == Stop::FirstDecline; }
};

/// Removes the least useful feature at each step.
struct Backward : Stepwise {
  static constexpr const char* name = "backward";
  static constexpr SearchTraits traits{.kind = SearchKind::Sequential, .bounds = false};

  void run(Observer& observer) const;
  void count(Tally& tally) const;
  bool startsFromAll() const { return true; }
  bool stopsAtDecline() const { return stop == Stop::FirstDecline; }
};

/// Adds and removes features in rounds.
struct PlusLMinusR {
  static constexpr const char* name = "plus-l-minus-r";
  static constexpr SearchTraits traits{.kind = SearchKind::Sequential, .bounds = false};
  /// Additions in each round.
  Index l = 2;
  /// Removals in each round. The search starts from all features when r > l.
  Index r = 1;
  EIGENPICK_FIELDS(l, r)

  void run(Observer& observer) const;
  void count(Tally& tally) const;
  void check() const;
  bool startsFromAll() const { return l < r; }
  bool stopsAtDecline() const { return false; }
};

}  // namespace eigenpick::search
