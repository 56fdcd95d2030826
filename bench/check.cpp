// Times check() on the answers of standard input: a puzzle, a tab and an answer on each line.
// It prints a label, the seconds an answer and the count of correct ones, for each way to call it.
// bench/check.py writes the answers, and times the usual Python graders on the same ones.

#include "make24/check.hpp"

#include <cstdio>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "timing.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): a bad row may end a benchmark.
int main() {
  using namespace make24;
  std::vector<std::pair<Puzzle, std::string>> rows;
  for (std::string line; std::getline(std::cin, line);) {
    const std::size_t tab = line.find('\t');
    rows.emplace_back(Puzzle::parse(line.substr(0, tab)), line.substr(tab + 1));
  }
  const auto report = [&](const char* label, bool with_reason) {
    std::size_t correct = 0;
    const double seconds = cpu_seconds(50, [&] {
      correct = 0;
      for (const auto& [puzzle, answer] : rows) {
        const CheckResult result = check(answer, puzzle);
        correct += (!with_reason || !result.reason().empty()) && result.correct() ? 1 : 0;
      }
    });
    std::printf("%s\t%g\t%zu\n", label, seconds / static_cast<double>(rows.size()), correct);
  };
  report("check", false);
  report("check and reason()", true);
  for (auto& [puzzle, answer] : rows) answer.insert(0, "$").append("$");
  report("check, in $...$", false);
  // Anything but plain arithmetic takes the full parser.
  for (auto& [puzzle, answer] : rows) answer.insert(0, "`").append("`");
  report("check, in backticks", false);
}
