// The cards and results that are left between two steps.
#pragma once

#include <array>
#include <vector>

#include "make24/puzzle.hpp"
#include "model/operators.hpp"

namespace make24 {

// How a number came to be, as far as the rules care. Under rules that do not, all are alike.
struct Origin {
  bool is_card = true;                         // Only a card may be joined, or take a point.
  Precedence precedence = Precedence::number;  // Without brackets, this limits the next step.

  bool operator==(const Origin& other) const = default;
};

// A bit for each position in a pool.
using Positions = unsigned;
inline bool has(Positions positions, int position) { return (positions >> position & 1) != 0; }

// It keeps its numbers in order, and points at numbers that outlive it.
struct Pool {
  std::array<const Number*, max_numbers> numbers;  // Only the first `size` are set.
  std::array<Origin, max_numbers> origins{};
  int size = 0;
  int running = -1;      // Under left_to_right, the position of the running result.
  Positions passed = 0;  // Under keep_order, the numbers that a step has jumped over.

  const Number& operator[](int position) const { return *numbers[position]; }

  void add(const Number& number, Origin origin = {}) {
    numbers[size] = &number;
    origins[size] = origin;
    ++size;
  }

  std::vector<Number> values() const;
  bool operator==(const Pool& other) const;
};

// What a step puts back.
struct Yield {
  const Number& value;
  Origin origin;
  bool is_running;
};

// The pool with the yield in place of the numbers `taken`.
Pool replaced(const Pool& pool, Positions taken, const Yield& yield, bool keep_order);

// The positions of `operands` in the pool, in order from `start`; none if they are not there. The
// earliest match is best, since it leaves the most for later.
Positions match_in_order(const Pool& pool, const Pool& operands, int start);

// The positions between the first and the last of `taken` that it leaves out.
Positions gaps(Positions taken);

}  // namespace make24
