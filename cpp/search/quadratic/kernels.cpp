#include "search/quadratic/kernels.h"

#include <array>
#include <bit>

namespace eigenpick::quadratic {
namespace {

/// With R = 0 the width is known only at run time.
template <Index R>
struct Loops {
  static Pack squaredRow(const Pack* slot, Index r) {
    Pack sum = slot[1] * slot[1];
    for (Index c = 1; c < (R ? R : r); ++c) sum += slot[1 + c] * slot[1 + c];
    return sum;
  }

  static std::pair<double, double> deflate(const double* row, double scale, const double* before, Index r,
                                           double* __restrict v, double* after) {
    if (R) r = R;
    for (Index a = 0; a < r; ++a) v[a] = row[2 * a] * scale;
    double length = 0;
    double diagonal = 0;
    double below = 0;
    for (Index a = 0; a < r; ++a) {
      double squares = 0;
      for (Index b = 0; b < a; ++b) {
        const double entry = after[a * r + b] = before[a * r + b] - v[a] * v[b];
        squares += entry * entry;
      }
      const double entry = after[a * r + a] = before[a * r + a] - v[a] * v[a];
      below += squares;
      diagonal += entry * entry;
      length += v[a] * v[a];
    }
    return {length, diagonal + 2 * below};
  }

  static void eliminate(const Pack* from, const Pack* l, const double* __restrict v, Index r, Index packs, Pack* to) {
    if (R) r = R;
    for (Index i = 0; i < packs; ++i, from += r + 1, to += r + 1) {
      const Pack entry = l[i];
      to[0] = from[0] - entry * entry;
      for (Index c = 0; c < r; ++c) to[1 + c] = from[1 + c] - entry * v[c];
    }
  }

  static Index eliminateAndPrice(const Pack* from, const Pack* l, const double* __restrict v, const Pack* weights,
                                 const Mask* open, double slack, Index r, Index packs, Pack* to, Pack* priorities) {
    if (R) r = R;
    Mask count{};
    for (Index i = 0; i < packs; ++i, from += r + 1, to += r + 1) {
      eliminate(from, l + i, v, r, 1, to);
      const Pack cost = squaredRow(to, r) / to[0];
      count -= where(cost > slack) & open[i];
      priorities[i] = cost * weights[i];
    }
    return static_cast<Index>(count[0] + count[1]);
  }

  static bool reaches(const Pack* side, const Pack* l, const double* v, const Mask* open, double need, double error,
                      Index r, Index packs) {
    if (R) r = R;
    Mask any{};
    for (Index i = 0; i < packs; ++i, side += r + 1) {
      Pack sum = Pack{} + error;
      for (Index c = 0; c < r; ++c) {
        const Pack entry = side[1 + c] - l[i] * v[c];
        sum += entry * entry;
      }
      any |= where(sum >= need * (side[0] - l[i] * l[i])) & open[i];
    }
    return (any[0] | any[1]) != 0;
  }

  static bool hasViable(const Pack* side, const Mask* open, const Screen& screen, Index r, Index packs) {
    if (R) r = R;
    const double* __restrict gains = screen.gains;
    const double perRow = 1.0 / r;
    const double share = screen.others * perRow;
    const double spread = share * (r - screen.others);
    // Most slots gain too little to need the full test. The others are listed first, with no branch to mispredict.
    std::array<std::uint16_t, kMostSlots / 2> listed;
    Index listedCount = 0;
    const auto gainsEnough = [&](Index i) {
      const Pack* slot = side + i * (r + 1);
      return where(squaredRow(slot, r) >= screen.leastGain * slot[0]) & open[i];
    };
    for (Index i = 0; i < packs; ++i) {
      const Mask passes = gainsEnough(i);
      listed[listedCount] = i;
      listedCount -= static_cast<Index>(passes[0] | passes[1]);
    }
    Index count = 0;
    for (Index k = 0; k < listedCount && count <= screen.others; ++k) {
      const Pack* slot = side + listed[k] * (r + 1);
      const Pack* row = slot + 1;
      Pack halfForm{};
      for (Index a = 0; a < r; ++a) {
        Pack sum = row[a] * (0.5 * gains[a * r + a]);
        for (Index b = 0; b < a; ++b) sum += row[b] * gains[a * r + b];
        halfForm += sum * row[a];
      }
      const Pack inverse = 1.0 / slot[0];
      const Pack gain = squaredRow(slot, r) * inverse;
      const Pack trace = screen.trace - gain;
      const Pack squares = screen.squares + gain * gain - 4.0 * halfForm * inverse;
      const Pack owed = screen.need - gain - share * trace;
      const Mask fails = where(owed > 0.0) & where(owed * owed > spread * (squares - trace * trace * perRow));
      const Mask viable = ~fails & gainsEnough(listed[k]);
      count -= static_cast<Index>(viable[0] + viable[1]);
    }
    return count > screen.others;
  }

  static constexpr Kernels kKernels{deflate, eliminate, eliminateAndPrice, reaches, hasViable};
};

/// `reduceColumn` on the packs from `first`.
template <Index Size>
void reduceBlock(const Pack* column, const Pack* earlier, Index count, Index slot, double scale, Index packs,
                 Index first, Pack* out) {
  std::array<Pack, Size> sums;
  for (Index b = 0; b < Size; ++b) sums[b] = column[first + b];
  for (Index k = 0; k < count; ++k, earlier += packs) {
    const double weight = lane(earlier, slot);
    for (Index b = 0; b < Size; ++b) sums[b] -= weight * earlier[first + b];
  }
  for (Index b = 0; b < Size; ++b) out[first + b] = sums[b] * scale;
}

}  // namespace

Kernels Kernels::forWidth(Index r) {
  static constexpr std::array kByWidth{Loops<0>::kKernels, Loops<1>::kKernels, Loops<2>::kKernels,
                                       Loops<3>::kKernels, Loops<4>::kKernels, Loops<5>::kKernels};
  return kByWidth[r < std::ssize(kByWidth) ? r : 0];
}

void reduceColumn(const Pack* column, const Pack* earlier, Index count, Index slot, double scale, Index packs,
                  Pack* out) {
  // Eight sums fit the registers, and a block of half as many ends a frame.
  constexpr Index kBlock = kSlotMultiple;
  Index i = 0;
  for (; i + kBlock <= packs; i += kBlock) reduceBlock<kBlock>(column, earlier, count, slot, scale, packs, i, out);
  if (i < packs) reduceBlock<kBlock / 2>(column, earlier, count, slot, scale, packs, i, out);
}

Index highestOpen(const Pack* priorities, const Mask* open, Index packs) {
  // The slot rides in the last bits of its priority, so one running maximum finds both. Another bit marks it as open.
  constexpr std::int64_t kTag = 2 * kMostSlots - 1;
  constexpr std::int64_t kKept = std::numeric_limits<std::int64_t>::max() & ~kTag;
  std::array<Pack, 2> best{};
  Mask tags{kTag, kTag - 1};
  for (Index i = 0; i < packs; i += 2) {
    for (Index b = 0; b < 2; ++b, tags -= 2) {
      best[b] = larger(best[b], std::bit_cast<Pack>(((bits(priorities[i + b]) & kKept) | tags) & open[i + b]));
    }
  }
  const Pack both = larger(best[0], best[1]);
  return static_cast<Index>(kTag - (bits(both)[both[1] > both[0]] & kTag));
}

}  // namespace eigenpick::quadratic
