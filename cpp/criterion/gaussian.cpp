#include "criterion/gaussian.h"

#include <cmath>
#include <numbers>
#include <utility>

#include "core/products.h"
#include "core/ties.h"
#include "criterion/factored.h"

namespace eigenpick {
namespace {

/// The first terms are the classes' own covariances.
class Gaussian : public FactoredCriterion {
 protected:
  explicit Gaussian(ClassPairs classPairs)
      : pairs(std::move(classPairs)), classCount(pairs.classes.back().second + 1) {}

  /// A row per candidate and a column per pair.
  virtual Matrix distances(const Step& step) = 0;
  virtual Vector combine(const Matrix& distances) const { return pairs.combine(distances); }

  ClassPairs pairs;
  Index classCount;

 private:
  Vector evaluate(const Step& step) override {
    Matrix values = distances(step).cwiseMax(0);
    pairs.markSeparated(values, step.subset, step.candidates, step.sign);
    return combine(values);
  }
};

class Chernoff : public Gaussian {
 public:
  Chernoff(const ShrunkCovariances& covariances, ClassPairs classPairs, double s)
      : Gaussian(std::move(classPairs)), s_(s) {
    const Matrix differences = covariances.matchRows(pairs.differences);
    for (Index i = 0; i < classCount; ++i) terms.push_back({covariances.ofClass(i), Matrix(differences.rows(), 0)});
    for (Index pair = 0; pair < pairs.count(); ++pair) {
      const auto [i, j] = pairs.classes[pair];
      terms.push_back({blend(terms[i].m, terms[j].m, s), differences.col(pair)});
    }
  }

 private:
  Matrix distances(const Step& step) override {
    Matrix values(step.places.size(), pairs.count());
    for (Index pair = 0; pair < pairs.count(); ++pair) {
      const auto [i, j] = pairs.classes[pair];
      const Index term = classCount + pair;
      const double now = step.logDeterminant(term) - (1 - s_) * step.logDeterminant(i) - s_ * step.logDeterminant(j);
      const Vector distances = step.trace(term);
      for (Index c = 0; c < values.rows(); ++c) {
        const double first = step.changes[term].ratio[c] / step.changes[i].ratio[c];
        const double second = step.changes[term].ratio[c] / step.changes[j].ratio[c];
        const double change =
            s_ == 0.5 ? std::log(first * second) / 2 : (1 - s_) * std::log(first) + s_ * std::log(second);
        values(c, pair) = (s_ * (1 - s_) * distances[c] + now + change) / 2;
      }
    }
    return values;
  }

  double s_;
};

/// Scores −ln(1 − JM / its limit), which keeps growing like B where JM saturates. Once JM ties with its limit, the
/// score is kSaturated plus the combined B.
class JeffriesMatusita : public Chernoff {
 public:
  JeffriesMatusita(const ShrunkCovariances& covariances, ClassPairs classPairs)
      : Chernoff(covariances, std::move(classPairs), 0.5), total_(pairs.takesWorst() ? 1 : pairs.weights.sum()) {}

  double reported(double score) const override { return -std::numbers::sqrt2 * total_ * std::expm1(-score); }

 private:
  Vector combine(const Matrix& bhattacharyya) const override {
    static const double kSaturated = -std::log(kTie);
    // Minus the share by which each pair falls short of √2: 1 − √(1 − e^−B), free of cancellation.
    const Matrix shortfalls =
        bhattacharyya.unaryExpr([](double b) { return -std::exp(-b) / (1 + std::sqrt(-std::expm1(-b))); });
    const Vector combined = pairs.combine(bhattacharyya);
    Vector scores = pairs.combine(shortfalls) / -total_;
    for (Index i = 0; i < scores.size(); ++i) {
      scores[i] = scores[i] < kTie ? kSaturated + combined[i] : std::max(0.0, -std::log(scores[i]));
    }
    return scores;
  }

  double total_;
};

/// A term for each class, whose j-th right-hand side is the difference from class j's mean.
std::vector<Term> divergenceTerms(const ShrunkCovariances& covariances, const ClassPairs& pairs, Index classCount) {
  const Matrix differences = covariances.matchRows(pairs.differences);
  std::vector<Term> terms;
  terms.reserve(classCount);
  for (Index i = 0; i < classCount; ++i) {
    terms.push_back({covariances.ofClass(i), Matrix::Zero(differences.rows(), classCount)});
  }
  for (Index pair = 0; pair < pairs.count(); ++pair) {
    const auto [i, j] = pairs.classes[pair];
    terms[i].h.col(j) = terms[j].h.col(i) = differences.col(pair);
  }
  return terms;
}

class Divergence : public Gaussian {
 public:
  Divergence(const ShrunkCovariances& covariances, ClassPairs classPairs) : Gaussian(std::move(classPairs)) {
    terms = divergenceTerms(covariances, pairs, classCount);
    for (const Term& term : terms) diagonals_.push_back(term.m->diagonal());
  }

  double candidateCost(Index size) const override { return 2.0 * pairs.count() * (size * size + 50); }

 private:
  bool isLarge(Index /*size*/) const override { return false; }

