#include "pipeline/validation.h"

#include <algorithm>

#include "pipeline/fold_run.h"
#include "pipeline/pipeline.h"
#include "pipeline/report.h"

namespace eigenpick {
namespace {

using Listener = std::function<void(const ValidationProgress&)>;

/// Reports at most once for each hundredth of the work.
ValidationPart runFolds(const Experiment& experiment, Index share, Index shares, const Listener& onProgress) {
  const Index rounds = experiment.options.permutations + 1;
  Random random(experiment.options.seed);
  Dataset shuffled = rounds > 1 ? experiment.data : Dataset{};
  ValidationPart results;
  double reported = 0;
  Index turn = 0;
  if (onProgress) onProgress({0});
  for (Index round = 0; round < rounds; ++round) {
    if (round > 0) experiment.shuffleInto(shuffled, random);
    const Dataset& rows = round > 0 ? shuffled : experiment.data;
    const FoldAssignment folds = experiment.foldsFor(rows);
    for (Index fold = 0; fold < folds.count; ++fold, turn = (turn + 1) % shares) {
      if (turn == share) results.push_back(runFold(experiment, rows, folds, round, fold));
      const double fraction = (round + (fold + 1.0) / folds.count) / rounds;
      if (onProgress && (fraction >= reported + 0.01 || fraction == 1)) onProgress({reported = fraction});
    }
  }
  return results;
}

ValidationPart runShare(const Experiment& experiment, Index share, Index shares, const Listener& onProgress) {
  try {
    return runFolds(experiment, share, shares, onProgress);
  } catch (const Error& error) {
    // A fold numbers its own rows. A fit on all of them meets the same cell, and names the row as the user knows it.
    const bool namesRow =
        std::ranges::any_of(error.notice.values, [](const auto& value) { return value.first == "row"; });
    if (!namesRow) throw;
    fit(experiment.data, {experiment.options.steps});
    if (!experiment.options.test) throw;
    Notice inTest = error.notice;
    inTest.message = "test: " + inTest.message;
    inTest.values.emplace_back("file", "test");
    throw Error(error.code, std::move(inTest));
  }
}

}  // namespace

Validation validate(Dataset data, const ValidateOptions& options) {
  const Experiment experiment(std::move(data), options);
  return report(experiment, {runShare(experiment, 0, 1, options.onProgress)});
}

ValidationPart validateShare(Dataset data, const ShareOptions& options) {
  requireRange("shares", options.shares, 1, kInfinity);
  requireRange("share", options.share, 0, options.shares - 1);
  return runShare({std::move(data), options.options}, options.share, options.shares,
                  options.onProgress ? options.onProgress : options.options.onProgress);
}

Validation validateJoin(Dataset data, const JoinOptions& options) {
  return report({std::move(data), options.options}, options.parts);
}

}  // namespace eigenpick
