#include <gtest/gtest.h>

#include "core/cholesky.h"
#include "core/products.h"
#include "core/random.h"
#include "transform/kl.h"
#include "transform/lda.h"
#include "transform/pca.h"
#include "transform/scatter.h"

namespace eigenpick {
namespace {

/// Three classes. With `degenerate`, the columns after the first are constant, a copy and a leak, in turn.
Dataset table(Index rows, Index columns, bool degenerate) {
  Random random(rows);
  Dataset data{RowMatrix(rows, columns), Indices(rows), {0.0, 1.0, 2.0}};
  for (Index i = 0; i < rows; ++i) {
    data.labels[i] = i % 3;
    for (Index j = 0; j < columns; ++j) {
      const std::array cells{random.uniform(), 7.0, j > 0 ? data.x(i, 0) : 0, static_cast<double>(i % 3)};
      data.x(i, j) = cells[degenerate ? j % 4 : 0];
    }
  }
  return data;
}

void expectOrthonormal(const Projection& model) {
  EXPECT_TRUE(columnGram(model.axes.transpose()).isIdentity(1e-10));
  EXPECT_TRUE(model.loadings.allFinite());
}

TEST(Transforms, StayInBoundsOnEveryShape) {
  for (const auto [rows, columns] : {std::pair{2, 1}, {3, 2}, {3, 9}, {6, 5}, {7, 20}, {300, 13}}) {
    for (const bool degenerate : {false, true}) {
      const Dataset data = table(rows, columns, degenerate);
      for (const Index components : {1, std::min(rows, columns)}) {
        expectOrthonormal(pca(data, {.components = components, .whiten = true}));
        expectOrthonormal(kl(data, {.components = components, .order = AxisOrder::Separability}));
        for (int matrix = 0; matrix < 4; ++matrix) {
          const KlOptions options{.components = components, .matrix = static_cast<GeneratingMatrix>(matrix)};
          expectOrthonormal(kl(data, options));
          expectOrthonormal(kl(scatter(data), options));
        }
      }
      EXPECT_TRUE(lda(data).apply(data).x.allFinite());
      const PcaModel model = pca(data, {.standardize = true});
      EXPECT_TRUE(model.invert(model.apply(data)).x.isApprox(data.x, 1e-10));
    }
  }
}

TEST(Cholesky, InvertsAcrossPanels) {
  // The matrix min(i, j) + 1 is L Lᵀ for a triangle of ones; twice that has the determinant 2ⁿ.
  constexpr Index kSize = 110;
  const Matrix matrix = Matrix::NullaryExpr(kSize, kSize, [](Index i, Index j) { return 2.0 * (std::min(i, j) + 1); });
  const Cholesky factor(matrix);
  EXPECT_NEAR(factor.logDeterminant(), kSize * std::log(2.0), 1e-9);
  EXPECT_TRUE(product(factor.inverse(), matrix).isIdentity(1e-9));
}

}  // namespace
}  // namespace eigenpick
