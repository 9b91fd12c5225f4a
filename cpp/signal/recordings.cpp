#include "signal/recordings.h"

#include <algorithm>
#include <cmath>

#include "core/dataset.h"
#include "core/requirements.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

/// A baseline below this share of the curve's size is zero but for rounding.
constexpr double kZeroBaseline = 1e-12;
/// The squares of smaller deviations would vanish.
constexpr double kSmallestRange = 1 / kLargestValue;

void requireCount(const char* part, std::size_t length, std::size_t expected) {
  if (length == expected) return;
  fail(ErrorCode::InvalidData, "recordings-mismatch",
       "\"{part}\" has {length} entries, but the curves call for {expected}.",
       {{"part", part}, {"length", length}, {"expected", expected}});
}

}  // namespace

std::string Recordings::name(Index recording) const {
  return rowNames.empty() ? formatNumber(static_cast<double>(recording)) : rowNames[recording];
}

Indices chooseSensors(const Recordings& recordings, Recipe& recipe) {
  requireValid(recipe);
  const auto& [sensors, curves, times, rowNames] = recordings;
  if (!recipe.sensors) recipe.sensors = sensors;
  if (curves.empty() || recipe.sensors->empty()) {
    fail(ErrorCode::InvalidData, "no-curves", "There are no \"curves\", or no \"sensors\". readRecordings gives both.");
  }
  if (!rowNames.empty()) requireCount("rowNames", rowNames.size(), curves.size());
  if (!times.empty()) requireCount("times", times.size(), curves.size());
  for (Index i = 0; i < std::ssize(curves); ++i) {
    requireCount("sensors", sensors.size(), curves[i].cols());
    if (!times.empty()) requireCount("times", times[i].size(), curves[i].rows());
  }
  Schema schema;
  for (const std::string& sensor : sensors) schema.push_back({sensor});
  return resolveColumns("sensors", {recipe.sensors->begin(), recipe.sensors->end()}, schema);
}

CorrectedRecording::CorrectedRecording(const Recordings& recordings, Index recording, const Recipe& recipe)
    : recordings_(recordings), recording_(recording), recipe_(recipe), allTimes_(recordings.curves[recording].rows()) {
  const Series* given = recordings.times.empty() ? nullptr : &recordings.times[recording];
  for (Index i = 0; i < std::ssize(allTimes_); ++i) {
    allTimes_[i] = given != nullptr ? (*given)[i] - given->front() : static_cast<double>(i);
    if (allTimes_[i] <= kLargestValue && (i == 0 || allTimes_[i] > allTimes_[i - 1])) continue;
    fail(ErrorCode::InvalidData, "time-not-rising",
         "In recording \"{recording}\", the time of point {point} is missing or no later than the one before.",
         {{"recording", recordings.name(recording)}, {"point", i}});
  }
  kept_ = rowsIn(recipe.window, "window", 2);
  if (recipe.length) {
    requireMemory(static_cast<double>(*recipe.length) * static_cast<double>(recordings.curves.size()) *
                  static_cast<double>(recipe.sensors->size() + 4));
    for (Index i = 0; i < *recipe.length; ++i) {
      const double share = static_cast<double>(i) / static_cast<double>(*recipe.length - 1);
      times_.push_back(std::lerp(allTimes_[kept_.first], allTimes_[kept_.end - 1], share));
    }
  } else {
    requireRange("every", recipe.every, 1, kept_.end - kept_.first - 1);
    times_ = thinned(allTimes_);
  }
}

CorrectedRecording::Rows CorrectedRecording::rowsIn(const TimeWindow& window, const char* option, Index least) const {
  const auto countWhile = [&](auto holds) {
    return std::ranges::partition_point(allTimes_, holds) - allTimes_.begin();
  };
  // Times such as Unix timestamps were rounded at their own size, before the first was taken from them.
  const bool isTimed = !recordings_.times.empty() && !allTimes_.empty();
  const double slack =
      isTimed ? 2 * std::numeric_limits<double>::epsilon() * std::abs(recordings_.times[recording_][0]) : 0;
  const Rows rows{countWhile([&](double time) { return exceeds(window.from.value_or(-kInfinity), time + slack); }),
                  countWhile([&](double time) { return !exceeds(time - slack, window.to.value_or(kInfinity)); })};
  if (rows.end - rows.first >= least) return rows;
  fail(std::ssize(allTimes_) < least ? ErrorCode::InvalidData : ErrorCode::InvalidOption, "too-few-points",
       "Recording \"{recording}\" lasts from 0 to {duration}, and has fewer than {least} points in \"{option}\".",
       {{"recording", recordings_.name(recording_)},
        {"duration", allTimes_.empty() ? 0 : allTimes_.back()},
        {"least", least},
        {"option", option}});
}

