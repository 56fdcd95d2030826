// The names and the English of the strategies.

#include <string>

#include "core/operators.hpp"
#include "explain/strategy.hpp"

namespace make24 {
namespace {

struct StrategyText {
  std::string_view name;
  std::string_view sentence;  // Each # stands for the next of the values.
};

// In the order of Strategy::Code. The table of operators words the rest.
constexpr StrategyText texts[] = {
    {"card_is_target", "Look closely: no step is needed."},
    {"one_step", "One step is enough: try each operator in turn."},
    {"just_add", "Just add."},
    {"add_and_subtract", "Just add and subtract."},
    {"just_multiply", "Just multiply."},
    {"spare_card", "A # can be used so that it changes nothing: can the others make #?"},
    {"make_zero", "Make a 0 to be rid of # of the numbers: can the others make #?"},
    {"make_one", "Make a 1 to be rid of # of the numbers: can the others make #?"},
    {"factor_on_table", "Look for a pair of factors. You have #: can the others make #?"},
    {"factor_pair", "Look for a pair of factors: can some numbers make #, and the others #?"},
    {"close_and_adjust", "Get close and adjust: aim for #, and use the rest to close the gap."},
    {"two_parts", "Build two parts to add or subtract: aim for # as one of them."},
    {"divide_down", "Aim for #, and use the rest to divide it."},
    {"fraction_on_table", "Multiply or divide with the fraction #: can the others make #?"},
    {"make_fraction", "Make a fraction to multiply or divide with: aim for #."},
    {"times_zero", "Get a 0: multiplied or divided by anything else, it stays 0."},
};

StrategyText text_of(Strategy::Code code) {
  for (const Operator& row : operators) {
    if (!is_classic(row.op) && explain::code_of_extra(row.op) == code)
      return {row.hint_name, row.hint};
  }
  return texts[static_cast<int>(code)];
}

}  // namespace

std::string_view name(Strategy::Code code) { return text_of(code).name; }

std::string Strategy::to_string() const {
  std::string text;
  auto value = values.begin();
  for (const char letter : text_of(code).sentence) {
    if (letter == '#' && value != values.end()) {
      text += value->to_string();
      ++value;
    } else {
      text += letter;
    }
  }
  return text;
}

}  // namespace make24
