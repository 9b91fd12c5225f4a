#include "transform/components.h"

#include <algorithm>
#include <cmath>

#include "core/cholesky.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

Vector sharesOf(Vector values) {
  if (std::isinf(values.sum())) {
    for (double& value : values) value = std::isinf(value) ? 1 : 0;
  }
  const double sum = values.sum();
  if (sum > 0) values /= sum;
  return values;
}

void setSpectrum(Projection& model, Vector spectrum, Vector shares) {
  model.spectrum = std::move(spectrum);
  model.spectrumRatio = std::move(shares);
  model.spectrumCumulative = runningShares(model.spectrumRatio);
  model.eigenvalues = model.spectrum.head(model.size());
  model.explainedRatio = model.spectrumRatio.head(model.size());
  model.cumulativeRatio = model.spectrumCumulative.head(model.size());
}

}  // namespace

ComponentChoice::ComponentChoice(const std::optional<Tunable<Index>>& components, std::optional<double> variance,
                                 Index limit)
    : components_(components), variance_(variance) {
  if (components && variance) {
    fail(ErrorCode::InvalidOption, "components-and-variance", R"(Give either "components" or "variance", not both.)");
  }
  if (components && components->values.size() > 1) {
    fail(ErrorCode::InvalidOption, "list-outside-pipeline",
         "A list of components takes a predictor to choose by. Use it in a pipeline's step, or give one number.");
  }
  if (components_) requireRange("components", *components_, 1, limit);
  const bool isShare = variance > 0.0 && variance <= 1.0;
  if (variance && !isShare) {
    fail(ErrorCode::InvalidOption, "not-a-share",
         R"("variance" is a share above 0 and up to 1, such as 0.95, not {value}.)", {{"value", *variance}});
  }
}

Index ComponentChoice::count(const Vector& spectrum, Index usual) const {
  if (!variance_) return std::min(components_.value_or(usual), spectrum.size());
  const Vector reached = runningShares(sharesOf(spectrum));
  const double wanted = std::min(*variance_, reached[reached.size() - 1]);
  Index count = 1;
  while (exceeds(wanted, reached[count - 1])) ++count;
  return count;
}

void ComponentChoice::warnIfShort(Index available, Warnings& warnings) const {
  if (components_.value_or(0) <= available) return;
  warnings.push_back(notice("fewer-components", "The data supports only {available} of the {components} components.",
                            {{"available", available}, {"components", components_.value_or(0)}}));
}

Vector runningShares(Vector shares) {
  for (Index k = 1; k < shares.size(); ++k) shares[k] = std::min(1.0, shares[k - 1] + shares[k]);
  return shares;
}

void fixSigns(Matrix& axes) {
  for (Index k = 0; k < axes.cols(); ++k) {
    auto axis = axes.col(k);
    const double threshold = (1 - 1e-9) * axis.cwiseAbs().maxCoeff();
    Index lead = 0;
    while (std::abs(axis[lead]) < threshold) ++lead;
    // Adding 0 turns −0 into 0.
    axis.array() = axis.array() * (axis[lead] < 0 ? -1 : 1) + 0.0;
  }
}

void setComponents(Projection& model, const char* prefix, const Matrix& axes, const Vector& spectrum, double unit) {
  const Index count = axes.cols();
  model.outputNames = namesOf(numberedSchema(prefix, count));
  model.axes = axes.transpose();
  model.scoreScale = Vector::Ones(count);
  setSpectrum(model, spectrum * unit * unit, sharesOf(spectrum));
}

void setLoadings(Projection& model, const Matrix& axes, const Matrix& covariances, const Vector& variances) {
  Vector factors = variances;
  for (double& factor : factors) factor = factor > 0 ? 1 / std::sqrt(factor) : 0;
  model.loadings.setZero(axes.cols(), axes.rows());
  for (Index k = 0; k < axes.cols(); ++k) {
    const double variance = axes.col(k).dot(covariances.col(k));
    if (variance <= kDependent * axes.col(k).cwiseAbs2().dot(variances)) continue;
    model.loadings.row(k) =
        (covariances.col(k).cwiseProduct(factors) * (1 / std::sqrt(variance))).cwiseMin(1).cwiseMax(-1);
  }
}

void failWithoutVariance() {
  fail(ErrorCode::InvalidData, "no-variance", "Every column is constant, so there is no axis to find.");
}

Matrix takeColumns(const Matrix& matrix, const Indices& positions) {
  Matrix taken(matrix.rows(), std::ssize(positions));
  for (Index k = 0; k < taken.cols(); ++k) taken.col(k) = matrix.col(positions[k]);
  return taken;
}

Indices dropIdleComponents(Projection& model, std::optional<Index> asked) {
  Indices order = firstIndices(model.spectrum.size());
  const auto varies = [&](Index k) { return k < model.size() && !model.loadings.row(k).isZero(0); };
  const Index count = std::max<Index>(1, std::stable_partition(order.begin(), order.end(), varies) - order.begin());
  Indices kept(order.begin(), order.begin() + count);
  if (count == model.size()) return kept;

  ComponentChoice(asked, std::nullopt, asked.value_or(1)).warnIfShort(count, model.warnings);
  model.outputNames.resize(count);
  for (RowMatrix* rows : {&model.axes, &model.loadings}) *rows = takeColumns(rows->transpose(), kept).transpose();
  model.scoreScale = Vector(model.scoreScale(kept));
  setSpectrum(model, model.spectrum(order), model.spectrumRatio(order));
  return kept;
}

}  // namespace eigenpick
