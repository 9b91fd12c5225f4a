#include "transform/projection.h"

#include <algorithm>
#include <cmath>

#include "core/conform.h"
#include "core/products.h"
#include "core/requirements.h"

namespace eigenpick {
namespace {

/// In one vector pass: 0 × x is NaN exactly when x is not finite.
bool isFinite(const double* values, Index size) { return (Vector::Map(values, size) * 0.0).sum() == 0; }

/// A missing cell spreads to its row of the result, so the larger input needs checking only when that has one.
void requireFiniteResult(const RowMatrix& result, const Dataset& input) {
  if (isFinite(result.data(), result.size())) return;
  requireQuantities(input);
  fail(ErrorCode::InvalidData, "result-overflow",
       "The result is too large to represent. The data's units differ greatly from those the model was fitted on.");
}

}  // namespace

std::vector<Label> InputView::classes(const ClassStatistics& statistics) const {
  if (!data) return moments->classes;
  std::vector<Label> names;
  for (const Index i : statistics.classIndices) names.push_back(data->classes[i]);
  return names;
}

void Projection::requireFittingParts() const {
  const auto isPositive = [](const Vector& values) {
    return isFinite(values.data(), values.size()) && values.minCoeff() > 0;
  };
  requireIntact(axes.size() > 0 && axes.rows() == std::ssize(outputNames) && axes.rows() == scoreScale.size() &&
                axes.cols() == std::ssize(schema) && axes.cols() == center.size() && axes.cols() == scale.size() &&
                isFinite(axes.data(), axes.size()) && isFinite(center.data(), center.size()) && isPositive(scale) &&
                isPositive(scoreScale));
}

Dataset Projection::apply(const Dataset& data) const {
  requireFittingParts();
  requireIntact(data.columns() == axes.cols());
  const Index count = axes.rows();
  requireMemory(static_cast<double>(data.rows()) * count);
  Matrix weights = axes.transpose();
  const Vector factors = scale.cwiseInverse();
  for (Index k = 0; k < count; ++k) weights.col(k).array() *= factors.array() * (1 / scoreScale[k]);

  // Rows are centred before they are multiplied, so that a huge offset cancels exactly; a block stays in cache.
  constexpr Index kBlockCells = 1 << 15;
  const Eigen::Map<const Matrix> samples(data.x.data(), data.columns(), data.rows());
  Matrix block(data.columns(), std::min(data.rows(), std::max<Index>(32, kBlockCells / data.columns())));
  RowMatrix scores(data.rows(), count);
  for (Index start = 0; start < data.rows(); start += block.cols()) {
    const Index rows = std::min(block.cols(), data.rows() - start);
    for (Index i = 0; i < rows; ++i) block.col(i) = samples.col(start + i) - center;
    const Matrix projected = transposedProduct(weights, block.leftCols(rows));
    std::copy_n(projected.data(), projected.size(), &scores(start, 0));
  }
  requireFiniteResult(scores, data);
  return data.withFeatures(std::move(scores), schemaNamed(outputNames));
}

Dataset Projection::reconstruct(const Dataset& scores) const {
  requireFittingParts();
  requireIntact(scores.columns() == axes.rows());
  requireMemory(static_cast<double>(scores.rows()) * axes.cols());
  Matrix weights = axes.transpose();
  for (Index k = 0; k < weights.cols(); ++k) weights.col(k).array() *= scale.array() * scoreScale[k];
  const Matrix offsets = product(weights, scores.x.transpose());
  RowMatrix points(scores.rows(), axes.cols());
  for (Index i = 0; i < points.rows(); ++i) points.row(i) = offsets.col(i) + center;
  requireFiniteResult(points, scores);
  return scores.withFeatures(std::move(points), schema);
}

}  // namespace eigenpick
