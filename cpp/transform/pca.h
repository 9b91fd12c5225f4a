// Principal components: the eigenvectors of the covariance, which divides by n − 1. Given moments supply their St.
#pragma once

#include "transform/projection.h"

namespace eigenpick {

struct PcaModel;

/// Principal components.
struct PcaOptions {
  static constexpr const char* name = "pca";
  static constexpr StepTraits traits{
      .stage = StepStage::Project, .learns = Learning::Features, .categories = false, .gaps = false};
  /// How many components to keep. Default: all that can carry variance.
  /// In a pipeline it may be a list, from which inner folds choose.
  std::optional<Tunable<Index>> components{};
  /// In place of `components`: the fewest whose shares add up to this, above 0 and at most 1.
  std::optional<double> variance{};
  /// Divides each column by its deviation (with n − 1). A constant column stays at 0.
  bool standardize = false;
  /// Gives every score unit variance, and skips components that have none.
  bool whiten = false;
  EIGENPICK_FIELDS(components, variance, standardize, whiten)

  PcaModel fit(const Dataset& data) const;
  std::optional<Index> countAsked() const { return components; }
  void askFor(Index count) { askForComponents(*this, count); }
  Index largestCount(const Dataset& data) const;
};

struct PcaModel : Projection {
  static constexpr const char* kind = "pca";
  PcaOptions options;
  EIGENPICK_PROJECTION_REPORTS(options)

  Dataset invert(const Dataset& scores) const { return reconstruct(scores); }
};

PcaModel pca(InputView input, const PcaOptions& options = {});

}  // namespace eigenpick
