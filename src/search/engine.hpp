#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "core/operators.hpp"
#include "core/plan.hpp"
#include "search/shared/weight.hpp"

namespace make24 {

// Each target of a search has at least this height and at most this weight.
struct Aim {
  Weight lowest = 0;
  Weight heaviest = boundless;

  static Aim at(const Number& target) { return {height_of(target), weight_of(target)}; }
  static Aim around(const Number& target) {
    return {height_of(target) / 2, weight_of_step(weight_of(target), 2)};
  }
  static Aim at(Range targets) {
    const std::int64_t nearest = std::clamp<std::int64_t>(0, targets.first, targets.last);
    return {height_of(nearest), std::max(weight_of(targets.first, 1), weight_of(targets.last, 1))};
  }

  bool covers(const Number& target) const {
    return height_of(target) >= lowest && weight_of(target) <= heaviest;
  }
};

// A number that is still to be used, part of the way through a solution.
struct Leftover {
  Number value;
  bool is_card = true;                         // A result cannot be joined, or take a point.
  Precedence precedence = Precedence::number;  // It matters only with no brackets.
};

using ValueVisitor = std::function<void(const Number&)>;

// One hand under one set of rules. What it learns for one target serves the next. Ranges, gaps and
// near misses are written once, over this.
class Engine {
 public:
  virtual ~Engine() = default;

  // Both are proofs when they fail. The first may take some time to make the solution plain.
  virtual std::optional<Plan> find(const Number& target) = 0;
  virtual bool makes(const Number& target) = 0;

  // Shows `visit` every whole value within the aim that the hand makes, some more than once,
  // and some others. If that would take more work than `allowance`, or more memory than can be
  // spared, it returns false, and the next call goes on from there with the same aim.
  virtual bool list(Aim aim, std::uint64_t allowance, const ValueVisitor& visit) = 0;

  // Frees memory for another search.
  virtual void forget_tables() {}
};

}  // namespace make24
