#include "pipeline/model.h"

#include "core/conform.h"

namespace eigenpick {

Dataset transform(const Model& model, Dataset data) {
  return std::visit([&](const auto& fitted) { return fitted.apply(conform(std::move(data), fitted.schema)); }, model);
}

}  // namespace eigenpick
