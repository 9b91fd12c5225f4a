#include "classify/predictor.h"

#include <cmath>

#include "classify/tuning.h"
#include "core/requirements.h"

namespace eigenpick {
namespace {

Predictor fitTo(const Examples& examples, const PredictorMethod& given) {
  PredictorMethod method = tuned(given, examples);
  return {examples.by == Response::Classes ? examples.data.classes : std::vector<Label>(),
          std::visit([&](const auto& options) -> PredictorModel { return options.fit(examples); }, method),
          std::move(method)};
}

}  // namespace

RowMatrix Predictor::predict(const Dataset& data, const OnProgress& onProgress) const {
  requireMemory(static_cast<double>(data.rows()) * classes.size());
  const Queries queries{data.x, std::ssize(classes), onProgress};
  RowMatrix predictions = std::visit([&](const auto& fitted) { return fitted.predict(queries); }, model);
  for (Index i = 0; i < predictions.rows(); ++i) {
    if (std::isfinite(predictions.row(i).sum())) continue;
    throw data.error(ErrorCode::InvalidData,
                     notice("far-outlier", "Row {row} is too far from the training data to score. Check its units.",
                            {{"row", data.rowNumber(i)}}));
  }
  return predictions;
}

PredictorMethod defaultPredictor(Response by) {
  return by == Response::Target ? PredictorMethod(classifier::LeastSquares()) : classifier::Lda();
}

Response responseFor(const PredictorMethod& method, const Dataset& data) {
  const Needs needs = traitsOf(method).needs;
  return needs == Needs::Either ? data.response() : needs == Needs::Target ? Response::Target : Response::Classes;
}

Predictor fitPredictor(const Dataset& data, const PredictorMethod& method, Warnings& warnings,
                       const OnProgress& onProgress) {
  const Response by = responseFor(method, data);
  const LabelledRows labelled(data, by, warnings, LabelledRows::Variety::Any);
  requireQuantities(data);
  return fitTo({*labelled, by, warnings, onProgress}, method);
}

RowMatrix predictWithoutRefits(const LeavingOneOut& request, const PredictorMethod& method) {
  const Index width = std::max<Index>(1, classCountOf(request.data, request.by));
  requireMemory(static_cast<double>(request.data.rows()) * width);
  return std::visit(
      [&](const auto& options) -> RowMatrix {
        if constexpr (requires { options.leaveOneOut(request); }) {
          if (gridOf(options).size() == 1) return options.leaveOneOut(request);
        }
        return RowMatrix::Constant(request.data.rows(), width, kMissing);
      },
      method);
}

RowMatrix crossValidate(const Dataset& data, const Dataset& scored, const Resampling& plan,
                        const PredictorMethod& method) {
  const bool isEachRowAFold = plan.leavesOneOut && plan.count == data.rows();
  RowMatrix predictions =
      isEachRowAFold ? predictWithoutRefits({data, plan.by, true, {}}, method) : noPredictions(data, plan);
  predictHeldOut(predictions, data, scored, plan, [&](Index, const Dataset& training, const Dataset& heldOut) {
    Warnings unused;
    return fitTo({training, plan.by, unused}, method).predict(heldOut);
  });
  return predictions;
}

}  // namespace eigenpick
