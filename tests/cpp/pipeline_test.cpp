#include <gtest/gtest.h>

#include "pipeline/model.h"
#include "pipeline/validation_parts.h"
#include "tables.h"

namespace eigenpick {
namespace {

TEST(Validation, MergesItsPartsIntoTheWholeResult) {
  Dataset data = simulated();
  for (Index i = 0; i < data.rows(); ++i) data.groups.push_back(i < 12 ? i % 6 : i);
  for (const Steps& steps : {Steps{RankOptions{.count = 2}}, Steps{}}) {
    const ValidateOptions options{
        .steps = steps, .folds = steps.empty() ? Folds(LeaveOut::One) : Index{4}, .permutations = 3};
    std::vector<ValidationPart> parts;
    for (const Share& share : SplitValidation::plan(data, options, 3))
      parts.push_back(SplitValidation::part(data, options, share, {}));
    const Validation merged = SplitValidation::merge(data, options, parts);
    const Validation whole = validate(data, options);
    EXPECT_EQ(merged.predictions, whole.predictions);
    EXPECT_EQ(distance(merged.selectionFrequency, whole.selectionFrequency), 0);
    EXPECT_EQ(distance(merged.permutation->scores, whole.permutation->scores), 0);
    parts.pop_back();
    EXPECT_EQ(refusal([&] { SplitValidation::merge(data, options, parts); }), "parts-do-not-fit");
  }
}

TEST(Pipeline, NeedsOnlyTheColumnsThatReachItsOutput) {
  const Dataset data = simulated();
  const SelectOptions keep{.count = 1, .include = {Index{3}}};
  EXPECT_EQ(fit(data, {{step::Standardize(), keep}}).needed, Indices{3});
  EXPECT_EQ(fit(data, {{step::Snv{{{{Index{1}, Index{3}, Index{4}}}}}, keep}}).needed, (Indices{1, 3, 4}));
  EXPECT_EQ(fit(data, {{PcaOptions(), keep}}).needed, firstIndices(5));
}

}  // namespace
}  // namespace eigenpick
