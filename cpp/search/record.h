// What a search leaves behind. While it runs these speak of units; in a Selection, of columns.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/fields.h"
#include "core/matrix.h"

namespace eigenpick {

struct ScoredSubset {
  Indices features;
  double score = -kInfinity;
  EIGENPICK_REPORTS(features, score)
};

/// A subset that a search moved to, told by how it differs from the one before.
struct PathStep {
  Index size;
  double score;
  Indices added;
  Indices removed;
  double evaluations;
  EIGENPICK_REPORTS(size, score, added, removed, evaluations)
};

enum class Action { Add, Remove };
constexpr auto enumNames(Action /*unused*/) { return std::array{"add", "remove"}; }

struct TraceStep {
  Action action;
  Indices features;
  Indices candidates;
  Vector scores;
  std::optional<Index> chosen{};
  EIGENPICK_REPORTS(action, features, candidates, scores, chosen)
};

enum class Edge { Root, Drop, Take };
constexpr auto enumNames(Edge /*unused*/) { return std::array{"root", "drop", "take"}; }

enum class Outcome { Expanded, Cut, Leaf, Best };
constexpr auto enumNames(Outcome /*unused*/) { return std::array{"expanded", "cut", "leaf", "best"}; }

struct TraceNode {
  Index parent;
  /// Among the parent's children, from the left.
  Index position;
  Edge action;
  Indices changed;
  /// Those not yet dropped; at a leaf, the subset.
  Indices features;
  /// No subset below scores more.
  double value;
  /// The best score known on arrival.
  double bound;
  Outcome outcome;
  /// How many subsets of the wanted size lie below.
  double subsets;
  EIGENPICK_REPORTS(parent, position, action, changed, features, value, bound, outcome, subsets)
};

struct Trace {
  std::vector<TraceStep> steps;
  std::vector<TraceNode> nodes;
  bool truncated = false;
  EIGENPICK_REPORTS(steps, nodes, truncated)
};

enum class StopReason { Completed, FirstDecline, TimeLimit, MaxEvaluations, Stopped };
constexpr auto enumNames(StopReason /*unused*/) {
  return std::array{"completed", "first-decline", "time-limit", "max-evaluations", "stopped"};
}

}  // namespace eigenpick
