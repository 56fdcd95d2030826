#include "commands/shared_options.hpp"

#include <memory>

#include "output/terminal.hpp"

namespace make24::cli {
namespace {

// The named rules come first, wherever they stand, and the other options change them.
struct GivenRules {
  std::optional<std::string> name;
  std::optional<std::string> ops;
  Rules limits;
};

void apply(const CommandLine& line, const GivenRules& given, Rules& rules) {
  if (given.name) rules = Rules::named(*given.name);
  if (given.ops) rules.ops = Ops::parse(*given.ops);
  const Rules classic;
  for (const RuleSwitch& rule : rule_switches()) {
    if (line.given("--" + std::string(rule.flag))) rules.*rule.member = !(classic.*rule.member);
  }
  for (const RuleLimit& limit : rule_limits()) {
    if (given.limits.*limit.member) rules.*limit.member = given.limits.*limit.member;
  }
  validate(rules);
}

}  // namespace

void declare_target(CommandLine& line, Number& target) {
  line.value("-t,--target", "T", "The number to make (default 24)", [&](const std::string& text) {
    if (text.find("..") != std::string::npos) {
      line.refuse("a range of targets goes with targets, census and deal");
    }
    target = Number::parse(text);
  });
}

void declare_targets(CommandLine& line, Range& targets) {
  line.value("-t,--target", "T", "A target or a range, 100..999 (default 24)",
             [&](const std::string& text) { targets = Range::parse(text); });
}

void declare_method(CommandLine& line, Method& method) {
  const auto name = std::make_shared<std::string>();
  line.choice("--method", *name, {"auto", "enumerate", "recursive"},
              "The fast engine (default) or a plain reference");
  line.afterwards([name, &method] {
    if (!name->empty()) method = parse_method(*name);
  });
}

void declare_rules(CommandLine& line, Rules& rules, std::string* chosen_name) {
  const auto given = std::make_shared<GivenRules>();
  line.group("Rules");
  std::string names = "Default: classic. Also";
  for (const std::string_view name : rule_names()) {
    if (name != "classic") names += " " + std::string(name) + ",";
  }
  names.pop_back();
  line.text("--rules", given->name, "NAME", names);
  line.text("--ops", given->ops, "OPS", "Only these operators, such as --ops='+-*'");
  for (const RuleSwitch& rule : rule_switches()) {
    line.flag("--" + std::string(rule.flag), std::string(rule.description));
  }
  for (const RuleLimit& limit : rule_limits()) {
    line.whole<std::int64_t>("--" + std::string(limit.flag), given->limits.*limit.member, 1,
                             std::string(limit.description));
  }
  line.afterwards([given, &line, &rules] { apply(line, *given, rules); });
  if (chosen_name != nullptr) line.afterwards([=] { *chosen_name = given->name.value_or(""); });
}

void declare_budget(CommandLine& line, Budget& budget) {
  budget.threads = 0;
  budget.cancelled = interrupted;
  budget.progress = [](double share) {
    show_progress("searching, " + std::to_string(static_cast<int>(share * 100)) + "% of this pass");
  };
  line.group("Resources");
  line.whole<unsigned>("--threads", budget.threads, 1, "Default: all cores, for large work");
  line.real("--timeout", budget.seconds, "SECONDS", "For one puzzle (default 60)");
  line.whole<std::size_t>("--max-memory", budget.memory_mib, 1,
                          "MiB for one puzzle (default 2048)");
  line.afterwards([&] {
    if (!(budget.seconds > 0)) line.refuse("--timeout needs a number of seconds above 0");
  });
}

void declare_puzzles(CommandLine& line, PuzzleOptions& options) {
  line.numbers(options.numbers);
  declare_output(line, options.output);
  declare_rules(line, options.rules);
  declare_input(line, options.input);
  declare_budget(line, options.budget);
  line.afterwards([&] {
    if (!options.numbers.empty() && options.from_file()) {
      line.refuse("give either numbers or --input, not both");
    }
  });
}

}  // namespace make24::cli
