// The nodes of the fast tree, as a stack. The top one has some units taken, some dropped and the rest open, and
// always more open units than places to fill.
#pragma once

#include <memory>

#include "search/observer.h"

namespace eigenpick {

class Subproblems {
 public:
  struct Verdict {
    /// No completion of the node scores more.
    double bound;
    /// The open unit to decide next, unless the bound is under the observer's threshold.
    Index branch = -1;
  };

  virtual ~Subproblems() = default;

  virtual Verdict examine() = 0;
  /// With one place left, offers the completions that could be good enough.
  virtual void enumerate() = 0;

  /// Called once the tree is done.
  virtual void finish() {}

  /// Pushes the node that takes this unit.
  virtual void take(Index unit) = 0;
  virtual void pop() = 0;
  /// Turns the top node into the one that drops this unit.
  virtual void drop(Index unit) = 0;

  /// Both ascending.
  virtual Indices taken() const = 0;
  virtual Indices open() const = 0;
};

/// For any monotone criterion. A completion with p places omits one of any p + 1 open units, so it scores at most the
/// (p + 1)-th lowest of the scores with one open unit removed. Branches on the unit whose removal costs most.
std::unique_ptr<Subproblems> monotoneSubproblems(Observer& observer);

/// Whether the criterion and the sizes allow the nodes of quadratic/.
bool hasQuadraticNodes(Observer& observer);

/// The tighter and faster nodes of quadratic/ where the criterion allows, and those above otherwise.
std::unique_ptr<Subproblems> makeSubproblems(Observer& observer);

}  // namespace eigenpick
