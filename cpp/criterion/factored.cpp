#include "criterion/factored.h"

#include <cmath>

#include "core/cholesky.h"
#include "core/subset.h"

namespace eigenpick {
namespace {

/// A bound must cover what any subset can draw from a nearly dependent column, so it sets aside only those that are
/// dependent to rounding.
constexpr double kDependentForBounds = 1e-13;
/// The relative error of a score, per unit of condition number, after at most kMostRemovals updates.
constexpr double kRounding = 1e-14;
constexpr Index kMostRemovals = 256;

}  // namespace

Vector FactoredCriterion::Step::trace(Index term) const {
  return factors[term].z().squaredNorm() + sign * changes[term].v.rowwise().squaredNorm().array();
}

bool FactoredCriterion::State::spans(Index j, double share) const {
  return std::ranges::any_of(factors, [&](const Factor& factor) { return factor.spans(j, share); });
}

bool FactoredCriterion::State::isSingularAt(Index j) const {
  // In doubt, a score counts the column as dependent, and a bound counts the matrix as singular.
  const double share = dependence == kDependent ? 1e-6 : 10 * dependence;
  return std::ranges::any_of(factors, [&](const Factor& factor) { return factor.misses(j, share); });
}

double FactoredCriterion::State::condition() const {
  double worst = 0;
  for (const Factor& factor : factors) worst = std::max(worst, factor.condition(members));
  return worst;
}

double FactoredCriterion::score(const Indices& subset) {
  requireMemory(3.0 * terms.size() * subset.size() * subset.size());
  State state{{}, kDependent};
  std::vector<Matrix> blocks;
  for (Term& term : terms) {
    blocks.push_back(term.m->block(subset));
    state.factors.emplace_back(blocks.back().diagonal(), term.h(subset, Eigen::placeholders::all));
  }
  for (Index j = 0; j < std::ssize(subset); ++j) {
    if (state.spans(j)) {
      if (state.isSingularAt(j)) throw SingularScatter();
      continue;
    }
    for (Index t = 0; t < std::ssize(terms); ++t) state.factors[t].add(j, blocks[t].col(j), state.members);
    state.members.push_back(j);
  }
  for (Index& member : state.members) member = subset[member];
  const Indices none{-1};
  Step step{subset, none, state.members, 0, none, state.factors};
  return finish(state, step, {})[0];
}

void FactoredCriterion::add(State& state, Index j) {
  if (state.spans(j, 1e-9)) {
    if (state.spans(j)) return state.setAside.push_back(j);
    state.fragile = true;
  }
  for (Index t = 0; t < std::ssize(terms); ++t) state.factors[t].add(j, terms[t].m->column(j), state.members);
  state.slots[j] = std::ssize(state.members);
  state.members.push_back(j);
}

FactoredCriterion::State& FactoredCriterion::moveTo(const Indices& subset, Wanted wanted, int sign) {
  auto& slot = states_[!wanted.upperBounds ? 0 : sign > 0 ? 1 : 2];
  if (!slot) {
    slot = State{{}, wanted.upperBounds ? kDependentForBounds : kDependent};
    for (const Term& term : terms) slot->factors.emplace_back(term.m->diagonal(), term.h);
    slot->slots.assign(terms[0].h.rows(), -1);
  }
  State& state = *slot;
  if (state.subset == subset) return state;

  for (const Index j : state.subset) state.slots[j] = -1;
  for (const Index j : subset) state.slots[j] = 0;
  const auto leaves = [&](Index j) { return state.slots[j] < 0; };
  const Index leaving = std::ranges::count_if(state.members, leaves);
  state.removals += leaving;
  if (2 * leaving > std::ssize(state.members) || state.removals > (state.fragile ? 0 : kMostRemovals)) {
    state.fragile = false;
    for (Factor& factor : state.factors) factor.clear();
    state.members.clear();
    state.removals = 0;
  }
  for (Index i = std::ssize(state.members) - 1; i >= 0; --i) {
    if (!leaves(state.members[i])) continue;
    for (Factor& factor : state.factors) factor.remove(i, state.members);
    state.members.erase(state.members.begin() + i);
  }
  for (const Index j : subset) state.slots[j] = -1;
  for (Index i = 0; i < std::ssize(state.members); ++i) state.slots[state.members[i]] = i;
  state.setAside.clear();
  for (const Index j : subset) {
    if (state.slots[j] < 0) add(state, j);
  }
  state.subset = subset;
  return state;
}

Vector FactoredCriterion::scoreAdditions(const Indices& subset, const Indices& candidates, Wanted wanted) {
  const State& state = moveTo(subset, wanted, 1);
  Step step{subset, candidates, state.members, 1, candidates, state.factors};
  for (Index& j : step.places) {
    if (state.spans(j)) j = -1;
  }
  return finish(state, step, wanted);
}

Vector FactoredCriterion::scoreRemovals(const Indices& subset, const Indices& candidates, Wanted wanted) {
  requireMemory(2.0 * terms.size() * subset.size() * subset.size());
  const State& state = moveTo(subset, wanted, -1);
  // A member costs nothing if a column that was set aside can stand in for it.
  Vector owed = Vector::Zero(std::ssize(state.members));
  for (const Index j : state.setAside) {
    owed = owed.cwiseMax(state.factors[0].shareOwed(j));
  }

  Step step{subset, candidates, state.members, -1, candidates, state.factors};
  for (Index& j : step.places)
    j = state.slots[j] >= 0 && owed[state.slots[j]] <= state.dependence ? state.slots[j] : -1;
  return finish(state, step, wanted);
}

Vector FactoredCriterion::finish(const State& state, Step& step, Wanted wanted) {
  const Index count = std::ssize(step.places);
  const auto singular = [&] { return wanted.upperBounds ? kInfinity : throw SingularScatter(); };
  for (const Index j : state.setAside) {
    if (state.isSingularAt(j)) return Vector::Constant(count, singular());
  }
  step.changes.reserve(terms.size());
  for (const Factor& factor : state.factors) {
    step.changes.push_back(step.sign < 0 ? factor.removals(step.places) : factor.additions(step.places));
  }
  Vector scores = evaluate(step);

  const double error = wanted.upperBounds ? kRounding * state.condition() : 0;
  double largest = 0;
  for (const double score : scores) largest = std::isfinite(score) ? std::max(largest, std::abs(score)) : largest;
  for (Index i = 0; i < count; ++i) {
    const Index j = step.candidates[i];
    if (step.sign > 0 && step.places[i] < 0 && state.isSingularAt(j)) scores[i] = singular();
    if (!wanted.upperBounds) continue;
    double share = 1;
    if (step.sign > 0 && step.places[i] >= 0) {
      for (const Factor& factor : state.factors) share = std::min(share, factor.shareLeft(j));
    }
    scores[i] += error / share * (1 + largest);
  }
  return scores;
}

double FactoredCriterion::candidateCost(Index size) const {
  double cost = 0;
  for (const Term& term : terms) cost += 30 + 2.0 * (size + term.h.cols());
  return cost;
}

}  // namespace eigenpick
