#include "criterion/covariance.h"

#include <cmath>
#include <utility>

#include "core/shrinkage.h"

namespace eigenpick {
namespace {

constexpr Index kPooled = -1;
/// Working from R loses a factor 1 / λ in accuracy, even where the matrix itself is well conditioned.
constexpr double kLeastRidge = 1e-3;

class Shrunk : public Covariance {
 public:
  Shrunk(const ClassStatistics& statistics, Index classIndex, double shrinkage, const Copies& copies)
      : statistics_(statistics),
        class_(classIndex),
        ridge_(shrinkage),
        weight_(1 - shrinkage),
        originals_(copies.originals),
        signs_(copies.signs),
        targets_(originals_.size()),
        columns_(originals_.size()) {
    if (class_ != kPooled && statistics.hasSamples())
      weight_ *= statistics.sizes[class_] / (statistics.sizes[class_] - 1.0);
    for (Index j = 0; j < signs_.size(); ++j) targets_[j] = statistics.kinds[j] == ColumnKind::Ordinary ? shrinkage : 0;
  }

  Vector diagonal() const override {
    Vector variances = class_ == kPooled ? Vector::Ones(signs_.size()) : statistics_.variances(class_);
    for (Index j = 0; j < variances.size(); ++j) {
      const bool varies = statistics_.kinds[j] == ColumnKind::Ordinary;
      variances[j] = originals_[j] < j ? variances[originals_[j]] : varies ? weight_ * variances[j] + targets_[j] : 0;
    }
    return variances;
  }

  Vector column(Index j) override {
    Vector& cached = columns_[j];
    if (cached.size() > 0) return cached;
    const Index original = originals_[j];
    const Vector raw =
        class_ == kPooled ? statistics_.withinColumn(original) : statistics_.covarianceColumn(class_, original);
    Vector result(raw.size());
    for (Index i = 0; i < raw.size(); ++i) result[i] = entry(i, j, raw[originals_[i]]);
    constexpr Index kMostCached = 1 << 21;
    if (cachedEntries_ < kMostCached) {
      cachedEntries_ += raw.size();
      cached = result;
    }
    return result;
  }

  Matrix block(const Indices& columns) override {
    Indices sources = columns;
    for (Index& j : sources) j = originals_[j];
    Matrix result = class_ == kPooled ? statistics_.within(sources) : statistics_.covariance(class_, sources);
    for (Index j = 0; j < result.cols(); ++j) {
      for (Index i = 0; i < result.rows(); ++i) result(i, j) = entry(columns[i], columns[j], result(i, j));
    }
    return result;
  }

  double ridge() const override { return ridge_; }

  Index rootRows() const override {
    if (!statistics_.hasSamples() || ridge_ < kLeastRidge) return 0;
    return class_ == kPooled ? statistics_.residuals.rows() : statistics_.sizes[class_];
  }

  Matrix root(const Indices& columns) const override {
    const MatrixView rows = class_ == kPooled ? MatrixView(statistics_.residuals) : statistics_.classResiduals(class_);
    Matrix result(rows.rows(), std::ssize(columns));
    const double unit = std::sqrt(weight_ / rows.rows());
    for (Index k = 0; k < result.cols(); ++k) {
      result.col(k) = signs_[columns[k]] * unit * rows.col(originals_[columns[k]]);
    }
    return result;
  }

  Index originalOf(Index j) const override { return targets_[j] > 0 ? originals_[j] : -1; }

 private:
  double entry(Index i, Index j, double raw) const {
    return signs_[i] * signs_[j] * (weight_ * raw + (originals_[i] == originals_[j] ? targets_[j] : 0));
  }

  const ClassStatistics& statistics_;
  Index class_;
  double ridge_;
  double weight_;
  Indices originals_;
  Vector signs_;
  Vector targets_;
  std::vector<Vector> columns_;
  Index cachedEntries_ = 0;
};

class Blend : public Covariance {
 public:
  Blend(SharedCovariance a, SharedCovariance b, double s) : a_(std::move(a)), b_(std::move(b)), s_(s) {}

  Vector diagonal() const override { return mix(a_->diagonal(), b_->diagonal()); }
  Vector column(Index j) override { return mix(a_->column(j), b_->column(j)); }
  Matrix block(const Indices& columns) override { return mix(a_->block(columns), b_->block(columns)); }

  double ridge() const override { return a_->ridge(); }
  Index rootRows() const override { return a_->rootRows() + b_->rootRows(); }
  Index originalOf(Index j) const override { return a_->originalOf(j); }

  Matrix root(const Indices& columns) const override {
    Matrix result(rootRows(), std::ssize(columns));
    result.topRows(a_->rootRows()) = std::sqrt(1 - s_) * a_->root(columns);
    result.bottomRows(b_->rootRows()) = std::sqrt(s_) * b_->root(columns);
    return result;
  }

 private:
  template <class Values>
  Values mix(Values a, const Values& b) const {
    a = (1 - s_) * a + s_ * b;
    return a;
  }

  SharedCovariance a_;
  SharedCovariance b_;
  double s_;
};

}  // namespace

ShrunkCovariances::ShrunkCovariances(const ClassStatistics& statistics, double shrinkage)
    : statistics_(statistics), shrinkage_(shrinkage), copies_(copiesUnder(statistics, shrinkage)) {}

SharedCovariance ShrunkCovariances::within() const {
  return std::make_shared<Shrunk>(statistics_, kPooled, shrinkage_, copies_);
}

SharedCovariance ShrunkCovariances::ofClass(Index i) const {
  if (statistics_.hasSamples() && statistics_.sizes[i] == 1) return within();
  return std::make_shared<Shrunk>(statistics_, i, shrinkage_, copies_);
}

Matrix ShrunkCovariances::matchRows(Matrix rows) const {
  for (Index j = 0; j < rows.rows(); ++j) {
    const bool varies = statistics_.kinds[j] == ColumnKind::Ordinary;
    rows.row(j) = rows.row(copies_.originals[j]) * (varies ? copies_.signs[j] : 0);
  }
  return rows;
}

SharedCovariance blend(SharedCovariance a, SharedCovariance b, double s) {
  return std::make_shared<Blend>(std::move(a), std::move(b), s);
}

}  // namespace eigenpick
