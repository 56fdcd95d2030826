#include <unistd.h>

#include <algorithm>

#include "commands/command.hpp"
#include "make24/error.hpp"
#include "output/terminal.hpp"

namespace make24::cli {

extern const CommandEntry solve_command, judge_command, check_command, hint_command, rate_command,
    deal_command, targets_command, census_command, stress_command, play_command, completion_command;

namespace {

constexpr const CommandEntry* commands[] = {&solve_command,  &judge_command,     &stress_command,
                                            &check_command,  &hint_command,      &rate_command,
                                            &deal_command,   &play_command,      &targets_command,
                                            &census_command, &completion_command};

void print_overview() {
  constexpr std::size_t name_width = 12;
  print(
      "make24: the exact engine for the 24 game and its family\n\n"
      "Usage: make24 [COMMAND] [OPTIONS] [NUMBER...]\n\nCommands:\n");
  for (const CommandEntry* entry : commands) {
    std::string name(entry->name);
    name.resize(name_width, ' ');
    print("  " + name + std::string(entry->summary) + "\n");
  }
  print(
      "\nExamples:\n"
      "  make24 3 3 8 8            solve is the default\n"
      "  echo 7 2 1 10 | make24    and judge, when only input is given\n"
      "  make24 stress -- ./a.out  find the hands that your own solver gets wrong\n"
      "  make24 deal --help        the options of a command\n\n"
      "Exit status: 0 solved or correct, 1 not, 2 bad input or output, 3 undecided.\n");
}

// `without_puzzle`, if set, runs instead when the arguments give neither numbers nor a file.
Status run(const CommandEntry& entry, const std::vector<std::string>& arguments,
           const CommandEntry* without_puzzle = nullptr) {
  const std::unique_ptr<Command> command = entry.create();
  CommandLine line(entry.name, entry.summary, entry.examples);
  command->declare(line);
  if (!line.parse(arguments)) return status_yes;
  if (without_puzzle != nullptr && !line.has_numbers() && !line.given("--input")) {
    return run(*without_puzzle, arguments);
  }
  return command->run();
}

// Shorter words may be cards.
bool looks_like_command(const std::string& word) {
  const auto is_lowercase = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  return word.size() > 2 && std::all_of(word.begin(), word.end(), is_lowercase);
}

}  // namespace

std::span<const CommandEntry* const> all_commands() { return commands; }

Status run_command(const std::vector<std::string>& arguments) {
  const bool piped = isatty(STDIN_FILENO) == 0;
  const std::string first = arguments.empty() ? "" : arguments.front();
  if (first == "--help" || first == "-h" || first == "help" || (arguments.empty() && !piped)) {
    print_overview();
    return status_yes;
  }
  if (first == "--version") {
    print("make24 " MAKE24_VERSION "\n");
    return status_yes;
  }
  for (const CommandEntry* entry : commands) {
    if (entry->name == first) return run(*entry, {arguments.begin() + 1, arguments.end()});
  }
  if (looks_like_command(first)) {
    throw InputError("unknown command " + in_quotes(first) + " (see make24 --help)");
  }
  return run(solve_command, arguments, piped ? &judge_command : nullptr);
}

}  // namespace make24::cli
