#include "criterion/additive.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "criterion/pairs.h"

namespace eigenpick {
namespace {

/// A function of several sums, to each of which every feature gives one non-negative part.
class Additive : public Criterion {
 public:
  enum class Formula { Least, Ratio };

  /// `parts` has a column per feature and a row per sum. The reported value is the score times `unit`².
  Additive(Matrix parts, Formula formula, double unit) : parts_(std::move(parts)), formula_(formula), unit_(unit) {}

  double score(const Indices& subset) override { return evaluate(sum(subset)); }

  Vector scoreAdditions(const Indices& subset, const Indices& candidates, Wanted /*wanted*/) override {
    const Vector current = sum(subset);
    Vector scores(candidates.size());
    for (Index i = 0; i < scores.size(); ++i) scores[i] = evaluate(current + parts_.col(candidates[i]));
    return scores;
  }

  /// Adds what comes before and after each candidate, since subtracting a dominant part would leave only rounding.
  Vector scoreRemovals(const Indices& subset, const Indices& candidates, Wanted /*wanted*/) override {
    const Index size = std::ssize(subset);
    Matrix after = Matrix::Zero(parts_.rows(), size + 1);
    for (Index k = size - 1; k >= 0; --k) after.col(k) = after.col(k + 1) + parts_.col(subset[k]);
    Vector before = Vector::Zero(parts_.rows());
    Vector scores(candidates.size());
    for (Index k = 0, i = 0; i < scores.size(); before += parts_.col(subset[k++])) {
      if (subset[k] == candidates[i]) scores[i++] = evaluate(before + after.col(k + 1));
    }
    return scores;
  }

  double boundAdditions(const Indices& subset, const Indices& candidates, Index places) override {
    if (formula_ != Formula::Least) return kInfinity;
    Vector sums = sum(subset);
    Vector offered(candidates.size());
    for (Index row = 0; row < sums.size(); ++row) {
      for (Index i = 0; i < offered.size(); ++i) offered[i] = parts_(row, candidates[i]);
      std::nth_element(offered.data(), offered.data() + places - 1, offered.data() + offered.size(), std::greater());
      sums[row] += offered.head(places).sum();
    }
    return evaluate(sums);
  }

  double candidateCost(Index /*size*/) const override { return 10.0 + parts_.rows(); }
  double reported(double score) const override { return score * unit_ * unit_; }

 private:
  Vector sum(const Indices& subset) const {
    Vector sums = Vector::Zero(parts_.rows());
    for (const Index j : subset) sums += parts_.col(j);
    return sums;
  }

  double evaluate(const auto& sums) const {
    if (formula_ == Formula::Least) return sums.minCoeff();
    return sums[0] > 0 ? sums[0] / sums[1] : 0;
  }

  Matrix parts_;
  Formula formula_;
  double unit_;
};

/// The diagonals of Sb and Sw as two rows, relative to the largest scale.
Matrix scatterDiagonals(const ClassStatistics& statistics) {
  const Vector squares = statistics.relativeScale().cwiseAbs2();
  Matrix parts(2, statistics.dimension());
  for (Index j = 0; j < parts.cols(); ++j) {
    parts(0, j) = squares[j] * statistics.offsets.row(j).cwiseAbs2().dot(statistics.priors);
    parts(1, j) = statistics.kinds[j] == ColumnKind::Ordinary ? squares[j] : 0;
  }
  return parts;
}

}  // namespace

MadeCriterion criterion::TotalScatter::make(const Ingredients& from) const {
  return std::make_unique<Additive>(scatterDiagonals(*from.statistics).colwise().sum(), Additive::Formula::Least,
                                    from.statistics->largestScale());
}

MadeCriterion criterion::TraceRatio::make(const Ingredients& from) const {
  return std::make_unique<Additive>(scatterDiagonals(*from.statistics), Additive::Formula::Ratio, 1);
}

MadeCriterion criterion::Euclidean::make(const Ingredients& from) const {
  const ClassStatistics& statistics = *from.statistics;
  const ClassPairs& pairs = *from.pairs;
  const Vector units = statistics.relativeScale();
  Matrix parts;
  if (pairs.takesWorst()) {
    requireMemory(pairs.count() * statistics.dimension());
    parts.resize(static_cast<Index>(pairs.count()), statistics.dimension());
    pairs.forEach([&](const ClassPair& pair) {
      parts.row(pair.position) =
          (statistics.offsets.col(pair.first) - statistics.offsets.col(pair.second)).cwiseProduct(units).cwiseAbs2();
    });
  } else {
    parts = pairs.weightedDifferences().rowwise().squaredNorm().cwiseProduct(units.cwiseAbs2()).transpose();
  }
  return std::make_unique<Additive>(std::move(parts), Additive::Formula::Least, statistics.largestScale());
}

}  // namespace eigenpick
