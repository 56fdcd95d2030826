#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "make24/expression.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

// An expression without its values: cheap to build during a search. A slot below `max_numbers`
// is a card, by position; the others are the steps, in the order they were added.
class Plan {
 public:
  using Slot = std::uint8_t;

  // The plan that is just this card. Once steps are added, the last one is the root.
  explicit Plan(Slot card = 0) : root_(card) {}

  Slot add(Slot left, Op op, Slot right) {
    if (size_ < moves_.size()) [[likely]] {
      moves_[size_] = {left, op, right};
    } else {
      add_later_move({left, op, right});
    }
    root_ = static_cast<Slot>(max_numbers + size_);
    ++size_;
    return root_;
  }

  // Adds a unary operation.
  Slot add(Op op, Slot operand) { return add(operand, op, operand); }

  Slot root() const { return root_; }

  // Takes back the last step.
  void undo() {
    assert(size_ > 0);
    --size_;
    root_ = static_cast<Slot>(max_numbers + size_ - 1);
  }

  // Makes the plan refer to card positions[i] wherever it refers to card i.
  void move_cards(std::span<const Slot> positions);

  // The expression over these cards. `a + (b - c)` becomes `a + b - c`, and likewise for
  // products, wherever the rules allow the new step.
  Expression express(std::span<const Number> cards, const Rules& rules) const;

 private:
  struct Move {
    Slot left;
    Op op;
    Slot right;
  };
  struct Writer;

  void add_later_move(Move move);
  const Move& move_at(Slot slot) const;

  std::array<Move, max_numbers - 1> moves_{};
  std::uint8_t size_ = 0;
  Slot root_;
  std::vector<Move> later_moves_;  // Only unary operations can overfill moves_.
};

}  // namespace make24
