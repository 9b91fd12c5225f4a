#include "svm/kernel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace eigenpick::svm {
namespace {

/// 2^−t. It is 0 well before the subnormal numbers, which are slow.
[[gnu::always_inline]] inline Quad halvings(Quad t) {
  constexpr float kMost = 80;
  constexpr float kRounder = 0x1.8p23F;
  const Quad clamped = smaller(larger(t, Quad{}), splat(kMost));
  // The low bits of this sum hold the whole number nearest to −t.
  const Quad whole = kRounder - clamped;
  const Quad u = (kRounder - whole - clamped) * std::numbers::ln2_v<float>;
  const Quad u2 = u * u;
  const Quad series = 1 + u + u2 * (0.5F + u * (1.0F / 6) + u2 * (1.0F / 24 + u * (1.0F / 120) + u2 * (1.0F / 720)));
  using Bits = std::uint32_t __attribute__((vector_size(16)));
  const Bits power = std::bit_cast<Bits>(series) + (std::bit_cast<Bits>(whole) << 23);
  return std::bit_cast<Quad>(power & std::bit_cast<Bits>(t < kMost));
}

}  // namespace

Kernel Kernel::rbf(double gamma) { return {true, std::sqrt(gamma) * std::sqrt(std::numbers::log2e)}; }

Kernel Kernel::linear(const RowMatrix& x) {
  return {false, std::ldexp(1.0, -std::ilogb(std::max(x.cwiseAbs().maxCoeff(), 1e-100)))};
}

Points::Points(const RowMatrix& x, const Indices& rows, const Indices& columns, Kernel kernel)
    : size_(std::ssize(rows)),
      width_(std::ssize(columns)),
      isRbf_(kernel.isRbf),
      cells_(Floats::Zero(roundUp(size_, kStrip) * width_)),
      norms_(roundUp(size_, kStrip)) {
  // Sums of squares stay finite.
  constexpr double kFarthest = 1e15;
  for (Index i = 0; i < size_; ++i) {
    const double* from = x.row(rows[i]).data();
    float* to = &cells_[cellsOf(i) - cells_.data()];
    for (Index j = 0; j < width_; ++j)
      to[j * kLanes] = static_cast<float>(std::clamp(from[columns[j]] * kernel.scale, -kFarthest, kFarthest));
  }
  for (Index i = 0; i < norms_.size(); i += kLanes) {
    const float* cells = cellsOf(i);
    Quad sum{};
    for (Index j = 0; j < width_; ++j) sum += load(cells + j * kLanes) * load(cells + j * kLanes);
    store(&norms_[i], sum);
  }
  constexpr float kLongest = 64;
  subtracts_ = isRbf_ && std::ranges::any_of(norms_, [](float norm) { return norm > kLongest; });
}

template <Index Rows, Index Quads, bool Subtracts>
void Points::tile(Index i, const Points& others, Index first, float* out) const {
  const Index length = width_ * kLanes;
  const float* a = cellsOf(i);
  const float* b = others.cellsOf(first);
  Quad sums[Rows][Quads] = {};
  for (const float* end = b + length; b != end; a += kLanes, b += kLanes) {
#pragma GCC unroll 4
    for (Index r = 0; r < Rows; ++r) {
#pragma GCC unroll 4
      for (Index q = 0; q < Quads; ++q) {
        const Quad cells = load(b + q * length);
        sums[r][q] += Subtracts ? (cells - a[r]) * (cells - a[r]) : cells * a[r];
      }
    }
  }
#pragma GCC unroll 4
  for (Index r = 0; r < Rows; ++r) {
#pragma GCC unroll 4
    for (Index q = 0; q < Quads; ++q) {
      Quad value = sums[r][q];
      if (!Subtracts && isRbf_) value = load(&others.norms_[first + q * kLanes]) + norms_[i + r] - (value + value);
      store(out + r * kStrip + q * kLanes, value);
    }
  }
}

void Points::row(Index i, float* out) const {
  for (Index j = 0; j < size_; j += kStrip)
    subtracts_ ? tile<1, 4, true>(i, *this, j, out + j) : tile<1, 4, false>(i, *this, j, out + j);
  for (Index j = 0; isRbf_ && j < size_; j += kLanes) store(out + j, halvings(load(out + j)));
}

void Points::strip(Index from, const Points& others, Index first, float* out) const {
  for (Index i = from; i < size_; i += kLanes) {
    float* block = out + i * kStrip;
    for (Index j = 0; j < kStrip; j += 2 * kLanes)
      subtracts_ ? tile<4, 2, true>(i, others, first + j, block + j)
                 : tile<4, 2, false>(i, others, first + j, block + j);
    for (Index j = 0; isRbf_ && j < kLanes * kStrip; j += kLanes) store(block + j, halvings(load(block + j)));
  }
}

bool suitsWholeMatrix(Index rows, Index columns) {
  // Long rows are bound by memory one at a time. Of many short ones, most are never asked for.
  return static_cast<double>(rows) * rows * sizeof(float) <= kKernelBytes && (rows <= 2048 || columns >= 64);
}

Eigen::MatrixXf wholeMatrix(const Points& points, const OnProgress& onProgress) {
  const Index size = roundUp(points.size(), kStrip);
  Eigen::MatrixXf matrix(size, size);
  Floats strip = Floats::Zero(size * kStrip);
  for (Index first = 0; first < size; first += kStrip) {
    if (onProgress && first % (16 * kStrip) == 0) onProgress({first * (2.0 * size - first) / size / size});
    points.strip(first, points, first, strip.data());
    for (Index i = first; i < size; i += kLanes) {
      for (Index j = 0; j < kStrip; j += kLanes) {
        const float* block = &strip[i * kStrip + j];
#pragma GCC unroll 4
        for (Index k = 0; k < kLanes; ++k) {
          store(&matrix(first + j, i + k), load(block + k * kStrip));
          store(&matrix(i, first + j + k),
                Quad{block[k], block[kStrip + k], block[2 * kStrip + k], block[3 * kStrip + k]});
        }
      }
    }
  }
  return matrix;
}

}  // namespace eigenpick::svm
