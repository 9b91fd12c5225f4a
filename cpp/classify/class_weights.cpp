#include "classify/class_weights.h"

#include <algorithm>

#include "core/requirements.h"

namespace eigenpick {

Vector classWeights(const Dataset& data, ClassWeight rule) {
  Vector weights = Vector::Ones(std::ssize(data.classes));
  if (rule == ClassWeight::None) return weights;
  const Indices sizes = classSizes(data);
  const double rows = std::accumulate(sizes.begin(), sizes.end(), 0.0);
  const double present = std::ranges::count_if(sizes, [](Index size) { return size > 0; });
  for (Index k = 0; k < weights.size(); ++k) weights[k] = sizes[k] > 0 ? rows / (present * sizes[k]) : 0;
  return weights;
}

}  // namespace eigenpick
