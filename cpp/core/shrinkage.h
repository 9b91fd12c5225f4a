// Settles how far a covariance is shrunk: Σ becomes (1 − λ)Σ + λ diag(Sw), which in the scaled units of
// ClassStatistics is (1 − λ)Σ + λI. There are three cases.
//
//   λ = 0       Σ is well conditioned, but for columns that depend on others exactly. Those add nothing.
//   λ = kRidge  Some column is nearly dependent. Any threshold for setting it aside would make results jump, and depend
//               on the order of the columns; under a ridge they are continuous. Results report this λ as 0.
//   λ > kRidge  Σ is singular in a direction in which the data does vary: there are more columns than the rows support,
//               or a combination of columns is constant inside the classes (for Σ_i, inside one class).
#pragma once

#include <array>
#include <optional>

#include "core/cholesky.h"
#include "core/copies.h"

namespace eigenpick {

inline constexpr double kRidge = kDependent;

/// Σ is singular, and not just nearly dependent, in a direction where the data varies this many times more than Σ.
inline constexpr double kSingularGap = 1e4;

/// The matrix that a method inverts.
enum class Inverted { Nothing, Within, EachClass };
constexpr auto enumNames(Inverted /*unused*/) { return std::array{"nothing", "within", "each-class"}; }

/// λ for a method that inverts blocks of up to `size` of these ordinary `columns`: `given` if that is above the ridge,
/// and for a singular matrix Schäfer and Strimmer's estimate, at least 0.01. There a smaller given one is refused.
double settleShrinkage(const ClassStatistics& statistics, Inverted inverted, const Indices& columns, Index size,
                       std::optional<double> given);

/// The λ for a matrix that is known to be singular. Refuses a given one, which has then proved too small.
double neededShrinkage(const ClassStatistics& statistics, const Indices& columns, std::optional<double> given);

inline double reportedShrinkage(double shrinkage) { return shrinkage > kRidge ? shrinkage : 0; }

/// Adds a warning, if λ is more than the ridge.
void warnOfShrinkage(const char* method, double shrinkage, Warnings& warnings);

/// The copies that count as one column under this λ.
Copies copiesUnder(const ClassStatistics& statistics, double shrinkage);

/// How a matrix is inverted on all the ordinary columns.
struct Inversion {
  Inversion(const ClassStatistics& statistics, Inverted inverted, std::optional<double> given);

  /// Of (1 − λ)Σ + λI.
  Cholesky factor(Matrix covariance) const;

  double shrinkage;
  /// With no shrinkage, those that do not depend on earlier ones; with any, all but the copies.
  Indices columns;
  /// With shrinkage.
  std::optional<Copies> copies;
};

/// The most columns on which the matrix can be regular without shrinkage.
Index supportedColumns(const ClassStatistics& statistics, Inverted inverted);

/// Σ_i on these columns, before shrinkage: it divides by n_i − 1, and a one-row class takes Sw.
Matrix gaussianCovariance(const ClassStatistics& statistics, Index i, const Indices& columns);

}  // namespace eigenpick