  /// Each candidate's direction w in the subset's columns, as a row, with wᵀΣ_i w = 1: a step changes Σ_i⁻¹ by ± w wᵀ.
  /// For an addition, w has a further entry 1 / √pivot for the candidate itself.
  static Matrix directions(const Step& step, Index i) {
    const Factor& factor = step.factors[i];
    Matrix rows = Matrix::Zero(std::ssize(step.places), std::ssize(step.members));
    for (Index c = 0; c < rows.rows(); ++c) {
      const Index place = step.places[c];
      if (place < 0) continue;
      const double unit = 1 / std::sqrt(step.changes[i].ratio[c]);
      if (step.sign > 0) rows.row(c) = -unit * factor.l().row(place);
      if (step.sign < 0) rows.row(c) = unit * factor.u().row(place);
    }
    return product(rows, Matrix(factor.u().transpose()));
  }

  /// Σ_j between the candidates of an addition and the members.
  Matrix crossBlock(const Step& step, Index j) {
    Matrix cross(step.places.size(), step.members.size());
    for (Index k = 0; k < cross.cols(); ++k) cross.col(k) = terms[j].m->column(step.members[k])(step.candidates);
    return cross;
  }

  Matrix distances(const Step& step) override {
    const Index count = std::ssize(step.places);
    std::vector<Matrix> blocks;
    std::vector<Matrix> crosses;
    std::vector<Matrix> allDirections;
    for (Index i = 0; i < classCount; ++i) {
      blocks.push_back(terms[i].m->block(step.members));
      crosses.push_back(step.sign > 0 ? crossBlock(step, i) : Matrix());
      allDirections.push_back(directions(step, i));
    }
    // ½ (tr Σ_i⁻¹Σ_j − size + δᵀΣ_i⁻¹δ)
    const auto oneWay = [&](Index i, Index j) {
      const Matrix u = step.factors[i].u();
      const Matrix& w = allDirections[i];
      const double now =
          product(blocks[j], u).cwiseProduct(u).sum() - u.cols() + step.factors[i].z().row(j).squaredNorm();
      Vector values = product(w, blocks[j]).cwiseProduct(w).rowwise().sum();
      for (Index c = 0; c < count; ++c) {
        double change = step.places[c] < 0 ? 0 : values[c] - 1 + std::pow(step.changes[i].v(c, j), 2);
        if (step.sign > 0 && step.places[c] >= 0) {
          const double own = 1 / std::sqrt(step.changes[i].ratio[c]);
          change += own * (2 * w.row(c).dot(crosses[j].row(c)) + own * diagonals_[j][step.places[c]]);
        }
        values[c] = 0.5 * (now + step.sign * change);
      }
      return values;
    };
    Matrix values(count, pairs.count());
    for (Index pair = 0; pair < pairs.count(); ++pair) {
      const auto [i, j] = pairs.classes[pair];
      values.col(pair) = oneWay(i, j) + oneWay(j, i);
    }
    return values;
  }

  std::vector<Vector> diagonals_;
};

/// Where Σ_i = λI + R_iᵀR_i, tr Σ_i⁻¹Σ_j − size = tr R_j Σ_i⁻¹R_jᵀ − tr R_i Σ_i⁻¹R_iᵀ. With the rows of every R as
/// further right-hand sides, the divergence is then a signed sum along the diagonals of G.
class WideDivergence : public Gaussian {
 public:
  WideDivergence(const ShrunkCovariances& covariances, ClassPairs classPairs)
      : Gaussian(std::move(classPairs)), starts_{classCount} {
    terms = divergenceTerms(covariances, pairs, classCount);
    for (const Term& term : terms) starts_.push_back(starts_.back() + term.m->rootRows());
    const Indices all = firstIndices(terms[0].h.rows());
    requireMemory(4.0 * classCount * all.size() * starts_.back());
    for (Term& term : terms) term.h.conservativeResize(Eigen::NoChange, starts_.back());
    for (Index j = 0; j < classCount; ++j) {
      const Matrix rows = terms[j].m->root(all).transpose();
      for (Term& term : terms) term.h.middleCols(starts_[j], rows.cols()) = rows;
    }
  }

 private:
  Matrix distances(const Step& step) override {
    Matrix values = Matrix::Zero(std::ssize(step.places), pairs.count());
    for (Index i = 0; i < classCount; ++i) {
      const Matrix g = step.diagonal(i);
      const auto trace = [&](Index j) -> Vector {
        return g.middleCols(starts_[j], starts_[j + 1] - starts_[j]).rowwise().sum();
      };
      for (Index pair = 0; pair < pairs.count(); ++pair) {
        const auto [first, second] = pairs.classes[pair];
        const Index j = first + second - i;
        if (i == first || i == second) values.col(pair) += (trace(j) - trace(i) + g.col(j)) / 2;
      }
    }
    return values;
  }

  /// Where the right-hand sides of each class's R start.
  Indices starts_;
};

}  // namespace

std::unique_ptr<Criterion> makeChernoff(const ShrunkCovariances& covariances, ClassPairs pairs, double s) {
  return std::make_unique<Chernoff>(covariances, std::move(pairs), s);
}

std::unique_ptr<Criterion> makeJeffriesMatusita(const ShrunkCovariances& covariances, ClassPairs pairs) {
  return std::make_unique<JeffriesMatusita>(covariances, std::move(pairs));
}

std::unique_ptr<Criterion> makeDivergence(const ShrunkCovariances& covariances, ClassPairs pairs) {
  const Index rows = covariances.within()->rootRows();
  if (rows > 0 && rows < pairs.differences.rows())
    return std::make_unique<WideDivergence>(covariances, std::move(pairs));
  return std::make_unique<Divergence>(covariances, std::move(pairs));
}

}  // namespace eigenpick
