// The table of criteria. Larger is better; docs/definitions.md gives each formula.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <variant>

#include "core/fields.h"
#include "core/moments.h"
#include "criterion/accuracy_options.h"

namespace eigenpick {
namespace criterion {

/// How the distances between pairs of classes become one number. The mean weights a pair by P_i P_j.
enum class Combine { Mean, Min, Sum };
constexpr auto enumNames(Combine /*unused*/) { return std::array{"mean", "min", "sum"}; }

struct PairDistance {
  Combine combine = Combine::Mean;
  EIGENPICK_FIELDS(combine)
};

/// J2 = tr(Sw⁻¹Sb)
struct Fisher {
  static constexpr const char* name = "fisher";
};
/// J1 = tr(Sw + Sb)
struct TotalScatter {
  static constexpr const char* name = "total-scatter";
};
/// J3 = ln(det Sb / det Sw)
struct LogDetRatio {
  static constexpr const char* name = "log-det-ratio";
};
/// J4 = tr Sb / tr Sw
struct TraceRatio {
  static constexpr const char* name = "trace-ratio";
};
/// J5 = det(Sw + Sb) / det Sw
struct DetRatio {
  static constexpr const char* name = "det-ratio";
};
struct Euclidean : PairDistance {
  static constexpr const char* name = "euclidean";
};
struct Mahalanobis : PairDistance {
  static constexpr const char* name = "mahalanobis";
};
struct Bhattacharyya : PairDistance {
  static constexpr const char* name = "bhattacharyya";
};
struct Chernoff {
  static constexpr const char* name = "chernoff";
  double s = 0.5;
  Combine combine = Combine::Mean;
  EIGENPICK_FIELDS(s, combine)
};
struct JeffriesMatusita : PairDistance {
  static constexpr const char* name = "jeffries-matusita";
};
struct Divergence : PairDistance {
  static constexpr const char* name = "divergence";
};
/// Of least squares with an intercept.
struct R2 {
  static constexpr const char* name = "r2";
};
struct Custom {
  static constexpr const char* name = "custom";
  std::function<double(const Indices&)> evaluate{};
  /// The caller vouches that adding a feature never lowers the score.
  bool monotone = false;
  EIGENPICK_FIELDS(evaluate, monotone)
};

}  // namespace criterion

using CriterionMethod =
    std::variant<criterion::Fisher, criterion::TotalScatter, criterion::LogDetRatio, criterion::TraceRatio,
                 criterion::DetRatio, criterion::Euclidean, criterion::Mahalanobis, criterion::Bhattacharyya,
                 criterion::Chernoff, criterion::JeffriesMatusita, criterion::Divergence, criterion::R2,
                 criterion::Accuracy, criterion::Custom>;

}  // namespace eigenpick
