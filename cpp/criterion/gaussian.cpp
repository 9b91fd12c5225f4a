#include "criterion/gaussian.h"

#include <cmath>
#include <numbers>
#include <utility>

#include "core/products.h"
#include "core/ties.h"
#include "criterion/factored.h"
#include "criterion/pairs.h"

namespace eigenpick {
namespace {

/// The first terms are the classes' own covariances.
class Gaussian : public FactoredCriterion {
 protected:
  explicit Gaussian(const Ingredients& from) : pairs(*from.pairs), classCount(pairs.classCount()) {
    const ShrunkCovariances covariances(*from.statistics, from.shrinkage);
    means = covariances.matchRows(from.statistics->offsets);
    for (Index i = 0; i < classCount; ++i) terms.push_back({covariances.ofClass(i), Matrix(means.rows(), 0)});
  }

  /// For a subclass with no right-hand sides of its own: these reveal a combination of columns that is constant inside
  /// every class and differs between them.
  void watchMeans() { terms[0].h = means; }

  /// Called once for each step, and then `measure` for each pair, which sets a distance for each candidate.
  virtual void begin(const Step& /*step*/) {}
  virtual void measure(const Step& step, const ClassPair& pair, Vector& distances) = 0;

  template <class Visit>
  void forEachPair(const Step& step, Visit visit) {
    begin(step);
    Vector distances(step.places.size());
    pairs.forEach([&](const ClassPair& pair) {
      measure(step, pair, distances);
      distances = distances.cwiseMax(0);
      pairs.markSeparated(distances, pair, step.subset, step.candidates, step.sign);
      visit(pair, distances);
    });
  }

  /// Σ_i between these rows and the members.
  Matrix crossBlock(const Step& step, Index i, const Indices& rows) {
    Matrix cross(rows.size(), step.members.size());
    for (Index k = 0; k < cross.cols(); ++k) cross.col(k) = terms[i].m->column(step.members[k])(rows);
    return cross;
  }

  ClassPairs pairs;
  Index classCount;
  /// A column per class.
  Matrix means;

 private:
  Vector evaluate(const Step& step) override {
    Vector combined = pairs.start(std::ssize(step.places));
    forEachPair(step, [&](const ClassPair& pair, const Vector& distances) { pairs.add(combined, pair, distances); });
    return combined;
  }
};

/// Each pair's blend M is a term of its own, whose factor follows the search. Where there are too many pairs to hold
/// those, a pair's factor is made anew at each step, from the classes' blocks.
class ChernoffDistance : public Gaussian {
 public:
  ChernoffDistance(const Ingredients& from, double s)
      : Gaussian(from), s_(s), holdsPairs_(pairs.count() * (means.rows() + 32) <= kMostPairColumns) {
    if (holdsPairs_) {
      pairs.forEach([&](const ClassPair& pair) {
        terms.push_back(
            {blend(terms[pair.first].m, terms[pair.second].m, s), means.col(pair.first) - means.col(pair.second)});
      });
    } else {
      watchMeans();
    }
  }

  double candidateCost(Index size) const override {
    return Gaussian::candidateCost(size) + (holdsPairs_ ? 0 : pairs.count() * (100 + size * (50.0 + size)));
  }

 private:
  /// About 250 MB of factors for subsets of up to 16.
  static constexpr double kMostPairColumns = 2e6;

  bool isLarge(Index size) const override { return holdsPairs_ && Gaussian::isLarge(size); }

  void begin(const Step& step) override {
    if (holdsPairs_) return;
    rows_ = step.members;
    places_ = step.places;
    for (Index& place : places_) {
      if (step.sign <= 0 || place < 0) continue;
      rows_.push_back(place);
      place = std::ssize(rows_) - 1;
    }
    blocks_.clear();
    diagonals_.clear();
    for (Index i = 0; i < classCount; ++i) {
      blocks_.push_back(crossBlock(step, i, rows_));
      diagonals_.emplace_back(terms[i].m->diagonal()(rows_));
    }
    rowMeans_ = means(rows_, Eigen::placeholders::all);
  }

