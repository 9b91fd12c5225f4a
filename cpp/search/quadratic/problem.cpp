#include "search/quadratic/problem.h"

#include <cmath>

#include "core/cholesky.h"
#include "core/products.h"
#include "core/subset.h"

namespace eigenpick::quadratic {

double conditioningError(double pivot, double squaredResidual) {
  if (pivot > kDependentToRounding) return kUpdateError / pivot;
  return squaredResidual > 10 * kDependentToRounding ? kInfinity : 0;
}

Problem::Problem(QuadraticForm form) : error(kUpdateError * form.m.rows()) {
  Matrix& all = form.m;
  const Vector scale = all.diagonal().unaryExpr([](double entry) { return entry > 0 ? 1 / std::sqrt(entry) : 0; });
  for (Index j = 0; j < all.cols(); ++j) {
    all.col(j) = all.col(j).cwiseProduct(scale) * scale[j];
    form.h.row(j) *= scale[j];
  }
  for (Index j = 0; j < form.fixed; ++j) {
    error += conditioningError(all(j, j), form.h.row(j).squaredNorm());
    if (all(j, j) <= kDependentToRounding) continue;
    const Vector l = all.col(j) / std::sqrt(all(j, j));
    const Vector v = form.h.row(j) / std::sqrt(all(j, j));
    base += v.squaredNorm();
    for (Index k = j + 1; k < all.cols(); ++k) all.col(k) -= l[k] * l;
    for (Index c = 0; c < v.size(); ++c) form.h.col(c) -= v[c] * l;
  }

  Indices rows;
  for (Index j = form.fixed; j < all.cols(); ++j) {
    const auto isSpannedBy = [&](Index k) {
      const double slope = all(k, j) / all(k, k);
      const double left = all(j, j) - slope * all(k, j);
      return left <= kDependentToRounding && std::abs(slope) > 1e-3 && std::abs(slope) < 1e3 &&
             conditioningError(left, (form.h.row(j) - slope * form.h.row(k)).squaredNorm()) == 0;
    };
    if (conditioningError(all(j, j), form.h.row(j).squaredNorm()) == 0 || std::ranges::any_of(rows, isSpannedBy)) {
      spares.push_back(j - form.fixed);
    } else {
      rows.push_back(j);
      units.push_back(j - form.fixed);
    }
  }
  m = all(rows, rows);
  h = form.h(rows, Eigen::placeholders::all);
}

Indices dependentColumns(Matrix m) {
  constexpr double kLeastEigenvalue = 1e-9;
  const Index size = m.rows();
  m.diagonal().array() -= kLeastEigenvalue;
  return difference(firstIndices(size), Cholesky(std::move(m)).independent());
}

}  // namespace eigenpick::quadratic
