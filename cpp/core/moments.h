// First and second moments of classes, from samples or as given.
//
// With class i having n_i of n rows, prior P_i = n_i / n, mean m_i and overall mean m:
//   Sw = Σ P_i C_i, where C_i divides by n_i;   Sb = Σ P_i (m_i − m)(m_i − m)ᵀ;   St = Sw + Sb.
//
// Everything here is in scaled units, x_j / scale_j, in which Sw has a unit diagonal. Tests for degeneracy are then
// relative to each column, and neither huge offsets nor tiny units cost digits. Blocks of the matrices are computed
// on demand, so a wide table never needs a D × D one.
#pragma once

#include <variant>
#include <vector>

#include "core/dataset.h"
#include "core/error.h"
#include "core/fields.h"
#include "core/products.h"

namespace eigenpick {

/// Classes described without samples, as in a textbook exercise.
struct ClassMoments {
  /// One for each class.
  std::vector<Matrix> covariances;
  /// A row per class. Left out, they are zero.
  Matrix means{};
  /// Left out, they are equal.
  Vector priors{};
  /// Empty when the classes have no names.
  std::vector<Label> classes{};
  Schema schema{};
  EIGENPICK_FIELDS(covariances, means, priors, classes, schema)
};

using Input = std::variant<Dataset, ClassMoments>;

/// The features of either kind of input, with default names where it has none.
Schema schemaOf(const Input& input);

/// Whether values from `low` to `high` differ by no more than rounding.
bool isConstant(double low, double high);

/// Whether any row differs from the first by more than that.
bool varies(const RowMatrix& x);

enum class ColumnKind {
  Ordinary,
  /// Has scale 1 and no spread or offset.
  Constant,
  /// Differs between classes and is constant inside each. Its scale gives it a total variance of 1.
  Separating,
};

class ClassStatistics {
 public:
  /// Needs quantities. Leaves out unlabelled rows and empty classes; warns of those rows and of separating columns.
  ClassStatistics(const Dataset& data, Warnings& warnings);
  /// Refuses covariances that are not symmetric and positive semi-definite.
  ClassStatistics(const ClassMoments& moments, Warnings& warnings);
  static ClassStatistics of(const Input& input, Warnings& warnings);
  /// A complete table whose rows all have one of the first `classCount` classes. Nothing is checked.
  static ClassStatistics ofClasses(const RowMatrix& x, const Indices& labels, Index classCount);
  /// All rows of a complete table as one class, whose Sw is then the correlation matrix.
  static ClassStatistics ofOneClass(const RowMatrix& x);

  Index dimension() const { return scale.size(); }
  Index classCount() const { return priors.size(); }
  bool hasSamples() const { return !sizes.empty(); }

  /// The rows of class i in `residuals`.
  auto classResiduals(Index i) const { return residuals.middleRows(firstRows_[i], sizes[i]); }

  /// Sw on these columns.
  Matrix within(const Indices& columns) const;
  /// C_i on these columns.
  Matrix covariance(Index i, const Indices& columns) const;
  /// One whole column of C_i, and its diagonal.
  Vector covarianceColumn(Index i, Index column) const;
  Vector variances(Index i) const;
  /// One whole column of Sw.
  Vector withinColumn(Index column) const;
  /// The largest scale of a column that varies, and each scale over that. Squares of these survive tiny units.
  double largestScale() const;
  Vector relativeScale() const;
  /// H with Sb = H Hᵀ, D × (classes − 1).
  Matrix betweenFactor() const { return betweenFactor(priors); }
  /// The same with other weights for the classes than their priors.
  Matrix betweenFactor(const Vector& weights) const;

  /// For each class here, its index among the input's classes, which may include empty ones.
  Indices classIndices;
  /// n_i; empty for given moments.
  Indices sizes;
  Vector priors;
  /// m, in the input's units.
  Vector mean;
  Vector scale;
  std::vector<ColumnKind> kinds;
  /// m_i − m, a column per class.
  Matrix offsets;
  /// x − m_i, n × D, with the rows grouped by class; empty for given moments.
  Matrix residuals;

 private:
  /// A whole matrix, computed once the parts asked for have cost about as much.
  struct Cached {
    Matrix whole;
    double spent = 0;

    bool holds(const MatrixView& rows, double productsWanted);
    Matrix block(const MatrixView& rows, const Indices& columns);
    Vector column(const MatrixView& rows, Index column);
  };

  ClassStatistics() = default;
  void measure(const RowMatrix& x, const Indices& labels, const Indices& allSizes);
  void warnOfLeaks(const Schema& schema, Warnings& warnings) const;

  Indices firstRows_;
  mutable std::vector<Cached> covariances_;
  mutable Cached within_;
};

/// The columns that are neither constant nor separating.
Indices ordinaryColumns(const ClassStatistics& statistics);

/// Refuses given moments of one class.
void requireTwoClasses(const ClassStatistics& statistics);

}  // namespace eigenpick
