// Options that several commands take. Each leaves alone what is not given, so a command may set
// defaults of its own beforehand, or in an earlier CommandLine::afterwards().
#pragma once

#include "command_line.hpp"
#include "input/puzzles.hpp"
#include "make24/solve.hpp"

namespace make24::cli {

void declare_target(CommandLine& line, Number& target);
void declare_targets(CommandLine& line, Range& targets);
void declare_method(CommandLine& line, Method& method);

// Each of these starts a group of the help, so they follow a command's own options.
void declare_rules(CommandLine& line, Rules& rules, std::string* chosen_name = nullptr);
// Also ties the budget to Ctrl-C and to the line of progress.
void declare_budget(CommandLine& line, Budget& budget);
// All of `options` but the target: numbers or --input, output, rules and budget.
void declare_puzzles(CommandLine& line, PuzzleOptions& options);

}  // namespace make24::cli
