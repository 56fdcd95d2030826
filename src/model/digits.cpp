#include "model/digits.hpp"

#include "make24/error.hpp"
#include "model/arithmetic.hpp"

namespace make24 {
namespace {

using Node = Expression::Node;

// `digits`, followed by a node that is a card or a point before one.
std::optional<Digits> followed_by(const Digits& digits, const std::vector<Node>& nodes,
                                  const Node& node) {
  if (node.is_leaf()) return digits.then(node.value, false);
  if (node.op != Op::point || !nodes[node.left].is_leaf()) return std::nullopt;
  return digits.then(nodes[node.left].value, true);
}

}  // namespace

std::optional<Digits> Digits::then(const Number& card, bool point) const {
  if (!card.is_whole() || card.sign() < 0) return std::nullopt;
  if (point ? last_place_.has_value() : text_ == "0") return std::nullopt;
  const std::string written = card.to_string();
  Number shift = 1;
  for (std::size_t digit = 0; digit < written.size(); ++digit) shift = shift * 10;

  Digits longer = *this;
  if (point) longer.text_ += '.';
  longer.text_ += written;
  if (point || last_place_) {
    const Number place = last_place_.value_or(1) / shift;
    longer.last_place_ = place;
    longer.value_ = value_ + card * place;
  } else {
    longer.value_ = value_ * shift + card;
  }
  return longer;
}

std::optional<Digits> digits_of(const std::vector<Node>& nodes, const Node& node) {
  if (node.is_leaf() || node.op != Op::join) return followed_by(Digits(), nodes, node);
  const std::optional<Digits> start = digits_of(nodes, nodes[node.left]);
  return start ? followed_by(*start, nodes, nodes[node.right]) : std::nullopt;
}

void append_operation(std::vector<Node>& nodes, int left, Op op, int right) {
  Node node{{}, op, left, right};
  if (is_unary(op) != (right < 0)) {
    const std::string name(spelling(op));
    throw InputError("'" + name + "' has the wrong number of operands", "wrong_operands",
                     {{"operator", name}});
  }
  if (is_step(op)) {
    node.value = calculate(nodes[left].value, op, right < 0 ? Number() : nodes[right].value);
  } else if (const std::optional<Digits> digits = digits_of(nodes, node)) {
    node.value = digits->value();
  } else {
    throw InputError(
        "only whole cards from 0 make a number, with one point at most and no leading zero",
        "cannot_join");
  }
  nodes.push_back(std::move(node));
}

}  // namespace make24
