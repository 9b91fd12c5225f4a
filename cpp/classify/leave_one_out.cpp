#include "classify/leave_one_out.h"

#include <cmath>

#include "classify/predictor.h"
#include "core/cholesky.h"
#include "core/shrinkage.h"

namespace eigenpick {
namespace {

/// A row that holds all but this share of the scatter in its direction is refitted.
constexpr double kLeastLeft = 1e-6;

/// Fills a column per row, in the order of the residuals, with minus twice each class's log-likelihood. NaN asks for a
/// refit.
class Deviances {
 public:
  explicit Deviances(const ClassStatistics& statistics)
      : values(statistics.classCount(), statistics.residuals.rows()), statistics_(statistics), rows_(values.cols()) {
    for (Index c = 0; c < values.rows(); ++c) classes.insert(classes.end(), statistics.sizes[c], c);
  }

  void add(const classifier::Knn& /*method*/) { values.setConstant(kMissing); }

  void add(const classifier::NearestMean& /*method*/) {
    const auto units = statistics_.relativeScale();
    addDistances(units.asDiagonal() * statistics_.residuals.transpose(), units.asDiagonal() * statistics_.offsets, 0);
  }

  void add(const classifier::Lda& /*method*/) {
    if (!settle(Inverted::Within) || shrinkage_ > 0) return void(values.setConstant(kMissing));
    const Cholesky within(statistics_.within(columns_));
    addDistances(within.whiten(residuals()), within.whiten(offsets()), 1.0 / rows_);
    values *= (rows_ - 1.0) / rows_;
    addPriors();
  }

  void add(const classifier::Qda& /*method*/) {
    if (!settle(Inverted::EachClass) || std::ranges::min(statistics_.sizes) < 3)
      return void(values.setConstant(kMissing));
    const Matrix r = residuals();
    const Matrix means = offsets();
    for (Index c = 0, first = 0; c < values.rows(); first += statistics_.sizes[c++]) {
      const double size = statistics_.sizes[c];
      const Matrix covariance = gaussianCovariance(statistics_, c, columns_);
      const Cholesky whole(shrunk(covariance, shrinkage_));
      Matrix y = r;
      for (Index i = 0; i < rows_; ++i) y.col(i) += means.col(classes[i]) - means.col(c);
      values.row(c) = whole.whiten(y).colwise().squaredNorm().array() + whole.logDeterminant();

      const Cholesky own(shrunk(covariance * ((size - 1) / (size - 2)), shrinkage_));
      const Vector lengths = own.whiten(r.middleCols(first, statistics_.sizes[c])).colwise().squaredNorm();
      for (Index i = 0; i < lengths.size(); ++i) {
        const double left = 1 - (1 - shrinkage_) * stretch(c) / (size - 2) * lengths[i];
        values(c, first + i) = left > kLeastLeft
                                   ? stretch(c) * stretch(c) * lengths[i] / left + own.logDeterminant() + std::log(left)
                                   : kMissing;
      }
    }
    addPriors();
  }

  void add(const classifier::NaiveBayes& /*method*/) {
    values.setConstant(hasSeparator() ? kMissing : 0);
    const Indices ordinary = ordinaryColumns(statistics_);
    for (Index c = 0; c < values.rows(); ++c) {
      const Vector variances = statistics_.variances(c);
      const double size = statistics_.sizes[c];
      for (const Index j : ordinary) {
        const double logVariance = std::log(variances[j]);
        for (Index i = 0; i < rows_; ++i) {
          const double r = statistics_.residuals(i, j);
          const bool own = classes[i] == c;
          const double lost = stretch(classes[i]) * r * r;
          const double within = (rows_ - lost) / (rows_ - 1);
          const double spread = own ? (size * variances[j] - lost) / (size - 1) : variances[j];
          const double variance = size - own == 1 ? within : std::max(spread, kLeastVariance * within);
          const double y = own ? stretch(c) * r : r + statistics_.offsets(j, classes[i]) - statistics_.offsets(j, c);
          values(c, i) += within > kLeastLeft
                              ? y * y / variance + (variance == variances[j] ? logVariance : std::log(variance))
                              : kMissing;
        }
      }
    }
    addPriors();
  }

  Matrix values;
  /// Each row's class.
  Indices classes;

 private:
  /// a of the header: infinite for a class of one row, which makes its deviance NaN.
  double stretch(Index c) const { return statistics_.sizes[c] / (statistics_.sizes[c] - 1.0); }
  bool hasSeparator() const { return std::ranges::count(statistics_.kinds, ColumnKind::Separating) > 0; }
  Matrix residuals() const { return statistics_.residuals(Eigen::placeholders::all, columns_).transpose(); }
  Matrix offsets() const { return statistics_.offsets(columns_, Eigen::placeholders::all); }

  /// Returns whether the formulas apply.
  bool settle(Inverted inverted) {
    const Indices ordinary = ordinaryColumns(statistics_);
    if (hasSeparator() || ordinary.empty() || std::ssize(ordinary) >= rows_ - values.rows()) return false;
    shrinkage_ = settleShrinkage(statistics_, inverted, ordinary, std::ssize(ordinary), std::nullopt);
    columns_ = independentColumns(statistics_, ordinary);
    return true;
  }

  /// Squared distances to the means, under the identity less `weight` · a r rᵀ.
  void addDistances(const Matrix& r, const Matrix& means, double weight) {
    for (Index i = 0; i < rows_; ++i) {
      const Index own = classes[i];
      const double length = r.col(i).squaredNorm();
      const double left = 1 - weight * stretch(own) * length;
      const double correction = left > kLeastLeft ? weight * stretch(own) / left : kMissing;
      for (Index c = 0; c < values.rows(); ++c) {
        const auto y = r.col(i) + means.col(own) - means.col(c);
        const double along = y.dot(r.col(i));
        values(c, i) = (y.squaredNorm() + correction * along * along) * (c == own ? stretch(own) * stretch(own) : 1);
      }
    }
  }

  void addPriors() {
    for (Index c = 0; c < values.rows(); ++c) {
      const double others = 2 * std::log(statistics_.sizes[c]);
      const double own = 2 * std::log(statistics_.sizes[c] - 1);
      for (Index i = 0; i < rows_; ++i) values(c, i) -= classes[i] == c ? own : others;
    }
  }

  const ClassStatistics& statistics_;
  Index rows_;
  Indices columns_;
  double shrinkage_ = 0;
};

}  // namespace

Indices predictLeavingOneOut(const Dataset& data, const ClassifierMethod& method) {
  const auto statistics = ClassStatistics::ofClasses(data.x, data.labels, std::ssize(data.classes));
  Deviances deviances(statistics);
  std::visit([&](const auto& options) { deviances.add(options); }, method);

  Indices nextColumn(data.classes.size());
  for (Index c = 0, first = 0; c < statistics.classCount(); first += statistics.sizes[c++])
    nextColumn[statistics.classIndices[c]] = first;
  Indices predictions;
  for (const Index label : data.labels) {
    const auto column = deviances.values.col(nextColumn[label]++);
    Index best = 0;
    const double least = column.minCoeff(&best);
    // A near tie is left to the classifier itself, so that its rule decides.
    const bool isClear =
        std::isfinite(column.sum()) && (column.array() <= least + 1e-7 * (1 + std::abs(least))).count() == 1;
    predictions.push_back(isClear ? statistics.classIndices[best] : kNeedsRefit);
  }
  return predictions;
}

}  // namespace eigenpick
