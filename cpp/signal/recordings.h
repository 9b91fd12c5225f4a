// The response curves of a sensor array, and their correction.
#pragma once

#include "core/error.h"
#include "signal/curve.h"
#include "signal/recipe.h"

namespace eigenpick {

struct Recordings {
  std::vector<std::string> sensors;
  /// One for each recording: a row per time, a column per sensor.
  std::vector<RowMatrix> curves;
  /// The rising times of each recording's rows. Empty for 0, 1, 2, …
  std::vector<Series> times{};
  /// For messages. May be empty.
  std::vector<std::string> rowNames{};
  EIGENPICK_FIELDS(sensors, curves, times, rowNames)

  /// A recording's name, or its index.
  std::string name(Index recording) const;
};

/// Checks both, and gives the columns of the recipe's sensors. The recipe then lists its sensors.
Indices chooseSensors(const Recordings& recordings, Recipe& recipe);

/// One recording under a recipe. Both must have passed `chooseSensors`.
class CorrectedRecording {
 public:
  CorrectedRecording(const Recordings& recordings, Index recording, const Recipe& recipe);

  /// After resampling, counted from the recording's first point. At least two.
  const Series& times() const { return times_; }
  Series curve(Index sensor) const;

 private:
  /// The rows from `first` up to `end`.
  struct Rows {
    Index first;
    Index end;
    Points of(const Series& series) const { return Points(series).subspan(first, end - first); }
  };

  Rows rowsIn(const TimeWindow& window, const char* option, Index least) const;
  Series measured(Index sensor) const;
  void correct(Series& values, Index sensor) const;
  Series thinned(const Series& series) const;

  const Recordings& recordings_;
  Index recording_;
  const Recipe& recipe_;
  Series allTimes_;
  Rows kept_{};
  Series times_;
};

/// The curves that `extract` takes its features from.
Recordings correct(const Recordings& recordings, Recipe recipe);

}  // namespace eigenpick
