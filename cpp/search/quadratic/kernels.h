// The vector loops of the quadratic tree. Each passes once over the slots of a frame, two at a time.
//
// A "side" holds, for every slot, the diagonal entry of a symmetric matrix and a row of r right-hand sides. They are
// interleaved by pack: diagonal, then the r entries.
#pragma once

#include <utility>

#include "core/pack.h"

namespace eigenpick::quadratic {

/// Frames pad their slots to a multiple of this.
inline constexpr Index kSlotMultiple = 8;
inline constexpr Index kMostSlots = 4096;

inline Index packsFor(Index slots) { return (slots + kSlotMultiple - 1) / kSlotMultiple * kSlotMultiple / 2; }

/// out = scale · (column − Σ_k earlier_k[slot] · earlier_k), for `count` earlier columns stored one after another.
void reduceColumn(const Pack* column, const Pack* earlier, Index count, Index slot, double scale, Index packs,
                  Pack* out);

/// What the open slots' bounds are measured against; see rank_bound.h.
struct Screen {
  /// Δ, r × r.
  const double* gains;
  double trace;
  double squares;
  /// The places left after the slot itself.
  Index others;
  double need;
  /// A slot that gains less by itself cannot reach the need.
  double leastGain;
};

/// The loops that depend on r, unrolled for the small values.
struct Kernels {
  static Kernels forWidth(Index r);

  /// Sets v to a side's row, times `scale`, and the lower triangle of `after` to `before` − v vᵀ. Returns ‖v‖² and
  /// ‖after‖²_F.
  std::pair<double, double> (*deflate)(const double* row, double scale, const double* before, Index r, double* v,
                                       double* after);
  /// Eliminates a column l from a side: diagonal −= l², row −= l v.
  void (*eliminate)(const Pack* from, const Pack* l, const double* v, Index r, Index packs, Pack* to);
  /// In the same pass, sets priorities to weight · ‖row‖² / diagonal, and counts the open slots
  /// where ‖row‖² / diagonal exceeds `slack`.
  Index (*eliminateAndPrice)(const Pack* from, const Pack* l, const double* v, const Pack* weights, const Mask* open,
                             double slack, Index r, Index packs, Pack* to, Pack* priorities);
  /// Whether, were l eliminated, an open slot would have ‖row‖² + error ≥ need · diagonal.
  bool (*reaches)(const Pack* side, const Pack* l, const double* v, const Mask* open, double need, double error,
                  Index r, Index packs);
  /// Whether more than `others` open slots have a rank bound, once they are taken, that reaches the need.
  bool (*hasViable)(const Pack* side, const Mask* open, const Screen& screen, Index r, Index packs);
};

/// The open slot of highest priority. Priorities that agree to 12 digits count as equal, and the first then wins.
Index highestOpen(const Pack* priorities, const Mask* open, Index packs);

}  // namespace eigenpick::quadratic
