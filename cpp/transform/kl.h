// The Karhunen–Loève transform: the eigenvectors of E[xxᵀ], St, Sw or Sb.
#pragma once

#include "transform/projection.h"

namespace eigenpick {

/// E[xxᵀ], St, Sw or Sb.
enum class GeneratingMatrix { Autocorrelation, Covariance, Within, Between };
constexpr auto enumNames(GeneratingMatrix /*unused*/) {
  return std::array{"autocorrelation", "covariance", "within", "between"};
}

enum class AxisOrder { Eigenvalue, Separability };
constexpr auto enumNames(AxisOrder /*unused*/) { return std::array{"eigenvalue", "separability"}; }

struct KlModel;

/// The Karhunen–Loève transform.
struct KlOptions {
  static constexpr const char* name = "kl";
  static constexpr StepTraits traits{
      .stage = StepStage::Project, .learns = Learning::Labels, .categories = false, .gaps = false};
  /// How many components to keep. Default: all that can carry variance.
  /// In a pipeline it may be a list, from which inner folds choose.
  std::optional<Tunable<Index>> components{};
  /// In place of `components`: the fewest whose shares add up to this, above 0 and at most 1.
  std::optional<double> variance{};
  /// Default: `"covariance"`, or `"within"` under `order: "separability"`.
  std::optional<GeneratingMatrix> matrix{};
  /// `"separability"` sorts the axes u of Sw by uᵀSb u / λ.
  AxisOrder order = AxisOrder::Eigenvalue;
  /// Whether scores are Uᵀ(x − m) or Uᵀx. Default: true, except for `"autocorrelation"`.
  std::optional<bool> center{};
  EIGENPICK_FIELDS(components, variance, matrix, order, center)

  KlModel fit(const Dataset& data) const;
  std::optional<Index> countAsked() const { return components; }
  void askFor(Index count) { askForComponents(*this, count); }
  Index largestCount(const Dataset& data) const;
};

struct KlModel : Projection {
  static constexpr const char* kind = "kl";
  KlOptions options;
  /// The mean squared distance between a row and its reconstruction from the kept components.
  double truncationError = 0;
  /// For `matrix: "within"`: uᵀSb u / λ of each kept axis. Infinity where the classes differ and have no spread.
  std::optional<Vector> separability;
  EIGENPICK_PROJECTION_REPORTS(options, truncationError, separability)

  Dataset invert(const Dataset& scores) const { return reconstruct(scores); }
};

KlModel kl(InputView input, const KlOptions& options = {});

}  // namespace eigenpick
