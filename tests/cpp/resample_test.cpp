#include <gtest/gtest.h>

#include <set>

#include "core/requirements.h"
#include "resample/held_out.h"
#include "resample/shuffles.h"
#include "tables.h"

namespace eigenpick {
namespace {

/// The classes with several groups that all lie in one fold.
Index confinedClasses(const Dataset& data, const Indices& foldOfRow) {
  Index count = 0;
  for (Index c = 0; c < std::ssize(data.classes); ++c) {
    std::set<Index> folds;
    std::set<Index> groups;
    for (Index i = 0; i < data.rows(); ++i) {
      if (data.labels[i] != c) continue;
      folds.insert(foldOfRow[i]);
      groups.insert(data.groups[i]);
    }
    count += groups.size() > 1 && folds.size() == 1;
  }
  return count;
}

TEST(Resampling, KeepsEveryClassInTrainingWheneverSomeFoldsDo) {
  constexpr Index kGroups = 6;
  for (Index seed = 0; seed < 300; ++seed) {
    Random random(seed);
    Dataset data{.x = RowMatrix::Zero(12, 1), .classes = {"a", "b", "c", "d", "e"}};
    for (Index i = 0; i < 12; ++i) {
      data.labels.push_back(random.below(5));
      data.groups.push_back(i < kGroups ? i : random.below(kGroups));
    }
    Index fewest = 5;
    for (Index split = 1; split < (1 << kGroups) - 1; ++split) {
      Indices folds = data.groups;
      for (Index& fold : folds) fold = split >> fold & 1;
      fewest = std::min(fewest, confinedClasses(data, folds));
    }
    EXPECT_EQ(confinedClasses(data, Resampling(data, Response::Classes, Index{2}, seed).ofRow), fewest) << seed;
  }
}

TEST(Shuffles, KeepTheSizesOfTheClassesInEachGivenFold) {
  Dataset data{.x = RowMatrix::Zero(40, 1), .classes = {"a", "b"}};
  Indices folds;
  for (Index subject = 0; subject < 20; ++subject) {
    for (Index copy = 0; copy < (subject % 2 ? 3 : 1); ++copy) {
      data.labels.push_back(subject % 2);
      data.groups.push_back(subject);
      folds.push_back(subject < 6 ? 0 : 1);
    }
  }
  Shuffles shuffles(data, Response::Classes, folds, 1);
  EXPECT_EQ(shuffles.trimmed(), 20);
  const Resampling plan(shuffles.rows(), Response::Classes, folds, 1);
  std::set<Indices> seen;
  for (int round = 0; round < 10; ++round) {
    shuffles.shuffle();
    seen.insert(shuffles.rows().labels);
    EXPECT_EQ(classSizes(shuffles.rows().takeRows(plan.heldOut(0))), (Indices{3, 3}));
    EXPECT_EQ(classSizes(shuffles.rows().takeRows(plan.heldOut(1))), (Indices{7, 7}));
  }
  EXPECT_GT(seen.size(), 5);
}

TEST(Scorer, TakesEachFoldsRSquaredAgainstItsOwnVariance) {
  const Dataset data{.x = RowMatrix::Zero(5, 1), .target = Vector{{1, 3, 10, 14, 7}}};
  const Scorer scorer(data, Resampling(data, Response::Target, Indices{0, 0, 1, 1, 2}, 1));
  // The sums of squares are 2, 8 and 0 inside the folds, and 110 in all.
  EXPECT_LT(distance(scorer.byFold(Vector{{1, 2, 11}}), Vector{{0.5, 0.75, 0.5}}), 1e-15);
  EXPECT_DOUBLE_EQ(scorer.overall(Vector{{1, 2, 11}}), 1 - 14.0 / 110);
}

}  // namespace
}  // namespace eigenpick
