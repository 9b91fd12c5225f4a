#include "pipeline/pilot.h"

#include <cmath>

#include "core/requirements.h"
#include "core/sample.h"
#include "pipeline/stage.h"
#include "pipeline/tuned_steps.h"
#include "pipeline/validation_parts.h"

namespace eigenpick {
namespace {

constexpr double kPilotSeconds = 0.3;
constexpr double kFirstRows = 40;

/// A search, or a caller's function, gives way to a step that keeps as many columns and costs next to nothing.
StepMethod standIn(StepMethod step) {
  constexpr Index kTypicalCount = 10;
  const auto* search = std::get_if<SelectOptions>(&step);
  if (!search && !scorerOf<criterion::Custom>(step)) return step;
  SelectOptions cheap = search ? *search : SelectOptions();
  cheap.criterion = criterion::TotalScatter();
  cheap.search = search::Individual();
  cheap.count = countOf(step).value_or(kTypicalCount + std::ssize(cheap.include));
  cheap.onProgress = nullptr;
  return cheap;
}

Steps standIns(const Steps& steps, const Dataset& sample, const Dataset& data) {
  Steps cheap = stepsFor(steps, sample, data);
  for (StepMethod& step : cheap) step = standIn(std::move(step));
  return cheap;
}

struct Extrapolation {
  double seconds;
  /// The rows of the largest sample that was timed.
  double rows;
  bool isSure;
};

/// Doubles the sample until the time is spent or the table is near.
Extrapolation extrapolate(const Dataset& data, double budget, const std::function<void(const Dataset& sample)>& work) {
  const Stopwatch clock;
  const double rows = data.rows();
  double size = 0;
  double seconds = 0;
  double power = 2;
  for (double wanted = kFirstRows; size < rows / 4; wanted *= 2) {
    const Dataset sample = data.takeRows(sampleRows(data, wanted, kDefaultSeed));
    wanted = std::max<double>(wanted, sample.rows());
    const auto time = [&] {
      const Stopwatch own;
      work(sample);
      return std::max(own.seconds(), 1e-5);
    };
    double taken = 0;
    try {
      taken = time();
    } catch (const Error&) {
      // A method may refuse a few rows and take more.
      if (sample.rows() >= std::min(rows, 25 * kFirstRows)) throw;
      continue;
    }
    // A first run includes the compilation of its code.
    if (seconds == 0 && taken < budget / 4) taken = time();
    if (seconds > 0 && sample.rows() > size)
      power = std::clamp(std::log(taken / seconds) / std::log(sample.rows() / size), 1.0, 2.0);
    size = sample.rows();
    seconds = taken;
    if (clock.seconds() + seconds * std::exp2(power) > budget) break;
  }
  // Work on a wide table grows with the square of its rows. Once they outnumber the columns it may or may not.
  const double bend = size < data.columns() ? std::min<double>(rows, data.columns()) : rows;
  return {seconds * std::pow(bend / size, power) * std::pow(rows / bend, (1 + power) / 2), size, rows / bend < 100};
}

/// The searches among the steps, each on the sample as the steps before it leave it.
CostEstimate searchCosts(const Dataset& data, const Steps& given, const Extrapolation& pilot) {
  CostEstimate total{.certainty = pilot.isSure ? Certainty::Rough : Certainty::Unknown};
  const auto isSearch = [](const StepMethod& step) { return std::holds_alternative<SelectOptions>(step); };
  const Index end = given.rend() - std::find_if(given.rbegin(), given.rend(), isSearch);
  if (end == 0) return total;
  Dataset sample =
      data.takeRows(sampleRows(data, pilot.seconds < kPilotSeconds / 3 ? data.rows() : pilot.rows, kDefaultSeed));
  sample.schema = data.fullSchema();
  const double growth = static_cast<double>(data.rows()) / sample.rows();
  const Steps steps = firstOfEach(stepsFor(given, sample, data));
  for (Stage stage(std::move(sample), steps); stage.position() < end;) {
    const StepMethod& step = steps[stage.position()];
    if (isSearch(step)) {
      const CostEstimate cost = estimateGrown(stage.training(), std::get<SelectOptions>(stage.settled(step)), growth);
      total = {total.subsets + cost.subsets, total.evaluations + cost.evaluations, total.seconds + cost.seconds,
               std::max(total.certainty, cost.certainty)};
    }
    stage = stage.position() + 1 < end ? stage.after(stage.fit(standIn(step))) : stage.skipping();
  }
  return total;
}

CostEstimate estimateFit(const Dataset& data, const FitOptions& options) {
  requireShape(data);
  const Extrapolation pilot = extrapolate(data, kPilotSeconds, [&](const Dataset& sample) {
    fit(sample, {standIns(options.steps, sample, data), options.classifier});
  });
  CostEstimate total = searchCosts(data, options.steps, pilot);
  total.seconds += pilot.seconds;
  return total;
}

CostEstimate estimateValidation(const Dataset& data, const ValidateOptions& options) {
  const Experiment whole(data, options);
  const double folds = static_cast<double>(whole.plan.count) * whole.options.repeats;
  // A fast path predicts all the folds of a round at once.
  bool isFoldByFold = true;
  const auto firstFoldOf = [&](Index round) {
    return [&, round](const Dataset& sample) {
      ValidateOptions small = whole.options;
      small.steps = standIns(options.steps, sample, data);
      small.permutations = round;
      small.repeats = 1;
      if (small.test) {
        const double share = static_cast<double>(sample.rows()) / data.rows();
        small.test = std::make_shared<Dataset>(
            small.test->takeRows(sampleRows(*small.test, share * small.test->rows(), kDefaultSeed)));
      } else {
        small.folds = foldsFor(options.folds, sample, data);
      }
      const Experiment experiment(sample, std::move(small));
      const ValidationPart part = runShare(experiment, {round * experiment.plan.count, 1'000'000'000}, {});
      if (round == 0) isFoldByFold = !part.folds.empty();
    };
  };
  const double budget = options.permutations > 0 ? kPilotSeconds / 2 : kPilotSeconds;
  const Extrapolation pilot = extrapolate(data, budget, firstFoldOf(0));
  // Shuffles have no baseline and no curve.
  const double shuffled = options.permutations > 0 ? extrapolate(data, budget, firstFoldOf(1)).seconds : 0;

  CostEstimate total = searchCosts(data, options.steps, pilot);
  const double fits = folds * (1.0 + options.permutations);
  total.evaluations *= fits;
  total.seconds = fits * total.seconds + (isFoldByFold ? folds : 1) * (pilot.seconds + options.permutations * shuffled);
  return total;
}

}  // namespace

CostEstimate estimatePipeline(const Dataset& data, const PipelineJob& job) {
  if (job.fit.has_value() == job.validate.has_value()) {
    fail(ErrorCode::InvalidOption, "fit-or-validate", R"(Give either "fit" or "validate", not both.)");
  }
  return job.fit ? estimateFit(data, *job.fit) : estimateValidation(data, *job.validate);
}

}  // namespace eigenpick
