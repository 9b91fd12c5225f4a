// The matrix aliases of the whole library.
#pragma once

#include <Eigen/Core>
#include <limits>
#include <numeric>
#include <vector>

namespace eigenpick {

using Index = Eigen::Index;
using Indices = std::vector<Index>;
using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;
/// Tables keep a sample in each row, contiguous, as JavaScript hands them over.
using RowMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

/// 0, 1, …, count − 1.
inline Indices firstIndices(Index count) {
  Indices indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

}  // namespace eigenpick
