// Kernel values between rows, in single precision. A value does not depend on which others are computed with it.
#pragma once

#include <optional>

#include "core/progress.h"
#include "svm/quad.h"

namespace eigenpick::svm {

/// Kernel values come for so many points at a time.
inline constexpr Index kStrip = 16;

/// The most that a kernel matrix takes, or a cache of its rows.
inline constexpr double kKernelBytes = 128 << 20;

/// K(a, b) is 2^(−scale² ‖a − b‖²) or scale² aᵀb, on rows that are centred.
struct Kernel {
  static Kernel rbf(double gamma);
  /// Its scale is a power of two that brings these rows' largest cell near 1.
  static Kernel linear(const RowMatrix& x);

  bool isRbf;
  double scale;
};

/// Some rows and columns of a table, laid out for the kernel.
class Points {
 public:
  Points(const RowMatrix& x, const Indices& rows, const Indices& columns, Kernel kernel);

  Index size() const { return size_; }
  /// K(i, i)
  float own(Index i) const { return isRbf_ ? 1 : norms_[i]; }
  /// out[j] = K(i, j), up to a whole number of strips.
  void row(Index i, float* out) const;
  /// out[kStrip i + j] = K(i, others' first + j) for i from `from`, up to a whole number of quads. Both start a strip.
  void strip(Index from, const Points& others, Index first, float* out) const;

 private:
  template <Index Rows, Index Quads, bool Subtracts>
  void tile(Index i, const Points& others, Index first, float* out) const;
  const float* cellsOf(Index i) const { return &cells_[(i - i % kLanes) * width_ + i % kLanes]; }

  Index size_;
  Index width_;
  bool isRbf_;
  /// Whether the points are so long that ‖a‖² + ‖b‖² − 2 aᵀb would lose the distance between near ones.
  bool subtracts_ = false;
  /// Each four points have a quad for each column.
  Floats cells_;
  Floats norms_;
};

/// Whether all values among so many rows are better computed at once than row by row on demand.
bool suitsWholeMatrix(Index rows, Index columns);

/// All values among the points, with rows and columns up to a whole number of strips.
Eigen::MatrixXf wholeMatrix(const Points& points, const OnProgress& onProgress);

}  // namespace eigenpick::svm
