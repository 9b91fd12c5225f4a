#include "resample/shuffles.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/requirements.h"

namespace eigenpick {

Shuffles::Shuffles(const Dataset& data, Response by, const Folds& folds, Index seed)
    : data_(data), by_(by), random_(seed), rows_(data) {
  std::vector<const Indices*> levels;
  if (const auto* given = std::get_if<Indices>(&folds)) levels.push_back(given);
  if (!data.groups.empty()) levels.push_back(&data.groups);
  divide(labelledRows(data, by), levels);
}

void Shuffles::divide(const Indices& rows, std::span<const Indices* const> levels) {
  std::map<Index, Indices> parts;
  for (const Index i : rows) parts[levels.empty() ? i : (*levels[0])[i]].push_back(i);
  Units uniform;
  for (auto& entry : parts) {
    Indices& part = entry.second;
    if (std::ranges::all_of(part, [&](Index i) { return data_.outcome(by_, i) == data_.outcome(by_, part[0]); })) {
      uniform.push_back(std::move(part));
    } else {
      divide(part, levels.subspan(1));
    }
  }
  equalise(uniform);
  blocks_.push_back(std::move(uniform));
}

// The size is chosen without a look at the features. Of n units with n_c of each outcome, n − Σ n_c² / n measures how
// much a shuffle can change, and each counts for the root of its rows, since replicates tell less than new subjects.
void Shuffles::equalise(Units& units) {
  Indices order = firstIndices(std::ssize(units));
  std::ranges::stable_sort(order, {}, [&](Index unit) { return -std::ssize(units[unit]); });
  std::map<double, double> counts;
  double squares = 0;
  double mostWorth = 0;
  Index size = 0;
  for (Index k = 0; k < std::ssize(order); ++k) {
    const Indices& unit = units[order[k]];
    squares += 2 * counts[data_.outcome(by_, unit[0])]++ + 1;
    const double worth = std::sqrt(unit.size()) * (k + 1 - squares / (k + 1));
    if (worth <= mostWorth) continue;
    mostWorth = worth;
    size = std::ssize(unit);
  }
  if (size == 0) return;

  for (Indices& unit : units) {
    if (std::ssize(unit) > size) random_.shuffle(unit);
    for (const Index kept = std::ssize(unit) < size ? 0 : size; std::ssize(unit) > kept; unit.pop_back()) {
      if (rows_.hasLabels()) rows_.labels[unit.back()] = kUnlabelled;
      if (rows_.hasTarget()) rows_.target[unit.back()] = kMissing;
      ++trimmed_;
    }
  }
  std::erase(units, Indices());
}

void Shuffles::shuffle() {
  for (const Units& units : blocks_) {
    Indices donors = firstIndices(std::ssize(units));
    random_.shuffle(donors);
    for (Index k = 0; k < std::ssize(units); ++k) {
      const Index donor = units[donors[k]][0];
      for (const Index row : units[k]) {
        if (data_.hasLabels()) rows_.labels[row] = data_.labels[donor];
        if (data_.hasTarget()) rows_.target[row] = data_.target[donor];
      }
    }
  }
}

}  // namespace eigenpick
