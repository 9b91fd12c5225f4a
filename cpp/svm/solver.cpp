#include "svm/solver.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace eigenpick::svm {
namespace {

constexpr float kTolerance = 1e-3F;
constexpr float kNever = std::numeric_limits<float>::infinity();
/// Stands for the curvature between equal rows.
constexpr float kFlattest = 1e-12F;

/// The largest of the values that it is shown, a quad at a time, and its position.
struct Largest {
  void see(Quad values) {
    const IntQuad isLarger = best < values;
    where = (position & isLarger) | (where & ~isLarger);
    best = larger(best, values);
    position += static_cast<std::int32_t>(kLanes);
  }

  std::pair<float, Index> found() const {
    const Quad halves = larger(best, __builtin_shufflevector(best, best, 2, 3, 0, 1));
    const Quad most = larger(halves, __builtin_shufflevector(halves, halves, 1, 0, 3, 2));
    const IntQuad places = where & (best == most);
    return {most[0], std::max(std::max(places[0], places[1]), std::max(places[2], places[3]))};
  }

  Quad best = splat(-kNever);
  IntQuad where{};
  IntQuad position{0, 1, 2, 3};
};

}  // namespace

void RowCache::reset(Index size, double bytes, Source source) {
  source_ = std::move(source);
  size_ = size;
  stride_ = roundUp(size, kStrip);
  capacity_ = std::max<Index>(2, static_cast<Index>(std::min<double>(size, bytes / sizeof(float) / stride_)));
  if (values_.size() < capacity_ * stride_) values_.resize(capacity_ * stride_);
  slotOfRow_.assign(size, -1);
  rowOfSlot_.clear();
  lastUse_.resize(capacity_);
}

const float* RowCache::row(Index i) {
  Index& slot = slotOfRow_[i];
  if (slot < 0) {
    if (std::ssize(rowOfSlot_) < capacity_) {
      slot = std::ssize(rowOfSlot_);
      rowOfSlot_.push_back(i);
    } else {
      slot = std::ranges::min_element(lastUse_) - lastUse_.begin();
      slotOfRow_[std::exchange(rowOfSlot_[slot], i)] = -1;
    }
    float* values = &values_[slot * stride_];
    store(values + roundUp(size_, kLanes) - kLanes, Quad{});
    source_(i, values);
  }
  lastUse_[slot] = ++uses_;
  return &values_[slot * stride_];
}

/// Work counts the variables that steps have passed over.
struct Solver::Effort {
  const OnProgress& onProgress;
  double limit;
  double work = 0;
  double reportedAt = 0;
  double fraction = 0;
};

void Solver::reset(Index size, float epsilon, RowCache::Source source) {
  size_ = size;
  epsilon_ = epsilon;
  cache_.reset(size, cacheBytes_, std::move(source));
  variables_.resize(size);
  const Index padded = roundUp(size, kLanes);
  gradient_.assign(padded, 0);
  own_.assign(padded, 0);
  raising_.assign(padded, -kNever);
  lowering_.assign(padded, kNever);
}

void Solver::set(Index i, const Variable& variable, float target, float own) {
  variables_[i] = variable;
  gradient_[i] = target;
  own_[i] = own;
  place(i, variable.beta);
}

void Solver::place(Index i, double beta) {
  variables_[i].beta = beta;
  raising_[i] = beta >= variables_[i].high ? -kNever : beta < 0 ? epsilon_ : -epsilon_;
  lowering_[i] = beta <= variables_[i].low ? kNever : beta > 0 ? -epsilon_ : epsilon_;
}

/// Takes these multiples of rows from the gradient, in double precision since they largely cancel.
void Solver::subtractRows(const Indices& rows, const std::vector<double>& factors) {
  if (!rows.empty()) {
    std::vector<double> sums(gradient_.begin(), gradient_.end());
    const Index size = std::ssize(sums);
    for (Index k = 0; k < std::ssize(rows); ++k) {
      const float* row = cache_.row(rows[k]);
      const double factor = factors[k];
      for (Index i = 0; i < size; ++i) sums[i] -= factor * row[i];
    }
    std::ranges::copy(sums, gradient_.begin());
  }
  extremes_ = advance(0, own_.data(), own_.data());
}

/// Updates the gradient for a step between the variables with these rows.
Solver::Extremes Solver::advance(float step, const float* raised, const float* lowered) {
  float* gradient = gradient_.data();
  const float* raising = raising_.data();
  const float* lowering = lowering_.data();
  Largest gain;
  Quad loss = splat(kNever);
  for (Index i = 0, size = size_; i < size; i += kLanes) {
    const Quad g = load(gradient + i) - step * (load(raised + i) - load(lowered + i));
    store(gradient + i, g);
    gain.see(g + load(raising + i));
    loss = smaller(loss, g + load(lowering + i));
  }
  const auto [most, where] = gain.found();
  loss = smaller(loss, __builtin_shufflevector(loss, loss, 2, 3, 0, 1));
  return {where, most, std::min(loss[0], loss[1])};
}

