#include "pls/transform.h"

#include <algorithm>
#include <cmath>

#include "core/conform.h"
#include "core/requirements.h"
#include "pls/latent.h"
#include "pls/vip.h"
#include "transform/components.h"

namespace eigenpick {
namespace {

using namespace latent;

Index classesPresent(const Dataset& data) {
  if (data.response() == Response::Target) return 0;
  return std::ranges::count_if(classSizes(data), [](Index size) { return size > 0; });
}

Index countFor(std::optional<Index> asked, const Dataset& data) {
  if (asked) requireRange("components", *asked, 1, kInfinity);
  return asked.value_or(std::max<Index>(2, classesPresent(data) - 1));
}

Components findComponents(const Centred& x, const Centred& y, const Dataset& data, std::optional<Index> asked,
                          Warnings& warnings) {
  Components found = extract(x.values, y.values, countFor(asked, data));
  if (found.empty()) {
    warnings.push_back(notice("no-covariance", "No column covaries with the response, so PLS explains none of it."));
  } else {
    ComponentChoice(asked, std::nullopt, asked.value_or(1)).warnIfShort(std::ssize(found), warnings);
  }
  return found;
}

/// For one response, the orthogonal weights of Trygg and Wold (2002) are those of PLS after the first. They are taken
/// out before it.
Components orthogonalForm(const Components& components, const Centred& x, const Centred& y) {
  std::vector<Vector> weights(components.size());
  for (std::size_t a = 0; a < weights.size(); ++a) weights[a] = components[(a + 1) % weights.size()].weights;
  Components found = withWeights(x.values, y.values, weights);
  for (std::size_t a = found.size() - 1; a > 0; --a) {
    std::swap(found[a], found[a - 1]);
    found[a].yLoadings.setZero();
  }
  return found;
}

/// A model needs an axis, so where none covaries with the response it gets the first column.
Component idleComponent(const Centred& x, const Centred& y) {
  const Vector axis = Vector::Unit(x.mean.size(), 0);
  Component component = withWeights(x.values, y.values, {axis})[0];
  if (component.squares == 0) component.xLoadings = axis;
  component.yLoadings.setZero();
  return component;
}

double explainedSquares(const Component& component) { return component.squares * component.yLoadings.squaredNorm(); }

Vector importances(const Components& components, Index columns) {
  Vector sums = Vector::Zero(columns);
  for (const Component& component : components) sums += explainedSquares(component) * component.weights.cwiseAbs2();
  if (const double mean = sums.mean(); mean > 0) sums /= mean;
  return sums.cwiseSqrt();
}

void describe(PlsModel& model, const Components& components, const Centred& x, const Centred& y) {
  const Index count = std::ssize(components);
  const Index columns = x.mean.size();
  Matrix axes(columns, count);
  for (Index a = 0; a < count; ++a) axes.col(a) = components[a].rotation;
  fixSigns(axes);
  Vector squares = Vector::Zero(columns);
  for (Index i = 0; i < x.values.cols(); ++i) squares += x.values.col(i).cwiseAbs2();
  const auto share = [](double part, double whole) { return whole > 0 ? std::min(1.0, part / whole) : 0; };

  Vector variances(count);
  model.r2x = model.r2y = variances;
  model.weights = model.xLoadings = model.loadings = RowMatrix::Zero(count, columns);
  model.yLoadings.resize(count, y.mean.size());
  for (Index a = 0; a < count; ++a) {
    const Component& component = components[a];
    const double sign = axes.col(a).dot(component.rotation) < 0 ? -1 : 1;
    for (Index j = 0; j < columns; ++j) {
      model.weights(a, j) = sign * component.weights[j] + 0.0;
      const double loading = model.xLoadings(a, j) = sign * component.xLoadings[j] + 0.0;
      model.loadings(a, j) =
          std::copysign(std::sqrt(share(loading * loading * component.squares, squares[j])), loading);
    }
    for (Index k = 0; k < y.mean.size(); ++k)
      model.yLoadings(a, k) = sign * component.yLoadings[k] * y.unit / x.unit + 0.0;
    variances[a] = component.squares / (x.values.cols() - 1);
    model.r2x[a] = share(component.squares * component.xLoadings.squaredNorm(), squares.sum());
    model.r2y[a] = share(explainedSquares(component), y.values.squaredNorm());
  }
  setComponents(model, "LV", axes, variances, x.unit);
  model.explainedRatio = model.spectrumRatio = model.r2x;
  model.cumulativeRatio = model.spectrumCumulative = runningShares(model.r2x);
  model.cumulativeR2y = runningShares(model.r2y);
}

}  // namespace

PlsModel pls(const Dataset& data, const PlsOptions& options) {
  PlsModel model;
  model.options = options;
  const Response by = data.response();
  const LabelledRows rows(data, by, model.warnings);
  requireQuantities(data);
  if (const Index classes = classesPresent(*rows); options.orthogonal && classes > 2) {
    fail(ErrorCode::InvalidOption, "orthogonal-needs-two",
         "OPLS takes a target or two classes, and the labels hold {classes}. Merge classes, or use plain PLS.",
         {{"classes", classes}});
  }
  const Centred x(features(*rows));
  const Centred y(responses(*rows, by));
  Components components = findComponents(x, y, *rows, options.components, model.warnings);
  const Matrix slopes = coefficients(components, x, y);
  model.coefficients = slopes.transpose();
  model.intercepts = y.mean;
  for (Index k = 0; k < slopes.cols(); ++k) model.intercepts[k] -= slopes.col(k).dot(x.mean);

  if (components.empty()) components.push_back(idleComponent(x, y));
  if (options.orthogonal && components.size() > 1) components = orthogonalForm(components, x, y);
  describe(model, components, x, y);
  model.vip = importances(components, data.columns());
  model.schema = data.fullSchema();
  model.center = x.mean;
  model.scale = Vector::Ones(data.columns());
  if (by == Response::Classes) model.classes = data.classes;
  return model;
}

PlsModel PlsOptions::fit(const Dataset& data) const { return pls(data, *this); }

Dataset PlsModel::invert(const Dataset& scores) const {
  PlsModel backwards = *this;
  backwards.axes = xLoadings;
  return backwards.reconstruct(scores);
}

ranking::Scores ranking::Vip::score(const Request& request) {
  requireNoCategory(request.data);
  const Supervised supervised = request.supervised();
  const Dataset& data = supervised.data();
  const Components found = findComponents(Centred(features(data)), Centred(responses(data, data.response())), data,
                                          components, request.warnings);
  if (!components && !found.empty()) components = std::ssize(found);
  return {importances(found, data.columns())};
}

}  // namespace eigenpick
