#include "criterion/prepared.h"

#include <utility>

#include "core/requirements.h"
#include "core/subset.h"

namespace eigenpick {
namespace {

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
  const LabelledRows data(all, Response::Target, warnings);
  requireQuantities(all);
  RowMatrix joined(data->rows(), data->columns() + 1);
  joined.leftCols(data->columns()) = data->x;
  joined.col(data->columns()) = data->target;
  return ClassStatistics::ofOneClass(joined);
}

std::optional<ClassStatistics> measure(const Input& input, const CriterionMethod& method, Warnings& warnings) {
  const CriterionTraits traits = traitsOf(method);
  const auto* data = std::get_if<Dataset>(&input);
  if (traits.evidence == Evidence::Columns) return std::nullopt;
  if (traits.evidence != Evidence::Moments && !data) {
    fail(ErrorCode::InvalidData, "needs-samples", "\"{method}\" needs samples, not only means and covariances.",
         {{"method", nameOf(method)}});
  }
  if (traits.evidence == Evidence::Rows) return std::nullopt;
  if (traits.evidence == Evidence::Correlations) return withTarget(*data, warnings);
  if (traits.needs == Needs::Nothing && data && !data->hasLabels()) {
    requireQuantities(*data);
    return ClassStatistics::ofOneClass(data->x);
  }
  ClassStatistics statistics = ClassStatistics::of(input, warnings);
  if (traits.needs == Needs::Classes) requireTwoClasses(statistics);
  return statistics;
}

}  // namespace

CriterionMethod criterionOrDefault(const std::optional<CriterionMethod>& given, const Input& input) {
  if (given) return *given;
  const auto* data = std::get_if<Dataset>(&input);
  return data && data->response() == Response::Target ? CriterionMethod(criterion::R2()) : criterion::Fisher();
}

PreparedCriterion::PreparedCriterion(const Input& input, CriterionMethod method, Indices columns, Warnings& warnings)
    : traits(traitsOf(method)),
      given_(input),
      method_(std::move(method)),
      columns_(std::move(columns)),
      warnings_(warnings) {
  if (const auto* data = std::get_if<Dataset>(&input); data && std::ssize(columns_) < data->columns()) {
    blanked_ = keepingOnly(*data, columns_);
  }
  statistics_ = measure(this->input(), method_, warnings);
  std::visit(
      [&]<class Method>(const Method& options) {
        if constexpr (Method::traits.isPairwise()) pairs_.emplace(*statistics_, options.combine);
      },
      method_);
}

bool PreparedCriterion::isMonotone() const {
  return std::visit(
      []<class Method>(const Method& options) {
        if constexpr (Method::traits.monotone == Monotone::Vouched) return options.monotone;
        return Method::traits.monotone == Monotone::Yes;
      },
      method_);
}

Indices PreparedCriterion::separators() const {
  Indices found;
  for (const Index j : inverts() ? columns_ : Indices()) {
    if (statistics_->kinds[j] == ColumnKind::Separating) found.push_back(j);
  }
  return found;
}

bool PreparedCriterion::isSaturatedBy(const Indices& columns) const {
  if (!inverts()) return false;
  if (pairs_ && (pairs_->takesWorst() || traits.span == Span::BoundedPairs)) return pairs_->areAllSeparatedBy(columns);
  return std::ranges::any_of(columns, [&](Index j) { return statistics_->kinds[j] == ColumnKind::Separating; });
}

Indices PreparedCriterion::ordinary() const {
  return difference(columns_, difference(columns_, ordinaryColumns(*statistics_)));
}

void PreparedCriterion::settle(Index size, std::optional<double> given) {
  if (given) requireRange("shrinkage", *given, 0, 1);
  if (size > definedUpTo()) {
    fail(ErrorCode::InvalidOption, "singular-between",
         "\"{criterion}\" is undefined above {most} features with these classes, as det Sb is 0, and this needs "
         "{size}. Use fewer, or \"det-ratio\".",
         {{"criterion", nameOf(method_)}, {"most", definedUpTo()}, {"size", size}});
  }
  shrinkage_ = inverts() ? settleShrinkage(*statistics_, traits.inverts, ordinary(), size, given) : 0;
}

Index PreparedCriterion::definedUpTo() const {
  return traits.span == Span::FewerThanClasses ? statistics_->classCount() - 1 : std::ssize(columns_);
}

Index PreparedCriterion::regularUpTo() const {
  if (traits.evidence == Evidence::Correlations) return supportedColumns(*statistics_, Inverted::Within);
  return inverts() && shrinkage_ <= kRidge ? supportedColumns(*statistics_, traits.inverts) : std::ssize(columns_);
}

std::unique_ptr<Criterion> PreparedCriterion::make(bool setSeparatorsAside) {
  std::optional<ClassPairs> pairs = pairs_;
  if (pairs && setSeparatorsAside) pairs->separators.clear();
  const Ingredients from{std::get_if<Dataset>(&input()), statistics_ ? &*statistics_ : nullptr,
                         pairs ? &*pairs : nullptr, shrinkage_, warnings_};
  return std::visit([&](const auto& method) { return method.make(from); }, method_);
}

}  // namespace eigenpick
