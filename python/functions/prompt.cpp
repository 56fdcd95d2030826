#include "binding/call.hpp"
#include "make24/deal.hpp"

namespace make24::python {
namespace {

// The rules in English, for a prompt: all that the checker will hold an answer to.
void rules_text(const Call& call) {
  const Value game = call["game"];
  const Rules classic;
  const Rules rules =
      call.rules_from(game.is_none() ? classic : DealOptions::game(game.text()).rules);

  std::string text = "Use each number ";
  text += rules.subset || rules.fewest ? "at most once, with" : "exactly once, with";
  for (const char written : rules.ops.to_string()) text += {' ', written};
  text += rules.brackets && !rules.flat ? " and brackets." : ".";
  for (const RuleSwitch& rule : rule_switches()) {
    const bool is_said = rule.member == &Rules::subset;
    if (is_said || rules.*rule.member == classic.*rule.member) continue;
    text += " " + std::string(rule.description) + ".";
  }
  if (rules.max_value) {
    text += " No step gives a numerator or denominator past " + std::to_string(*rules.max_value) +
            " in size.";
  }
  call.result().text(text);
}

const Functions prompt_functions{{"rules_text", rules_text}};

}  // namespace
}  // namespace make24::python
