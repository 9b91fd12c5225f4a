#include "criterion/linear.h"

#include <cmath>
#include <utility>

#include "core/cholesky.h"
#include "core/products.h"
#include "core/subset.h"
#include "criterion/factored.h"
#include "criterion/pairs.h"

namespace eigenpick {
namespace {

class Trace : public FactoredCriterion {
 public:
  /// tr G is known to be at most `ceiling`, and the reported value is tr G + `offset`.
  Trace(Term term, double ceiling, double offset) : ceiling_(ceiling), offset_(offset) {
    terms.push_back(std::move(term));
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
class TotalDeterminant : public FactoredCriterion {
 public:
  explicit TotalDeterminant(Term term) { terms.push_back(std::move(term)); }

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
class BetweenDeterminant : public FactoredCriterion {
 public:
  explicit BetweenDeterminant(Term term) { terms.push_back(std::move(term)); }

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

/// The right-hand sides are the class means, so a pair's distance is that between two rows of Z.
class WorstMahalanobis : public FactoredCriterion {
 public:
  WorstMahalanobis(Term term, ClassPairs pairs) : pairs_(std::move(pairs)) { terms.push_back(std::move(term)); }

  double candidateCost(Index size) const override {
    return FactoredCriterion::candidateCost(size) + 3 * pairs_.count();
  }

 private:
  Vector evaluate(const Step& step) override {
    const Matrix z = step.root(0).transpose();
    const Matrix& v = step.changes[0].v;
    Vector worst = pairs_.start(v.rows());
    Vector distances(v.rows());
    pairs_.forEach([&](const ClassPair& pair) {
      distances = (z.col(pair.first) - z.col(pair.second)).squaredNorm() +
                  step.sign * (v.col(pair.first) - v.col(pair.second)).array().square();
      pairs_.markSeparated(distances, pair, step.subset, step.candidates, step.sign);
      pairs_.add(worst, pair, distances);
    });
    return worst.cwiseMax(0);
  }

  ClassPairs pairs_;
};

/// Sw, with a row of right-hand sides for each column.
Term withinTerm(const Ingredients& from, Matrix h) {
  const ShrunkCovariances covariances(*from.statistics, from.shrinkage);
  return {covariances.within(), covariances.matchRows(std::move(h))};
}

Term scatterTerm(const Ingredients& from) { return withinTerm(from, from.statistics->betweenFactor()); }

}  // namespace

MadeCriterion criterion::Fisher::make(const Ingredients& from) const {
  return std::make_unique<Trace>(scatterTerm(from), kInfinity, 0);
}

MadeCriterion criterion::DetRatio::make(const Ingredients& from) const {
  // With two classes, J5 = 1 + J2.
  if (from.statistics->classCount() == 2) return std::make_unique<Trace>(scatterTerm(from), kInfinity, 1);
  return std::make_unique<TotalDeterminant>(scatterTerm(from));
}

MadeCriterion criterion::LogDetRatio::make(const Ingredients& from) const {
  return std::make_unique<BetweenDeterminant>(scatterTerm(from));
}

MadeCriterion criterion::Mahalanobis::make(const Ingredients& from) const {
  const ClassPairs& pairs = *from.pairs;
  if (pairs.takesWorst()) return std::make_unique<WorstMahalanobis>(withinTerm(from, from.statistics->offsets), pairs);
  return std::make_unique<Trace>(withinTerm(from, pairs.weightedDifferences()), kInfinity, 0);
}

MadeCriterion criterion::R2::make(const Ingredients& from) const {
  const SharedCovariance correlations = ShrunkCovariances(*from.statistics, from.shrinkage).within();
  return std::make_unique<Trace>(Term{correlations, correlations->column(from.statistics->dimension() - 1)}, 1, 0);
}

}  // namespace eigenpick
