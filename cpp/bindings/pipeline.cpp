#include "bindings/split.h"
#include "pipeline/model.h"
#include "pipeline/pilot.h"
#include "pipeline/validation_parts.h"

namespace eigenpick::bindings {

/// Warnings come back in the parts of a validation.
void read(const val& value, Place place, Notice& out) {
  readFields(value, place.code, "reason, message", std::tie(out.reason, out.message));
  const val values = value["values"];
  std::vector<std::string> keys;
  read(val::global("Object").call<val>("keys", values), place, keys);
  for (const std::string& key : keys) read(values[key], place, out.values.emplace_back(key, 0.0).second);
}

EMSCRIPTEN_BINDINGS(pipeline) {
  expose<transform>("transform");
  expose<fit>("fit");
  expose<predict>("predict");
  expose<validate>("validate");
  exposeSplit<SplitValidation, ValidateOptions>("validate");
  expose<estimatePipeline>("estimatePipeline");
  exposeTable<StepMethod>("steps");
  exposeTable<PredictorMethod>("classifiers");
}

}  // namespace eigenpick::bindings
