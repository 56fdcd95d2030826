#include "binding/call.hpp"

namespace make24::python {
namespace {

Op op_of(Value written) {
  const std::string_view text = written.text();
  // The symbols end with the terminator of their string.
  for (int place = 0; symbol(static_cast<Op>(place)) != '\0'; ++place) {
    const auto op = static_cast<Op>(place);
    if (text.starts_with(symbol(op))) return op;
  }
  written.refuse("an operator");
}

// The steps of a Solution, from its cards and operators in postfix order.
void steps(const Call& call) {
  std::vector<Expression> stack;
  call["postfix"].for_each("an expression", [&](Value item) {
    if (!item.is_text()) return stack.push_back(Expression(item.number()));
    const Op op = op_of(item);
    Expression& last = stack.at(stack.size() - 1);
    if (is_unary(op)) {
      last = Expression(op, last);
    } else {
      Expression& left = stack.at(stack.size() - 2);
      left = Expression(left, op, last);
      stack.pop_back();
    }
  });
  write_value(call.result(), stack.at(0).steps());
}

const Functions steps_functions{{"steps", steps}};

}  // namespace
}  // namespace make24::python
