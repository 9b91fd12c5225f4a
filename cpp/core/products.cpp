#include "core/products.h"

#include "core/error.h"

namespace eigenpick {
namespace {

template <class Factor>
Matrix gram(const Factor& factor) {
  requireMemory(static_cast<double>(factor.rows()) * factor.rows());
  Matrix result = Matrix::Zero(factor.rows(), factor.rows());
  if (factor.size() > 0) result.selfadjointView<Eigen::Lower>().rankUpdate(factor);
  result.triangularView<Eigen::StrictlyUpper>() = result.transpose();
  return result;
}

}  // namespace

Matrix product(const MatrixView& a, const MatrixView& b) { return a * b; }

Matrix transposedProduct(const MatrixView& a, const MatrixView& b) { return a.transpose() * b; }

Matrix columnGram(const MatrixView& a) { return gram(a.transpose()); }

Matrix rowGram(const MatrixView& a) { return gram(a); }

void addRowGram(Matrix& sum, const MatrixView& a) { sum.selfadjointView<Eigen::Lower>().rankUpdate(a); }

}  // namespace eigenpick
