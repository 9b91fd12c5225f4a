#include "svm/training.h"

#include <algorithm>

#include "core/moments.h"
#include "core/subset.h"
#include "svm/interior_point.h"

namespace eigenpick::svm {
namespace {

/// Compares in single precision, which hides the rounding of earlier steps.
template <class Values>
bool precedes(const Values& a, const Values& b) {
  for (Index k = 0; k < a.size(); ++k) {
    if (static_cast<float>(a[k]) != static_cast<float>(b[k])) return a[k] < b[k];
  }
  return false;
}

Indices sortedBy(Index count, const std::function<bool(Index, Index)>& isBefore) {
  Indices order = firstIndices(count);
  std::ranges::stable_sort(order, isBefore);
  return order;
}

std::vector<Machine> machinesFor(const TrainingSet& set) {
  std::vector<Machine> machines;
  const Index classes = std::ssize(set.classes);
  if (classes == 0) machines.push_back({firstIndices(set.x.rows())});
  for (Index a = 0; a < classes; ++a) {
    for (Index b = a + 1; b < classes; ++b) {
      Indices& rows = machines.emplace_back().rows;
      rows.resize(set.starts[a + 1] - set.starts[a] + set.starts[b + 1] - set.starts[b]);
      const auto second = rows.begin() + (set.starts[a + 1] - set.starts[a]);
      std::iota(rows.begin(), second, set.starts[a]);
      std::iota(second, rows.end(), set.starts[b]);
    }
  }
  for (Machine& machine : machines) machine.betas.resize(machine.rows.size());
  return machines;
}

}  // namespace

TrainingSet::TrainingSet(const Dataset& data, Response by, const RowMatrix& centred) {
  const Index rows = data.rows();
  const bool hasClasses = by == Response::Classes;
  if (hasClasses) classes = distinct(data.labels);
  // A row is in a machine against each other class. Its coefficient is held as it is fitted, saved and handed over.
  const auto others = static_cast<double>(classes.size());
  requireMemory(3.0 * centred.size() + others * (4.0 * rows + 8 * others) + 3 * kKernelBytes / sizeof(double));

  const Floats lengths = centred.rowwise().squaredNorm().cwiseMin(1e38).cast<float>();
  const Indices order = sortedBy(rows, [&](Index a, Index b) {
    if (data.outcome(by, a) != data.outcome(by, b)) return data.outcome(by, a) < data.outcome(by, b);
    return lengths[a] != lengths[b] ? lengths[a] < lengths[b] : precedes(centred.row(a), centred.row(b));
  });
  x.resize(rows, centred.cols());
  if (!hasClasses) target.resize(rows);
  for (Index i = 0; i < rows; ++i) {
    x.row(i) = centred.row(order[i]);
    if (hasClasses) labels.push_back(data.labels[order[i]]);
    if (!hasClasses) target[i] = data.target[order[i]];
    if (i == 0 || (hasClasses && labels[i] != labels[i - 1])) starts.push_back(i);
  }
  starts.push_back(rows);
  columns = sortedBy(x.cols(), [&](Index a, Index b) { return precedes(x.col(a), x.col(b)); });
  if (hasClasses) return;

  const double low = target[0];
  const double width = target[rows - 1] - low;
  if (isConstant(low, target[rows - 1])) {
    targetMean = low;
    target.setZero();
    return;
  }
  targetMean = target.mean();
  target = (target.array() - targetMean) / width;
  const double spread = std::sqrt(target.squaredNorm() / (rows - 1));
  target /= spread;
  targetDeviation = spread * width;
}

Costs::Costs(const Dataset& data, Response by, ClassWeight rule)
    : epsilon(by == Response::Target ? 0.1 : 0),
      ofClass(by == Response::Target ? Vector() : classWeights(data, rule)) {}

void Trainer::useKernel(Kernel kernel, const Indices& columns, const OnProgress& onProgress) {
  kernel_ = kernel;
  columns_ = columns;
  whole_.resize(0, 0);
  if (suitsWholeMatrix(set_.x.rows(), std::ssize(columns)))
    whole_ = wholeMatrix(Points(set_.x, firstIndices(set_.x.rows()), columns, kernel), onProgress);
}

void Trainer::useFirstColumns(Index count, const Matrix& gram) {
  kernel_ = {false, 1};
  columns_ = firstIndices(count);
  whole_ = gram.cast<float>();
}

std::pair<Solver::Variable, double> Trainer::termsOf(const Machine& machine, Index k, const Costs& costs) const {
  const Index row = machine.rows[k];
  const double beta = machine.betas[k];
  // Beyond these, a cost acts as none or as infinite, and would leave the range of floats.
  const double c = std::clamp(costs.c * (set_.labels.empty() ? 1 : costs.ofClass[set_.labels[row]]), 1e-300, 1e20);
  if (set_.labels.empty()) return {{beta, -c, c}, set_.target[row]};
  if (set_.labels[row] == set_.labels[machine.rows[0]]) return {{beta, 0, c}, 1};
  return {{beta, -c, 0}, -1};
}

bool Trainer::fitDual(Machine& machine, const Costs& costs, double mostWork, const OnProgress& onProgress) {
  const Indices& rows = machine.rows;
  const Index size = std::ssize(rows);
  const Index firstRun = *std::ranges::upper_bound(set_.starts, rows[0]) - rows[0];
  std::optional<Points> points;
  if (whole_.size() == 0) points.emplace(set_.x, rows, columns_, kernel_);
  const auto own = [&](Index k) { return points ? points->own(k) : whole_(rows[k], rows[k]); };
  const auto source = [&](Index k, float* out) {
    if (points) return points->row(k, out);
    const auto values = whole_.col(rows[k]);
    Floats::Map(out, firstRun) = values.segment(rows[0], firstRun);
    if (firstRun < size) Floats::Map(out + firstRun, size - firstRun) = values.segment(rows[firstRun], size - firstRun);
  };
  solver_.reset(size, static_cast<float>(std::min(costs.epsilon, 1e30)), std::ref(source));
  for (Index k = 0; k < size; ++k) {
    const auto [variable, target] = termsOf(machine, k, costs);
    solver_.set(k, variable, static_cast<float>(target), own(k));
  }
  const bool converged = solver_.solve(mostWork, onProgress);
  double largestTerm = 0;
  for (Index k = 0; k < size; ++k) {
    machine.betas[k] = solver_.beta(k);
    largestTerm = std::max(largestTerm, std::abs(solver_.beta(k)) * own(k));
  }
  machine.intercept = solver_.intercept();
  machine.weights.resize(0);
  // Past this, the rounding of the kernel's values moves decisions by a good part of the margin.
  constexpr double kLargestTerm = 1e5;
  return converged && largestTerm <= kLargestTerm;
}

bool Trainer::fitPrimal(Machine& machine, const Costs& costs, const OnProgress& onProgress) const {
  const Index size = std::ssize(machine.rows);
  const Index width = std::ssize(columns_);
  requireMemory((width + 1.0) * 2 * (size + width));
  Matrix rows = Matrix::Ones(width + 1, size);
  std::vector<Hinge> hinges;
  for (Index k = 0; k < size; ++k) {
    rows.col(k).head(width) = kernel_.scale * set_.x.row(machine.rows[k]).head(width);
    const auto [variable, target] = termsOf(machine, k, costs);
    if (variable.high > 0) hinges.push_back({k, 1, target - costs.epsilon, variable.high});
    if (variable.low < 0) hinges.push_back({k, -1, -target - costs.epsilon, -variable.low});
  }
  const auto solution = solveInterior(rows, hinges, onProgress);
  if (!solution) return false;
  machine.weights = solution->plane.head(width) / kernel_.scale;
  machine.intercept = solution->plane[width];
  // The multipliers only approach their bounds, and a later start from them is quicker if they lie there.
  const double near = 1e-6 * solution->multipliers.maxCoeff();
  std::ranges::fill(machine.betas, 0);
  for (Index h = 0; h < std::ssize(hinges); ++h) {
    const auto& [k, sign, height, cost] = hinges[h];
    const double alpha = solution->multipliers[h];
    machine.betas[k] += sign * (alpha < near ? 0 : alpha > cost - near ? cost : alpha);
  }
  return true;
}

bool Trainer::fit(Machine& machine, const Costs& costs, const OnProgress& onProgress) {
  const double rows = std::ssize(machine.rows);
  const double width = std::ssize(columns_);
  const double mostWork = rows * (2e5 + 300 * rows);
  // The dual solver is usually the faster, so it first gets about half the time that the other would take.
  const double primalWork = width * width * (rows + width / 3) + rows * (50 * width + 2000);
  if (kernel_.isRbf || primalWork > 4 * mostWork) return fitDual(machine, costs, mostWork, onProgress);
  const bool reports = primalWork > 1e7;
  return fitDual(machine, costs, primalWork, partOf(onProgress, 0, 0.3)) ||
         fitPrimal(machine, costs, reports ? partOf(onProgress, 0.3, 1) : OnProgress());
}

bool Trainer::fit(std::vector<Machine>& machines, const Costs& costs, const OnProgress& onProgress) {
  constexpr Index kRowsPerReport = 2000;
  if (machines.empty()) machines = machinesFor(set_);
  const auto count = static_cast<double>(machines.size());
  bool converged = true;
  Index unreported = 0;
  for (Index m = 0; m < std::ssize(machines); ++m) {
    converged = fit(machines[m], costs, partOf(onProgress, m / count, (m + 1) / count)) && converged;
    unreported += std::ssize(machines[m].rows);
    if (!onProgress || unreported < kRowsPerReport) continue;
    onProgress({(m + 1) / count});
    unreported = 0;
  }
  return converged;
}

void findWeights(const Machine& machine, const RowMatrix& x, Vector& weights) {
  weights.setZero();
  // Four rows at a time spare most loads and stores of the sum.
  std::array<Index, 4> held{};
  Index count = 0;
  const auto term = [&](Index k) {
    return machine.betas[held[k]] * Vector::Map(x.row(machine.rows[held[k]]).data(), weights.size());
  };
  for (Index k = 0; k < std::ssize(machine.rows); ++k) {
    if (machine.betas[k] != 0) held[count++] = k;
    if (count < 4) continue;
    weights += term(0) + term(1) + term(2) + term(3);
    count = 0;
  }
  for (Index k = 0; k < count; ++k) weights += term(k);
}

OnProgress partOf(const OnProgress& whole, double from, double to) {
  if (!whole) return {};
  return [&whole, from, to](const Progress& part) { whole({from + part.fraction * (to - from)}); };
}

}  // namespace eigenpick::svm
