// Every method of every table, each as the pipeline that runs it.
#pragma once

#include <gtest/gtest.h>

#include "eigenpick.h"
#include "tables.h"

namespace eigenpick {

/// A method that needs a function gets one that prefers the first columns.
template <class Table>
Table runnable(Table method) {
  if constexpr (std::is_constructible_v<Table, criterion::Custom>) {
    if (auto* custom = std::get_if<criterion::Custom>(&method); custom && !custom->evaluate) {
      custom->evaluate = [](const Indices& subset) {
        double sum = 0;
        for (const Index j : subset) sum += 1 / (1.0 + j);
        return sum;
      };
    }
  }
  return method;
}

inline FitOptions pipelineOf(const StepMethod& step) { return {{step}}; }
inline FitOptions pipelineOf(const PredictorMethod& method) { return {{}, method}; }
inline FitOptions pipelineOf(const RankMethod& method) {
  return {{RankOptions{.method = runnable(method), .count = 2}}};
}
inline FitOptions pipelineOf(const SearchMethod& search) { return {{SelectOptions{.search = search, .count = 2}}}; }
inline FitOptions pipelineOf(const CriterionMethod& method) {
  return {{SelectOptions{.criterion = runnable(method), .search = search::Forward(), .count = 2}}};
}

/// What a model makes of some rows: its predictions, or else its output with the columns in the order of their names.
inline RowMatrix outputOf(const Pipeline& model, const Dataset& rows) {
  if (model.predictor) {
    const Prediction prediction = predict(model, rows);
    return prediction.values ? RowMatrix(*prediction.values) : prediction.probabilities;
  }
  const Dataset output = transform(model, rows);
  Indices order = firstIndices(output.columns());
  std::ranges::sort(order, {}, [&](Index j) { return output.name(j); });
  return output.takeColumns(order).x;
}

inline std::string testName(std::string name) {
  std::ranges::replace(name, '-', '_');
  return name;
}

/// Runs a suite on each method of a table.
#define EIGENPICK_FOR_TABLE(Suite, Table)                                        \
  INSTANTIATE_TEST_SUITE_P(Each, Suite, testing::ValuesIn(everyMethod<Table>()), \
                           [](const auto& info) { return testName(nameOf(info.param)); })

}  // namespace eigenpick
