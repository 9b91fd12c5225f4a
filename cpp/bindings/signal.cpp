#include "bindings/expose.h"
#include "signal/extract.h"

namespace eigenpick::bindings {

EMSCRIPTEN_BINDINGS(signal) {
  expose<extract>("extract");
  expose<correct>("correct");
}

}  // namespace eigenpick::bindings
