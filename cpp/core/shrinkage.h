// Settles how far a singular covariance is shrunk: Σ becomes (1 − λ)Σ + λ diag(Sw), which in the scaled units of
// ClassStatistics is (1 − λ)Σ + λI.
//
// Constant and dependent columns alone call for no shrinkage, since methods let them add nothing. λ is positive only
// when Σ is singular in a direction in which the data does vary: there are more columns than the rows support, or a
// combination of columns is constant inside the classes (for Σ_i, inside one class).
#pragma once

#include <optional>

#include "core/moments.h"

namespace eigenpick {

/// The matrix that a method inverts.
enum class Inverted { Within, EachClass };

/// λ for a method that inverts blocks of up to `size` of these ordinary `columns`: `given` if there is one, 0 when
/// nothing is singular, and otherwise Schäfer and Strimmer's estimate, at least 0.01. A given 0 is refused where
/// the matrix is singular.
double settleShrinkage(const ClassStatistics& statistics, Inverted inverted, const Indices& columns, Index size,
                       std::optional<double> given);

/// The λ for a matrix that is known to be singular. Refuses a given one, which has then proved too small.
double neededShrinkage(const ClassStatistics& statistics, const Indices& columns, std::optional<double> given);

/// The most columns on which the matrix can be regular without shrinkage.
Index supportedColumns(const ClassStatistics& statistics, Inverted inverted);

/// Σ_i on these columns, before shrinkage: it divides by n_i − 1, and a one-row class takes Sw.
Matrix gaussianCovariance(const ClassStatistics& statistics, Index i, const Indices& columns);

/// For each column, the first column of which it is a scaled and shifted copy: itself, when it is the first.
Indices originalColumns(const ClassStatistics& statistics);

/// (1 − λ)Σ + λI
Matrix shrunk(Matrix covariance, double shrinkage);

/// The columns that are neither constant nor separating.
Indices ordinaryColumns(const ClassStatistics& statistics);

/// Those of these ordinary columns that the earlier ones leave at least 10⁻¹⁰ of their total variance. Where the
/// rows cannot support so many columns, every column depends on the others, and only copies are dropped.
Indices independentColumns(const ClassStatistics& statistics, const Indices& columns);

}  // namespace eigenpick
