#include "classify/tuning.h"

#include "core/random.h"
#include "core/subset.h"
#include "core/ties.h"
#include "resample/held_out.h"

namespace eigenpick {
namespace {

constexpr Index kInnerFolds = 5;

template <class Method>
Method tune(Method method, const Examples& examples) {
  if constexpr (requires { method.withDefaults(examples); }) method = method.withDefaults(examples);
  const std::vector<Method> grid = gridOf(method);
  if (grid.size() == 1) return method;
  return grid[bestCandidate(examples, std::ssize(grid), [&](const Examples& training, const Dataset& heldOut) {
    const OnProgress none;
    const Queries queries{heldOut.x, classCountOf(training.data, training.by), none};
    if constexpr (requires { Method::predictEach(grid, training, queries); }) {
      return Method::predictEach(grid, training, queries);
    } else {
      std::vector<RowMatrix> predictions(grid.size());
      std::ranges::transform(grid, predictions.begin(),
                             [&](const Method& each) { return each.fit(training).predict(queries); });
      return predictions;
    }
  })];
}

}  // namespace

Index bestCandidate(const Examples& examples, Index count, const PredictEach& predictEach) {
  const Dataset& data = examples.data;
  if (data.rows() < 2 || distinct(data.groups).size() == 1) return 0;
  const Resampling plan(data, examples.by, kInnerFolds, kDefaultSeed);
  // A column for each candidate holds its label or value, so that all share one pass over the folds.
  requireMemory(static_cast<double>(data.rows()) * count);
  RowMatrix outcomes = RowMatrix::Constant(data.rows(), count, kMissing);
  predictHeldOut(outcomes, data, data, plan, [&](Index fold, const Dataset& training, const Dataset& heldOut) {
    if (examples.onProgress) examples.onProgress({fold / (plan.count + 1.0)});
    Warnings unused;
    const auto predictions = predictEach({training, plan.by, unused}, heldOut);
    RowMatrix found(heldOut.rows(), count);
    for (Index i = 0; i < found.rows(); ++i) {
      for (Index k = 0; k < count; ++k) found(i, k) = predicted(predictions[k], plan.by, i);
    }
    return found;
  });
  Vector merits = Vector::Zero(count);
  for (Index i = 0; i < data.rows(); ++i) {
    for (Index k = 0; k < count; ++k) {
      merits[k] -= std::isnan(outcomes(i, k)) ? kInfinity : lossOf(outcomes(i, k), data.outcome(plan.by, i), plan.by);
    }
  }
  return bestIndex(merits);
}

PredictorMethod tuned(const PredictorMethod& method, const Examples& examples) {
  return std::visit([&](const auto& options) -> PredictorMethod { return tune(options, examples); }, method);
}

}  // namespace eigenpick
