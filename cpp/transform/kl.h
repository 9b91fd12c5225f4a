// The Karhunen–Loève transform: the eigenvectors of E[xxᵀ], St, Sw or Sb.
#pragma once

#include "transform/projection.h"

namespace eigenpick {

enum class GeneratingMatrix { Autocorrelation, Covariance, Within, Between };
constexpr auto enumNames(GeneratingMatrix /*unused*/) {
  return std::array{"autocorrelation", "covariance", "within", "between"};
}

enum class AxisOrder { Eigenvalue, Separability };
constexpr auto enumNames(AxisOrder /*unused*/) { return std::array{"eigenvalue", "separability"}; }

struct KlOptions {
  static constexpr const char* name = "kl";
  /// A count, or a share of the eigenvalues' sum to reach. With neither, as many as the matrix's rank can be.
  std::optional<Index> components{};
  std::optional<double> variance{};
  /// By default St, or Sw under the separability order.
  std::optional<GeneratingMatrix> matrix{};
  AxisOrder order = AxisOrder::Eigenvalue;
  /// Whether scores are Uᵀ(x − m) or Uᵀx. By default true, except for the autocorrelation.
  std::optional<bool> center{};
  EIGENPICK_FIELDS(components, variance, matrix, order, center)
};

struct KlModel : Projection {
  static constexpr const char* kind = "kl";
  KlOptions options;
  /// The mean squared distance between a row and its reconstruction from the kept components.
  double truncationError = 0;
  /// For Sw: uᵀSb u / λ of each kept axis.
  std::optional<Vector> separability;
  EIGENPICK_PROJECTION_REPORTS(options, truncationError, separability)

  Dataset invert(const Dataset& scores) const { return reconstruct(scores); }
};

KlModel kl(InputView input, const KlOptions& options = {});

}  // namespace eigenpick
