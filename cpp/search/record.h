// What a search leaves behind. While it runs these speak of units; in a Selection, of columns.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/fields.h"
#include "core/matrix.h"

namespace eigenpick {

struct ScoredSubset {
  /// Ascending column indices.
  Indices features;
  double score = -kInfinity;
  EIGENPICK_REPORTS(features, score)
};

/// A subset that a search moved to. Sequential searches list every move; the others, each new best subset.
/// A size can occur more than once.
struct PathStep {
  /// The number of features, or of groups under `byGroup`.
  Index size;
  double score;
  /// The columns that differ from the step before; the first step adds all of its own.
  Indices added;
  Indices removed;
  /// How many subsets had been scored by then.
  double evaluations;
  EIGENPICK_REPORTS(size, score, added, removed, evaluations)
};

enum class Action { Add, Remove };
constexpr auto enumNames(Action /*unused*/) { return std::array{"add", "remove"}; }

/// One round of candidates. Under `byGroup`, a group goes by its first column.
struct TraceStep {
  Action action;
  /// The subset that the candidates were tried on.
  Indices features;
  Indices candidates;
  Vector scores;
  /// The candidate taken; absent when the search took none.
  std::optional<Index> chosen{};
  EIGENPICK_REPORTS(action, features, candidates, scores, chosen)
};

enum class Edge { Root, Drop, Take };
constexpr auto enumNames(Edge /*unused*/) { return std::array{"root", "drop", "take"}; }

enum class Outcome { Expanded, Cut, Leaf, Best };
constexpr auto enumNames(Outcome /*unused*/) { return std::array{"expanded", "cut", "leaf", "best"}; }

/// A node of a branch-and-bound tree. Nodes are listed in the order of their visit.
struct TraceNode {
  /// An index into the nodes; −1 for the root.
  Index parent;
  /// The place among its parent's children, from the left.
  Index position;
  /// What the edge from the parent decides. The textbook tree only drops.
  Edge action;
  /// The columns dropped or taken on that edge.
  Indices changed;
  /// The columns not yet dropped; at a leaf, the subset.
  Indices features;
  /// No subset below scores more. In the textbook tree, this is the score of `features`.
  double value;
  /// The bound B, the best score known on arrival; −Infinity before the first leaf.
  double bound;
  /// `"best"` is a leaf that raised B.
  Outcome outcome;
  /// How many subsets of the wanted size lie below.
  double subsets;
  EIGENPICK_REPORTS(parent, position, action, changed, features, value, bound, outcome, subsets)
};

struct Trace {
  std::vector<TraceStep> steps;
  std::vector<TraceNode> nodes;
  /// Whether the cap cut the record short.
  bool truncated = false;
  EIGENPICK_REPORTS(steps, nodes, truncated)
};

enum class StopReason { Completed, FirstDecline, TimeLimit, MaxEvaluations, Stopped };
constexpr auto enumNames(StopReason /*unused*/) {
  return std::array{"completed", "first-decline", "time-limit", "max-evaluations", "stopped"};
}

}  // namespace eigenpick
