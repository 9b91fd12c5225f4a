#include "resample/class_spread.h"

#include <algorithm>

namespace eigenpick {
namespace {

/// A class whose groups all fall in one fold is missing from that fold's training rows. Avoiding this for every class
/// is a hard colouring problem, so groups move by a bounded walk that mostly takes the move that confines fewest.
class ClassSpreader {
 public:
  ClassSpreader(const std::vector<Indices>& classesOfGroup, Index classCount, Indices foldOfGroup, Vector sizes)
      : classesOfGroup_(classesOfGroup),
        groupsOfClass_(classCount),
        folds_(std::move(foldOfGroup)),
        sizes_(std::move(sizes)) {
    for (Index group = 0; group < std::ssize(classesOfGroup); ++group) {
      for (const Index c : classesOfGroup[group]) {
        if (groupsOfClass_[c].empty() || groupsOfClass_[c].back() != group) groupsOfClass_[c].push_back(group);
      }
    }
  }

  /// Each group's fold.
  Indices spread(Random& random) && {
    constexpr Index kMostMoves = 500;
    Indices stuck = confined();
    std::pair best(stuck.size(), folds_);
    for (Index step = 0; step < kMostMoves && !stuck.empty(); ++step) {
      const Indices& groups = groupsOfClass_[stuck[random.below(std::ssize(stuck))]];
      const Index from = folds_[groups[0]];
      std::pair chosen(groups[random.below(std::ssize(groups))],
                       (from + 1 + random.below(sizes_.size() - 1)) % sizes_.size());
      if (step % 4 != 3) chosen = bestMove(groups, from, chosen);
      move(chosen.first, chosen.second);
      stuck = confined();
      if (stuck.size() < best.first) best = {stuck.size(), folds_};
    }
    return std::move(best.second);
  }

 private:
  using Move = std::pair<Index, Index>;

  bool isConfined(Index c) const {
    const Indices& groups = groupsOfClass_[c];
    return groups.size() > 1 && std::ranges::all_of(groups, [&](Index g) { return folds_[g] == folds_[groups[0]]; });
  }

  Indices confined() const {
    Indices classes = firstIndices(std::ssize(groupsOfClass_));
    std::erase_if(classes, [&](Index c) { return !isConfined(c); });
    return classes;
  }

  void move(Index group, Index fold) {
    sizes_[folds_[group]] -= classesOfGroup_[group].size();
    sizes_[folds_[group] = fold] += classesOfGroup_[group].size();
  }

  /// By the classes left confined, and then by the size of the fold that grows.
  Move bestMove(const Indices& groups, Index from, Move best) {
    const auto cost = [&](Move tried) {
      move(tried.first, tried.second);
      const std::pair result(confined().size(), sizes_[tried.second]);
      move(tried.first, from);
      return result;
    };
    auto least = cost(best);
    for (const Index group : groups) {
      for (Index fold = 0; fold < sizes_.size(); ++fold) {
        if (fold == from || cost({group, fold}) >= least) continue;
        least = cost(best = {group, fold});
      }
    }
    return best;
  }

  const std::vector<Indices>& classesOfGroup_;
  std::vector<Indices> groupsOfClass_;
  Indices folds_;
  Vector sizes_;
};

}  // namespace

Indices spreadClasses(const std::vector<Indices>& classesOfGroup, Index classCount, Indices foldOfGroup, Vector sizes,
                      Random& random) {
  return ClassSpreader(classesOfGroup, classCount, std::move(foldOfGroup), std::move(sizes)).spread(random);
}

}  // namespace eigenpick
