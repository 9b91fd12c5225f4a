// What PCA, the K-L transform and LDA have in common: a linear map onto a few axes, and its eigenvalues.
#pragma once

#include <optional>

#include "core/moments.h"

namespace eigenpick {

/// Samples or given moments, by reference, so that no table is copied to make an Input.
struct InputView {
  InputView(const Dataset& data) : data(&data) {}
  InputView(const ClassMoments& moments) : moments(&moments) {}
  InputView(const Input& input) : data(std::get_if<Dataset>(&input)), moments(std::get_if<ClassMoments>(&input)) {}

  Schema schema() const { return data ? data->fullSchema() : schemaOf(*moments); }
  ClassStatistics statistics(Warnings& warnings) const {
    return data ? ClassStatistics(*data, warnings) : ClassStatistics(*moments, warnings);
  }
  /// The names of the classes that `statistics` holds; empty when they have none.
  std::vector<Label> classes(const ClassStatistics& statistics) const;

  const Dataset* data = nullptr;
  const ClassMoments* moments = nullptr;
};

/// Score k is Σ_j axes(k, j) (x_j − center_j) / scale_j, divided by scoreScale_k.
struct Projection {
  Schema schema;
  std::vector<std::string> outputNames;
  /// A row per component.
  RowMatrix axes;
  Vector center;
  Vector scale;
  Vector scoreScale;
  EIGENPICK_FIELDS(schema, outputNames, axes, center, scale, scoreScale)

  /// Of the kept components, with their shares of the sum of all.
  Vector eigenvalues;
  Vector explainedRatio;
  Vector cumulativeRatio;
  /// The same of all components, the kept ones first.
  Vector spectrum;
  Vector spectrumRatio;
  Vector spectrumCumulative;
  /// The correlation of each component (rows) with each feature (columns).
  RowMatrix loadings;
  Warnings warnings;

  Dataset apply(const Dataset& data) const;

 protected:
  /// The points with these scores that lie nearest to `center`. Needs orthonormal axes.
  Dataset reconstruct(const Dataset& scores) const;

 private:
  void requireFittingParts() const;
};

Schema schemaNamed(const std::vector<std::string>& names);

/// The reports of a Projection, followed by a model's own.
#define EIGENPICK_PROJECTION_REPORTS(...)                                                                      \
  EIGENPICK_REPORTS(eigenvalues, explainedRatio, cumulativeRatio, spectrum, spectrumRatio, spectrumCumulative, \
                    loadings, warnings, __VA_ARGS__)

}  // namespace eigenpick
