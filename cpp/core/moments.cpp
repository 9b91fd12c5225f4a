#include "core/moments.h"

#include <cmath>

#include "core/cholesky.h"
#include "core/leak.h"
#include "core/products.h"
#include "core/requirements.h"

namespace eigenpick {
namespace {

/// A variance inside the classes under this share of the whole is none: in its units the means would overflow.
constexpr double kNoSpread = 1e-100;

/// Sets the kinds and scales from each column's variances inside and between the classes, in any units.
Vector classify(const Vector& within, const Vector& between, std::vector<ColumnKind>& kinds) {
  Vector scale = Vector::Ones(within.size());
  kinds.assign(within.size(), ColumnKind::Constant);
  for (Index j = 0; j < within.size(); ++j) {
    if (within[j] == 0 && between[j] == 0) continue;
    const bool spreads = within[j] > kNoSpread * between[j];
    kinds[j] = spreads ? ColumnKind::Ordinary : ColumnKind::Separating;
    scale[j] = std::sqrt(spreads ? within[j] : between[j]);
  }
  return scale;
}

Vector weightedSquares(const Matrix& columns, const Vector& weights) {
  Vector sum = Vector::Zero(columns.rows());
  for (Index i = 0; i < columns.cols(); ++i) sum += weights[i] * columns.col(i).cwiseAbs2();
  return sum;
}

void requireMoments(bool holds, const char* part) {
  if (holds) return;
  fail(ErrorCode::InvalidData, "bad-moments",
       "\"{part}\" does not fit: each class needs a finite square covariance, a mean of the same size and a positive "
       "prior.",
       {{"part", part}});
}

bool isCovariance(Matrix matrix) {
  if (matrix.diagonal().minCoeff() < 0) return false;
  const Vector scale = matrix.diagonal().cwiseSqrt().unaryExpr([](double s) { return s > 0 ? 1 / s : 1e100; });
  matrix = scale.asDiagonal() * matrix * scale.asDiagonal();
  if ((matrix - matrix.transpose()).cwiseAbs().maxCoeff() > 1e-9) return false;
  matrix.diagonal().array() += 1e-8;
  return Cholesky(matrix).rank() == matrix.rows();
}

bool isBounded(const MatrixView& values) { return (values.array().abs() <= kLargestValue * kLargestValue).all(); }

void requireValid(const ClassMoments& moments) {
  const Index count = std::ssize(moments.covariances);
  requireMoments(count > 0 && moments.covariances[0].size() > 0, "covariances");
  const Index size = moments.covariances[0].rows();
  for (Index i = 0; i < count; ++i) {
    const Matrix& covariance = moments.covariances[i];
    requireMoments(covariance.rows() == size && covariance.cols() == size && isBounded(covariance), "covariances");
    if (isCovariance(covariance)) continue;
    fail(ErrorCode::InvalidData, "not-a-covariance", "Covariance {index} is not symmetric and positive semi-definite.",
         {{"index", i}});
  }
  const auto& [covariances, means, priors, classes, schema] = moments;
  requireMoments(means.size() == 0 || (means.rows() == count && means.cols() == size), "means");
  requireMoments(isBounded(means.cwiseAbs2()), "means");
  requireMoments(priors.size() == 0 || (priors.size() == count && isBounded(priors) && priors.minCoeff() > 0),
                 "priors");
  requireMoments(classes.empty() || std::ssize(classes) == count, "classes");
  requireMoments(schema.empty() || std::ssize(schema) == size, "schema");
}

}  // namespace

Schema schemaOf(const Input& input) {
  if (const auto* data = std::get_if<Dataset>(&input)) {
    requireShape(*data);
    return data->fullSchema();
  }
  const auto& moments = std::get<ClassMoments>(input);
  requireValid(moments);
  return moments.schema.empty() ? numberedSchema("x", moments.covariances[0].rows()) : moments.schema;
}

bool isConstant(double low, double high) {
  return high - low <= 2 * std::numeric_limits<double>::epsilon() * std::max(std::abs(low), std::abs(high));
}

bool varies(const RowMatrix& x) {
  for (Index i = 1; i < x.rows(); ++i) {
    for (Index j = 0; j < x.cols(); ++j) {
      if (!isConstant(std::min(x(0, j), x(i, j)), std::max(x(0, j), x(i, j)))) return true;
    }
  }
  return false;
}

ClassStatistics::ClassStatistics(const Dataset& all, Warnings& warnings) {
  const LabelledRows data(all, Response::Classes, warnings);
  requireQuantities(all);
  measure(data->x, data->labels, classSizes(*data));
  warnOfLeaks(all.schema, warnings);
}

ClassStatistics ClassStatistics::ofClasses(const RowMatrix& x, const Indices& labels, Index classCount) {
  Indices sizes(classCount);
  for (const Index label : labels) ++sizes[label];
  ClassStatistics statistics;
  statistics.measure(x, labels, sizes);
  return statistics;
}

ClassStatistics ClassStatistics::ofOneClass(const RowMatrix& x) { return ofClasses(x, Indices(x.rows(), 0), 1); }

void ClassStatistics::measure(const RowMatrix& x, const Indices& labels, const Indices& allSizes) {
  const Index rows = x.rows();
  const Index columns = x.cols();
  requireMemory(static_cast<double>(rows) * columns);

  Indices nextRow(allSizes.size());
  for (Index c = 0, row = 0; c < std::ssize(allSizes); row += allSizes[c++]) {
    nextRow[c] = row;
    if (allSizes[c] == 0) continue;
    classIndices.push_back(c);
    sizes.push_back(allSizes[c]);
    firstRows_.push_back(row);
  }
  priors.resize(std::ssize(sizes));
  for (Index i = 0; i < classCount(); ++i) priors[i] = static_cast<double>(sizes[i]) / rows;

  Indices source(rows);
  for (Index i = 0; i < rows; ++i) source[nextRow[labels[i]]++] = i;
  residuals.resize(rows, columns);
  constexpr Index kBlock = 16;
  for (Index start = 0; start < rows; start += kBlock) {
    const Index end = std::min(rows, start + kBlock);
    for (Index j = 0; j < columns; ++j) {
      for (Index i = start; i < end; ++i) residuals(i, j) = x(source[i], j);
    }
  }

  // Each column is first measured from its midrange in units of its range, so that no square overflows or vanishes.
  mean.resize(columns);
  offsets = Matrix::Zero(columns, classCount());
  Vector ranges = Vector::Ones(columns);
  Vector within = Vector::Zero(columns);
  Vector lows(classCount());
  Vector highs(classCount());
  for (Index j = 0; j < columns; ++j) {
    const auto values = [&](Index i) { return residuals.col(j).segment(firstRows_[i], sizes[i]).array(); };
    for (Index i = 0; i < classCount(); ++i) {
      lows[i] = values(i).minCoeff();
      highs[i] = values(i).maxCoeff();
    }
    const double low = lows.minCoeff();
    const double high = highs.maxCoeff();
    mean[j] = low + (high - low) / 2;
    if (isConstant(low, high) || high - low < std::numeric_limits<double>::min()) {
      residuals.col(j).setZero();
      continue;
    }
    ranges[j] = high - low;
    const double unit = 1 / ranges[j];
    for (Index i = 0; i < classCount(); ++i) {
      const double middle = lows[i] + (highs[i] - lows[i]) / 2;
      values(i) = (values(i) - middle) * (isConstant(lows[i], highs[i]) ? 0 : unit);
      const double centre = values(i).mean();
      values(i) -= centre;
      offsets(j, i) = (middle - mean[j]) * unit + centre;
    }
    const double centre = offsets.row(j).dot(priors);
    offsets.row(j).array() -= centre;
    mean[j] += centre * ranges[j];
    within[j] = residuals.col(j).squaredNorm() / rows;
    if (within[j] <= kNoSpread) within[j] = 0;
    residuals.col(j) *= within[j] > 0 ? 1 / std::sqrt(within[j]) : 0;
  }
  scale = classify(within, weightedSquares(offsets, priors), kinds);
  offsets.array().colwise() /= scale.array();
  scale.array() *= ranges.array();
  covariances_.resize(classCount());
}

ClassStatistics::ClassStatistics(const ClassMoments& moments, Warnings& warnings) {
  requireValid(moments);
  const std::vector<Matrix>& given = moments.covariances;
  const Index count = std::ssize(given);
  const Index columns = given[0].rows();
  classIndices = firstIndices(count);
  priors = moments.priors.size() > 0 ? moments.priors : Vector::Ones(count);
  priors /= priors.sum();
  offsets = moments.means.size() > 0 ? Matrix(moments.means.transpose()) : Matrix::Zero(columns, count);
  mean.resize(columns);
  for (Index j = 0; j < columns; ++j) {
    mean[j] = offsets.row(j).dot(priors);
    const bool same = isConstant(offsets.row(j).minCoeff(), offsets.row(j).maxCoeff());
    offsets.row(j) = (offsets.row(j).array() - mean[j]) * (same ? 0 : 1);
  }
  Vector within = Vector::Zero(columns);
  for (Index i = 0; i < count; ++i) within += priors[i] * given[i].diagonal();
  scale = classify(within, weightedSquares(offsets, priors), kinds);
  offsets.array().colwise() /= scale.array();
  within_.whole = Matrix::Zero(columns, columns);
  for (Index i = 0; i < count; ++i) {
    Matrix& covariance = covariances_.emplace_back(Cached{given[i]}).whole;
    covariance.array().colwise() /= scale.array();
    covariance.array().rowwise() /= scale.array().transpose();
    within_.whole += priors[i] * covariance;
  }
  warnOfLeaks(moments.schema, warnings);
}

ClassStatistics ClassStatistics::of(const Input& input, Warnings& warnings) {
  return std::visit([&](const auto& source) { return ClassStatistics(source, warnings); }, input);
}

void ClassStatistics::warnOfLeaks(const Schema& schema, Warnings& warnings) const {
  for (Index j = 0; j < dimension(); ++j) {
    if (kinds[j] != ColumnKind::Separating) continue;
    warnings.push_back(leakNotice(featureName(schema, j)));
  }
}

bool ClassStatistics::Cached::holds(const MatrixView& rows, double productsWanted) {
  // Products cost about four times as much singly as inside the whole matrix, of which half is computed.
  constexpr Index kLargest = 4000;
  spent += productsWanted;
  if (whole.size() == 0 && rows.cols() <= kLargest && 8 * spent >= rows.cols() * rows.cols()) {
    whole = columnGram(rows);
    whole /= rows.rows();
  }
  return whole.size() > 0;
}

Matrix ClassStatistics::Cached::block(const MatrixView& rows, const Indices& columns) {
  const Index size = std::ssize(columns);
  if (holds(rows, 0.25 * size * size)) return whole(columns, columns);
  Matrix taken(rows.rows(), size);
  for (Index j = 0; j < size; ++j) taken.col(j) = rows.col(columns[j]);
  Matrix products = columnGram(taken);
  products /= rows.rows();
  return products;
}

Vector ClassStatistics::Cached::column(const MatrixView& rows, Index column) {
  if (holds(rows, rows.cols())) return whole.col(column);
  Vector products(rows.cols());
  for (Index j = 0; j < rows.cols(); ++j) products[j] = rows.col(j).dot(rows.col(column)) / rows.rows();
  return products;
}

Matrix ClassStatistics::within(const Indices& columns) const { return within_.block(residuals, columns); }

Vector ClassStatistics::withinColumn(Index column) const { return within_.column(residuals, column); }

Matrix ClassStatistics::covariance(Index i, const Indices& columns) const {
  return hasSamples() ? covariances_[i].block(classResiduals(i), columns) : covariances_[i].block(residuals, columns);
}

Vector ClassStatistics::covarianceColumn(Index i, Index column) const {
  return hasSamples() ? covariances_[i].column(classResiduals(i), column) : covariances_[i].column(residuals, column);
}

Vector ClassStatistics::variances(Index i) const {
  if (!hasSamples()) return covariances_[i].whole.diagonal();
  return classResiduals(i).colwise().squaredNorm() / sizes[i];
}

double ClassStatistics::largestScale() const {
  double largest = std::numeric_limits<double>::min();
  for (Index j = 0; j < dimension(); ++j) {
    if (kinds[j] != ColumnKind::Constant) largest = std::max(largest, scale[j]);
  }
  return largest;
}

Vector ClassStatistics::relativeScale() const {
  const double largest = largestScale();
  Vector relative(dimension());
  for (Index j = 0; j < dimension(); ++j) relative[j] = kinds[j] == ColumnKind::Constant ? 0 : scale[j] / largest;
  return relative;
}

Matrix ClassStatistics::betweenFactor(const Vector& weights) const {
  // Merging class i into the pool of earlier ones adds one rank-one term to Sb.
  Matrix factor(dimension(), classCount() - 1);
  Vector pooled = offsets.col(0);
  double weight = weights[0];
  for (Index i = 1; i < classCount(); ++i) {
    const double share = weights[i] / (weight + weights[i]);
    factor.col(i - 1) = std::sqrt(weight * share) * (offsets.col(i) - pooled);
    pooled += share * (offsets.col(i) - pooled);
    weight += weights[i];
  }
  return factor;
}

Indices ordinaryColumns(const ClassStatistics& statistics) {
  Indices columns = firstIndices(statistics.dimension());
  std::erase_if(columns, [&](Index j) { return statistics.kinds[j] != ColumnKind::Ordinary; });
  return columns;
}

void requireTwoClasses(const ClassStatistics& statistics) {
  if (statistics.classCount() > 1) return;
  fail(ErrorCode::InvalidData, "one-class", "This needs at least two classes, and the moments hold {classes}.",
       {{"classes", 1}});
}

}  // namespace eigenpick
