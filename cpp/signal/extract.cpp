#include "signal/extract.h"

#include <algorithm>
#include <cmath>

namespace eigenpick {
namespace {

/// Recordings whose durations differ by more than this share are warned of.
constexpr double kUnequalDurations = 0.05;

bool wants(const Recipe& recipe, CurveFeature feature) { return std::ranges::count(recipe.features, feature) > 0; }

/// How many columns a feature gives for one sensor.
Index widthOf(CurveFeature feature, const Recipe& recipe, Index points) {
  if (feature == CurveFeature::Points) return points;
  return feature == CurveFeature::Fourier ? recipe.harmonics : 1;
}

Schema nameFeatures(const Recipe& recipe, const std::vector<std::string>& sensors, Index points) {
  Schema schema;
  for (const std::string& sensor : sensors) {
    for (const CurveFeature feature : recipe.features) {
      const bool isPoint = feature == CurveFeature::Points;
      const std::string name = sensor + " " + (isPoint ? "point" : enumNames(feature)[static_cast<int>(feature)]);
      for (Index k = 1; k <= widthOf(feature, recipe, points); ++k) {
        schema.push_back(
            {isPoint || feature == CurveFeature::Fourier ? name + " " + std::to_string(k) : name, {}, sensor});
      }
    }
  }
  return schema;
}

/// The `k`-th column of a feature, from 0.
double measure(CurveFeature feature, Index k, Points values, Points times, const Recipe& recipe,
               const FourierMagnitudes& fourier) {
  switch (feature) {
    case CurveFeature::Maximum:
      return std::ranges::max(values);
    case CurveFeature::Minimum:
      return std::ranges::min(values);
    case CurveFeature::Mean:
      return meanOf(values);
    case CurveFeature::SteadyState:
      return meanOf(values.last(std::max(1L, std::lround(recipe.steadyShare * static_cast<double>(values.size())))));
    case CurveFeature::Area:
      return areaUnder(values, times);
    case CurveFeature::SteepestRise:
      return steepestSlope(values, times, 1);
    case CurveFeature::SteepestFall:
      return steepestSlope(values, times, -1);
    case CurveFeature::TimeToPeak:
      return timeToPeak(values, times);
    case CurveFeature::Fourier:
      return fourier(values, k + 1);
    case CurveFeature::Points:
      break;
  }
  return values[k];
}

}  // namespace

Extraction extract(const Recordings& recordings, Recipe recipe) {
  const Indices sensors = chooseSensors(recordings, recipe);
  const Index rows = std::ssize(recordings.curves);
  const bool wantsFourier = wants(recipe, CurveFeature::Fourier);
  Extraction result;
  Series durations;
  Index firstPoints = 0;
  for (Index i = 0; i < rows; ++i) {
    const CorrectedRecording recording(recordings, i, recipe);
    const Series& times = recording.times();
    const Index points = std::ssize(times);
    if (wantsFourier) requireRange("harmonics", recipe.harmonics, 1, std::floor(static_cast<double>(points) / 2));
    if (i == 0) {
      firstPoints = points;
      result.schema = nameFeatures(recipe, recipe.sensors.value(), points);
      requireMemory(static_cast<double>(rows) * static_cast<double>(result.schema.size()));
      result.x.resize(rows, std::ssize(result.schema));
    } else if (points != firstPoints && wants(recipe, CurveFeature::Points)) {
      fail(
          ErrorCode::InvalidOption, "unequal-lengths",
          "Recording \"{recording}\" has {points} points and the first has {expected}. For \"points\", set \"length\".",
          {{"recording", recordings.name(i)}, {"points", points}, {"expected", firstPoints}});
    }
    const FourierMagnitudes fourier(wantsFourier ? points : 0);
    double* cell = result.x.row(i).data();
    for (const Index sensor : sensors) {
      const Series values = recording.curve(sensor);
      for (const CurveFeature feature : recipe.features) {
        const Index width = widthOf(feature, recipe, points);
        for (Index k = 0; k < width; ++k) *cell++ = measure(feature, k, values, times, recipe, fourier);
      }
    }
    durations.push_back(times.back() - times.front());
  }
  const auto [shortest, longest] = std::ranges::minmax(durations);
  if (longest - shortest > kUnequalDurations * longest) {
    result.warnings.push_back(notice("unequal-durations",
                                     "The recordings last from {shortest} to {longest}, and features such as the area "
                                     "depend on that. Set \"window\" to compare like with like.",
                                     {{"shortest", shortest}, {"longest", longest}}));
  }
  result.recipe = std::move(recipe);
  return result;
}

}  // namespace eigenpick
