// The dual problem of classes and targets alike: maximise tᵀβ − ε ‖β‖₁ − ½ βᵀKβ, with Σ βᵢ = 0 and each βᵢ in a range.
//
// With g = t − Kβ, raising βᵢ gains at the rate gᵢ ∓ ε and lowering it loses at such a rate. A step moves weight to the
// variable that gains fastest, from the one that then gains most to second order (Fan, Chen and Lin, 2005). It ends
// when no gain exceeds a loss by the tolerance, and the intercept lies between them.
//
// Shrinking is recursion: the variables that may still move form a smaller problem, whose arrays are contiguous again.
#pragma once

#include <memory>

#include "svm/kernel.h"

namespace eigenpick::svm {

/// The most recently used rows of a kernel matrix.
class RowCache {
 public:
  /// Writes a row, with room for whole strips.
  using Source = std::function<void(Index row, float* out)>;

  void reset(Index size, double bytes, Source source);
  /// Finite up to a whole number of quads. It outlasts the next call.
  const float* row(Index i);

 private:
  Source source_;
  Index size_ = 0;
  Index stride_ = 0;
  Index capacity_ = 0;
  Floats values_;
  Indices slotOfRow_;
  Indices rowOfSlot_;
  std::vector<std::int64_t> lastUse_;
  std::int64_t uses_ = 0;
};

/// One object solves many problems in turn, and keeps its memory.
class Solver {
 public:
  struct Variable {
    double beta;
    double low;
    double high;
  };

  /// Begins a problem, each of whose variables must then be set.
  void reset(Index size, float epsilon, RowCache::Source source);
  /// The βs to start from must be feasible. `own` is K(i, i).
  void set(Index i, const Variable& variable, float target, float own);
  /// False if its steps first pass over `mostWork` variables. That is no time limit, so that all computers agree.
  bool solve(double mostWork, const OnProgress& onProgress);

  double beta(Index i) const { return variables_[i].beta; }
  double intercept() const;

 private:
  struct Effort;

  /// The fastest gain from raising a variable, and the slowest loss from lowering one.
  struct Extremes {
    float gap() const { return gain - loss; }

    Index raised;
    float gain;
    float loss;
  };

  void place(Index i, double beta);
  void subtractRows(const Indices& rows, const std::vector<double>& factors);
  Extremes advance(float step, const float* raised, const float* lowered);
  Index partnerOf(const float* row) const;
  void step();
  bool converge(float tolerance, Effort& effort);
  void solveActive(float tolerance, Effort& effort);

  Index size_ = 0;
  float epsilon_ = 0;
  double cacheBytes_ = kKernelBytes;
  RowCache cache_;
  std::vector<Variable> variables_;
  std::vector<float> gradient_;
  std::vector<float> own_;
  /// What to add to g for the rate of raising and of lowering: ∓ε, or an infinity at the end of the range.
  std::vector<float> raising_;
  std::vector<float> lowering_;
  Extremes extremes_{};
  std::unique_ptr<Solver> inner_;
};

}  // namespace eigenpick::svm
