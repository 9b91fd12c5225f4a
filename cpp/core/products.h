// The dense products that take most of the time, compiled once. Eigen's product templates are large, so other files
// call these instead of instantiating their own.
#pragma once

#include "core/matrix.h"

namespace eigenpick {

/// Any column-major block, with no copy. The transpose of a RowMatrix is one.
using MatrixView = Eigen::Ref<const Matrix>;

/// a b
Matrix product(const MatrixView& a, const MatrixView& b);

/// aᵀ b
Matrix transposedProduct(const MatrixView& a, const MatrixView& b);

/// aᵀ a, in full.
Matrix columnGram(const MatrixView& a);

/// a aᵀ, in full.
Matrix rowGram(const MatrixView& a);

/// The same for some columns of a, without copying them all.
Matrix rowGram(const Matrix& a, const Indices& columns);

/// Adds a aᵀ to the lower triangle of `sum`.
void addRowGram(Matrix& sum, const MatrixView& a);

}  // namespace eigenpick
