#include <gtest/gtest.h>

#include "criterion/score.h"
#include "tables.h"

namespace eigenpick {
namespace {

TEST(Criteria, AreContinuousAsAColumnBecomesASum) {
  for (const CriterionMethod& method :
       std::vector<CriterionMethod>{criterion::Fisher(), criterion::Bhattacharyya(), criterion::R2()}) {
    Dataset data = simulated(30, 3);
    const Vector own = data.x.col(2);
    const double withOwn = score(data, {method});
    const double without = score(data, {method, {{Index{0}, Index{1}}}});
    double last = withOwn;
    for (double part = 1e-2; part > 1e-9; part /= 1.5) {
      data.x.col(2) = data.x.col(0) + data.x.col(1) + part * own;
      const double value = score(data, {method});
      EXPECT_LT(std::abs(value - last), 0.3 * (withOwn - without)) << nameOf(method) << " at " << part;
      EXPECT_NEAR(score(data.takeColumns({2, 1, 0}), {method}), value, 1e-3 * value);
      last = value;
    }
    EXPECT_NEAR(last, without, 1e-6 * without);
  }
}

}  // namespace
}  // namespace eigenpick
