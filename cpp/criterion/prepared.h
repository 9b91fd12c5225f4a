// Turns a criterion's options and the data into a Criterion, and knows what searches must know about it.
#pragma once

#include <memory>
#include <optional>

#include "core/shrinkage.h"
#include "criterion/criteria.h"
#include "criterion/criterion.h"
#include "criterion/factored.h"
#include "criterion/pairs.h"

namespace eigenpick {

/// The given criterion, or else fisher, or r2 for data with a target and no labels.
CriterionMethod criterionOrDefault(const std::optional<CriterionMethod>& given, const Input& input);

class PreparedCriterion {
 public:
  /// Only `columns` will be scored, so the others may be categories or have gaps. `input` must outlive this.
  PreparedCriterion(const Input& input, CriterionMethod method, Indices columns, Warnings& warnings);

  const CriterionTraits traits;
  bool isMonotone() const;
  /// The data with all other columns blanked.
  const Input& input() const { return blanked_ ? *blanked_ : given_; }

  /// The columns that separate classes with no spread inside them, where the criterion would invert that spread.
  Indices separators() const;
  /// Whether these columns alone take the criterion to its limit.
  bool isSaturatedBy(const Indices& columns) const;

  /// Calls `work(criterion)` with λ settled for subsets of `size` columns, and returns its result. Should the work meet
  /// a nearly dependent or singular subset after all, it starts again with more. Separating columns can be set aside.
  template <class Work>
  auto run(Index size, std::optional<double> givenShrinkage, bool setSeparatorsAside, Work work) {
    settle(size, givenShrinkage);
    while (true) {
      try {
        return work(*make(setSeparatorsAside));
      } catch (const NearDependence&) {
        shrinkage_ = kRidge;
      } catch (const SingularScatter&) {
        givenShrinkage = shrinkage_ = neededShrinkage(*statistics_, ordinary(), givenShrinkage);
      }
    }
  }

  double shrinkage() const { return reportedShrinkage(shrinkage_); }
  /// The largest subset on which the criterion has a meaning.
  Index definedUpTo() const;
  /// The largest subset that can be scored under the settled λ.
  Index largestSubset() const { return inverts() ? std::min(definedUpTo(), regularUpTo()) : definedUpTo(); }
  /// The largest subset whose matrix can be regular under the settled λ.
  Index regularUpTo() const;

 private:
  bool inverts() const { return traits.inverts != Inverted::Nothing; }
  Indices ordinary() const;
  void settle(Index size, std::optional<double> given);
  std::unique_ptr<Criterion> make(bool setSeparatorsAside);

  const Input& given_;
  std::optional<Input> blanked_;
  CriterionMethod method_;
  Indices columns_;
  Warnings& warnings_;
  std::optional<ClassStatistics> statistics_;
  std::optional<ClassPairs> pairs_;
  double shrinkage_ = 0;
};

}  // namespace eigenpick
