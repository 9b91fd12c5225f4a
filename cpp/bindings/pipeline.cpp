#include "bindings/expose.h"
#include "pipeline/model.h"

namespace eigenpick::bindings {

EMSCRIPTEN_BINDINGS(pipeline) { expose<transform>("transform"); }

}  // namespace eigenpick::bindings
