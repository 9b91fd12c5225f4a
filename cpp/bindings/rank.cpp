#include "bindings/expose.h"
#include "rank/ranking.h"

namespace eigenpick::bindings {

EMSCRIPTEN_BINDINGS(rank) {
  expose<rank>("rank");
  exposeTable<RankMethod>("rankings");
}

}  // namespace eigenpick::bindings
