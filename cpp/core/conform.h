// Brings new data into the columns that a model was fitted on.
#pragma once

#include "core/dataset.h"

namespace eigenpick {

/// Matches columns and levels by name, or by position when `data` is unnamed. Other columns are dropped. A level
/// that `schema` lacks is appended to the known ones. Refuses data that lacks a column, and says which.
Dataset conform(Dataset data, const Schema& schema);

/// The same, where only the `needed` columns of `schema` must be there. The others may come back as missing cells.
Dataset conform(Dataset data, const Schema& schema, const Indices& needed);

/// Renumbers the labels of `data` by `classes`, and appends the classes that those lack.
void conformClasses(Dataset& data, const std::vector<Label>& classes);

/// Refuses a model whose parts do not fit together, as after damage to its file.
void requireIntact(bool intact);

/// The columns that a model lists.
Dataset keepFeatures(const Dataset& data, const Indices& features);

}  // namespace eigenpick