/// The variable to lower, given the row of the one to raise.
Index Solver::partnerOf(const float* row) const {
  const Quad gain = splat(extremes_.gain);
  const Quad own = splat(own_[extremes_.raised]);
  Largest merit;
  for (Index i = 0; i < size_; i += kLanes) {
    const Quad slope = larger(gain - (load(&gradient_[i]) + load(&lowering_[i])), Quad{});
    const Quad curvature = larger(own + load(&own_[i]) - (load(row + i) + load(row + i)), splat(kFlattest));
    merit.see(slope * slope / curvature);
  }
  return merit.found().second;
}

void Solver::step() {
  const Index i = extremes_.raised;
  const float* raised = cache_.row(i);
  const Index j = partnerOf(raised);
  const Variable& up = variables_[i];
  const Variable& down = variables_[j];
  // The rates change at 0, so a step ends there too.
  const double ceiling = up.beta < 0 ? 0 : up.high;
  const double floor = down.beta > 0 ? 0 : down.low;
  const double ideal =
      (extremes_.gain - (gradient_[j] + lowering_[j])) / std::max(own_[i] + own_[j] - 2 * raised[j], kFlattest);
  const double length = std::min(ideal, std::min(ceiling - up.beta, down.beta - floor));
  // A remainder that is only rounding would leave a variable free.
  const double reach = length * (1 + 1e-9);
  place(i, reach >= ceiling - up.beta ? ceiling : up.beta + length);
  place(j, reach >= down.beta - floor ? floor : down.beta - length);
  extremes_ = advance(static_cast<float>(length), raised, cache_.row(j));
}

/// If at most half of the variables could take part in a step now, solves for those alone.
void Solver::solveActive(float tolerance, Effort& effort) {
  Indices active;
  for (Index i = 0; i < size_; ++i) {
    if (gradient_[i] + raising_[i] >= extremes_.loss || gradient_[i] + lowering_[i] <= extremes_.gain)
      active.push_back(i);
  }
  const Index count = std::ssize(active);
  if (2 * count > size_) return;
  if (!inner_) inner_ = std::make_unique<Solver>();
  inner_->cacheBytes_ = cacheBytes_ / 2;
  inner_->reset(count, epsilon_, [&](Index k, float* out) {
    const float* row = cache_.row(active[k]);
    for (const Index i : active) *out++ = row[i];
  });
  for (Index k = 0; k < count; ++k) inner_->set(k, variables_[active[k]], gradient_[active[k]], own_[active[k]]);
  inner_->subtractRows({}, {});
  inner_->converge(tolerance, effort);

  Indices moved;
  std::vector<double> changes;
  for (Index k = 0; k < count; ++k) {
    if (inner_->beta(k) == beta(active[k])) continue;
    moved.push_back(active[k]);
    changes.push_back(inner_->beta(k) - beta(active[k]));
    place(active[k], inner_->beta(k));
  }
  subtractRows(moved, changes);
}

bool Solver::converge(float tolerance, Effort& effort) {
  constexpr Index kStepOverhead = 64;
  constexpr double kWorkPerReport = 2e7;
  while (extremes_.gap() >= tolerance && effort.work < effort.limit) {
    Index steps = 0;
    for (; steps < std::min<Index>(size_, 1000) && extremes_.gap() >= tolerance; ++steps) step();
    effort.work += static_cast<double>(steps) * (size_ + kStepOverhead);
    if (extremes_.gap() < tolerance) break;
    if (effort.onProgress && effort.work > effort.reportedAt + kWorkPerReport) {
      // The gap falls about geometrically, from 2.
      const double closed = std::log(extremes_.gap() / 2) / std::log(kTolerance / 2);
      effort.fraction = std::min(1.0, std::max({effort.fraction, closed, effort.work / effort.limit}));
      effort.reportedAt = effort.work;
      effort.onProgress({effort.fraction});
    }
    // The variables left out are checked again each time the gap has fallen tenfold.
    if (size_ > kStepOverhead / 2) solveActive(std::max(tolerance, extremes_.gap() / 10), effort);
  }
  return extremes_.gap() < tolerance;
}

bool Solver::solve(double mostWork, const OnProgress& onProgress) {
  Indices started;
  std::vector<double> betas;
  for (Index i = 0; i < size_; ++i) {
    if (beta(i) == 0) continue;
    started.push_back(i);
    betas.push_back(beta(i));
  }
  subtractRows(started, betas);
  Effort effort{onProgress, mostWork};
  return converge(kTolerance, effort);
}

double Solver::intercept() const {
  double sum = 0;
  Index free = 0;
  for (Index i = 0; i < size_; ++i) {
    if (beta(i) == 0 || raising_[i] != lowering_[i]) continue;
    sum += gradient_[i] + raising_[i];
    ++free;
  }
  return free > 0 ? sum / free : (extremes_.gain + extremes_.loss) / 2.0;
}

}  // namespace eigenpick::svm
