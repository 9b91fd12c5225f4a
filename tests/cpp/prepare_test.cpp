#include <gtest/gtest.h>

#include "pipeline/model.h"
#include "tables.h"

namespace eigenpick {
namespace {

TEST(OneHot, MakesNoNameThatExists) {
  const Dataset data{.x = RowMatrix{{0, 7}, {1, 8}}, .schema = {{"c", {"p", "q"}}, {"c=p"}}};
  const Dataset encoded = transform(fit(data, {{step::OneHot()}}), data);
  EXPECT_EQ(namesOf(encoded.schema), (std::vector<std::string>{"c=p (2)", "c=q", "c=p"}));
  EXPECT_EQ(distance(encoded.x, RowMatrix{{1, 0, 7}, {0, 1, 8}}), 0);
}

TEST(Preparation, RefusesAModelWhoseColumnsDoNotFit) {
  const Dataset data = simulated();
  ScaleModel model = step::Standardize().fit(data);
  model.columns.back() = 5;
  EXPECT_EQ(refusal([&] { model.apply(data); }), "damaged-model");
}

}  // namespace
}  // namespace eigenpick
