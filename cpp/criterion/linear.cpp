#include "criterion/linear.h"

#include <cmath>
#include <utility>

#include "core/cholesky.h"
#include "core/products.h"
#include "core/subset.h"
#include "criterion/factored.h"

namespace eigenpick {
namespace {

class Trace : public FactoredCriterion {
 public:
  /// The reported value is tr G + `offset`.
  Trace(SharedCovariance m, Matrix h, double ceiling, double offset) : ceiling_(ceiling), offset_(offset) {
    terms.push_back({std::move(m), std::move(h)});
  }

  std::optional<QuadraticForm> quadraticForm(const Indices& columns) override {
    return QuadraticForm{terms[0].m->block(columns), terms[0].h(columns, Eigen::placeholders::all)};
  }

  double boundAdditions(const Indices& /*subset*/, const Indices& /*candidates*/, Index /*places*/) override {
    return ceiling_;
  }

  double reported(double score) const override { return score + offset_; }

 private:
  Vector evaluate(const Step& step) override { return step.trace(0).cwiseMax(0).cwiseMin(ceiling_); }

  double ceiling_;
  double offset_;
};

/// Scores ln det(I + G), from det(B ± v vᵀ) = det B (1 ± vᵀB⁻¹v).
class DetRatio : public FactoredCriterion {
 public:
  DetRatio(SharedCovariance within, Matrix h) { terms.push_back({std::move(within), std::move(h)}); }

  double reported(double score) const override { return std::exp(score); }

 private:
  Vector evaluate(const Step& step) override {
    // I + G is built by rotating each column of Z into the identity, which keeps its small eigenvalues exact.
    const Index size = terms[0].h.cols();
    Matrix lower = Matrix::Identity(size, size);
    double logDeterminant = 0;
    Matrix z = step.root(0);
    for (Index k = 0; k < z.cols(); ++k) {
      auto column = z.col(k);
      for (Index j = 0; j < size; ++j) {
        const double tangent = column[j] / lower(j, j);
        const double cosine = 1 / std::sqrt(1 + tangent * tangent);
        logDeterminant += std::log1p(tangent * tangent);
        for (Index i = j; i < size; ++i) {
          const double entry = lower(i, j);
          lower(i, j) = cosine * (entry + tangent * column[i]);
          column[i] = cosine * (column[i] - tangent * entry);
        }
      }
    }
    Matrix v = step.changes[0].v;
    for (Index j = 0; j < size; ++j) {
      v.col(j) /= lower(j, j);
      for (Index i = j + 1; i < size; ++i) v.col(i) -= lower(i, j) * v.col(j);
    }
    Vector scores = step.sign * v.rowwise().squaredNorm();
    for (double& score : scores) score = std::max(0.0, logDeterminant + std::log1p(std::max(score, -1.0)));
    return scores;
  }
};

/// Scores ln det ZᵀZ, which is −∞ where Sb is singular.
class LogDetRatio : public FactoredCriterion {
 public:
  LogDetRatio(SharedCovariance within, Matrix h) { terms.push_back({std::move(within), std::move(h)}); }

 private:
  Vector evaluate(const Step& step) override {
    const Matrix z = step.factors[0].z();
    const Cholesky gram(columnGram(z));
    const bool regular = gram.rank() == z.cols();
    const Matrix& v = step.changes[0].v;
    const Matrix along = transposedProduct(z, Matrix(v.transpose()));
    // Adding multiplies the determinant by v's squared distance from the span of Z; removing, by
    // uᵀ(ZᵀZ)⁻¹u, where Z u = v.
    const Vector lengths = gram.whiten(step.sign < 0 ? gram.solve(along) : along).colwise().squaredNorm();
    Vector scores = Vector::Constant(v.rows(), regular ? gram.logDeterminant() : -kInfinity);
    for (Index i = 0; i < scores.size(); ++i) {
      if (step.places[i] < 0) continue;
      if (step.sign > 0) {
        const double distance = v.row(i).squaredNorm() - lengths[i];
        scores[i] += distance > kDependent * v.row(i).squaredNorm() ? std::log(distance) : -kInfinity;
      } else if (regular) {
        scores[i] += std::log(lengths[i]);
      } else {
        scores[i] = score(without(step.subset, step.candidates[i]));
      }
    }
    return scores;
  }
};

class WorstMahalanobis : public FactoredCriterion {
 public:
  WorstMahalanobis(SharedCovariance within, Matrix differences, ClassPairs pairs) : pairs_(std::move(pairs)) {
    terms.push_back({std::move(within), std::move(differences)});
  }

 private:
  Vector evaluate(const Step& step) override {
    Matrix distances = step.diagonal(0);
    pairs_.markSeparated(distances, step.subset, step.candidates, step.sign);
    return pairs_.combine(distances).cwiseMax(0);
  }

  ClassPairs pairs_;
};

}  // namespace

std::unique_ptr<Criterion> makeTrace(SharedCovariance m, Matrix h, double ceiling) {
  return std::make_unique<Trace>(std::move(m), std::move(h), ceiling, 0);
}

std::unique_ptr<Criterion> makeDetRatio(SharedCovariance within, Matrix h) {
  // With two classes, J5 = 1 + J2.
  if (h.cols() == 1) return std::make_unique<Trace>(std::move(within), std::move(h), kInfinity, 1);
  return std::make_unique<DetRatio>(std::move(within), std::move(h));
}

std::unique_ptr<Criterion> makeLogDetRatio(SharedCovariance within, Matrix h) {
  return std::make_unique<LogDetRatio>(std::move(within), std::move(h));
}

std::unique_ptr<Criterion> makeMahalanobis(const ClassStatistics& statistics, const ShrunkCovariances& covariances,
                                           ClassPairs pairs) {
  if (pairs.takesWorst()) {
    Matrix differences = covariances.matchRows(pairs.differences);
    return std::make_unique<WorstMahalanobis>(covariances.within(), std::move(differences), std::move(pairs));
  }
  // Σ w δδᵀ = O W Oᵀ, with O the class offsets and W the Laplacian of the weights, whose root has classes − 1 columns.
  Matrix laplacian = Matrix::Zero(statistics.classCount(), statistics.classCount());
  for (Index pair = 0; pair < pairs.count(); ++pair) {
    const auto [i, j] = pairs.classes[pair];
    laplacian(i, j) = laplacian(j, i) = -pairs.weights[pair];
    laplacian(i, i) += pairs.weights[pair];
    laplacian(j, j) += pairs.weights[pair];
  }
  const Matrix root = Cholesky(laplacian).whiten(laplacian).transpose();
  return makeTrace(covariances.within(), covariances.matchRows(product(statistics.offsets, root)));
}

}  // namespace eigenpick
