// The components of partial least squares, for centred X (n × D) and Y (n × m).
//
// A component's weights w are the leading left singular vector of XᵀY, once earlier scores are taken out of X: what
// NIPALS converges to. Its scores are t = X r, where the rotation r makes them orthogonal to the earlier ones, and its
// loadings are p = Xᵀt / tᵀt and q = Yᵀt / tᵀt. Only XᵀY is deflated (Dayal and MacGregor, 1997), so a component takes
// one pass over X. All of it depends on the rows through XᵀX and XᵀY alone.
//
// There are no more components once XᵀY or the scores are down to rounding, which happens at the rank of X at the
// latest.
#pragma once

#include "core/dataset.h"

namespace eigenpick::latent {

/// A table with a column for each sample, as (values − mean) / unit.
struct Centred {
  /// A column that is constant to rounding becomes 0, and the unit brings the others within ±1.
  explicit Centred(Matrix samples);

  Matrix values;
  Vector mean;
  double unit = 1;
};

/// With a column for each sample.
Matrix features(const Dataset& data);

/// The target, or a 0/1 indicator for each class, with a column for each sample.
Matrix responses(const Dataset& data, Response by);

struct Component {
  Vector weights;
  Vector rotation;
  Vector scores{};
  Vector xLoadings{};
  Vector yLoadings{};
  /// tᵀt
  double squares = 0;
};
using Components = std::vector<Component>;

/// x and y have a column for each sample. Gives at most `count`.
Components extract(const Matrix& x, const Matrix& y, Index count);

/// The components that have these weights, in this order.
Components withWeights(const Matrix& x, const Matrix& y, const std::vector<Vector>& weights);

/// B = Σ r qᵀ, in the units of the data, with a column for each response.
Matrix coefficients(const Components& components, const Centred& x, const Centred& y);

/// a = basis × coordinates, where the basis is orthonormal and has as many columns as a has rank.
struct Orthogonalised {
  explicit Orthogonalised(Matrix a);

  Matrix basis;
  Matrix coordinates;
};

}  // namespace eigenpick::latent
