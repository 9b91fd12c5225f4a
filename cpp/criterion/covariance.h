// The matrices that criteria invert, in the scaled units of ClassStatistics, served a column or a block at a time.
#pragma once

#include <memory>
#include <vector>

#include "core/copies.h"

namespace eigenpick {

class Covariance {
 public:
  virtual ~Covariance() = default;
  virtual Vector diagonal() const = 0;
  virtual Vector column(Index j) = 0;
  /// The columns may come in any order.
  virtual Matrix block(const Indices& columns) = 0;

  /// Copies and zero columns aside, a matrix shrunk from samples is λI + RᵀR. These give λ, the count of R's rows,
  /// and some of its columns. The count is 0 where λ is too small for that form to be of use.
  virtual double ridge() const = 0;
  virtual Index rootRows() const = 0;
  virtual Matrix root(const Indices& columns) const = 0;
  /// The first column that j is a copy of, up to its sign; −1 if j is zero.
  virtual Index originalOf(Index j) const = 0;
};
using SharedCovariance = std::shared_ptr<Covariance>;

/// Sw and the Σ_i under one λ. A copy of a column shares its original's part of the shrinkage target too, so that it
/// stays exactly dependent. Constant and separating columns are zero, so they add nothing.
class ShrunkCovariances {
 public:
  ShrunkCovariances(const ClassStatistics& statistics, double shrinkage);

  SharedCovariance within() const;
  SharedCovariance ofClass(Index i) const;
  /// A matrix with a row per column, such as differences of means, with its rows treated likewise.
  Matrix matchRows(Matrix rows) const;

 private:
  const ClassStatistics& statistics_;
  double shrinkage_;
  Copies copies_;
};

/// (1 − s) a + s b
SharedCovariance blend(SharedCovariance a, SharedCovariance b, double s);

}  // namespace eigenpick
