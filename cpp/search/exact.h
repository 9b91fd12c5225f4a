// Searches that prove their subset the best. They cut only on upper bounds that cover rounding, and the observer
// recomputes every score that it keeps.
#pragma once

#include "search/contract.h"

namespace eigenpick::search {

/// Scores every subset.
struct Exhaustive {
  static constexpr const char* name = "exhaustive";
  static constexpr SearchTraits traits{.kind = SearchKind::Exact, .bounds = false};

  void run(Observer& observer) const;
  void count(Tally& tally) const;
};

enum class Tree { Fast, Textbook };
constexpr auto enumNames(Tree /*unused*/) { return std::array{"fast", "textbook"}; }

/// Exhaustive search's answer for a monotone criterion, without the subsets that a bound rules out.
struct BranchAndBound {
  static constexpr const char* name = "branch-and-bound";
  static constexpr SearchTraits traits{.kind = SearchKind::Exact, .bounds = true};
  /// `"textbook"` walks the slower tree that courses draw, dropping one feature at each level.
  Tree tree = Tree::Fast;
  EIGENPICK_FIELDS(tree)

  void run(Observer& observer) const;
  void count(Tally& tally) const;
};

}  // namespace eigenpick::search
