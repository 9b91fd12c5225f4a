#include "svm/svm.h"

#include "prepare/cell_summary.h"
#include "svm/training.h"

namespace eigenpick {
namespace {

using classifier::Svm;
using namespace svm;

void requirePositive(const char* option, const std::optional<Tunable<double>>& given) {
  if (!given || (*given > 0 && *given < kInfinity)) return;
  fail(ErrorCode::InvalidOption, "option-not-positive", "\"{option}\" must be a finite number above 0, not {value}.",
       {{"option", option}, {"value", static_cast<double>(*given)}});
}

void requireValid(const Svm& options) {
  requirePositive("c", options.c);
  requirePositive("gamma", options.gamma);
  if (options.epsilon) requireRange("epsilon", *options.epsilon, 0, kInfinity);
}

/// Fits settings to one table. Those that follow each other with the same kernel share its values.
class Fitter {
 public:
  explicit Fitter(const Examples& examples)
      : examples_(examples),
        center_(CellSummary(examples.data.x).mean),
        set_(examples.data, examples.by, examples.data.x.rowwise() - center_.transpose()),
        variances_(Vector::Zero(center_.size())),
        trainer_(set_) {
    for (Index i = 0; i < set_.x.rows(); ++i) variances_ += set_.x.row(i).cwiseAbs2() / set_.x.rows();
    warnOfUnits();
  }

  /// 0 for the linear kernel.
  double gammaOf(const Svm& options) const {
    if (options.kernel == SvmKernel::Linear) return 0;
    if (options.gamma) return *options.gamma;
    const double total = variances_.sum() + (center_.array() - center_.mean()).square().sum();
    return total > 1e-300 ? 1 / total : 1;
  }

  SupportVectorMachines fit(const Svm& options) {
    const double gamma = gammaOf(options);
    const double kernelShare = suitsWholeMatrix(set_.x.rows(), set_.x.cols()) ? 0.5 : 0;
    if (gamma != gamma_) {
      gamma_ = gamma;
      kernel_ = gamma > 0 ? Kernel::rbf(gamma) : Kernel::linear(set_.x);
      trainer_.useKernel(kernel_, set_.columns, partOf(examples_.onProgress, 0, kernelShare));
    }
    // The solver's β times this is the coefficient in the data's units.
    const double unit = set_.targetDeviation * (kernel_.isRbf ? 1 : kernel_.scale * kernel_.scale);
    Costs costs(examples_.data, examples_.by, options.classWeight);
    costs.c = options.c.value_or(set_.targetDeviation) / unit;
    if (options.epsilon && examples_.by == Response::Target) costs.epsilon = *options.epsilon / set_.targetDeviation;
    std::vector<Machine> machines;
    if (!trainer_.fit(machines, costs, partOf(examples_.onProgress, kernelShare, 1))) {
      examples_.warnings.push_back(
          notice("svm-stopped",
                 "The SVM stopped short of its optimum, so it may predict worse than it could. "
                 "Standardise the columns, or lower \"c\"."));
    }

    SupportVectorMachines model{set_.classes, center_, Vector(machines.size())};
    for (Index m = 0; m < std::ssize(machines); ++m) {
      model.intercepts[m] = set_.targetMean + machines[m].intercept * set_.targetDeviation;
    }
    if (kernel_.isRbf) model.expansion = expansionOf(machines, unit);
    if (!kernel_.isRbf) model.weights = weightsOf(machines, unit);
    return model;
  }

 private:
  void warnOfUnits() const {
    constexpr double kMostUneven = 100;
    std::vector<double> varying;
    std::ranges::copy_if(variances_, std::back_inserter(varying), [](double variance) { return variance > 0; });
    if (varying.empty()) return;
    std::ranges::sort(varying);
    const double times = std::sqrt(varying.back() / varying[(varying.size() - 1) / 2]);
    if (times < kMostUneven) return;
    const Index widest = std::ranges::find(variances_, varying.back()) - variances_.begin();
    examples_.warnings.push_back(notice("svm-unscaled",
                                        "\"{column}\" spreads {times} times as widely as the median column, so it "
                                        "dominates the SVM. Standardise the columns first.",
                                        {{"column", examples_.data.name(widest)}, {"times", std::round(times)}}));
  }

  RowMatrix weightsOf(const std::vector<Machine>& machines, double unit) const {
    requireMemory(2.0 * machines.size() * set_.x.cols());
    RowMatrix all(machines.size(), set_.x.cols());
    Vector weights(set_.x.cols());
    for (Index m = 0; m < all.rows(); ++m) {
      const bool isKnown = machines[m].weights.size() > 0;
      if (!isKnown) findWeights(machines[m], set_.x, weights);
      all.row(m) = unit * (isKnown ? machines[m].weights : weights);
    }
    return all;
  }

  KernelExpansion expansionOf(const std::vector<Machine>& machines, double unit) const {
    KernelExpansion expansion{.gamma = gamma_, .columns = set_.columns};
    Indices supports;
    Indices placeOfRow(set_.x.rows(), -1);
    std::vector<double> coefficients;
    for (const Machine& machine : machines) {
      for (Index k = 0; k < std::ssize(machine.rows); ++k) {
        if (machine.betas[k] == 0) continue;
        Index& place = placeOfRow[machine.rows[k]];
        if (place < 0) {
          place = std::ssize(supports);
          supports.push_back(machine.rows[k]);
        }
        expansion.terms.push_back(place);
        coefficients.push_back(unit * machine.betas[k]);
      }
      expansion.ends.push_back(std::ssize(coefficients));
    }
    expansion.coefficients = Vector::Map(coefficients.data(), std::ssize(coefficients));
    expansion.vectors.resize(std::ssize(supports), set_.x.cols());
    for (Index k = 0; k < std::ssize(supports); ++k) expansion.vectors.row(k) = set_.x.row(supports[k]);
    return expansion;
  }

  const Examples& examples_;
  Vector center_;
  TrainingSet set_;
  Vector variances_;
  Trainer trainer_;
  double gamma_ = -1;
  Kernel kernel_{};
};

}  // namespace

SupportVectorMachines Svm::fit(const Examples& examples) const {
  requireValid(*this);
  return Fitter(examples).fit(*this);
}

std::vector<RowMatrix> Svm::predictEach(const std::vector<Svm>& settings, const Examples& examples,
                                        const Queries& queries) {
  std::ranges::for_each(settings, requireValid);
  Fitter fitter(examples);
  std::vector<RowMatrix> predictions(settings.size());
  std::vector<bool> isDone(settings.size());
  for (std::size_t first = 0; first < settings.size(); ++first) {
    for (std::size_t k = first; k < settings.size(); ++k) {
      if (isDone[k] || fitter.gammaOf(settings[k]) != fitter.gammaOf(settings[first])) continue;
      predictions[k] = fitter.fit(settings[k]).predict(queries);
      isDone[k] = true;
    }
  }
  return predictions;
}

}  // namespace eigenpick