Series CorrectedRecording::measured(Index sensor) const {
  const RowMatrix& curves = recordings_.curves[recording_];
  Series values(curves.rows());
  Index firstGap = -1;
  for (Index i = 0; i < curves.rows(); ++i) {
    values[i] = curves(i, sensor);
    if (std::isnan(values[i]) && firstGap < 0) firstGap = i;
    if (std::abs(values[i]) > kLargestValue) {
      fail(ErrorCode::InvalidData, "point-too-large",
           "In recording \"{recording}\", point {point} of \"{sensor}\" is not within ±1e100.",
           {{"recording", recordings_.name(recording_)}, {"sensor", recordings_.sensors[sensor]}, {"point", i}});
    }
  }
  if (firstGap < 0 || (recipe_.fillGaps && fillGaps(values, allTimes_))) return values;
  fail(ErrorCode::MissingValue, "missing-point",
       "In recording \"{recording}\", \"{sensor}\" lacks point {point}. Set \"fillGaps\", or leave out a sensor that "
       "has no values.",
       {{"recording", recordings_.name(recording_)}, {"sensor", recordings_.sensors[sensor]}, {"point", firstGap}});
}

void CorrectedRecording::correct(Series& values, Index sensor) const {
  if (recipe_.correction == Correction::None) return;
  const auto [low, high] = std::ranges::minmax(values);
  double offset = low;
  double scale = 1;
  if (recipe_.correction == Correction::MinMax) {
    if (high > low) scale = high - low;
  } else if (recipe_.correction == Correction::Standardize) {
    if (high - low > kSmallestRange) {
      offset = meanOf(values);
      double squares = 0;
      for (const double value : values) squares += (value - offset) * (value - offset);
      scale = std::sqrt(squares / static_cast<double>(values.size() - 1));
    }
  } else {
    if (const auto* window = std::get_if<TimeWindow>(&recipe_.baseline)) {
      offset = meanOf(rowsIn(*window, "baseline", 1).of(values));
    }
    if (recipe_.correction != Correction::Difference) scale = offset;
    if (recipe_.correction != Correction::Difference && std::abs(scale) <= kZeroBaseline * std::max(high, -low)) {
      fail(ErrorCode::InvalidData, "zero-baseline",
           "In recording \"{recording}\", the baseline of \"{sensor}\" is 0, which cannot divide. Use the correction "
           "\"difference\" or another baseline, or leave the sensor out.",
           {{"recording", recordings_.name(recording_)}, {"sensor", recordings_.sensors[sensor]}});
    }
    if (recipe_.correction == Correction::Ratio) offset = 0;
  }
  for (double& value : values) value = (value - offset) / scale;
}

Series CorrectedRecording::thinned(const Series& series) const {
  Series result((kept_.end - kept_.first - 1) / recipe_.every + 1);
  for (Index i = 0; i < std::ssize(result); ++i) result[i] = series[kept_.first + i * recipe_.every];
  return result;
}

Series CorrectedRecording::curve(Index sensor) const {
  Series values = measured(sensor);
  smoothCurve(values, recipe_.smooth);
  correct(values, sensor);
  return recipe_.length ? interpolate(kept_.of(values), kept_.of(allTimes_), times_) : thinned(values);
}

Recordings correct(const Recordings& recordings, Recipe recipe) {
  const Indices sensors = chooseSensors(recordings, recipe);
  Recordings result{recipe.sensors.value(), {}};
  for (Index i = 0; i < std::ssize(recordings.curves); ++i) {
    const CorrectedRecording recording(recordings, i, recipe);
    RowMatrix& curves = result.curves.emplace_back(recording.times().size(), sensors.size());
    for (Index j = 0; j < curves.cols(); ++j) {
      const Series values = recording.curve(sensors[j]);
      for (Index t = 0; t < curves.rows(); ++t) curves(t, j) = values[t];
    }
    result.times.push_back(recording.times());
  }
  return result;
}

}  // namespace eigenpick
