#include "criterion/custom.h"

namespace eigenpick::criterion {
namespace {

class Callback : public Criterion {
 public:
  explicit Callback(const Custom& custom) : custom_(custom) {}

  double score(const Indices& subset) override { return subset.empty() ? -kInfinity : custom_.evaluate(subset); }
  double candidateCost(Index size) const override { return 2000 + 50.0 * size; }

 private:
  const Custom& custom_;
};

}  // namespace

MadeCriterion Custom::make(const Ingredients& /*from*/) const {
  if (!evaluate) fail(ErrorCode::InvalidOption, "needs-evaluate", "A custom criterion needs an \"evaluate\" function.");
  return std::make_unique<Callback>(*this);
}

}  // namespace eigenpick::criterion
