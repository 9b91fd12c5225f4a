// Partial least squares as a transform. pls/latent.h has the mathematics.
#pragma once

#include "transform/projection.h"

namespace eigenpick {

struct PlsModel;

/// Partial least squares: the components that covary most with the target or the classes. It centres and does not
/// scale.
struct PlsOptions {
  static constexpr const char* name = "pls";
  static constexpr StepTraits traits{
      .stage = StepStage::Project, .learns = Learning::Labels, .categories = false, .gaps = false};
  /// How many components to find. It stops at the data's rank, or when nothing is left to explain. Default: 2, or one
  /// fewer than the classes if that is more.
  /// In a pipeline it may be a list, from which inner folds choose.
  std::optional<Tunable<Index>> components{};
  /// OPLS, for a target or two classes: the first component holds all that predicts, and the others are uncorrelated
  /// with the response. The coefficients stay those of PLS.
  bool orthogonal = false;
  EIGENPICK_FIELDS(components, orthogonal)

  PlsModel fit(const Dataset& data) const;
  std::optional<Index> countAsked() const { return components; }
  void askFor(Index count) { components = count; }
  Index largestCount(const Dataset& data) const { return std::min(data.rows(), data.columns()); }
};

/// Its `axes` are the rotations W(PᵀW)⁻¹, and its `eigenvalues` the variances of the scores.
struct PlsModel : Projection {
  static constexpr const char* kind = "pls";
  /// P, a row per component: scores × xLoadings + center rebuilds the rows.
  RowMatrix xLoadings;
  EIGENPICK_FIELDS(schema, outputNames, axes, center, scale, scoreScale, xLoadings)

  PlsOptions options;
  /// The response has a 0/1 column for each of these. Empty for a target, which is its one column.
  std::vector<Label> classes;
  /// W, a row of unit length per component.
  RowMatrix weights;
  /// A row per component and a column per response.
  RowMatrix yLoadings;
  /// A row per response and a column per feature: response k is intercepts[k] + Σ_j coefficients[k][j] x_j.
  RowMatrix coefficients;
  Vector intercepts;
  /// Each feature's importance in the projection. The mean square is 1, so above 1 is above average.
  Vector vip;
  /// R²X: the share of the features' sum of squares that each component explains.
  Vector r2x;
  /// R²Y: the same for the response, on the training rows. `validate` gives the held-out Q².
  Vector r2y;
  /// The running sum of `r2y`. That of `r2x` is `cumulativeRatio`.
  Vector cumulativeR2y;
  EIGENPICK_PROJECTION_REPORTS(options, classes, weights, yLoadings, coefficients, intercepts, vip, r2x, r2y,
                               cumulativeR2y)

  Dataset invert(const Dataset& scores) const;
  /// Each further component of OPLS changes the first.
  Indices columnsAt(Index count) const {
    return options.orthogonal && count != size() ? Indices() : Projection::columnsAt(count);
  }
};

PlsModel pls(const Dataset& data, const PlsOptions& options = {});

}  // namespace eigenpick
