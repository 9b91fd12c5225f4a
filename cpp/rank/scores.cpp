#include "rank/scores.h"

#include "core/leak.h"
#include "core/moments.h"

namespace eigenpick::ranking {

Supervised::Supervised(const Dataset& all, Response by, Warnings& warnings)
    : hasClasses(by == Response::Classes), rows_(all, by, warnings) {
  requireComplete(all);
  const Index rows = data().rows();
  Indices firstOfClass(data().classes.size());
  Index lowest = 0;
  Index highest = 0;
  outcome.resize(rows);
  for (Index i = rows - 1; i >= 0; --i) {
    outcome[i] = hasClasses ? static_cast<double>(data().labels[i]) : data().target[i];
    if (hasClasses) firstOfClass[data().labels[i]] = i;
  }
  for (Index i = 0; i < rows; ++i) {
    if (outcome[i] < outcome[lowest]) lowest = i;
    if (outcome[i] > outcome[highest]) highest = i;
  }
  for (Index j = 0; j < data().columns(); ++j) {
    if (hasClasses && followsClass(j, firstOfClass)) {
      warnings.push_back(leakNotice(data().name(j)));
    } else if (!hasClasses && followsTarget(j, lowest, highest)) {
      warnings.push_back(notice("copies-target", "\"{column}\" predicts the target exactly. It may be a copy of it.",
                                {{"column", data().name(j)}}));
    }
  }
}

bool Supervised::followsClass(Index column, const Indices& firstOfClass) const {
  const auto x = data().x.col(column);
  const auto same = [](double a, double b) { return isConstant(std::min(a, b), std::max(a, b)); };
  bool varies = false;
  for (Index i = 0; i < x.size(); ++i) {
    if (!same(x[i], x[firstOfClass[data().labels[i]]])) return false;
    varies = varies || !same(x[i], x[0]);
  }
  return varies;
}

bool Supervised::followsTarget(Index column, Index lowest, Index highest) const {
  const auto x = data().x.col(column);
  const double rise = x[highest] - x[lowest];
  if (isConstant(std::min(x[lowest], x[highest]), std::max(x[lowest], x[highest]))) return false;
  // Wide enough for a copy that was saved with six or seven digits.
  constexpr double kTolerance = 1e-6;
  for (Index i = 0; i < x.size(); ++i) {
    const double share = (outcome[i] - outcome[lowest]) / (outcome[highest] - outcome[lowest]);
    if (std::abs((x[i] - x[lowest]) / rise - share) > kTolerance) return false;
  }
  return true;
}

Ranges::Ranges(const RowMatrix& x) : low(x.row(0)), width(low) {
  for (Index i = 1; i < x.rows(); ++i) {
    const auto row = x.row(i).transpose().array();
    low = low.min(row);
    width = width.max(row);
  }
  for (Index j = 0; j < x.cols(); ++j) width[j] = isConstant(low[j], width[j]) ? 0 : width[j] - low[j];
}

}  // namespace eigenpick::ranking
