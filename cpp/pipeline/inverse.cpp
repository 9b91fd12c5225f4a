#include "pipeline/inverse.h"

#include "core/conform.h"

namespace eigenpick {

Dataset inverseTransform(const Model& model, Dataset scores) {
  return std::visit(
      [&](const auto& fitted) -> Dataset {
        if constexpr (requires { fitted.invert(scores); }) {
          return fitted.invert(conform(std::move(scores), schemaNamed(fitted.outputNames)));
        } else {
          fail(ErrorCode::UnsupportedModel, "no-inverse",
               R"(A model of the kind "{kind}" has no inverse. Scores of "pca", "kl" and "pls" can be mapped back.)",
               {{"kind", fitted.kind}});
        }
      },
      model);
}

}  // namespace eigenpick
