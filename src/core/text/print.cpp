#include <string>

#include "core/digits.hpp"
#include "core/operators.hpp"
#include "make24/expression.hpp"

namespace make24 {
namespace {

using Node = Expression::Node;

void append_number(std::string& text, const Number& number) {
  // Nearly all cards are below 100, and a string for each would slow a file of puzzles.
  const std::int64_t small = number.to_int64().value_or(-1);
  if (small >= 0 && small < 100) {
    if (small >= 10) text += static_cast<char>('0' + small / 10);
    text += static_cast<char>('0' + small % 10);
    return;
  }
  const bool bare = (number.is_whole() || !number.is_rational()) && number.sign() >= 0;
  if (!bare) text += '(';
  text += number.to_string();
  if (!bare) text += ')';
}

// Writes an operation in its notation. The two callbacks write its operands.
template <class Left, class Right>
void append_notation(std::string& text, Op op, const Left& append_left, const Right& append_right) {
  const Operator& row = operator_of(op);
  if (row.notation == Notation::infix) {
    append_left();
    const char spaced[] = {' ', row.spelling[0], ' '};
    text.append(spaced, sizeof spaced);
    return append_right();
  }
  if (row.notation != Notation::postfix) text += row.spelling;
  if (row.notation == Notation::function) text += '(';
  append_left();
  if (row.notation == Notation::function) text += ')';
  if (row.notation == Notation::postfix) text += row.spelling;
}

struct Printer {
  const std::vector<Node>& nodes;
  bool flat;
  std::string& text;

  bool needs_brackets(const Operator& outer, const Operator& inner, bool is_left) const {
    if (outer.notation == Notation::function || inner.notation == Notation::function) return false;
    if (flat && inner.notation == Notation::infix)
      return outer.notation != Notation::infix || !is_left;
    if (flat && outer.notation == Notation::infix) return false;
    return inner.precedence < (is_left ? outer.least_left : outer.least_right);
  }

  void append_operand(const Node& outer, int position) {
    const Node& node = nodes[position];
    if (node.is_leaf()) return append_number(text, node.value);
    const bool bracketed =
        needs_brackets(operator_of(outer.op), operator_of(node.op), position == outer.left);
    if (bracketed) text += '(';
    append_tree(node);
    if (bracketed) text += ')';
  }

  void append_tree(const Node& node) {
    if (node.is_leaf()) return append_number(text, node.value);
    if (!is_step(node.op)) {
      text += digits_of(nodes, node).value_or(Digits()).text();
      return;
    }
    append_notation(
        text, node.op, [&] { append_operand(node, node.left); },
        [&] { append_operand(node, node.right); });
  }
};

}  // namespace

std::string Expression::to_string() const {
  std::string text;
  Printer{nodes_, flat_, text}.append_tree(nodes_.back());
  return text;
}

std::string Step::to_string() const {
  std::string text;
  const auto append_operand = [&](const Number& value, const std::string& digits) {
    if (op == Op::negate) {
      // Without the brackets, `-24 = -24` would show no step.
      text += '(' + (digits.empty() ? value.to_string() : digits) + ')';
    } else if (!digits.empty()) {
      text += digits;
    } else if (operator_of(op).notation == Notation::function) {
      text += value.to_string();
    } else {
      append_number(text, value);
    }
  };
  append_notation(
      text, op, [&] { append_operand(left, left_digits); },
      [&] { append_operand(right, right_digits); });
  return text + " = " + result.to_string();
}

}  // namespace make24
