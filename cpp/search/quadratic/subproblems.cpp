// The fast tree's nodes for a criterion tr(HᵀM⁻¹H). A node is cut by the first of these that applies:
//   1. the score of the taken and open features together;
//   2. the rank bound (rank_bound.h);
//   3. more features are indispensable than places remain;
//   4. fewer features pass the rank bound singly than places remain;
//   5. the perspective relaxation (perspective.h).
// Each carries a margin for rounding that grows with the condition number. While M is singular nothing is cut, and
// the features that make it so are decided first.
#include "search/subproblems.h"

#include "core/subset.h"
#include "search/quadratic/node.h"
#include "search/quadratic/perspective.h"
#include "search/quadratic/rank_bound.h"

namespace eigenpick {
namespace quadratic {
namespace {

/// A node with so many places, so many steps from its frame, has a subtree that repays a frame of its own.
constexpr Index kPlacesForFrame = 6;
constexpr Index kStepsForFrame = 6;

class QuadraticSubproblems : public Subproblems {
 public:
  QuadraticSubproblems(Observer& observer, const Problem& problem)
      : observer_(observer),
        board_(observer.board()),
        spares_(problem.spares),
        nodes_(observer.places, Node(problem)),
        top_(nodes_.data()),
        places_(observer.places),
        rows_(observer.units) {
    top_->becomeRoot(problem);
    invert();
  }

  Verdict examine() override {
    observer_.spend(1);
    Node& node = *top_;
    const double threshold = board_.threshold();
    double bound = scalarBound();
    if (bound < threshold) return {bound};
    const bool isNew = node.pending == Node::Step::Take;
    if (node.catchUp(node.upper + 2 * margin() - threshold) > places_ || !hasViableCompletion())
      return {std::nextafter(threshold, -kInfinity)};

    if (node.isRegular()) {
      if (places_ >= 3 && (node.drops >= Node::kMostDrops ||
                           (isNew && places_ >= kPlacesForFrame && node.takes + node.drops >= kStepsForFrame)))
        node.reframe(spareFrame_);
    } else if (places_ >= 3 && (isNew || node.frame->firstDependent() < 0)) {
      node.reframe(spareFrame_);
      invert();
    }
    if (node.isRegular()) {
      node.branch = highestOpen(node.priorities, node.openMask(), node.frame->packs);
      bound = std::min(bound, perspectiveBound());
    } else {
      const Index dependent = node.frame->firstDependent();
      node.branch = dependent >= 0 ? dependent : node.frame->openSlots().front();
    }
    return {bound, node.frame->units[node.branch]};
  }

  void enumerate() override {
    Node& node = *top_;
    const bool isCut = scalarBound() < board_.threshold();
    observer_.spend(isCut ? 1 : node.openCount);
    if (isCut) return;
    const double error = margin();
    const double need = board_.threshold() - node.base - error;
    if (!node.mayGain(need, error)) return;
    node.catchUp(kInfinity);
    for (const Index slot : node.frame->openSlots()) {
      const double pivot = node.forwardSide().diagonal(slot) - node.error;
      const double gain = pivot > 0 ? (node.forwardSide().squaredRow(slot) + error) / pivot : kInfinity;
      if (gain >= need) observer_.offer(with(taken(), node.frame->units[slot]), node.base + gain + error);
    }
  }

  void take(Index unit) override {
    // The last place is enumerated, which the relaxation need not follow.
    if (perspective_ && places_ > 2) perspective_->take(rows_[unit]);
    taken_.push_back(unit);
    --places_;
    ++top_;
    top_->take(top_[-1]);
  }

  void pop() override {
    if (top_ == perspectiveRoot_) perspective_.reset();
    if (perspective_ && places_ > 1) perspective_->pop();
    taken_.pop_back();
    ++places_;
    top_->leave();
    --top_;
  }

  void drop(Index unit) override {
    if (perspective_ && places_ > 1) perspective_->drop(rows_[unit]);
    top_->drop();
  }

