// What fitted support vector machines make of new rows.
#include <algorithm>

#include "core/conform.h"
#include "core/pack.h"
#include "core/products.h"
#include "core/ties.h"
#include "svm/kernel.h"
#include "svm/svm.h"

namespace eigenpick {
namespace {

using svm::kStrip;

bool areBelow(const Indices& indices, Index end) {
  return std::ranges::all_of(indices, [&](Index index) { return index >= 0 && index < end; });
}

void requireWhole(const SupportVectorMachines& model, const Queries& queries) {
  const auto& [labels, center, intercepts, weights, expansion] = model;
  const Index width = queries.x.cols();
  const double classes = std::ssize(labels);
  requireIntact(center.size() == width && labels.empty() == (queries.classCount == 0) &&
                areBelow(labels, queries.classCount) && weights.has_value() != expansion.has_value() &&
                std::ranges::adjacent_find(labels, std::greater_equal()) == labels.end() &&
                intercepts.size() == (labels.empty() ? 1 : classes * (classes - 1) / 2));
  if (weights) {
    requireIntact(weights->rows() == intercepts.size() && (weights->rows() == 0 || weights->cols() == width));
    return;
  }
  const auto& [gamma, vectors, columns, ends, terms, coefficients] = *expansion;
  requireIntact(gamma > 0 && gamma < kInfinity && (vectors.rows() == 0 || vectors.cols() == width) &&
                std::ssize(columns) == width && areBelow(columns, width) && std::ssize(ends) == intercepts.size() &&
                std::ranges::is_sorted(ends) && areBelow(ends, std::ssize(terms) + 1) &&
                areBelow(terms, vectors.rows()) && coefficients.size() == std::ssize(terms));
}

/// Decisions less their intercepts, for a strip of centred rows: a column for each machine.
class Expander {
 public:
  explicit Expander(const KernelExpansion& expansion)
      : expansion_(expansion),
        kernel_(svm::Kernel::rbf(expansion.gamma)),
        supports_(expansion.vectors, firstIndices(expansion.vectors.rows()), expansion.columns, kernel_),
        values_(svm::roundUp(supports_.size(), kStrip) * kStrip),
        wide_(supports_.size() * kStrip / 2) {}

  void decide(const RowMatrix& rows, Matrix& decisions) {
    supports_.strip(0, svm::Points(rows, firstIndices(rows.rows()), expansion_.columns, kernel_), 0, values_.data());
    std::copy_n(values_.data(), 2 * wide_.size(), reinterpret_cast<double*>(wide_.data()));
    Index term = 0;
    for (Index m = 0; m < decisions.cols(); ++m) {
      Pack sums[kStrip / 2] = {};
      for (; term < expansion_.ends[m]; ++term) {
        const Pack* values = &wide_[expansion_.terms[term] * (kStrip / 2)];
#pragma GCC unroll 8
        for (Index k = 0; k < kStrip / 2; ++k) sums[k] += expansion_.coefficients[term] * values[k];
      }
#pragma GCC unroll 8
      for (Index k = 0; k < kStrip / 2; ++k) std::memcpy(&decisions(2 * k, m), &sums[k], sizeof(Pack));
    }
  }

 private:
  const KernelExpansion& expansion_;
  svm::Kernel kernel_;
  svm::Points supports_;
  svm::Floats values_;
  Packs wide_;
};

/// A row for each of a strip's rows, and a column for each class: its worst decision against another. A class that wins
/// all its pairs thus leads. Where none does, the class with the most votes is put just ahead.
Matrix marginsOf(const Matrix& decisions, Index classes) {
  constexpr double kLead = 1e-6;
  Matrix margins = Matrix::Constant(kStrip, classes, classes > 1 ? kInfinity : 0);
  Matrix votes = Matrix::Zero(kStrip, classes);
  const double* decision = decisions.data();
  for (Index a = 0; a < classes; ++a) {
    for (Index b = a + 1; b < classes; ++b, decision += kStrip) {
      for (Index i = 0; i < kStrip; i += 2) {
        const auto pack = [&](Matrix& matrix, Index k) -> Pack& { return *reinterpret_cast<Pack*>(&matrix(i, k)); };
        const Pack value{decision[i], decision[i + 1]};
        const Mask wins = where(value > -kTie);
        pack(votes, a) += std::bit_cast<Pack>(wins & bits(Pack{1, 1}));
        pack(votes, b) += std::bit_cast<Pack>(~wins & bits(Pack{1, 1}));
        pack(margins, a) = smaller(value, pack(margins, a));
        pack(margins, b) = smaller(-value, pack(margins, b));
      }
    }
  }
  for (Index i = 0; i < kStrip; ++i) {
    Index winner = 0;
    if (votes.row(i).maxCoeff(&winner) == classes - 1) continue;
    const double best = margins.row(i).maxCoeff();
    margins(i, winner) = best + kLead * (1 + std::abs(best));
  }
  return margins;
}

/// Rises with the margin, but too slowly to round to shares of 0 and 1, which would tie rows.
double oddsOf(double margin) {
  const double root = 1 + std::min(std::abs(margin), 1e100);
  return margin > 0 ? root * root : 1 / (root * root);
}

}  // namespace

RowMatrix SupportVectorMachines::predict(const Queries& queries) const {
  constexpr Index kRowsPerReport = 16 * kStrip;
  requireWhole(*this, queries);
  const auto& [x, classCount, onProgress] = queries;
  std::optional<Expander> expander;
  if (expansion) expander.emplace(*expansion);
  RowMatrix result = RowMatrix::Zero(x.rows(), std::max<Index>(1, classCount));
  RowMatrix rows = RowMatrix::Zero(kStrip, x.cols());
  Matrix decisions(kStrip, intercepts.size());
  for (Index first = 0; first < x.rows(); first += kStrip) {
    if (onProgress && first % kRowsPerReport == 0) onProgress({static_cast<double>(first) / x.rows()});
    const Index count = std::min(kStrip, x.rows() - first);
    for (Index i = 0; i < count; ++i) rows.row(i) = x.row(first + i) - center.transpose();
    if (expander) expander->decide(rows, decisions);
    if (weights && weights->rows() > 0) decisions = transposedProduct(rows.transpose(), weights->transpose());
    for (Index m = 0; m < decisions.cols(); ++m) decisions.col(m).array() += intercepts[m];
    if (labels.empty()) {
      std::copy_n(decisions.data(), count, &result(first, 0));
      continue;
    }
    const Matrix margins = marginsOf(decisions, std::ssize(labels));
    for (Index i = 0; i < count; ++i) {
      for (Index k = 0; k < margins.cols(); ++k) result(first + i, labels[k]) = oddsOf(margins(i, k));
      result.row(first + i) /= result.row(first + i).sum();
    }
  }
  return result;
}

}  // namespace eigenpick
