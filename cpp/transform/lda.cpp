#include "transform/lda.h"

#include <cmath>

#include "core/products.h"
#include "core/shrinkage.h"
#include "core/ties.h"
#include "transform/components.h"
#include "transform/second_moment.h"
#include "transform/within_solver.h"

namespace eigenpick {
namespace {

/// Axes in scaled units, with their eigenvalues.
struct Discriminants {
  Matrix axes;
  Vector values;
};

/// The principal axes of Sb on the separating columns, scaled to give scores of unit variance.
Discriminants separatingAxes(const ClassStatistics& statistics, Matrix between) {
  Indices columns;
  for (Index j = 0; j < statistics.dimension(); ++j) {
    if (statistics.kinds[j] == ColumnKind::Separating) columns.push_back(j);
  }
  if (columns.empty()) return {Matrix::Zero(between.rows(), 0), {}};
  between.transposeInPlace();
  const SecondMoment moment = SecondMoment::ofFactor(takeColumns(between, columns).transpose());
  const Index most = std::min<Index>(std::ssize(columns), statistics.classCount() - 1);
  const PrincipalAxes principal(moment, most, most);
  const Matrix axes = principal.axes(most);
  const Indices varying = principal.varying(axes);
  Discriminants result{Matrix::Zero(statistics.dimension(), std::ssize(varying)),
                       Vector::Constant(std::ssize(varying), kInfinity)};
  for (Index k = 0; k < std::ssize(varying); ++k) {
    const double deviation = std::sqrt(principal.values()[varying[k]]) * moment.unit;
    for (Index i = 0; i < axes.rows(); ++i) result.axes(columns[i], k) = axes(i, varying[k]) / deviation;
  }
  return result;
}

/// With Sb = H Hᵀ, each eigenvector v of the small matrix HᵀSw⁻¹H gives the axis Sw⁻¹H v / √λ.
Discriminants fisherAxes(const ClassStatistics& statistics, const Matrix& between, const WithinSolution& within,
                         Index most) {
  const Index count = std::min<Index>(most, std::ssize(within.columns));
  Discriminants result{Matrix::Zero(between.rows(), count), Vector::Zero(count)};
  if (count == 0) return result;
  const SymmetricEigen eigen(transposedProduct(between, within.solved));
  const Vector values = eigen.values();
  const Matrix vectors = eigen.vectors(count);
  // Sw W, kept beside W.
  Matrix images = product(between, vectors);
  result.axes = product(within.solved, vectors);
  Vector uncovered = Vector::Constant(between.rows(), -kInfinity);
  for (const Index j : within.columns) uncovered[j] = 1;
  for (Index k = 0; k < count; ++k) {
    double squaredLength = values[k];
    if (values[k] > 1e-14 * values[0] && values[k] > 1e-28) {
      result.values[k] = values[k];
    } else {
      // The means span fewer dimensions. Any direction that is uncorrelated with the axes so far has the eigenvalue 0.
      const Index j = bestIndex(uncovered);
      result.axes.col(k) = Vector::Unit(between.rows(), j);
      images.col(k) = (1 - within.shrinkage) * statistics.withinColumn(j) + within.shrinkage * result.axes.col(k);
      for (Index earlier = 0; earlier < k; ++earlier) {
        result.axes.col(k) -= images(j, earlier) * result.axes.col(earlier);
        images.col(k) -= images(j, earlier) * images.col(earlier);
      }
      squaredLength = uncovered[j];
    }
    result.axes.col(k) /= std::sqrt(squaredLength);
    images.col(k) /= std::sqrt(squaredLength);
    uncovered -= images.col(k).cwiseAbs2();
  }
  return result;
}

void setLoadings(LdaModel& model, const ClassStatistics& statistics, const Matrix& between, const Matrix& axes) {
  const Matrix& z = statistics.residuals;
  Matrix covariances = statistics.hasSamples() ? Matrix(transposedProduct(z, product(z, axes)) / z.rows())
                                               : product(statistics.within(firstIndices(axes.rows())), axes);
  const SecondMoment scatter{between, true};
  covariances += scatter.times(axes);
  Vector variances = scatter.diagonal();
  for (Index j = 0; j < variances.size(); ++j) variances[j] += statistics.kinds[j] == ColumnKind::Ordinary ? 1 : 0;
  setLoadings(model, axes, covariances, variances);
}

}  // namespace

LdaModel lda(InputView input, const LdaOptions& options) {
  LdaModel model;
  model.options = options;
  const ClassStatistics statistics = input.statistics(model.warnings);
  requireTwoClasses(statistics);
  // A fold may lack a class, which costs a component but is no mistake in the options.
  const Index declared = input.data ? std::ssize(input.data->classes) : statistics.classCount();
  const ComponentChoice choice(options.components, options.variance, std::min(declared - 1, statistics.dimension()));

  const Matrix between = statistics.betweenFactor();
  const WithinSolution within = solveWithin(statistics, between, options.shrinkage);
  const Discriminants leaks = separatingAxes(statistics, between);
  const Index leakCount = leaks.values.size();
  const Discriminants fisher = fisherAxes(statistics, between, within, between.cols() - leakCount);
  Vector spectrum(leakCount + fisher.values.size());
  if (spectrum.size() == 0) failWithoutVariance();
  spectrum.head(leakCount) = leaks.values;
  spectrum.tail(fisher.values.size()) = fisher.values;
  choice.warnIfShort(spectrum.size(), model.warnings);

  Matrix axes(statistics.dimension(), choice.count(spectrum, spectrum.size()));
  for (Index k = 0; k < axes.cols(); ++k) {
    axes.col(k) = (k < leakCount ? leaks.axes.col(k) : fisher.axes.col(k - leakCount)).cwiseQuotient(statistics.scale);
  }
  fixSigns(axes);
  setComponents(model, "LD", axes, spectrum, 1);
  for (Index k = 0; k < axes.cols(); ++k) axes.col(k).array() *= statistics.scale.array();
  setLoadings(model, statistics, between, axes);

  model.schema = input.schema();
  model.center = statistics.mean;
  model.scale = Vector::Ones(axes.rows());
  model.classes = input.classes(statistics);
  model.classScores = transposedProduct(statistics.offsets, axes);
  model.shrinkage = reportedShrinkage(within.shrinkage);
  warnOfFaintColumns(statistics, model.schema, model.warnings);
  if (statistics.classCount() == 2) {
    // Here H = √(P₁P₂) (m₂ − m₁).
    model.fisherDirection = within.solved.col(0).cwiseQuotient(statistics.scale) / -std::sqrt(statistics.priors.prod());
  }
  return model;
}

LdaModel LdaOptions::fit(const Dataset& data) const {
  LdaModel model = lda(data, *this);
  model.classScores = takeColumns(model.classScores, dropIdleComponents(model, components));
  if (!shrinkage) warnOfShrinkage(name, model.shrinkage, model.warnings);
  return model;
}

Index LdaOptions::largestCount(const Dataset& data) const {
  return std::clamp<Index>(std::ssize(data.classes) - 1, 1, data.columns());
}

}  // namespace eigenpick
