#pragma once

#include <span>

#include "model/operators.hpp"
#include "support/meter.hpp"

namespace make24::wider {

// A number that is still to be used, part of the way through a solution.
struct Piece {
  Number value;
  bool is_card = true;                         // A result cannot be joined, or take a point.
  Precedence precedence = Precedence::number;  // It matters only with no brackets.
};

// Whether the pieces can still make the target. Each may take more unary steps. `running` is the
// position of the running result under `left_to_right`, which must be used, or else -1.
bool can_finish(std::span<const Piece> pieces, int running, const Number& target,
                const Rules& rules, Meter& meter);

}  // namespace make24::wider
