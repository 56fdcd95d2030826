// Numbers that are written with cards: `12`, `.4`, `4.4`. Writing one is no step, so the rules
// about results do not bind it.
#pragma once

#include <optional>
#include <string>

#include "make24/expression.hpp"

namespace make24 {

// The digits of a number as far as it is written. It starts empty.
class Digits {
 public:
  // With this card written next, after a decimal point if `point`. Nothing if the card is not whole
  // and from 0, or if that gives a second point or a leading zero. `0.4` and `.04` have none.
  std::optional<Digits> then(const Number& card, bool point) const;

  const Number& value() const { return value_; }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  Number value_;
  std::optional<Number> last_place_;  // What a 1 in the last place is worth, once there is a point.
};

// What a node writes, if it is a card, a point or a join, and well formed.
std::optional<Digits> digits_of(const std::vector<Expression::Node>& nodes,
                                const Expression::Node& node);

// Appends `left op right` to `nodes`, where `right` is -1 for a unary operator. Throws InputError
// if it has no exact result.
void append_operation(std::vector<Expression::Node>& nodes, int left, Op op, int right);

}  // namespace make24
