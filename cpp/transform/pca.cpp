#include "transform/pca.h"

#include <cmath>

#include "transform/components.h"
#include "transform/covariance.h"

namespace eigenpick {

PcaModel pca(InputView input, const PcaOptions& options) {
  PcaModel model;
  model.options = options;
  TotalCovariance covariance = totalCovariance(input, Divisor::RowsLessOne, options.standardize);
  const SecondMoment& moment = covariance.moment;
  const Index columns = covariance.mean.size();
  const Index size = input.data ? std::min(input.data->rows(), columns) : columns;
  const Index rank = input.data ? std::min(input.data->rows() - 1, columns) : columns;
  const ComponentChoice choice(options.components, options.variance, size);

  const PrincipalAxes principal(moment, size, rank);
  Vector spectrum = principal.values();
  Matrix axes = principal.axes(choice.count(spectrum, rank));
  if (options.whiten) {
    const Indices varying = principal.varying(axes);
    if (varying.empty()) failWithoutVariance();
    choice.warnIfShort(std::ssize(varying), model.warnings);
    // A null component's eigenvalue is rounding, which can outweigh a true one in much smaller units.
    spectrum.head(axes.cols()).setZero();
    for (Index k = 0; k < std::ssize(varying); ++k) spectrum[k] = principal.values()[varying[k]];
    axes = takeColumns(axes, varying);
  }
  fixSigns(axes);
  setComponents(model, "PC", axes, spectrum, moment.unit);

  Matrix covariances = axes;
  for (Index k = 0; k < axes.cols(); ++k) {
    covariances.col(k) *= spectrum[k];
    if (options.whiten) model.scoreScale[k] = std::sqrt(spectrum[k]) * moment.unit;
  }
  setLoadings(model, axes, covariances, moment.diagonal());
  model.schema = input.schema();
  model.center = std::move(covariance.mean);
  model.scale = std::move(covariance.scale);
  return model;
}

PcaModel PcaOptions::fit(const Dataset& data) const {
  PcaModel model = pca(data, *this);
  dropIdleComponents(model, components);
  return model;
}

Index PcaOptions::largestCount(const Dataset& data) const { return std::min(data.rows(), data.columns()); }

}  // namespace eigenpick
