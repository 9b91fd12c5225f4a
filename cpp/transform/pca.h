// Principal components: the eigenvectors of the covariance, which divides by n − 1. Given moments supply their St.
#pragma once

#include "transform/projection.h"

namespace eigenpick {

struct PcaOptions {
  static constexpr const char* name = "pca";
  /// A count, or a share of the variance to reach. With neither, min(n − 1, D) components.
  std::optional<Index> components{};
  std::optional<double> variance{};
  /// Divides each column by its deviation. A constant column stays at 0.
  bool standardize = false;
  /// Gives every score unit variance, and skips components that have none.
  bool whiten = false;
  EIGENPICK_FIELDS(components, variance, standardize, whiten)
};

struct PcaModel : Projection {
  static constexpr const char* kind = "pca";
  PcaOptions options;
  EIGENPICK_PROJECTION_REPORTS(options)

  Dataset invert(const Dataset& scores) const { return reconstruct(scores); }
};

PcaModel pca(InputView input, const PcaOptions& options = {});

}  // namespace eigenpick
