#include "transform/separability.h"

#include "core/cholesky.h"
#include "core/products.h"
#include "core/subset.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

/// Whether uᵀSb u is more than rounding, given the diagonal of Sb.
bool separates(double value, const Matrix& axes, Index k, const Vector& variances) {
  return value > kDependent * axes.col(k).cwiseAbs2().dot(variances) + 1e-24 * variances.sum();
}

/// The principal axes of Sb in the space that these axes leave. `rank` of them are orthonormal, and the rest zero.
Matrix nullSpaceAxes(const Matrix& axes, Index rank, const Matrix& between) {
  const Index most = std::min(between.cols(), axes.rows() - rank);
  if (most == 0) return Matrix::Zero(axes.rows(), 0);
  Matrix rest = between;
  for (int pass = 0; pass < 2; ++pass) rest -= product(axes, transposedProduct(axes, rest));
  const SecondMoment moment = SecondMoment::ofFactor(std::move(rest));
  const PrincipalAxes principal(moment, most, most);
  const Matrix found = principal.axes(most);
  const Vector variances = SecondMoment{between, true}.diagonal();
  Indices kept;
  for (const Index k : principal.varying(found)) {
    if (separates(principal.values()[k] * moment.unit * moment.unit, found, k, variances)) kept.push_back(k);
  }
  return takeColumns(found, kept);
}

}  // namespace

Vector separabilities(const PrincipalAxes& within, const Matrix& axes, const Matrix& between) {
  const Matrix projected = transposedProduct(between, axes);
  const Vector variances = SecondMoment{between, true}.diagonal();
  const Indices varying = within.varying(axes);
  Vector values = Vector::Zero(axes.cols());
  for (Index k = 0; k < axes.cols(); ++k) {
    const double value = projected.col(k).squaredNorm();
    if (contains(varying, k)) {
      values[k] = value / within.values()[k];
    } else if (separates(value, axes, k, variances)) {
      values[k] = kInfinity;
    }
  }
  return values;
}

OrderedAxes bySeparability(const PrincipalAxes& within, Matrix& all, Index rank, const Matrix& between,
                           const ComponentChoice& choice) {
  const Indices varying = within.varying(all);
  const Vector values = separabilities(within, all, between);
  Indices order;
  for (const Index k : bestFirst(values)) {
    if (contains(varying, k)) {
      order.push_back(k);
    } else {
      all.col(k).setZero();
    }
  }
  const Matrix leading = nullSpaceAxes(all, std::ssize(order), between);
  const Index first = leading.cols();
  const Index known = first + std::ssize(order);

  Vector spectrum = Vector::Zero(within.values().size());
  for (Index k = first; k < known; ++k) spectrum[k] = within.values()[order[k - first]];
  const Index count = choice.count(spectrum, std::max<Index>({1, rank, known}));
  OrderedAxes result{Matrix(all.rows(), count), Vector::Zero(count), std::move(spectrum)};
  for (Index k = 0; k < std::min(known, count); ++k) {
    result.axes.col(k) = k < first ? leading.col(k) : std::as_const(all).col(order[k - first]);
    result.separability[k] = k < first ? kInfinity : values[order[k - first]];
  }
  completeBasis(result.axes, std::min(known, count));
  return result;
}

}  // namespace eigenpick
