#include "criterion/factored.h"

#include <cmath>

#include "core/cholesky.h"
#include "core/subset.h"

namespace eigenpick {
namespace {

/// Rounding errors stay under kUpdateError for so many updates.
constexpr Index kMostRemovals = 256;

}  // namespace

double FactoredCriterion::Step::logDeterminant(Index term) const {
  return lowRank.empty() ? factors[term].logDeterminant() : lowRank[term].logDeterminant();
}

Matrix FactoredCriterion::Step::root(Index term) const {
  if (lowRank.empty()) return factors[term].z();
  return Cholesky(lowRank[term].g()).whiten(lowRank[term].g()).transpose();
}

Vector FactoredCriterion::Step::trace(Index term) const {
  const double now = lowRank.empty() ? factors[term].z().squaredNorm() : lowRank[term].g().trace();
  return now + sign * changes[term].v.rowwise().squaredNorm().array();
}

Matrix FactoredCriterion::Step::diagonal(Index term) const {
  Matrix entries = sign * changes[term].v.cwiseAbs2();
  for (Index c = 0; c < entries.cols(); ++c) {
    entries.col(c).array() += lowRank.empty() ? factors[term].z().row(c).squaredNorm() : lowRank[term].g()(c, c);
  }
  return entries;
}

bool FactoredCriterion::State::spans(Index j, double share) const {
  return std::ranges::any_of(factors, [&](const Factor& factor) { return factor.spans(j, share); });
}

bool FactoredCriterion::State::misses(Index j, double share) const {
  return std::ranges::any_of(factors, [&](const Factor& factor) { return factor.misses(j, share); });
}

FactoredCriterion::Standing FactoredCriterion::State::standing(Index j) const {
  if (!spans(j, kNearlyDependent)) return Standing::Independent;
  double least = 1;
  for (const Factor& factor : factors) least = std::min(least, factor.shareLeft(j));
  if (misses(j, kSingularGap * std::max(least, kRidge))) return Standing::Singular;
  return spans(j) && !misses(j, 10 * kDependentToRounding) ? Standing::Dependent : Standing::NearlyDependent;
}

bool FactoredCriterion::isUnbounded(Standing standing, bool isSetAside, Wanted wanted) const {
  const double shrinkage = terms[0].m->ridge();
  if (standing < Standing::NearlyDependent || (shrinkage > kRidge && !isSetAside)) return false;
  // A ridge only lowers a score, so a bound that counts the column holds for it too.
  if (wanted.upperBounds) return standing == Standing::Singular || isSetAside;
  if (standing == Standing::Singular) throw SingularScatter();
  if (shrinkage == 0) throw NearDependence();
  return false;
}

template <class Column>
void FactoredCriterion::add(State& state, Index j, Column column) {
  if (state.spans(j)) return state.setAside.push_back(j);
  state.worst = std::max(state.worst, state.standing(j));
  for (Index t = 0; t < std::ssize(terms); ++t) state.factors[t].add(j, column(t), state.members);
  state.members.push_back(j);
}

double FactoredCriterion::State::condition() const {
  double worst = 0;
  for (const Factor& factor : factors) worst = std::max(worst, factor.condition(members));
  return worst;
}

bool FactoredCriterion::isLarge(Index size) const {
  return std::ranges::all_of(terms, [&](const Term& term) {
    const Index rows = term.m->rootRows();
    return rows > 0 && size > rows;
  });
}

Vector FactoredCriterion::evaluateLarge(const LowRankState& state, const Indices& subset, const Indices& candidates,
                                        int sign) {
  const Indices noMembers;
  Step step{subset, candidates,   noMembers, sign, sign == 0 ? candidates : state.places(candidates, sign),
            {},     state.factors};
  for (const LowRankFactor& factor : state.factors) step.changes.push_back(factor.changes(step.places, sign));
  return evaluate(step);
}

Vector FactoredCriterion::stepFromLarge(const Indices& subset, const Indices& candidates, int sign) {
  if (!large_) large_.emplace(terms, firstIndices(terms[0].h.rows()));
  large_->moveTo(subset);
  return evaluateLarge(*large_, subset, candidates, sign);
}

double FactoredCriterion::score(const Indices& subset) {
  if (isLarge(std::ssize(subset))) {
    LowRankState state(terms, subset);
    state.moveTo(firstIndices(std::ssize(subset)));
    return evaluateLarge(state, subset, {-1}, 0)[0];
  }
  requireMemory(3.0 * terms.size() * subset.size() * subset.size());
  State state;
  std::vector<Matrix> blocks;
  for (Term& term : terms) {
    blocks.push_back(term.m->block(subset));
    state.factors.emplace_back(blocks.back().diagonal(), term.h(subset, Eigen::placeholders::all));
  }
  for (Index j = 0; j < std::ssize(subset); ++j) add(state, j, [&](Index t) { return blocks[t].col(j); });
  Indices members = state.members;
  for (Index& member : members) member = subset[member];
  const Indices none{-1};
  Step step{subset, none, members, 0, none, state.factors};
  return finish(state, step, {})[0];
}

FactoredCriterion::State& FactoredCriterion::moveTo(const Indices& subset, Wanted wanted, int sign) {
  auto& slot = states_[!wanted.upperBounds ? 0 : sign > 0 ? 1 : 2];
  if (!slot) {
    slot = State{};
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
  const Index mostRemovals = state.worst == Standing::Independent ? kMostRemovals : 0;
  if (2 * leaving > std::ssize(state.members) || state.removals > mostRemovals) {
    state.worst = Standing::Independent;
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
    if (state.slots[j] >= 0) continue;
    add(state, j, [&](Index t) { return terms[t].m->column(j); });
    if (!state.members.empty() && state.members.back() == j) state.slots[j] = std::ssize(state.members) - 1;
  }
  state.subset = subset;
  return state;
}

Vector FactoredCriterion::scoreAdditions(const Indices& subset, const Indices& candidates, Wanted wanted) {
  if (!wanted.upperBounds && isLarge(std::ssize(subset))) return stepFromLarge(subset, candidates, 1);
  const State& state = moveTo(subset, wanted, 1);
  Step step{subset, candidates, state.members, 1, candidates, state.factors};
  Indices unbounded;
  for (Index i = 0; i < std::ssize(candidates); ++i) {
    const Index j = candidates[i];
    if (!state.spans(j, kNearlyDependent)) continue;
    if (state.spans(j)) step.places[i] = -1;
    if (isUnbounded(state.standing(j), step.places[i] < 0, wanted)) unbounded.push_back(i);
  }
  Vector scores = finish(state, step, wanted);
  for (const Index i : unbounded) scores[i] = kInfinity;
  return scores;
}

Vector FactoredCriterion::scoreRemovals(const Indices& subset, const Indices& candidates, Wanted wanted) {
  if (!wanted.upperBounds && isLarge(std::ssize(subset))) return stepFromLarge(subset, candidates, -1);
  requireMemory(2.0 * terms.size() * subset.size() * subset.size());
  const State& state = moveTo(subset, wanted, -1);
  // A member costs nothing if a column that was set aside can stand in for it.
  Vector owed = Vector::Zero(std::ssize(state.members));
  for (const Index j : state.setAside) {
    if ((owed.array() > kDependentToRounding).all()) break;
    owed = owed.cwiseMax(state.factors[0].shareOwed(j));
  }

  Step step{subset, candidates, state.members, -1, candidates, state.factors};
  for (Index& j : step.places)
    j = state.slots[j] >= 0 && owed[state.slots[j]] <= kDependentToRounding ? state.slots[j] : -1;
  return finish(state, step, wanted);
}

Vector FactoredCriterion::finish(const State& state, Step& step, Wanted wanted) {
  const Index count = std::ssize(step.places);
  bool unbounded = isUnbounded(state.worst, false, wanted);
  for (const Index j : state.setAside) unbounded = unbounded || isUnbounded(state.standing(j), true, wanted);
  if (unbounded) return Vector::Constant(count, kInfinity);
  // Pivots depend on the order of the columns, and can all be large while the matrix is nearly singular.
  if (!wanted.upperBounds && terms[0].m->ridge() == 0 && state.condition() * kNearlyDependent > 1)
    throw NearDependence();

  step.changes.reserve(terms.size());
  for (const Factor& factor : state.factors) {
    step.changes.push_back(step.sign < 0 ? factor.removals(step.places) : factor.additions(step.places));
  }
  Vector scores = evaluate(step);

  if (!wanted.upperBounds) return scores;
  const double error = kUpdateError * state.condition();
  double largest = 0;
  for (const double score : scores) largest = std::isfinite(score) ? std::max(largest, std::abs(score)) : largest;
  for (Index i = 0; i < count; ++i) {
    double share = 1;
    if (step.sign > 0 && step.places[i] >= 0) {
      for (const Factor& factor : state.factors) share = std::min(share, factor.shareLeft(step.places[i]));
    }
    scores[i] += error / share * (1 + largest);
  }
  return scores;
}

double FactoredCriterion::candidateCost(Index size) const {
  double cost = 0;
  const bool large = isLarge(size);
  for (const auto& [m, h] : terms) cost += 30 + 2.0 * ((large ? m->rootRows() : size) + h.cols());
  return cost;
}

}  // namespace eigenpick
