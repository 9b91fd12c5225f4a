#include "pls/predictor.h"

#include <algorithm>
#include <cmath>

#include "classify/tuning.h"
#include "core/products.h"
#include "core/requirements.h"
#include "core/subset.h"
#include "pls/latent.h"
#include "transform/components.h"

namespace eigenpick::classifier {
namespace {

using namespace latent;

struct Regression {
  Regression(const Dataset& data, Response by, Index count)
      : x(features(data)), y(responses(data, by)), components(extract(x.values, y.values, count)), constants(y.mean) {
    for (double& constant : constants) constant = by == Response::Classes && constant == 0 ? -kInfinity : constant;
  }

  Centred x;
  Centred y;
  Components components;
  /// The mean response; −∞ for a class with no row.
  Vector constants;
};

Index countOf(const Pls& method) {
  const Index count = method.components.value_or(Index{1});
  requireRange("components", count, 1, kInfinity);
  return count;
}

/// Predicted indicators become probabilities.
RowMatrix finished(RowMatrix predictions, Response by) {
  for (Index i = 0; by == Response::Classes && i < predictions.rows(); ++i)
    toProbabilities(std::span(&predictions(i, 0), predictions.cols()), true);
  return predictions;
}

void report(const LeavingOneOut& request, Index row) {
  if (request.onProgress) request.onProgress({static_cast<double>(row) / request.data.rows()});
}

/// PLS does not change when the columns are rotated, so all folds of a wide table can share the rows' coordinates in
/// their own span. That is a factor of their Gram matrix, found without squaring its condition.
Dataset narrowed(const Dataset& data) {
  const Centred x(features(data));
  const Matrix coordinates = Orthogonalised(x.values).coordinates;
  if (coordinates.size() == 0) return data.withFeatures(RowMatrix::Zero(data.rows(), 1), {});
  return data.withFeatures(coordinates.transpose(), {});
}

void refitEachRow(const Pls& method, const LeavingOneOut& request, RowMatrix& predictions) {
  const Dataset data = narrowed(request.data);
  for (Index i = 0; i < data.rows(); ++i) {
    report(request, i);
    Warnings unused;
    const Dataset others = data.takeRows(without(firstIndices(data.rows()), i));
    const Examples examples{others, request.by, unused};
    const Pls chosen = std::get<Pls>(tuned(method, examples));
    predictions.row(i) = chosen.fit(examples).predict({data.x.row(i), classCountOf(data, request.by), {}});
  }
}

/// With [X Y] = Q R, centred, the other rows have the cross-products of (I − a u uᵀ) R, where u is row i of Q,
/// h = n uᵀu / (n − 1) and a = (1 − √(1 − h)) / uᵀu. So each fold is as small as R, however many rows there are.
void downdateEachRow(Index count, const LeavingOneOut& request, RowMatrix& predictions) {
  const Dataset& data = request.data;
  const Centred x(features(data));
  const Centred y(responses(data, request.by));
  const Index columns = data.columns();
  const Index width = y.mean.size();
  Matrix joined(data.rows(), columns + width);
  joined.leftCols(columns) = x.values.transpose();
  joined.rightCols(width) = y.values.transpose();
  const Orthogonalised factors(std::move(joined));
  const Matrix whole = factors.coordinates.transpose();
  if (whole.size() == 0) return;
  const double stretch = data.rows() / (data.rows() - 1.0);
  for (Index i = 0; i < data.rows(); ++i) {
    report(request, i);
    const Vector u = factors.basis.row(i);
    const double left = 1 - stretch * u.squaredNorm();
    // A row that alone spans a direction, as the only one of its class does, needs a fit.
    if (left < 1e-4) continue;
    const Vector removed = product(whole, u) * (stretch / (1 + std::sqrt(left)));
    Matrix fold = whole;
    for (Index k = 0; k < u.size(); ++k) fold.col(k) -= u[k] * removed;
    Vector offset = y.values.col(i) * (1 - stretch);
    for (const Component& component : extract(fold.topRows(columns), fold.bottomRows(width), count))
      offset += stretch * x.values.col(i).dot(component.rotation) * component.yLoadings;
    for (Index k = 0; k < width; ++k) {
      const bool isAbsent = request.by == Response::Classes && y.mean[k] == 0;
      predictions(i, k) = isAbsent ? -kInfinity : y.mean[k] + offset[k] * y.unit;
    }
    predictions.row(i) = finished(predictions.row(i), request.by);
  }
}

}  // namespace

Pls Pls::withDefaults(const Examples& examples) const {
  if (components) return *this;
  const Dataset& data = examples.data;
  const Index most = std::max<Index>(20, 2 * classCountOf(data, examples.by));
  Indices counts = firstIndices(std::max<Index>(1, std::min({most, data.rows() - 1, data.columns()})));
  for (Index& count : counts) ++count;
  return {Tunable<Index>(std::move(counts))};
}

Discriminant Pls::fit(const Examples& examples) const {
  const Index count = countOf(*this);
  const Regression fitted(examples.data, examples.by, count);
  if (count > 1)
    ComponentChoice(count, std::nullopt, count).warnIfShort(std::ssize(fitted.components), examples.warnings);
  return {fitted.x.mean, Vector::Ones(fitted.x.mean.size()), fitted.constants,
          coefficients(fitted.components, fitted.x, fitted.y)};
}

std::vector<RowMatrix> Pls::predictEach(const std::vector<Pls>& settings, const Examples& examples,
                                        const Queries& queries) {
  Indices counts(settings.size());
  std::ranges::transform(settings, counts.begin(), countOf);
  const Regression fitted(examples.data, examples.by, std::ranges::max(counts));
  const Index rows = queries.x.rows();
  requireMemory(static_cast<double>(rows) * fitted.constants.size() * counts.size());
  Matrix samples = queries.x.transpose();
  Matrix sums(fitted.constants.size(), rows);
  for (Index i = 0; i < rows; ++i) {
    samples.col(i) = (samples.col(i) - fitted.x.mean) * (fitted.y.unit / fitted.x.unit);
    sums.col(i) = fitted.constants;
  }
  std::vector<RowMatrix> predictions(counts.size());
  const Index found = std::ssize(fitted.components);
  for (Index used = 0; used <= found; ++used) {
    if (used > 0) {
      const Component& component = fitted.components[used - 1];
      const Matrix scores = transposedProduct(samples, component.rotation);
      for (Index i = 0; i < rows; ++i) sums.col(i) += scores(i, 0) * component.yLoadings;
    }
    for (std::size_t s = 0; s < counts.size(); ++s) {
      if (std::min(counts[s], found) == used) predictions[s] = finished(sums.transpose(), examples.by);
    }
  }
  return predictions;
}

RowMatrix Pls::leaveOneOut(const LeavingOneOut& request) const {
  const Dataset& data = request.data;
  const Index width = std::max<Index>(1, classCountOf(data, request.by));
  RowMatrix predictions = RowMatrix::Constant(data.rows(), width, kMissing);
  if (data.rows() < 3) return predictions;
  requireMemory(4.0 * data.rows() * (data.columns() + width));
  Warnings unused;
  // A search settles the count once, on all rows.
  const Pls method = request.forSearch ? std::get<Pls>(tuned(*this, {data, request.by, unused})) : *this;
  if (data.columns() + width >= data.rows() - 1) {
    refitEachRow(method, request, predictions);
  } else if (method.components) {
    downdateEachRow(countOf(method), request, predictions);
  }
  return predictions;
}

}  // namespace eigenpick::classifier
