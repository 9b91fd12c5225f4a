// Leave-one-out predictions of the methods that rest on moments, without a fit for each row.
//
// Leaving out a row with residual r from a class of n_c moves that class's mean so that the residual becomes a r,
// a = n_c / (n_c − 1), and takes a r rᵀ from its sum of squares. Sherman and Morrison's formula does the rest.
#include <cmath>

#include "classify/discriminant.h"
#include "core/shrinkage.h"

namespace eigenpick {
namespace {

/// A row that holds all but this share of the scatter in its direction is refitted.
constexpr double kLeastLeft = 1e-6;

/// Nothing where the formulas do not apply. λ is estimated from the rows, so only a search may settle it once.
std::optional<Inversion> invertible(const ClassStatistics& statistics, Inverted inverted, bool mayShrink) {
  const Index columns = std::ssize(ordinaryColumns(statistics));
  const bool separates = std::ranges::count(statistics.kinds, ColumnKind::Separating) > 0;
  if (separates || columns == 0 || columns >= statistics.residuals.rows() - statistics.classCount())
    return std::nullopt;
  Inversion inversion(statistics, inverted, std::nullopt);
  if (inversion.shrinkage > kRidge && !mayShrink) return std::nullopt;
  return inversion;
}

/// The residuals on these columns, a column per row.
Matrix residualsOn(const ClassStatistics& statistics, const Indices& columns) {
  return statistics.residuals(Eigen::placeholders::all, columns).transpose();
}

/// Fills a column per row, in the order of the residuals, with minus twice each class's log-likelihood. NaN asks for a
/// refit.
class Deviances {
 public:
  explicit Deviances(const LeavingOneOut& request)
      : request_(request),
        statistics_(ClassStatistics::ofClasses(request.data.x, request.data.labels, std::ssize(request.data.classes))),
        rows_(request.data.rows()),
        values_(Matrix::Constant(statistics_.classCount(), rows_, kMissing)) {
    for (Index c = 0; c < values_.rows(); ++c) classes_.insert(classes_.end(), statistics_.sizes[c], c);
  }

  RowMatrix ofNearestMean() {
    const auto units = statistics_.relativeScale();
    addDistances(units.asDiagonal() * statistics_.residuals.transpose(), units.asDiagonal() * statistics_.offsets, 0);
    return predictions(false);
  }

  RowMatrix ofLinear() {
    const auto inversion = invertible(statistics_, Inverted::Within, false);
    if (!inversion) return predictions(true);
    const Indices& columns = inversion->columns;
    const Cholesky within = inversion->factor(statistics_.within(columns));
    addDistances(within.whiten(residualsOn(statistics_, columns)), within.whiten(offsets(columns)), 1.0 / rows_);
    values_ *= (rows_ - 1.0) / rows_;
    return withPriors();
  }

  RowMatrix ofQuadratic() {
    const auto inversion = invertible(statistics_, Inverted::EachClass, request_.forSearch);
    if (!inversion || std::ranges::min(statistics_.sizes) < 3) return predictions(true);
    const Matrix r = residualsOn(statistics_, inversion->columns);
    const Matrix means = offsets(inversion->columns);
    for (Index c = 0, first = 0; c < values_.rows(); first += statistics_.sizes[c++]) {
      const double size = statistics_.sizes[c];
      const Matrix covariance = gaussianCovariance(statistics_, c, inversion->columns);
      const Cholesky whole = inversion->factor(covariance);
      Matrix y = r;
      for (Index i = 0; i < rows_; ++i) y.col(i) += means.col(classes_[i]) - means.col(c);
      values_.row(c) = whole.whiten(y).colwise().squaredNorm().array() + whole.logDeterminant();

      const Cholesky own = inversion->factor(covariance * ((size - 1) / (size - 2)));
      const Vector lengths = own.whiten(r.middleCols(first, statistics_.sizes[c])).colwise().squaredNorm();
      for (Index i = 0; i < lengths.size(); ++i) {
        const double left = 1 - (1 - inversion->shrinkage) * stretch(c) / (size - 2) * lengths[i];
        values_(c, first + i) =
            left > kLeastLeft ? stretch(c) * stretch(c) * lengths[i] / left + own.logDeterminant() + std::log(left)
                              : kMissing;
      }
    }
    return withPriors();
  }

  RowMatrix ofNaiveBayes() {
    if (std::ranges::count(statistics_.kinds, ColumnKind::Separating) > 0) return predictions(true);
    values_.setZero();
    const Indices ordinary = ordinaryColumns(statistics_);
    for (Index c = 0; c < values_.rows(); ++c) {
      const Vector variances = statistics_.variances(c);
      const double size = statistics_.sizes[c];
      for (const Index j : ordinary) {
        const double logVariance = std::log(variances[j]);
        for (Index i = 0; i < rows_; ++i) {
          const double r = statistics_.residuals(i, j);
          const bool own = classes_[i] == c;
          const double lost = stretch(classes_[i]) * r * r;
          const double within = (rows_ - lost) / (rows_ - 1);
          const double spread = own ? (size * variances[j] - lost) / (size - 1) : variances[j];
          const double variance = size - own == 1 ? within : std::max(spread, kLeastVariance * within);
          const double y = own ? stretch(c) * r : r + statistics_.offsets(j, classes_[i]) - statistics_.offsets(j, c);
          values_(c, i) += within > kLeastLeft
                               ? y * y / variance + (variance == variances[j] ? logVariance : std::log(variance))
                               : kMissing;
        }
      }
    }
    return withPriors();
  }

