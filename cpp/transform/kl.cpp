#include "transform/kl.h"

#include <cmath>
#include <utility>

#include "core/products.h"
#include "core/requirements.h"
#include "transform/components.h"
#include "transform/covariance.h"
#include "transform/separability.h"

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

bool usesClasses(const KlOptions& options) {
  return options.matrix == GeneratingMatrix::Within || options.matrix == GeneratingMatrix::Between;
}

/// Sets the axes and eigenvalues of a generating matrix, and returns the axes as columns. The matrix comes from `rows`
/// rows, or from given moments when that is 0, and has at most the rank `most`. `between` is H, beside Sw only.
/// The order by separability needs all the axes, and writes them over a factor.
Matrix findAxes(KlModel& model, SecondMoment& moment, Index rows, Index most, const Matrix* between = nullptr) {
  const Index size = rows > 0 ? std::min(rows, moment.matrix.rows()) : moment.matrix.rows();
  const Index rank = std::min(size, most);
  const ComponentChoice choice(model.options.components, model.options.variance, size);
  const PrincipalAxes principal(moment, size, rank);
  OrderedAxes found;
  if (between && model.options.order == AxisOrder::Separability) {
    Matrix ofWhole = moment.factored ? Matrix() : principal.axes(rank);
    if (moment.factored) principal.turnIntoAxes(moment.matrix);
    found = bySeparability(principal, moment.factored ? moment.matrix : ofWhole, rank, *between, choice);
  } else {
    found.spectrum = principal.values();
    found.axes = principal.axes(choice.count(found.spectrum, std::max<Index>(1, rank)));
    if (between) found.separability = separabilities(principal, found.axes, *between);
  }
  if (between) model.separability = std::move(found.separability);
  fixSigns(found.axes);
  setComponents(model, "KL", found.axes, found.spectrum, moment.unit);
  return std::move(found.axes);
}

/// The axes, and the mean and St, which the reports need.
struct Fit {
  Matrix axes;
  TotalCovariance total;
};

constexpr Index kAnyRank = std::numeric_limits<Index>::max();

Fit fitWithoutClasses(KlModel& model, InputView input) {
  Fit fit{{}, totalCovariance(input, Divisor::Rows, false)};
  const Index rows = input.data ? input.data->rows() : 0;
  if (model.options.matrix == GeneratingMatrix::Covariance) {
    fit.axes = findAxes(model, fit.total.moment, rows, input.data ? rows - 1 : kAnyRank);
  } else {
    fit.total.moment.add(fit.total.mean);
    fit.axes = findAxes(model, fit.total.moment, rows, kAnyRank);
    fit.total.moment.added = Matrix();
  }
  return fit;
}

/// Writes the factor of Sw, a column for each labelled row, in the moment's unit.
void writeResiduals(const Dataset& data, const ClassStatistics& statistics, SecondMoment& moment) {
  Matrix centres(data.columns(), std::ssize(data.classes));
  for (Index i = 0; i < statistics.classCount(); ++i) {
    centres.col(statistics.classIndices[i]) =
        statistics.mean + statistics.offsets.col(i).cwiseProduct(statistics.scale);
  }
  Vector weights = withinDeviations(statistics);
  for (double& weight : weights) weight = weight > 0 ? 1 / moment.unit / std::sqrt(moment.matrix.cols()) : 0;
  for (Index i = 0, column = 0; i < data.rows(); ++i) {
    if (data.labels[i] == kUnlabelled) continue;
    moment.matrix.col(column++) = (data.x.row(i).transpose() - centres.col(data.labels[i])).cwiseProduct(weights);
  }
}

Fit fitWithClasses(KlModel& model, InputView input) {
  ClassStatistics statistics = input.statistics(model.warnings);
  const Index rows = statistics.residuals.rows();
  Fit fit{{}, {statistics.mean}};
  SecondMoment& moment = fit.total.moment;
  if (input.data && rows < statistics.dimension()) {
    // The factor takes over the memory of the residuals, which is as large as the table.
    moment = {std::move(statistics.residuals), true, unitFor(withinDeviations(statistics).maxCoeff())};
    moment.matrix.resize(statistics.dimension(), rows);
    writeResiduals(*input.data, statistics, moment);
  } else {
    moment = SecondMoment::within(statistics);
  }
  const Matrix between = betweenInInputUnits(statistics);
  if (model.options.matrix == GeneratingMatrix::Between) {
    requireTwoClasses(statistics);
    SecondMoment scatter = SecondMoment::ofFactor(between);
    fit.axes = findAxes(model, scatter, rows, between.cols());
  } else {
    const Matrix scaled = moment.adopt(between);
    fit.axes = findAxes(model, moment, rows, input.data ? rows - between.cols() - 1 : kAnyRank, &scaled);
    if (moment.factored && model.options.order == AxisOrder::Separability)
      writeResiduals(*input.data, statistics, moment);
  }
  moment.add(between);
  return fit;
}

/// tr R − Σ uᵀR u, where R is St, or St + m mᵀ without centring. `covariances` holds St u.
double truncationError(const Fit& fit, const Matrix& covariances, bool center) {
  const auto& [axes, total] = fit;
  if (axes.cols() == axes.rows()) return 0;
  const double left = std::max(0.0, total.moment.diagonal().sum() - axes.cwiseProduct(covariances).sum());
  const double spread = left * total.moment.unit * total.moment.unit;
  return center ? spread : spread + (total.mean - product(axes, transposedProduct(axes, total.mean))).squaredNorm();
}

}  // namespace

KlModel kl(InputView input, const KlOptions& options) {
  KlModel model;
  model.options = withDefaults(options);
  const auto& matrix = model.options.matrix;
  const bool center = model.options.center == true;
  const Fit fit = usesClasses(model.options) ? fitWithClasses(model, input) : fitWithoutClasses(model, input);

  const Matrix covariances = fit.total.moment.times(fit.axes);
  setLoadings(model, fit.axes, covariances, fit.total.moment.diagonal());
  const bool dropsEigenvalues = matrix == (center ? GeneratingMatrix::Covariance : GeneratingMatrix::Autocorrelation);
  model.truncationError = dropsEigenvalues ? model.spectrum.tail(model.spectrum.size() - fit.axes.cols()).sum()
                                           : truncationError(fit, covariances, center);
  model.schema = input.schema();
  model.center = center ? fit.total.mean : Vector::Zero(fit.axes.rows());
  model.scale = Vector::Ones(fit.axes.rows());
  return model;
}

KlModel KlOptions::fit(const Dataset& data) const {
  KlModel model = kl(data, *this);
  const Indices kept = dropIdleComponents(model, components);
  if (model.separability) model.separability = Vector((*model.separability)(kept));
  return model;
}

Index KlOptions::largestCount(const Dataset& data) const {
  const bool labelledOnly = data.hasLabels() && usesClasses(withDefaults(*this));
  const Index rows = labelledOnly ? std::ssize(labelledRows(data, Response::Classes)) : data.rows();
  return std::clamp<Index>(rows, 1, data.columns());
}

}  // namespace eigenpick
