#include "search/heuristics.h"

#include <cmath>
#include <map>

#include "core/subset.h"
#include "core/ties.h"

namespace eigenpick {
namespace {

Indices outside(const Observer& observer, const Indices& subset) {
  return difference(firstIndices(observer.units), subset);
}

Indices sample(Indices pool, Index count, Random& random) {
  for (Index i = 0; i < count; ++i) std::swap(pool[i], pool[i + random.below(std::ssize(pool) - i)]);
  pool.resize(count);
  return sorted(std::move(pool));
}

Indices begin(Observer& observer, search::Start start, Random& random) {
  if (start == search::Start::Forward) return startForward(observer);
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

}  // namespace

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

void searchByAnnealing(Observer& observer, const search::Annealing& options) {
  constexpr double kFinalHeat = 0.1;
  Random random(observer.options.seed);
  Indices subset = begin(observer, options.start, random);
  double meanLead = 0;
  for (Index iteration = 0; iteration < options.iterations; ++iteration) {
    observer.fraction = static_cast<double>(iteration) / options.iterations;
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

void searchByTabu(Observer& observer, const search::Tabu& options) {
  Random random(observer.options.seed);
  Indices subset = begin(observer, options.start, random);
  // Tenures leave at least one swap open, and vary a little so that the search does not cycle.
  const Index stayOut = std::min(options.tenure, observer.units - observer.places - 1);
  const Index stayIn = std::min(options.tenure, observer.places / 2);
  Indices frozenUntil(observer.units, -1);
  for (Index iteration = 0; iteration < options.iterations; ++iteration) {
    observer.fraction = static_cast<double>(iteration) / options.iterations;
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

void searchGenetically(Observer& observer, const search::Genetic& options) {
  Random random(observer.options.seed);
  std::vector<Indices> population{begin(observer, options.start, random)};
  while (std::ssize(population) < options.population) {
    population.push_back(sample(firstIndices(observer.units), observer.places, random));
  }
  const auto mutated = [&](const Indices& subset) {
    const Index entering = outside(observer, subset)[random.below(observer.units - observer.places)];
    return with(without(subset, subset[random.below(observer.places)]), entering);
  };
  std::map<Indices, double> known;
  Vector fitness(options.population);
  for (Index generation = 0; generation <= options.generations; ++generation) {
    observer.fraction = generation / (options.generations + 1.0);
    if (std::ssize(known) * observer.places > 10'000'000) known.clear();
    for (Index i = 0; i < options.population; ++i) {
      const auto [entry, isNew] = known.emplace(population[i], 0);
      observer.spend(0);
      if (isNew) observer.offer(population[i], entry->second = observer.score(population[i]));
      fitness[i] = entry->second;
    }
    const auto parent = [&]() -> const Indices& {
      const Index a = random.below(options.population);
      const Index b = random.below(options.population);
      return population[exceeds(fitness[b], fitness[a]) ? b : a];
    };
    std::vector<Indices> next{population[bestIndex(fitness)]};
    while (std::ssize(next) < options.population) {
      // A child has what both parents share, and the rest from either.
      const Indices& mother = parent();
      const Indices& father = parent();
      const Indices own = difference(mother, father);
      Indices child =
          unionOf(difference(mother, own), sample(unionOf(own, difference(father, mother)), std::ssize(own), random));
      next.push_back(random.uniform() < options.mutation || known.contains(child) ? mutated(child) : std::move(child));
    }
    population = std::move(next);
  }
}

}  // namespace eigenpick
