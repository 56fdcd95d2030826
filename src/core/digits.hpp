// Numbers that are written with cards: `12`, `.4`, `4.4`, `.(4)`. Writing one is no step, so the
// rules about results do not bind it.
#pragma once

#include <optional>
#include <string>

#include "make24/expression.hpp"

namespace make24 {

// What stands before a card in a written number: Op::point, Op::recur or nothing.
using Mark = std::optional<Op>;
inline constexpr Mark all_marks[] = {std::nullopt, Op::point, Op::recur};

// The digits of a number as far as it is written. It starts empty.
class Digits {
 public:
  // With this card written next. Nothing if the card is not whole and from 0, if the mark comes too
  // late, or if that gives a leading zero. `0.4` and `.04` have none.
  std::optional<Digits> then(const Number& card, Mark mark) const;

  Number value() const;
  std::string text() const { return recurs_ ? text_ + ')' : text_; }

 private:
  std::string text_;
  bool recurs_ = false;
  Number fixed_;                      // The value of the digits that do not recur.
  std::optional<Number> last_place_;  // What a 1 in the last of those is worth, behind a point.
  Number period_;                     // The recurring digits, as a whole number,
  Number nines_;                      // and as many nines.
};

// What a node writes, if it is a card, a marked card or a join, and well formed.
std::optional<Digits> digits_of(const std::vector<Expression::Node>& nodes,
                                const Expression::Node& node);

// Appends `left op right` to `nodes`, where `right` is -1 for a unary operator. Throws InputError
// if it has no exact result.
void append_operation(std::vector<Expression::Node>& nodes, int left, Op op, int right);

}  // namespace make24
