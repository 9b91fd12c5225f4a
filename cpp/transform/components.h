// How many components a transform keeps, and what it reports about them. Axes are columns here.
#pragma once

#include "transform/projection.h"

namespace eigenpick {

/// The `components` and `variance` options.
class ComponentChoice {
 public:
  /// Refuses both at once, a list, and a count above `limit`.
  ComponentChoice(const std::optional<Tunable<Index>>& components, std::optional<double> variance, Index limit);

  /// `usual` when neither option is given.
  Index count(const Vector& spectrum, Index usual) const;
  /// Warns when a count was asked for and only `available` components exist.
  void warnIfShort(Index available, Warnings& warnings) const;

 private:
  std::optional<Index> components_;
  std::optional<double> variance_;
};

/// The running sum, which rounding never takes past 1.
Vector runningShares(Vector shares);

/// Makes each axis's entry of largest size positive: the first, among those within 1 part in 10⁹.
void fixSigns(Matrix& axes);

/// Sets the axes, with names such as PC1, and the eigenvalues unit² × spectrum with their shares. Infinite eigenvalues
/// share the whole equally.
void setComponents(Projection& model, const char* prefix, const Matrix& axes, const Vector& spectrum, double unit);

/// Sets the loadings from St u for each axis u, and the diagonal of St, all in the same units.
void setLoadings(Projection& model, const Matrix& axes, const Matrix& covariances, const Vector& variances);

[[noreturn]] void failWithoutVariance();

/// These columns of a matrix, in this order.
Matrix takeColumns(const Matrix& matrix, const Indices& positions);

/// Drops the components whose scores do not vary in the training rows, unless none does, and returns the positions of
/// the others. Such scores are rounding, which a later step or a classifier would magnify into signal.
Indices dropIdleComponents(Projection& model, std::optional<Index> asked);

}  // namespace eigenpick
