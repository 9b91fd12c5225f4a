#include "transform/tridiagonal.h"

#include <Eigen/Eigenvalues>
#include <cmath>
#include <optional>

#include "core/error.h"
#include "core/random.h"

namespace eigenpick {
namespace {

using Solver = Eigen::SelfAdjointEigenSolver<Matrix>;

Solver solveByQr(const Vector& diagonal, const Vector& subdiagonal, int options) {
  Solver solver;
  if (solver.computeFromTridiagonal(diagonal, subdiagonal, options).info() != Eigen::Success) {
    fail(ErrorCode::InvalidData, "no-convergence", "The eigenvalues did not converge. Standardise the columns.");
  }
  return solver;
}

/// x becomes (T − shift I)⁻¹x, by elimination with row exchanges. A vanishing pivot is raised to rounding level.
void solveShifted(const Vector& diagonal, const Vector& subdiagonal, double shift, double* x) {
  const Index size = diagonal.size();
  const double least = std::numeric_limits<double>::epsilon() * shift;
  struct Row {
    double pivot, next, second, right;
  };
  std::vector<Row> upper(size);
  Row row{diagonal[0] - shift, subdiagonal[0], 0, x[0]};
  for (Index i = 0; i < size; ++i) {
    Row below{};
    if (i + 1 < size)
      below = {subdiagonal[i], diagonal[i + 1] - shift, i + 2 < size ? subdiagonal[i + 1] : 0, x[i + 1]};
    if (std::abs(below.pivot) > std::abs(row.pivot)) std::swap(row, below);
    if (std::abs(row.pivot) < least) row.pivot = least;
    upper[i] = row;
    const double factor = below.pivot / row.pivot;
    row = {below.next - factor * row.next, below.second - factor * row.second, 0, below.right - factor * row.right};
  }
  double next = 0;
  double second = 0;
  for (Index i = size - 1; i >= 0; --i) {
    x[i] = (upper[i].right - upper[i].next * next - upper[i].second * second) / upper[i].pivot;
    second = std::exchange(next, x[i]);
  }
}

bool isEigenvector(const Vector& diagonal, const Vector& subdiagonal, double value, const double* x, double tolerance) {
  for (Index i = 0; i < diagonal.size(); ++i) {
    double residual = (diagonal[i] - value) * x[i];
    if (i > 0) residual += subdiagonal[i - 1] * x[i - 1];
    if (i < subdiagonal.size()) residual += subdiagonal[i] * x[i + 1];
    if (!(std::abs(residual) <= tolerance)) return false;
  }
  return true;
}

std::optional<Matrix> iterateInversely(const Vector& diagonal, const Vector& subdiagonal, const Vector& leading) {
  constexpr int kIterations = 3;
  Matrix vectors(diagonal.size(), leading.size());
  Random random(kDefaultSeed);
  for (Index j = 0; j < leading.size(); ++j) {
    for (double& entry : vectors.col(j)) entry = random.uniform() - 0.5;
    for (int iteration = 0; iteration < kIterations; ++iteration) {
      solveShifted(diagonal, subdiagonal, leading[j], &vectors(0, j));
      vectors.col(j) /= orthogonalize(vectors, j);
    }
    if (!isEigenvector(diagonal, subdiagonal, leading[j], &vectors(0, j), 1e-13 * leading[0])) return std::nullopt;
  }
  return vectors;
}

}  // namespace

Vector tridiagonalValues(const Vector& diagonal, const Vector& subdiagonal) {
  return solveByQr(diagonal, subdiagonal, Eigen::EigenvaluesOnly).eigenvalues().reverse();
}

Matrix tridiagonalVectors(const Vector& diagonal, const Vector& subdiagonal, const Vector& leading) {
  const Index count = leading.size();
  if (count > 0 && 2 * count < diagonal.size() && leading[count - 1] > 1e-9 * leading[0]) {
    if (auto vectors = iterateInversely(diagonal, subdiagonal, leading)) return std::move(*vectors);
  }
  const Solver solver = solveByQr(diagonal, subdiagonal, Eigen::ComputeEigenvectors);
  Matrix vectors(diagonal.size(), count);
  for (Index j = 0; j < count; ++j) vectors.col(j) = solver.eigenvectors().col(diagonal.size() - 1 - j);
  return vectors;
}

double orthogonalize(Matrix& columns, Index j) {
  auto column = columns.col(j);
  double length = column.norm();
  // A second pass removes the rounding that a first one leaves when it cancels much.
  for (int pass = 0; pass < 2; ++pass) {
    for (Index k = 0; k < j; ++k) column -= columns.col(k).dot(column) * columns.col(k);
    const double before = std::exchange(length, column.norm());
    if (length > before / 2) break;
  }
  return length;
}

}  // namespace eigenpick