  void measure(const Step& step, const ClassPair& pair, Vector& distances) override {
    const auto [i, j, position] = pair;
    if (holdsPairs_) {
      const Index term = classCount + position;
      distances = step.trace(term);
      return finish(step, pair, step.logDeterminant(term), step.changes[term].ratio, distances);
    }
    Factor factor((1 - s_) * diagonals_[i] + s_ * diagonals_[j], rowMeans_.col(i) - rowMeans_.col(j));
    const Matrix block = (1 - s_) * blocks_[i] + s_ * blocks_[j];
    Indices members;
    for (Index k = 0; k < block.cols(); members.push_back(k++)) factor.add(k, block.col(k), members);
    const Change change = step.sign < 0 ? factor.removals(places_) : factor.additions(places_);
    distances = factor.z().squaredNorm() + step.sign * change.v.col(0).array().square();
    finish(step, pair, factor.logDeterminant(), change.ratio, distances);
  }

  /// From δᵀM⁻¹δ, ln det M and its ratios.
  void finish(const Step& step, const ClassPair& pair, double logDeterminant, const Vector& ratios,
              Vector& distances) const {
    const Index i = pair.first;
    const Index j = pair.second;
    const double now = logDeterminant - (1 - s_) * step.logDeterminant(i) - s_ * step.logDeterminant(j);
    for (Index c = 0; c < distances.size(); ++c) {
      const double first = ratios[c] / step.changes[i].ratio[c];
      const double second = ratios[c] / step.changes[j].ratio[c];
      const double change =
          s_ == 0.5 ? std::log(first * second) / 2 : (1 - s_) * std::log(first) + s_ * std::log(second);
      distances[c] = (s_ * (1 - s_) * distances[c] + now + change) / 2;
    }
  }

  double s_;
  bool holdsPairs_;
  /// For one step: the members and then the added candidates, each candidate's place, and the classes on those rows.
  Indices rows_;
  Indices places_;
  std::vector<Matrix> blocks_;
  std::vector<Vector> diagonals_;
  Matrix rowMeans_;
};

/// Scores −ln(1 − JM / its limit), which keeps growing like B where JM saturates. Once JM ties with its limit, the
/// score is kSaturated plus the combined B.
class BoundedDistance : public ChernoffDistance {
 public:
  explicit BoundedDistance(const Ingredients& from) : ChernoffDistance(from, 0.5), total_(pairs.totalWeight()) {}

  double reported(double score) const override { return -std::numbers::sqrt2 * total_ * std::expm1(-score); }

 private:
  Vector evaluate(const Step& step) override {
    static const double kSaturated = -std::log(kTie);
    Vector combined = pairs.start(std::ssize(step.places));
    Vector scores = combined;
    forEachPair(step, [&](const ClassPair& pair, Vector& distances) {
      pairs.add(combined, pair, distances);
      // Minus the share by which the pair falls short of √2: 1 − √(1 − e^−B), free of cancellation.
      for (double& b : distances) b = -std::exp(-b) / (1 + std::sqrt(-std::expm1(-b)));
      pairs.add(scores, pair, distances);
    });
    scores /= -total_;
    for (Index i = 0; i < scores.size(); ++i) {
      scores[i] = scores[i] < kTie ? kSaturated + combined[i] : std::max(0.0, -std::log(scores[i]));
    }
    return scores;
  }

  double total_;
};

class NarrowDivergence : public Gaussian {
 public:
  explicit NarrowDivergence(const Ingredients& from) : Gaussian(from), classes_(classCount) {
    watchMeans();
    for (Index i = 0; i < classCount; ++i) classes_[i].diagonal = terms[i].m->diagonal();
  }

  double candidateCost(Index size) const override { return 2.0 * pairs.count() * (size * size + 50); }

 private:
  /// All but the diagonal are for one step.
  struct Class {
    Vector diagonal;
    Matrix block;
    Matrix cross;
    Matrix u;
    Matrix directions;
  };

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

  void begin(const Step& step) override {
    for (Index i = 0; i < classCount; ++i) {
      Class& own = classes_[i];
      own.block = terms[i].m->block(step.members);
      own.cross = step.sign > 0 ? crossBlock(step, i, step.candidates) : Matrix();
      own.u = step.factors[i].u();
      own.directions = directions(step, i);
    }
    memberMeans_ = means(step.members, Eigen::placeholders::all);
  }

  void measure(const Step& step, const ClassPair& pair, Vector& distances) override {
    distances = oneWay(step, pair.first, pair.second) + oneWay(step, pair.second, pair.first);
  }

