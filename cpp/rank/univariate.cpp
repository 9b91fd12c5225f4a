#include "rank/univariate.h"

#include "core/moments.h"
#include "rank/significance.h"
#include "rank/sorted_column.h"

namespace eigenpick::ranking {
namespace {

using Eigen::ArrayXd;

/// Gives rows centred and in units of each column's range, so that neither offsets nor tiny units cost digits.
class CentredRows {
 public:
  explicit CentredRows(const RowMatrix& x) : ranges(x), x_(x), unit_(ranges.width), mean_(ArrayXd::Zero(x.cols())) {
    for (double& unit : unit_) {
      if (unit == 0) unit = kInfinity;
    }
    ArrayXd sum = mean_;
    for (Index i = 0; i < x.rows(); ++i) sum += (*this)[i];
    mean_ = sum / x.rows();
  }

  /// Valid until the next call.
  const ArrayXd& operator[](Index i) {
    row_ = (x_.row(i).transpose().array() - ranges.low) / unit_ - mean_;
    return row_;
  }

  const Ranges ranges;

 private:
  const RowMatrix& x_;
  ArrayXd unit_;
  ArrayXd mean_;
  ArrayXd row_;
};

struct Correlations {
  Scores scores;
  /// 1 − r², from the residuals, since the subtraction would lose the digits that a small p-value needs.
  Vector unexplained;
};

Correlations correlate(const RowMatrix& x, const Vector& outcome) {
  ArrayXd y = (outcome.array() - outcome.minCoeff()) / (outcome.maxCoeff() - outcome.minCoeff());
  y -= y.mean();
  y /= std::sqrt(y.square().sum());
  CentredRows centred(x);
  ArrayXd slopes = ArrayXd::Zero(x.cols());
  ArrayXd residuals = slopes;
  for (Index i = 0; i < x.rows(); ++i) slopes += centred[i] * y[i];
  for (Index i = 0; i < x.rows(); ++i) residuals += (centred[i] - slopes * y[i]).square();

  constexpr double kRounding = 1e-26;
  Vector r = Vector::Zero(x.cols());
  Vector unexplained = Vector::Ones(x.cols());
  Vector pValues = unexplained;
  for (Index j = 0; j < x.cols(); ++j) {
    const double explained = slopes[j] * slopes[j];
    const double total = explained + residuals[j];
    if (explained <= kRounding * total) continue;
    r[j] = slopes[j] / std::sqrt(total);
    unexplained[j] = residuals[j] > kRounding * total ? residuals[j] / total : 0;
    pValues[j] = fTail(unexplained[j], 1, x.rows() - 2);
  }
  return {{.values = std::move(r), .pValues = std::move(pValues)}, std::move(unexplained)};
}

void requireCorrelatable(const Supervised& problem) {
  requireQuantities(problem.data());
  requireRows(problem.data(), 3);
  if (!problem.hasClasses) return;
  const Index classes = SortedColumn(problem.outcome).count();
  if (classes == 2) return;
  fail(ErrorCode::InvalidData, "needs-two-classes",
       "A correlation needs a \"target\" or two classes, and the labels hold {classes}. Rank by \"anova\" instead.",
       {{"classes", classes}});
}

Vector meanRanks(const ColumnView& column) {
  const SortedColumn sorted(column);
  const Indices runs = sorted.codes();
  Vector ranks(column.size());
  for (Index i = 0; i < ranks.size(); ++i) ranks[i] = sorted.starts[runs[i]] + 0.5 * sorted.size(runs[i]);
  return ranks;
}

Scores classF(const Dataset& data, Warnings& warnings) {
  const ClassStatistics statistics(data, warnings);
  const Index between = statistics.classCount() - 1;
  const Index within = statistics.residuals.rows() - statistics.classCount();
  if (within == 0) {
    fail(ErrorCode::InvalidData, "no-replicates", "The F test needs a class with at least two rows, and each has one.");
  }
  Vector f(data.columns());
  Vector pValues(data.columns());
  for (Index j = 0; j < data.columns(); ++j) {
    // In the scaled units, Sw is 1.
    double ratio = statistics.kinds[j] == ColumnKind::Separating ? kInfinity : 0;
    for (Index i = 0; i <= between; ++i)
      ratio += statistics.priors[i] * statistics.offsets(j, i) * statistics.offsets(j, i);
    f[j] = ratio * within / between;
    pValues[j] = fTail(1 / (1 + ratio), between, within);
  }
  return {.values = std::move(f), .pValues = std::move(pValues)};
}

Scores regressionF(const Supervised& problem) {
  requireCorrelatable(problem);
  auto [scores, unexplained] = correlate(problem.data().x, problem.outcome);
  for (Index j = 0; j < unexplained.size(); ++j) {
    scores.values[j] *= scores.values[j] * (problem.data().rows() - 2) / unexplained[j];
  }
  return std::move(scores);
}

/// A correlation takes the target where there is one, even beside labels.
Supervised correlated(const Request& request) {
  return {request.data, request.data.hasTarget() ? Response::Target : Response::Classes, request.warnings};
}

}  // namespace

Scores Variance::score(const Request& request) const {
  const Dataset& data = request.data;
  requireQuantities(data);
  CentredRows centred(data.x);
  ArrayXd squares = ArrayXd::Zero(data.columns());
  for (Index i = 0; i < data.rows(); ++i) squares += centred[i].square();
  return {squares / data.rows() * centred.ranges.width.square()};
}

Scores VariationRatio::score(const Request& request) const {
  const Dataset& data = request.data;
  requireComplete(data);
  Vector ratios(data.columns());
  for (Index j = 0; j < data.columns(); ++j) {
    const SortedColumn sorted(data.x.col(j));
    Index commonest = 0;
    for (Index run = 0; run < sorted.count(); ++run) commonest = std::max(commonest, sorted.size(run));
    ratios[j] = static_cast<double>(data.rows() - commonest) / data.rows();
  }
  return {std::move(ratios)};
}

Scores Anova::score(const Request& request) const {
  if (request.data.response() == Response::Target) return regressionF(request.supervised());
  return classF(request.data, request.warnings);
}

Scores Pearson::score(const Request& request) const {
  const Supervised problem = correlated(request);
  requireCorrelatable(problem);
  return correlate(problem.data().x, problem.outcome).scores;
}

Scores Spearman::score(const Request& request) const {
  const Supervised problem = correlated(request);
  requireCorrelatable(problem);
  const RowMatrix& x = problem.data().x;
  RowMatrix ranks(x.rows(), x.cols());
  for (Index j = 0; j < x.cols(); ++j) ranks.col(j) = meanRanks(x.col(j));
  return correlate(ranks, meanRanks(problem.outcome)).scores;
}

}  // namespace eigenpick::ranking
