// How well the axes u of Sw separate classes: uᵀSb u / λ. `between` is H with Sb = H Hᵀ, in the unit of Sw.
//
// Where Sw is singular, any basis of its null space is a set of its axes. The order by separability takes the one in
// which Sb is diagonal, so the directions that separate classes with no spread inside them come first.
#pragma once

#include "transform/components.h"
#include "transform/second_moment.h"

namespace eigenpick {

/// For the first axes of Sw. An axis with no variance has Infinity if the classes differ along it, else 0.
Vector separabilities(const PrincipalAxes& within, const Matrix& axes, const Matrix& between);

struct OrderedAxes {
  /// Those kept, as columns.
  Matrix axes;
  Vector separability;
  /// All the eigenvalues of Sw, in the same order.
  Vector spectrum;
};

/// The axes of Sw, whose rank is at most `rank`, from the most separating. `all` holds them by eigenvalue, and is
/// spoilt.
OrderedAxes bySeparability(const PrincipalAxes& within, Matrix& all, Index rank, const Matrix& between,
                           const ComponentChoice& choice);

}  // namespace eigenpick