  /// ½ (tr Σ_i⁻¹Σ_j − size + δᵀΣ_i⁻¹δ)
  Vector oneWay(const Step& step, Index i, Index j) const {
    const Matrix& u = classes_[i].u;
    const Matrix& w = classes_[i].directions;
    const Class& other = classes_[j];
    const Vector delta = memberMeans_.col(i) - memberMeans_.col(j);
    const double now =
        product(other.block, u).cwiseProduct(u).sum() - u.cols() + transposedProduct(u, delta).squaredNorm();
    Vector values = product(w, other.block).cwiseProduct(w).rowwise().sum();
    for (Index c = 0; c < values.size(); ++c) {
      const Index place = step.places[c];
      double along = w.row(c).dot(delta);
      if (step.sign > 0 && place >= 0) {
        const double own = 1 / std::sqrt(step.changes[i].ratio[c]);
        along += own * (means(place, i) - means(place, j));
        values[c] += own * (2 * w.row(c).dot(other.cross.row(c)) + own * other.diagonal[place]);
      }
      values[c] = 0.5 * (now + (place < 0 ? 0 : step.sign * (values[c] - 1 + along * along)));
    }
    return values;
  }

  std::vector<Class> classes_;
  Matrix memberMeans_;
};

/// Where Σ_i = λI + R_iᵀR_i, tr Σ_i⁻¹Σ_j − size = tr R_j Σ_i⁻¹R_jᵀ − tr R_i Σ_i⁻¹R_iᵀ. Class i's j-th right-hand side
/// is the difference from class j's mean, and the rows of every R are further ones. The divergence is then a signed sum
/// along the diagonals of G.
class WideDivergence : public Gaussian {
 public:
  explicit WideDivergence(const Ingredients& from) : Gaussian(from), starts_{classCount}, parts_(classCount) {
    for (const Term& term : terms) starts_.push_back(starts_.back() + term.m->rootRows());
    requireMemory(4.0 * classCount * means.rows() * starts_.back());
    for (Index i = 0; i < classCount; ++i) {
      terms[i].h.resize(Eigen::NoChange, starts_.back());
      terms[i].h.leftCols(classCount) = means.colwise() - means.col(i);
    }
    for (Index j = 0; j < classCount; ++j) {
      const Matrix rows = terms[j].m->root(firstIndices(means.rows())).transpose();
      for (Term& term : terms) term.h.middleCols(starts_[j], rows.cols()) = rows;
    }
  }

 private:
  /// Keeps for each class i and each j the part ½ (tr Σ_i⁻¹Σ_j − size + δᵀΣ_i⁻¹δ), a row per candidate.
  void begin(const Step& step) override {
    for (Index i = 0; i < classCount; ++i) {
      const Matrix g = step.diagonal(i);
      const auto trace = [&](Index j) -> Vector {
        return g.middleCols(starts_[j], starts_[j + 1] - starts_[j]).rowwise().sum();
      };
      const Vector own = trace(i);
      parts_[i].resize(g.rows(), classCount);
      for (Index j = 0; j < classCount; ++j) parts_[i].col(j) = (trace(j) - own + g.col(j)) / 2;
    }
  }

  void measure(const Step& /*step*/, const ClassPair& pair, Vector& distances) override {
    distances = parts_[pair.first].col(pair.second) + parts_[pair.second].col(pair.first);
  }

  /// Where the right-hand sides of each class's R start.
  Indices starts_;
  std::vector<Matrix> parts_;
};

}  // namespace

MadeCriterion criterion::Bhattacharyya::make(const Ingredients& from) const {
  return std::make_unique<ChernoffDistance>(from, 0.5);
}

MadeCriterion criterion::Chernoff::make(const Ingredients& from) const {
  requireRange("s", s, 0, 1);
  return std::make_unique<ChernoffDistance>(from, s);
}

MadeCriterion criterion::JeffriesMatusita::make(const Ingredients& from) const {
  return std::make_unique<BoundedDistance>(from);
}

MadeCriterion criterion::Divergence::make(const Ingredients& from) const {
  // The wide form holds a table for each class.
  constexpr double kMostCells = 2.5e7;
  const ClassStatistics& statistics = *from.statistics;
  const Index rows = ShrunkCovariances(statistics, from.shrinkage).within()->rootRows();
  const double cells =
      static_cast<double>(statistics.classCount()) * statistics.dimension() * (rows + statistics.classCount());
  if (rows > 0 && rows < statistics.dimension() && cells <= kMostCells) return std::make_unique<WideDivergence>(from);
  return std::make_unique<NarrowDivergence>(from);
}

}  // namespace eigenpick