  /// Brings in the spare units: each good subset with one is a swap away from a subset that is at least as good.
  void finish() override {
    std::vector<Indices> expanded;
    while (!spares_.empty()) {
      const auto isNew = [&](const ScoredSubset& entry) { return std::ranges::count(expanded, entry.features) == 0; };
      const auto next = std::ranges::find_if(board_.entries(), isNew);
      if (next == board_.entries().end()) return;
      const Indices& subset = expanded.emplace_back(next->features);
      const Indices candidates = difference(spares_, subset);
      for (const Index leaving : subset) {
        const Indices rest = without(subset, leaving);
        observer_.spend(candidates.size());
        const Vector scores = observer_.criterion.scoreAdditions(rest, candidates, {.upperBounds = true});
        observer_.offerAll(rest, candidates, Action::Add, scores);
      }
    }
  }

  Indices taken() const override { return sorted(taken_); }
  Indices open() const override { return top_->frame->openUnits(); }

 private:
  double margin() const {
    const Node& node = *top_;
    return node.error * (1 + (node.isRegular() ? node.largest : 2 * node.base + std::max(0.0, board_.threshold())));
  }

  /// The square root in the rank bound can turn rounding of 10⁻¹⁶ into 10⁻⁸.
  double rankMargin() const { return 4 * margin() + 1e-7 * top_->largest; }

  double rankBound(Index places) const {
    const Node& node = *top_;
    return node.base + largestSum(node.upper - node.base, node.squaredGains, node.r, places) + rankMargin();
  }

  double scalarBound() const {
    const double bound = top_->upper + margin();
    return top_->isRegular() && places_ < top_->r ? std::min(bound, rankBound(places_)) : bound;
  }

  bool hasViableCompletion() const {
    const Node& node = *top_;
    if (!node.isRegular() || places_ > node.r || places_ < 2) return true;
    const double leastGain = board_.threshold() - rankBound(places_ - 1);
    const double need = board_.threshold() - node.base - rankMargin();
    const Screen screen{node.gains(), node.upper - node.base, node.squaredGains, places_ - 1, need, leastGain};
    return leastGain <= 0 || node.kernels.hasViable(node.forward, node.openMask(), screen, node.r, node.frame->packs);
  }

  double perspectiveBound() {
    if (places_ == 1 || !perspective_->isPromising()) return kInfinity;
    // Roughly how many nodes lie below, were every drop to cost as much as the next.
    const Node& node = *top_;
    const double cost = node.backwardSide().worth(node.branch);
    const double drops = std::min<double>(node.openCount, (node.upper - board_.threshold()) / cost);
    double stake = 1;
    for (Index k = 1; k <= places_; ++k) stake *= 1 + drops / k;
    const double rest = perspectiveRoot_->base + 10 * margin();
    return rest + perspective_->bound(board_.threshold() - rest, stake);
  }

  void invert() {
    Node& node = *top_;
    const std::optional<Matrix> inverse = node.invert();
    if (!inverse) return;
    for (Index slot = 0; slot < node.openCount; ++slot) rows_[node.frame->units[slot]] = slot;
    perspective_.emplace(node.frame->forward.toMatrix(node.openCount), *inverse, node.residuals(), places_);
    perspectiveRoot_ = top_;
  }

  Observer& observer_;
  const Leaderboard& board_;
  Indices spares_;
  std::vector<Node> nodes_;
  Node* top_;
  Index places_;
  Indices taken_;
  Frame spareFrame_;
  /// It serves the subtree of the node at which M became regular, and has a row for each unit open there.
  std::optional<Perspective> perspective_;
  const Node* perspectiveRoot_ = nullptr;
  Indices rows_;
};

}  // namespace
}  // namespace quadratic

bool hasQuadraticNodes(Observer& observer) {
  // One place needs no tree. Two among many units are enumerated sooner than the whole matrix is factorised.
  constexpr Index kMostForPairs = 400;
  return observer.places > 1 && observer.units <= (observer.places == 2 ? kMostForPairs : quadratic::kMostSlots) &&
         observer.criterion.quadraticForm({0});
}

std::unique_ptr<Subproblems> makeSubproblems(Observer& observer) {
  if (hasQuadraticNodes(observer)) {
    const quadratic::Problem problem(*observer.criterion.quadraticForm(firstIndices(observer.units)));
    if (std::ssize(problem.units) > observer.places) {
      return std::make_unique<quadratic::QuadraticSubproblems>(observer, problem);
    }
  }
  return monotoneSubproblems(observer);
}

}  // namespace eigenpick
