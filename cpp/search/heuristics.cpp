#include "search/heuristics.h"

#include <cmath>
#include <map>

#include "core/subset.h"
#include "core/ties.h"
#include "search/tally.h"

namespace eigenpick::search {
namespace {

Indices outside(const Observer& observer, const Indices& subset) {
  return difference(firstIndices(observer.units), subset);
}

Indices sample(Indices pool, Index count, Random& random) { return sorted(random.sample(std::move(pool), count)); }

/// Offers the individually best features, so that a stop finds a subset of the right size, and then forward search's
/// subset, which it returns.
Indices startForward(Observer& observer) {
  Indices subset;
  while (std::ssize(subset) < observer.places) {
    const Indices candidates = outside(observer, subset);
    const Vector scores = observer.scoreCandidates(subset, candidates, Action::Add, {.bestOnly = !subset.empty()});
    if (subset.empty()) {
      const Indices order = bestFirst(scores);
      const Indices leaders = sorted({order.begin(), order.begin() + observer.places});
      observer.offer(leaders, observer.score(leaders));
    }
    const Index chosen = bestIndex(scores);
    observer.choose(candidates[chosen]);
    subset = with(subset, candidates[chosen]);
    if (std::ssize(subset) == observer.places) observer.offer(subset, scores[chosen]);
  }
  return subset;
}

Indices begin(Observer& observer, Start start, Random& random) {
  if (start == Start::Forward) return startForward(observer);
  Indices subset = sample(firstIndices(observer.units), observer.places, random);
  observer.offer(subset, observer.score(subset));
  return subset;
}

/// How far the best score stands above the mean of the finite ones.
double lead(const Vector& scores) {
  const auto finite = scores.array().isFinite();
  return finite.any() ? finite.select(scores, -kInfinity).maxCoeff() - finite.select(scores, 0).sum() / finite.count()
                      : 0;
}

Index drawByHeat(const Vector& scores, double temperature, Random& random) {
  // Adding Gumbel noise and taking the largest draws in proportion to exp(score / T).
  Vector noisy = scores;
  for (double& score : noisy) score -= temperature * std::log(-std::log(random.uniform() + 0x1p-55));
  return bestIndex(noisy);
}

void countRounds(Tally& tally, Start start, double rounds, double candidates) {
  if (start == Start::Forward) tally.walk(0, tally.places);
  tally.rounds(rounds, candidates, tally.places);
  tally.doubt(Certainty::Rough);
}

}  // namespace

void Annealing::check() const { requireRange("iterations", iterations, 1, kInfinity); }

void Annealing::count(Tally& tally) const { countRounds(tally, start, iterations, tally.units - tally.places + 1); }

void Annealing::run(Observer& observer) const {
  constexpr double kFinalHeat = 0.1;
  Random random(observer.options.seed);
  Indices subset = begin(observer, start, random);
  double meanLead = 0;
  for (Index iteration = 0; iteration < iterations; ++iteration) {
    observer.fraction = static_cast<double>(iteration) / iterations;
    subset = without(subset, subset[random.below(observer.places)]);
    const Indices candidates = outside(observer, subset);
    const Vector scores = observer.scoreCandidates(subset, candidates, Action::Add, {});
    observer.offerAll(subset, candidates, Action::Add, scores);
    // At first the best candidate is about as likely as all the ordinary ones together.
    meanLead += (lead(scores) - meanLead) / (iteration + 1);
    const double temperature = meanLead / std::log(scores.size() + 1.0) * std::pow(kFinalHeat, observer.fraction);
    const Index chosen = candidates[drawByHeat(scores, temperature, random)];
    observer.choose(chosen);
    subset = with(subset, chosen);
  }
}

void Tabu::check() const {
  requireRange("iterations", iterations, 1, 1e9);
  requireRange("tenure", tenure, 0, 1e6);
}

void Tabu::count(Tally& tally) const {
  countRounds(tally, start, static_cast<double>(iterations) * tally.places, tally.units - tally.places);
}

void Tabu::run(Observer& observer) const {
  Random random(observer.options.seed);
  Indices subset = begin(observer, start, random);
  // Tenures leave at least one swap open, and vary a little so that the search does not cycle.
  const Index stayOut = std::min(tenure, observer.units - observer.places - 1);
  const Index stayIn = std::min(tenure, observer.places / 2);
  Indices frozenUntil(observer.units, -1);
  for (Index iteration = 0; iteration < iterations; ++iteration) {
    observer.fraction = static_cast<double>(iteration) / iterations;
    const double record = observer.best[observer.places]->score;
    const Indices candidates = outside(observer, subset);
    std::optional<std::pair<Index, Index>> swap;
    double swapScore = -kInfinity;
    for (const Index leaving : subset) {
      const Indices rest = without(subset, leaving);
      const double useful =
          std::min(frozenUntil[leaving] < iteration ? swapScore : record, observer.board().threshold());
      const Vector scores = observer.scoreCandidates(rest, candidates, Action::Add, {.atLeast = useful});
      observer.offerAll(rest, candidates, Action::Add, scores);
      for (Index i = 0; i < scores.size(); ++i) {
        const bool open = std::max(frozenUntil[leaving], frozenUntil[candidates[i]]) < iteration;
        if (!(open || exceeds(scores[i], record)) || (swap && !exceeds(scores[i], swapScore))) continue;
        swap = {leaving, candidates[i]};
        swapScore = scores[i];
      }
    }
    if (!swap) continue;
    subset = with(without(subset, swap->first), swap->second);
    frozenUntil[swap->first] = iteration + stayOut;
    frozenUntil[swap->second] = iteration + random.below(stayIn + 1);
  }
}

void Genetic::check() const {
  requireRange("population", population, 2, 100'000);
  requireRange("generations", generations, 1, 1e9);
  requireRange("mutation", mutation, 0, 1);
}

void Genetic::count(Tally& tally) const {
  countRounds(tally, start, std::min(binomial(tally.units, tally.places), (generations + 1.0) * population), 1);
}

void Genetic::run(Observer& observer) const {
  Random random(observer.options.seed);
  std::vector<Indices> living{begin(observer, start, random)};
  while (std::ssize(living) < population) {
    living.push_back(sample(firstIndices(observer.units), observer.places, random));
  }
  const auto mutated = [&](const Indices& subset) {
    const Index entering = outside(observer, subset)[random.below(observer.units - observer.places)];
    return with(without(subset, subset[random.below(observer.places)]), entering);
  };
  std::map<Indices, double> known;
  Vector fitness(population);
  for (Index generation = 0; generation <= generations; ++generation) {
    observer.fraction = generation / (generations + 1.0);
    if (std::ssize(known) * observer.places > 10'000'000) known.clear();
    for (Index i = 0; i < population; ++i) {
      const auto [entry, isNew] = known.emplace(living[i], 0);
      observer.spend(0);
      if (isNew) observer.offer(living[i], entry->second = observer.score(living[i]));
      fitness[i] = entry->second;
    }
    const auto parent = [&]() -> const Indices& {
      const Index a = random.below(population);
      const Index b = random.below(population);
      return living[exceeds(fitness[b], fitness[a]) ? b : a];
    };
    std::vector<Indices> next{living[bestIndex(fitness)]};
    while (std::ssize(next) < population) {
      // A child has what both parents share, and the rest from either.
      const Indices& mother = parent();
      const Indices& father = parent();
      const Indices own = difference(mother, father);
      Indices child =
          unionOf(difference(mother, own), sample(unionOf(own, difference(father, mother)), std::ssize(own), random));
      next.push_back(random.uniform() < mutation || known.contains(child) ? mutated(child) : std::move(child));
    }
    living = std::move(next);
  }
}

}  // namespace eigenpick::search
