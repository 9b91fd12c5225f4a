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

Matrix rowGram(const Matrix& a, const Indices& columns) {
  constexpr Index kBlock = 256;
  requireMemory(static_cast<double>(a.rows()) * a.rows());
  Matrix result = Matrix::Zero(a.rows(), a.rows());
  Matrix block(a.rows(), kBlock);
  for (Index start = 0; start < std::ssize(columns); start += kBlock) {
    const Index count = std::min<Index>(kBlock, std::ssize(columns) - start);
    for (Index k = 0; k < count; ++k) block.col(k) = a.col(columns[start + k]);
    addRowGram(result, block.leftCols(count));
  }
  result.triangularView<Eigen::StrictlyUpper>() = result.transpose();
  return result;
}

void addRowGram(Matrix& sum, const MatrixView& a) { sum.selfadjointView<Eigen::Lower>().rankUpdate(a); }

}  // namespace eigenpick
