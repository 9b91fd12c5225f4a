// The contract of rankings. rank/rankings.h is their table, which the criteria join as they are.
#pragma once

#include "core/moments.h"
#include "core/progress.h"
#include "core/traits.h"
#include "rank/scores.h"

namespace eigenpick {

/// What one fit says about other counts than its own.
enum class Prefixes {
  /// The first columns of `order` are what any count would keep.
  All,
  /// That holds for counts up to the one that was kept.
  Kept,
  None,
};
constexpr auto enumNames(Prefixes /*unused*/) { return std::array{"all", "kept", "none"}; }

struct RankingTraits {
  Declared<Needs> needs;
  /// Whether it takes categories as they are.
  Declared<bool> categories;
  /// Whether it gives p-values.
  Declared<bool> tests;
  /// Whether its scores have a sign, and count by their size.
  Declared<bool> bySize;
  /// Whether one fit serves other counts: all of them, those up to the one kept, or none.
  Declared<Prefixes> prefixes;
  /// Whether shifting and scaling columns leaves its scores as they are, under its default options.
  Declared<bool> ignoresUnits;
  /// Whether it draws at random under its default options, so that the order of rows and columns matters.
  Declared<bool> isRandom;
  EIGENPICK_REPORTS(needs, categories, tests, bySize, prefixes, ignoresUnits, isRandom)
};

namespace ranking {

/// Sound data, and the limits on what is to be kept.
struct Request {
  const Dataset& data;
  std::optional<Index> count;
  std::optional<double> threshold;
  Warnings& warnings;
  /// Takes the share of the work that is done, as often as a method likes.
  std::function<void(double)> report;

  Supervised supervised() const { return {data, data.response(), warnings}; }
};

}  // namespace ranking

/// `score` fills in those of the method's defaults that depend on the data.
template <class Method>
concept IsRanking = Declares<Method, RankingTraits> && requires(Method method, const ranking::Request& request) {
  { method.score(request) } -> std::same_as<ranking::Scores>;
};

}  // namespace eigenpick
