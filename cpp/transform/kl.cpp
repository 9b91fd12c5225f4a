#include "transform/kl.h"

#include <cmath>

#include "core/cholesky.h"
#include "core/products.h"
#include "core/ties.h"
#include "transform/components.h"
#include "transform/covariance.h"

namespace eigenpick {
namespace {

KlOptions withDefaults(KlOptions options) {
  const bool bySeparability = options.order == AxisOrder::Separability;
  const auto matrix = options.matrix.value_or(bySeparability ? GeneratingMatrix::Within : GeneratingMatrix::Covariance);
  if (bySeparability && matrix != GeneratingMatrix::Within) {
    fail(ErrorCode::InvalidOption, "separability-needs-within",
         R"(The order "separability" sorts the axes of Sw. Set "matrix" to "within", or leave it out.)");
  }
  options.matrix = matrix;
  options.center = options.center.value_or(matrix != GeneratingMatrix::Autocorrelation);
  return options;
}

/// A generating matrix, with what else the reports need.
struct Problem {
  Covariance total;
  /// Absent when it is the total covariance.
  std::optional<SecondMoment> generating{};
  /// H with Sb = H Hᵀ; only beside Sw.
  std::optional<Matrix> between{};
  /// How many eigenvalues are listed, and how many of them can be positive.
  Index size = 0;
  Index rank = 0;
};

Problem pose(InputView input, GeneratingMatrix matrix, Warnings& warnings) {
  const auto bounded = [&](Problem problem, Index rows, Index lostDegrees) {
    const Index columns = problem.total.mean.size();
    problem.size = input.data ? std::min(rows, columns) : columns;
    problem.rank = input.data ? std::min(rows - lostDegrees, columns) : columns;
    return problem;
  };
  if (matrix == GeneratingMatrix::Covariance || matrix == GeneratingMatrix::Autocorrelation) {
    Problem problem{totalCovariance(input, Divisor::Rows, false)};
    const Index rows = input.data ? input.data->rows() : 0;
    if (matrix == GeneratingMatrix::Covariance) return bounded(std::move(problem), rows, 1);
    problem.generating.emplace(problem.total.moment).add(problem.total.mean);
    return bounded(std::move(problem), rows, 0);
  }
  const ClassStatistics statistics = input.statistics(warnings);
  const Index rows = statistics.residuals.rows();
  SecondMoment within = SecondMoment::within(statistics);
  if (matrix == GeneratingMatrix::Within) {
    Covariance total = totalCovariance(statistics, within);
    return bounded({std::move(total), std::move(within), betweenInInputUnits(statistics)}, rows,
                   statistics.classCount());
  }
  requireTwoClasses(statistics);
  Problem problem =
      bounded({totalCovariance(statistics, std::move(within)), SecondMoment::ofFactor(betweenInInputUnits(statistics))},
              rows, 0);
  problem.rank = std::min(problem.size, statistics.classCount() - 1);
  return problem;
}

/// uᵀSb u / λ for the first axes of Sw, with `between` in its units.
Vector separabilities(const PrincipalAxes& principal, const Matrix& axes, const Matrix& between) {
  const Matrix projected = transposedProduct(between, axes);
  const Vector variances = SecondMoment{between, true}.diagonal();
  Vector values(axes.cols());
  for (Index k = 0; k < axes.cols(); ++k) {
    const bool separates = projected.col(k).squaredNorm() > kDependent * axes.col(k).cwiseAbs2().dot(variances);
    values[k] = separates ? kInfinity : 0;
  }
  for (const Index k : principal.varying(axes)) values[k] = projected.col(k).squaredNorm() / principal.values()[k];
  return values;
}

/// The principal axes of Sb in the space that these axes of Sw, all those with variance, leave.
Matrix separatingAxes(const Matrix& varying, const Matrix& between) {
  const Index most = std::min(between.cols(), varying.rows() - varying.cols());
  if (most == 0) return Matrix::Zero(varying.rows(), 0);
  Matrix rest = between;
  for (int pass = 0; pass < 2; ++pass) rest -= product(varying, transposedProduct(varying, rest));
  const SecondMoment moment = SecondMoment::ofFactor(rest);
  const PrincipalAxes principal(moment, most, most);
  const Matrix axes = principal.axes(most);
  const Vector variances = SecondMoment{between, true}.diagonal();
  Indices kept;
  for (const Index k : principal.varying(axes)) {
    const double value = principal.values()[k] * moment.unit * moment.unit;
    const double rounding = kDependent * axes.col(k).cwiseAbs2().dot(variances) + 1e-24 * variances.sum();
    if (value > rounding) kept.push_back(k);
  }
  return takeColumns(axes, kept);
}

struct OrderedAxes {
  /// Those with variance or separation; the others are arbitrary.
  Matrix axes;
  Vector spectrum;
  Vector separability;
};

OrderedAxes bySeparability(const PrincipalAxes& principal, Index rank, const Matrix& between) {
  const Index size = principal.values().size();
  const Matrix all = principal.axes(rank);
  const Indices varying = principal.varying(all);
  const Vector values = separabilities(principal, all, between);
  OrderedAxes result{separatingAxes(takeColumns(all, varying), between), Vector::Zero(size), Vector::Zero(size)};
  Index next = result.axes.cols();
  result.separability.head(next).setConstant(kInfinity);
  result.axes.conservativeResize(Eigen::NoChange, next + std::ssize(varying));
  for (const Index k : bestFirst(values)) {
    if (!std::ranges::binary_search(varying, k)) continue;
    result.axes.col(next) = all.col(k);
    result.spectrum[next] = principal.values()[k];
    result.separability[next++] = values[k];
  }
  return result;
}

/// tr R − Σ uᵀR u, where R is St, or St + m mᵀ without centring.
double truncationError(const Covariance& total, const Matrix& axes, const Matrix& covariances, bool center) {
  if (axes.cols() == axes.rows()) return 0;
  const double unit = total.moment.unit;
  const double spread =
      std::max(0.0, total.moment.diagonal().sum() - axes.cwiseProduct(covariances).sum()) * unit * unit;
  if (center) return spread;
  return spread + (total.mean - product(axes, transposedProduct(axes, total.mean))).squaredNorm();
}

}  // namespace

KlModel kl(InputView input, const KlOptions& options) {
  KlModel model;
  model.options = withDefaults(options);
  const GeneratingMatrix matrix = model.options.matrix.value_or(GeneratingMatrix::Covariance);
  const bool center = model.options.center.value_or(true);
  const Problem problem = pose(input, matrix, model.warnings);
  const SecondMoment& moment = problem.generating ? *problem.generating : problem.total.moment;
  const ComponentChoice choice(options.components, options.variance, problem.size);
  const PrincipalAxes principal(moment, problem.size, problem.rank);

  Vector spectrum = principal.values();
  Matrix axes;
  if (problem.between && options.order == AxisOrder::Separability) {
    // The unit of St suits Sb even where Sw vanishes, and the order does not depend on it.
    OrderedAxes ordered = bySeparability(principal, problem.rank, *problem.between / problem.total.moment.unit);
    const Index known = ordered.axes.cols();
    const Index count = choice.count(ordered.spectrum, std::max<Index>({1, problem.rank, known}));
    spectrum = std::move(ordered.spectrum);
    axes = std::move(ordered.axes);
    axes.conservativeResize(Eigen::NoChange, count);
    completeBasis(axes, std::min(known, count));
    model.separability = ordered.separability.head(count);
  } else {
    axes = principal.axes(choice.count(spectrum, std::max<Index>(1, problem.rank)));
    if (problem.between)
      model.separability = separabilities(principal, axes, *problem.between / problem.total.moment.unit);
  }
  if (model.separability) {
    const double ratio = problem.total.moment.unit / moment.unit;
    for (double& value : *model.separability) value = value > 0 ? value * ratio * ratio : 0;
  }
  fixSigns(axes);
  setComponents(model, "KL", axes, spectrum, moment.unit);

  const Matrix covariances = problem.total.moment.times(axes);
  setLoadings(model, axes, covariances, problem.total.moment.diagonal());
  const bool dropsEigenvalues = matrix == (center ? GeneratingMatrix::Covariance : GeneratingMatrix::Autocorrelation);
  model.truncationError = dropsEigenvalues ? model.spectrum.tail(problem.size - axes.cols()).sum()
                                           : truncationError(problem.total, axes, covariances, center);
  model.schema = input.schema();
  model.center = center ? problem.total.mean : Vector::Zero(axes.rows());
  model.scale = Vector::Ones(axes.rows());
  return model;
}

}  // namespace eigenpick
