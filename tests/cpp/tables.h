// Small simulated tables for the tests.
#pragma once

#include <cmath>
#include <numbers>

#include "core/dataset.h"
#include "core/random.h"

namespace eigenpick {

inline double normal(Random& random) {
  return std::sqrt(-2 * std::log(1 - random.uniform())) * std::cos(2 * std::numbers::pi * random.uniform());
}

/// Positive, correlated columns in different units, with three overlapping classes and a target. No two scores tie.
inline Dataset simulated(Index rows = 30, Index columns = 5, Index seed = 1) {
  Random random(seed);
  Dataset data{.x = RowMatrix(rows, columns), .classes = {"a", "b", "c"}, .target = Vector(rows)};
  data.schema = numberedSchema("x", columns);
  for (Index i = 0; i < rows; ++i) {
    const Index label = data.labels.emplace_back(i % 3);
    const double shared = normal(random);
    for (Index j = 0; j < columns; ++j) {
      const double shift = 3.0 / (1 + j) * ((label + j) % 3);
      data.x(i, j) = (20 + shift + shared * (j % 3) / 2 + normal(random)) * (1 + j % 5);
    }
    data.target[i] = data.x(i, 0) - data.x(i, columns - 1) / 10 + normal(random);
  }
  return data;
}

/// The reason of the error that the work raises, or "".
template <class Work>
std::string refusal(Work work) {
  try {
    work();
    return "";
  } catch (const Error& error) {
    return error.notice.reason;
  }
}

inline double distance(const RowMatrix& a, const RowMatrix& b) {
  if (a.rows() != b.rows() || a.cols() != b.cols()) return kInfinity;
  return a.size() == 0 ? 0 : (a - b).cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
}

}  // namespace eigenpick
