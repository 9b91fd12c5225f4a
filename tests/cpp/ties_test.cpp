#include "core/ties.h"

#include <gtest/gtest.h>

namespace eigenpick {
namespace {

TEST(Ties, TheLowestIndexWinsAmongScoresWithinOnePartInTenBillion) {
  const Vector scores{{1, 3, 3 + 1e-12, kInfinity, 3 + 1e-6}};
  EXPECT_EQ(bestFirst(scores), (Indices{3, 4, 1, 2, 0}));
  EXPECT_EQ(bestIndex(scores.head(3)), 1);
}

}  // namespace
}  // namespace eigenpick