 private:
  /// a of the formulas: infinite for a class of one row, which makes its deviance NaN.
  double stretch(Index c) const { return statistics_.sizes[c] / (statistics_.sizes[c] - 1.0); }
  Matrix offsets(const Indices& columns) const { return statistics_.offsets(columns, Eigen::placeholders::all); }

  /// Squared distances to the means, under the identity less `weight` · a r rᵀ.
  void addDistances(const Matrix& r, const Matrix& means, double weight) {
    for (Index i = 0; i < rows_; ++i) {
      const Index own = classes_[i];
      const double length = r.col(i).squaredNorm();
      const double left = 1 - weight * stretch(own) * length;
      const double correction = left > kLeastLeft ? weight * stretch(own) / left : kMissing;
      for (Index c = 0; c < values_.rows(); ++c) {
        const auto y = r.col(i) + means.col(own) - means.col(c);
        const double along = y.dot(r.col(i));
        values_(c, i) = (y.squaredNorm() + correction * along * along) * (c == own ? stretch(own) * stretch(own) : 1);
      }
    }
  }

  RowMatrix withPriors() {
    for (Index c = 0; c < values_.rows(); ++c) {
      const double others = 2 * std::log(statistics_.sizes[c]);
      const double own = 2 * std::log(statistics_.sizes[c] - 1);
      for (Index i = 0; i < rows_; ++i) values_(c, i) -= classes_[i] == c ? own : others;
    }
    return predictions(true);
  }

  /// In the order of the data's rows and classes.
  RowMatrix predictions(bool posterior) const {
    const Dataset& data = request_.data;
    const Indices& present = statistics_.classIndices;
    Indices nextColumn(data.classes.size());
    for (Index c = 0, first = 0; c < values_.rows(); first += statistics_.sizes[c++]) nextColumn[present[c]] = first;
    RowMatrix result = RowMatrix::Zero(rows_, std::ssize(data.classes));
    Vector scores(values_.rows());
    for (Index i = 0; i < rows_; ++i) {
      const auto column = values_.col(nextColumn[data.labels[i]]++);
      Index best = 0;
      const double least = column.minCoeff(&best);
      // A near tie is left to the classifier itself, so that its rule decides.
      if (!std::isfinite(column.sum()) || (column.array() <= least + 1e-7 * (1 + std::abs(least))).count() > 1) {
        result.row(i).setConstant(kMissing);
      } else if (request_.forSearch || !posterior) {
        result(i, present[best]) = 1;
      } else {
        scores = column / -2;
        toProbabilities(std::span(scores.data(), scores.size()), true);
        for (Index c = 0; c < scores.size(); ++c) result(i, present[c]) = scores[c];
      }
    }
    return result;
  }

  const LeavingOneOut& request_;
  ClassStatistics statistics_;
  Index rows_;
  Matrix values_;
  /// Each row's class.
  Indices classes_;
};

}  // namespace

namespace classifier {

RowMatrix NearestMean::leaveOneOut(const LeavingOneOut& request) const { return Deviances(request).ofNearestMean(); }
RowMatrix Lda::leaveOneOut(const LeavingOneOut& request) const { return Deviances(request).ofLinear(); }
RowMatrix Qda::leaveOneOut(const LeavingOneOut& request) const { return Deviances(request).ofQuadratic(); }
RowMatrix NaiveBayes::leaveOneOut(const LeavingOneOut& request) const { return Deviances(request).ofNaiveBayes(); }

// A row with leverage h has its residual divided by 1 − h.
RowMatrix LeastSquares::leaveOneOut(const LeavingOneOut& request) const {
  const Vector& target = request.data.target;
  const Index rows = target.size();
  RowMatrix result = RowMatrix::Constant(rows, 1, kMissing);
  const ClassStatistics statistics = ClassStatistics::ofOneClass(request.data.x);
  const auto inversion = invertible(statistics, Inverted::Within, false);
  if (!inversion) return result;
  const Matrix z =
      inversion->factor(statistics.within(inversion->columns)).whiten(residualsOn(statistics, inversion->columns));
  const Vector centred = target.array() - target.mean();
  const Vector errors = centred - transposedProduct(z, product(z, centred)) / rows;
  for (Index i = 0; i < rows; ++i) {
    const double left = 1 - (1 + z.col(i).squaredNorm()) / rows;
    if (left > kLeastLeft) result(i, 0) = target[i] - errors[i] / left;
  }
  return result;
}

}  // namespace classifier
}  // namespace eigenpick
