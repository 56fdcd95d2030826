// Times listing against a rival, and dealing against the textbook baseline, on one thread:
//
//   bench-explain [RIVAL]
//   bench-explain --cliffs
//
// RIVAL is a shell command. It gets a hand on each line of its standard input, lists the solutions
// of each for 24, and prints the least CPU seconds of five runs and the count of solutions.
//
// --cliffs times hints, ratings and short lists of large hands, and then over a grid of rules and
// hands, where it reports the cells that take longest beyond what solve() takes.

#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <functional>
#include <random>
#include <stdexcept>
#include <string>

#include "baseline/textbook.hpp"
#include "make24/census.hpp"
#include "make24/deal.hpp"
#include "make24/solve.hpp"
#include "timing.hpp"
#include "unit.hpp"

namespace {

using namespace make24;

void time_listing(const char* title, const std::vector<Puzzle>& puzzles, const std::string& rival) {
  std::size_t count = 0;
  const double seconds = cpu_seconds(5, [&] {
    count = 0;
    for (const Puzzle& puzzle : puzzles) count += distinct_solutions(puzzle).size();
  });
  std::printf("list %s: %zu solutions in %.2f ms\n", title, count, seconds * 1e3);
  if (rival.empty()) return;
  std::string command = rival + " <<END\n";
  for (const Puzzle& puzzle : puzzles) {
    for (const Number& card : puzzle.numbers) command += card.to_string() + " ";
    command += "\n";
  }
  FILE* const pipe = popen((command + "END\n").c_str(), "r");
  double theirs = 0;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the count is checked.
  if (pipe == nullptr || std::fscanf(pipe, "%lf %zu", &theirs, &count) != 2 || pclose(pipe) != 0) {
    throw std::runtime_error("the rival did not print its time and count");
  }
  std::printf("  rival: %zu in %.2f ms, %.1f times as long\n", count, theirs * 1e3,
              theirs / seconds);
}

// In batches, so that the peak memory is the dealer's, and both sides meet the same machine.
void time_dealing(bool unique) {
  const Dealer dealer({.deck = Deck::parse("1..99"), .targets = {1, 200}, .unique = unique});
  std::vector<std::array<double, 5>> batch(10'000);
  double dealing = 0;
  double deciding = 0;
  std::int64_t index = 0;
  std::int64_t solved = 0;
  while (index < 1'000'000) {
    dealing += cpu_seconds(1, [&] {
      for (std::array<double, 5>& values : batch) {
        const Puzzle puzzle = dealer.deal(index++).puzzle;
        for (std::size_t place = 0; place < 5; ++place) {
          const Number& number = place < 4 ? puzzle.numbers[place] : puzzle.target;
          values[place] = static_cast<double>(number.to_int64().value_or(0));
        }
      }
    });
    deciding += cpu_seconds(1, [&] {
      for (const auto& values : batch) solved += textbook_solvable(values.data(), 4, values[4]);
    });
  }
  if (solved != index) throw std::runtime_error("the baseline cannot solve a dealt puzzle");
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  std::printf("deal a million%s: %.2f s, %.2f times the baseline's %.2f s; peak %ld MiB\n",
              unique ? ", unique" : "", dealing, dealing / deciding, deciding,
              usage.ru_maxrss / 1024);
}

struct Question {
  const char* name;
  std::function<void(const Puzzle&, const Budget&)> ask;
};

const Question solving{"solve",
                       [](const Puzzle& puzzle, const Budget& budget) { solve(puzzle, budget); }};
const Question explaining[] = {
    {"hint", [](const Puzzle& puzzle, const Budget& budget) { hints(puzzle, budget); }},
    {"rate", [](const Puzzle& puzzle, const Budget& budget) { rate(puzzle, budget); }},
    {"--limit 1",
     [](const Puzzle& puzzle, const Budget& budget) { distinct_solutions(puzzle, 1, budget); }},
    {"--limit 5",
     [](const Puzzle& puzzle, const Budget& budget) { distinct_solutions(puzzle, 5, budget); }}};

// Nothing if it is undecided after `most_seconds`.
std::optional<double> time_question(const Question& question, const Puzzle& puzzle,
                                    double most_seconds) {
  try {
    return cpu_seconds(1, [&] { question.ask(puzzle, {.seconds = most_seconds}); });
  } catch (const BudgetError&) {
    return std::nullopt;
  }
}

Puzzle first_numbers(int count, std::int64_t target) {
  Puzzle puzzle{.target = target};
  for (int card = 1; card <= count; ++card) puzzle.numbers.emplace_back(card);
  return puzzle;
}

void time_large_hands(double unit) {
  for (const Puzzle& puzzle : {first_numbers(12, 9'876'543), first_numbers(max_numbers, 24)}) {
    std::printf("1..%zu to %s, in units:", puzzle.numbers.size(),
                puzzle.target.to_string().c_str());
    std::printf(" solve %.3f", time_question(solving, puzzle, 60).value_or(60) / unit);
    for (const Question& question : explaining) {
      std::printf(", %s %.3f", question.name,
                  time_question(question, puzzle, 60).value_or(60) / unit);
    }
    std::printf("\n");
  }
}

// Small, large, repeated or fractional cards, and a target that a legal chain of them gives.
Puzzle grid_puzzle(int count, int kind, const Rules& rules, std::mt19937& random) {
  Puzzle puzzle{.rules = rules};
  for (int card = 0; card < count; ++card) {
    const auto below = [&](unsigned end) { return static_cast<std::int64_t>(random() % end); };
    const std::int64_t small = 1 + below(13);
    const Number choices[] = {small, 1000 + below(1'000'000), 7, Number(small, 1 + below(4))};
    puzzle.numbers.push_back(choices[kind]);
  }
  puzzle.target = puzzle.numbers[0];
  for (int card = 1; card < count; ++card) {
    for (int attempt = 0; attempt < 20; ++attempt) {
      const std::optional<Number> next =
          apply(rules, puzzle.target, all_ops[random() % 4], puzzle.numbers[card]);
      if (!next || next->to_string().size() > 9) continue;
      puzzle.target = *next;
      break;
    }
  }
  return puzzle;
}

struct Cell {
  double excess;  // Seconds beyond solve()'s.
  std::string text;
};

void time_cell(const Puzzle& puzzle, const char* switches, std::vector<Cell>& cells) {
  constexpr double most_seconds = 3;
  const std::optional<double> base = time_question(solving, puzzle, most_seconds / 6);
  if (!base) return;
  std::string text;
  for (const Number& card : puzzle.numbers) text += " " + card.to_string();
  text += " = " + puzzle.target.to_string() + " " + switches;
  for (const Question& question : explaining) {
    const std::optional<double> seconds = time_question(question, puzzle, most_seconds);
    cells.push_back({seconds.value_or(most_seconds) - *base,
                     question.name + text + (seconds ? "" : " (undecided)")});
  }
}

void time_grid(double unit) {
  const std::pair<const char*, Rules> variants[] = {
      {"", {}},
      {"--no-fractions", {.fractions = false}},
      {"--rules countdown", Rules::named("countdown")},
      {"--keep-order", {.keep_order = true}},
      {"--left-to-right", {.left_to_right = true}},
      {"--ops='+*'", {.ops = Ops::parse("+*")}},
      {"--ops=-/", {.ops = Ops::parse("-/")}},
      {"--ops=+- --subset", {.ops = Ops::parse("+-"), .subset = true}},
      {"--powers --join", {.powers = true, .join = true}}};
  std::mt19937 random(1);
  std::vector<Cell> cells;
  for (const auto& [switches, rules] : variants) {
    for (const int count : {3, 5, 6, 7, 9, 12}) {
      for (int kind = 0; kind < 4; ++kind)
        time_cell(grid_puzzle(count, kind, rules, random), switches, cells);
    }
  }
  std::sort(cells.begin(), cells.end(),
            [](const Cell& one, const Cell& other) { return one.excess > other.excess; });
  std::printf("%zu cells that solve() decides soon; the slowest, in units beyond it:\n",
              cells.size());
  for (std::size_t place = 0; place < 20 && place < cells.size(); ++place) {
    std::printf("%6.2f %s\n", cells[place].excess / unit, cells[place].text.c_str());
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string rival = argc > 1 ? argv[1] : "";
  if (rival == "--cliffs") {
    const double unit = seconds_of_unit();
    std::printf("one unit: %.3f s\n", unit);
    time_large_hands(unit);
    time_grid(unit);
    return 0;
  }
  time_dealing(false);
  time_dealing(true);
  std::vector<Puzzle> hands;
  census({}, {}, {}, {}, [&](const CensusRow& row) { hands.push_back({row.numbers}); });
  time_listing("the 1,820 hands", hands, rival);
  time_listing("1..7", {Puzzle::parse("1 2 3 4 5 6 7")}, rival);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
