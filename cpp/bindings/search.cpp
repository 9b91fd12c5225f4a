#include "bindings/expose.h"
#include "criterion/score.h"
#include "search/estimate.h"
#include "search/selection.h"

namespace eigenpick::bindings {

EMSCRIPTEN_BINDINGS(search) {
  expose<score>("score");
  expose<select>("select");
  expose<estimate>("estimate");
  exposeTable<CriterionMethod>("criteria");
  exposeTable<SearchMethod>("searches");
}

}  // namespace eigenpick::bindings
