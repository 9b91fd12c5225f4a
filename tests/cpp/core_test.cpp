#include <gtest/gtest.h>

#include "core/spelling.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

TEST(Ties, TheLowestIndexWinsAmongScoresWithinOnePartInTenBillion) {
  const Vector scores{{1, 3, 3 + 1e-12, kInfinity, 3 + 1e-6}};
  EXPECT_EQ(bestFirst(scores), (Indices{3, 4, 1, 2, 0}));
  EXPECT_EQ(bestIndex(scores.head(3)), 1);
}

TEST(Spellings, MatchWhereOnlyOneNameCouldBeMeant) {
  EXPECT_EQ(matchSpellings({"True", " false", "ＴＲＵＥ", "maybe"}, {"FALSE", "TRUE"}), (Indices{1, 0, 1, -1}));
  EXPECT_EQ(matchSpellings({"aa", "Aa", "aA"}, {"AA", "Aa"}), (Indices{-1, 1, -1}));
  EXPECT_EQ(matchSpellings({"0.5", "1.1", "1.100"}, {"1.10", "0.50"}), (Indices{1, -1, -1}));
}

}  // namespace
}  // namespace eigenpick
