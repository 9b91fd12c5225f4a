// What PCA, the K-L transform and LDA have in common: a linear map onto a few axes, and its eigenvalues.
#pragma once

#include <optional>

#include "core/moments.h"
#include "core/step.h"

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

/// A linear map: score k is Σ_j axes[k][j] (x_j − center_j) / scale_j, divided by scoreScale_k.
struct Projection {
  Schema schema;
  std::vector<std::string> outputNames;
  /// A row per component. An axis's entry of largest size is positive.
  RowMatrix axes;
  /// The mean, or zeros under `center: false`.
  Vector center;
  /// The columns' deviations under `standardize`, else ones.
  Vector scale;
  /// The components' deviations under `whiten`, else ones.
  Vector scoreScale;
  EIGENPICK_FIELDS(schema, outputNames, axes, center, scale, scoreScale)

  /// Of the kept components.
  Vector eigenvalues;
  /// Each kept eigenvalue's share of the sum of all: its contribution rate.
  Vector explainedRatio;
  /// The running sum of `explainedRatio`.
  Vector cumulativeRatio;
  /// All the eigenvalues, the kept ones first, for a scree plot.
  Vector spectrum;
  /// The share of each entry of `spectrum`.
  Vector spectrumRatio;
  /// The running sum of `spectrumRatio`.
  Vector spectrumCumulative;
  /// The correlation of each component's scores (rows) with each feature (columns); 0 where either is constant.
  RowMatrix loadings;
  Warnings warnings;

  Dataset apply(const Dataset& data) const;
  Sources sources() const { return {Indices(outputNames.size(), kMixed), firstIndices(std::ssize(schema))}; }
  Index size() const { return std::ssize(outputNames); }
  Indices columnsAt(Index count) const { return firstIndices(count <= size() ? count : 0); }

 protected:
  /// The points with these scores that lie nearest to `center`. Needs orthonormal axes.
  Dataset reconstruct(const Dataset& scores) const;

 private:
  void requireFittingParts() const;
};

/// Sets the count of a step that takes `components` or `variance`.
template <class Options>
void askForComponents(Options& options, Index count) {
  // Both together are a mistake, which the step must still see.
  if (!options.components) options.variance.reset();
  options.components = count;
}

/// The reports of a Projection, followed by a model's own.
#define EIGENPICK_PROJECTION_REPORTS(...)                                                                      \
  EIGENPICK_REPORTS(eigenvalues, explainedRatio, cumulativeRatio, spectrum, spectrumRatio, spectrumCumulative, \
                    loadings, warnings, __VA_ARGS__)

}  // namespace eigenpick
