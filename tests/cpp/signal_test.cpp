#include <gtest/gtest.h>

#include "signal/extract.h"
#include "tables.h"

namespace eigenpick {
namespace {

TEST(Extraction, MeasuresATriangle) {
  const Recordings recordings{{"S"}, {RowMatrix{{1}, {5}, {kMissing}, {1}}}, {{0, 1, 2, 3}}};
  const Recipe recipe{
      .fillGaps = true,
      .features = {CurveFeature::Maximum, CurveFeature::Area, CurveFeature::SteepestFall, CurveFeature::TimeToPeak}};
  EXPECT_LT(distance(extract(recordings, recipe).x, RowMatrix{{4, 6, -2, 1}}), 1e-15);
}

TEST(Extraction, StaysInsideShortCurves) {
  for (Index points = 2; points < 7; ++points) {
    const Recordings recordings{{"S"}, {RowMatrix(Vector::LinSpaced(points, 1, 2))}};
    const Recipe recipe{
        .smooth = 5, .length = 9, .features = {CurveFeature::Points, CurveFeature::Fourier, CurveFeature::SteadyState}};
    EXPECT_TRUE(extract(recordings, recipe).x.allFinite());
  }
}

}  // namespace
}  // namespace eigenpick
