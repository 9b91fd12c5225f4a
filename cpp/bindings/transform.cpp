#include "pls/transform.h"

#include "bindings/expose.h"
#include "pipeline/inverse.h"
#include "transform/kl.h"
#include "transform/lda.h"
#include "transform/pca.h"
#include "transform/scatter.h"

namespace eigenpick::bindings {
namespace {

template <auto Function, class... Options>
auto onInput(const Input& input, const Options&... options) {
  return Function(input, options...);
}

/// How Eigen was compiled into this engine.
val vectorization() {
  val report = val::object();
  report.set("instructions", std::string(Eigen::SimdInstructionSetsInUse()));
  report.set("doublesPerPacket", static_cast<int>(Eigen::internal::packet_traits<double>::size));
  return report;
}

}  // namespace

EMSCRIPTEN_BINDINGS(transforms) {
  expose<onInput<scatter, ScatterOptions>>("scatter");
  expose<onInput<pca, PcaOptions>>("pca");
  expose<onInput<kl, KlOptions>>("kl");
  expose<onInput<lda, LdaOptions>>("lda");
  expose<pls>("pls");
  expose<inverseTransform>("inverseTransform");
  emscripten::function("vectorization", &vectorization);
}

}  // namespace eigenpick::bindings
