#include "criterion/prepared.h"

#include <utility>

#include "core/requirements.h"
#include "core/subset.h"
#include "criterion/accuracy.h"
#include "criterion/additive.h"
#include "criterion/gaussian.h"
#include "criterion/linear.h"

namespace eigenpick {
namespace {

using namespace criterion;

class Callback : public Criterion {
 public:
  explicit Callback(const Custom& custom) : custom_(custom) {}
  double score(const Indices& subset) override { return subset.empty() ? -kInfinity : custom_.evaluate(subset); }
  double candidateCost(Index size) const override { return 2000 + 50.0 * size; }

 private:
  const Custom& custom_;
};

const Dataset& samplesOf(const Input& input, const CriterionMethod& method) {
  if (const auto* data = std::get_if<Dataset>(&input)) return *data;
  fail(ErrorCode::InvalidData, "needs-samples", "\"{method}\" needs samples, not only means and covariances.",
       {{"method", nameOf(method)}});
}

Dataset keepingOnly(const Dataset& data, const Indices& columns) {
  Dataset blanked = data;
  for (const Index j : difference(firstIndices(data.columns()), columns)) {
    blanked.x.col(j).setZero();
    if (data.isCategory(j)) blanked.schema[j].levels.clear();
  }
  return blanked;
}

/// The correlations of the features and, as a last column, the target.
ClassStatistics withTarget(const Dataset& all, Warnings& warnings) {
  const LabelledRows data(all, LabelledRows::By::Target, warnings);
  requireQuantities(all);
  RowMatrix joined(data->rows(), data->columns() + 1);
  joined.leftCols(data->columns()) = data->x;
  joined.col(data->columns()) = data->target;
  return ClassStatistics::ofOneClass(joined);
}

std::optional<ClassStatistics> measure(const Input& input, const CriterionMethod& method, Warnings& warnings) {
  if (isOneOf<Custom, Accuracy>(method)) return std::nullopt;
  if (isOneOf<R2>(method)) return withTarget(samplesOf(input, method), warnings);
  const auto* data = std::get_if<Dataset>(&input);
  if (isOneOf<TotalScatter>(method) && data && !data->hasLabels()) {
    requireQuantities(*data);
    return ClassStatistics::ofOneClass(data->x);
  }
  ClassStatistics statistics = ClassStatistics::of(input, warnings);
  if (!isOneOf<TotalScatter>(method)) requireTwoClasses(statistics);
  return statistics;
}

}  // namespace

CriterionMethod criterionOrDefault(const std::optional<CriterionMethod>& given, const Input& input) {
  if (given) return *given;
  const auto* data = std::get_if<Dataset>(&input);
  return data && data->hasTarget() && !data->hasLabels() ? CriterionMethod(R2()) : Fisher();
}

const char* nameOf(const CriterionMethod& method) {
  return std::visit([](const auto& options) { return options.name; }, method);
}

PreparedCriterion::PreparedCriterion(const Input& input, CriterionMethod method, Indices columns, Warnings& warnings)
    : given_(input), method_(std::move(method)), columns_(std::move(columns)), warnings_(warnings) {
  if (const auto* custom = std::get_if<Custom>(&method_); custom && !custom->evaluate) {
    fail(ErrorCode::InvalidOption, "needs-evaluate", "A custom criterion needs an \"evaluate\" function.");
  }
  if (const auto* chernoff = std::get_if<Chernoff>(&method_)) requireRange("s", chernoff->s, 0, 1);
  if (const auto* data = std::get_if<Dataset>(&input); data && std::ssize(columns_) < data->columns()) {
    blanked_ = keepingOnly(*data, columns_);
  }
  statistics_ = measure(this->input(), method_, warnings);
  std::visit(
      [&](const auto& options) {
        if constexpr (requires { options.combine; }) pairs_.emplace(*statistics_, options.combine);
      },
      method_);
}

bool PreparedCriterion::isMonotone() const {
  if (const auto* custom = std::get_if<Custom>(&method_)) return custom->monotone;
  return !isOneOf<LogDetRatio, TraceRatio, Accuracy>(method_);
}

std::optional<Inverted> PreparedCriterion::inverted() const {
  if (isOneOf<Fisher, LogDetRatio, DetRatio, Mahalanobis>(method_)) return Inverted::Within;
  if (isOneOf<Bhattacharyya, Chernoff, JeffriesMatusita, Divergence>(method_)) return Inverted::EachClass;
  return std::nullopt;
}

Indices PreparedCriterion::separators() const {
  Indices found;
  for (const Index j : inverted() ? columns_ : Indices()) {
    if (statistics_->kinds[j] == ColumnKind::Separating) found.push_back(j);
  }
  return found;
}

bool PreparedCriterion::isSaturatedBy(const Indices& columns) const {
  if (!inverted()) return false;
  if (!pairs_ || !(pairs_->takesWorst() || isOneOf<JeffriesMatusita>(method_))) {
    return std::ranges::any_of(columns, [&](Index j) { return statistics_->kinds[j] == ColumnKind::Separating; });
  }
  return std::ranges::all_of(firstIndices(pairs_->count()),
                             [&](Index pair) { return pairs_->isSeparated(pair, columns); });
}

Indices PreparedCriterion::ordinary() const {
  return difference(columns_, difference(columns_, ordinaryColumns(*statistics_)));
}

void PreparedCriterion::settle(Index size, std::optional<double> given) {
  if (given) requireRange("shrinkage", *given, 0, 1);
  if (size > definedUpTo()) {
    fail(ErrorCode::InvalidOption, "singular-between",
         "\"log-det-ratio\" is undefined above {most} features with these classes, as det Sb is 0, and this needs "
         "{size}. Use fewer, or \"det-ratio\".",
         {{"most", definedUpTo()}, {"size", size}});
  }
  shrinkage_ = inverted() ? settleShrinkage(*statistics_, *inverted(), ordinary(), size, given) : 0;
}

Index PreparedCriterion::definedUpTo() const {
  return isOneOf<LogDetRatio>(method_) ? statistics_->classCount() - 1 : std::ssize(columns_);
}

Index PreparedCriterion::largestSubset() const {
  if (!inverted() || shrinkage_ > 0) return definedUpTo();
  return std::min(definedUpTo(), supportedColumns(*statistics_, *inverted()));
}

std::unique_ptr<Criterion> PreparedCriterion::make(bool setSeparatorsAside) {
  const auto covariances = [&] { return ShrunkCovariances(*statistics_, shrinkage_); };
  const auto pairs = [&] {
    ClassPairs copy = *pairs_;
    if (setSeparatorsAside) copy.separators.clear();
    return copy;
  };
  const auto ofScatter = [&](auto maker) {
    const ShrunkCovariances shrunk = covariances();
    return maker(shrunk.within(), shrunk.matchRows(statistics_->betweenFactor()));
  };
  using Made = std::unique_ptr<Criterion>;
  return std::visit(
      Overloaded{
          [&](const Fisher&) {
            return ofScatter([](auto m, Matrix h) { return makeTrace(std::move(m), std::move(h)); });
          },
          [&](const TotalScatter&) { return makeTotalScatter(*statistics_); },
          [&](const LogDetRatio&) { return ofScatter(makeLogDetRatio); },
          [&](const TraceRatio&) { return makeTraceRatio(*statistics_); },
          [&](const DetRatio&) { return ofScatter(makeDetRatio); },
          [&](const Euclidean&) { return makeEuclidean(*statistics_, *pairs_); },
          [&](const Mahalanobis&) { return makeMahalanobis(*statistics_, covariances(), pairs()); },
          [&](const Bhattacharyya&) { return makeChernoff(covariances(), pairs(), 0.5); },
          [&](const Chernoff& options) { return makeChernoff(covariances(), pairs(), options.s); },
          [&](const JeffriesMatusita&) { return makeJeffriesMatusita(covariances(), pairs()); },
          [&](const Divergence&) { return makeDivergence(covariances(), pairs()); },
          [&](const R2&) {
            const SharedCovariance correlations = covariances().within();
            return makeTrace(correlations, correlations->column(statistics_->dimension() - 1), 1);
          },
          [&](const Accuracy& options) { return makeAccuracy(samplesOf(input(), method_), options, warnings_); },
          [&](const Custom& options) -> Made { return std::make_unique<Callback>(options); },
      },
      method_);
}

}  // namespace eigenpick
