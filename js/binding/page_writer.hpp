// The library's records in full detail, as the types of web/src/engine/protocol.ts.
#pragma once

#include <string>
#include <vector>

#include "json_writer.hpp"

namespace make24::js {

class PageWriter : public JsonWriter {
 public:
  PageWriter() : JsonWriter(Detail::full) {}

  void number(const Number& value) override { text(value.to_string()); }

  void expression(const Expression& value) override {
    open_record("");
    field("text", value.to_string());
    field("value", value.value());
    field("steps", value.steps());
    key("tree");
    tree(value.nodes(), value.nodes().back());
    close_record();
  }

 private:
  static bool writes_a_number(const Expression::Node& node) {
    return !node.is_leaf() && (node.op == Op::join || node.op == Op::point || node.op == Op::recur);
  }

  static Expression part_of(const std::vector<Expression::Node>& nodes,
                            const Expression::Node& node) {
    if (node.is_leaf()) return Expression(node.value);
    const Expression left = part_of(nodes, nodes[node.left]);
    if (is_unary(node.op)) return {node.op, left};
    return {left, node.op, part_of(nodes, nodes[node.right])};
  }

  void tree(const std::vector<Expression::Node>& nodes, const Expression::Node& node) {
    open_record("");
    field("value", node.value);
    if (!node.is_leaf()) field("op", std::string(1, symbol(node.op)));
    // The parts of `.4(4)` have values that would only mislead, so it is shown whole.
    const bool is_written = writes_a_number(node);
    if (is_written) field("digits", part_of(nodes, node).to_string());
    key("operands");
    open_list();
    for (const int operand : {node.left, node.right}) {
      if (operand >= 0 && !is_written) tree(nodes, nodes[operand]);
    }
    close_list();
    close_record();
  }
};

}  // namespace make24::js
