// The examples of docs/library.md, in the order of that page.

#include <atomic>
#include <iostream>
#include <make24/make24.hpp>

namespace {

void solve_a_puzzle() {
  const make24::Puzzle puzzle{{3, 3, 8, 8}};
  if (const auto solution = make24::solve(puzzle)) {
    std::cout << solution->to_string() << '\n';
    for (const make24::Step& step : solution->steps()) std::cout << step.to_string() << '\n';
  }
}

void calculate_exactly() {
  const make24::Number third(1, 3);
  const make24::Number half = make24::Number::parse("0.5");
  std::cout << third + half << '\n';
}

void change_the_rules() {
  const make24::Puzzle whole{.numbers = {3, 3, 8, 8}, .rules = {.fractions = false}};
  if (!make24::solvable(whole)) std::cout << "It needs a fraction.\n";

  const make24::Puzzle round{{3, 6, 25, 50, 75, 100}, 962, make24::Rules::named("countdown")};
  if (const auto best = make24::nearest(round)) std::cout << "Nearest: " << best->value() << '\n';
}

void check_an_answer() {
  const make24::CheckResult result = make24::check("8 * 3", make24::Puzzle{{3, 3, 8, 8}});
  if (!result.correct()) {
    std::cout << make24::name(result.verdict) << ": " << result.reason() << '\n';
  }
}

void deal_hard_puzzles() {
  const make24::Dealer dealer({.seed = 1, .level = make24::Level::hard});
  for (int index = 0; index < 2; ++index) {
    const make24::Puzzle puzzle = dealer.puzzle(index);
    for (const make24::Number& card : puzzle.numbers) std::cout << card << ' ';
    std::cout << "- " << make24::hints(puzzle).front().to_string() << '\n';
  }
}

void play_a_hand() {
  make24::Game game(make24::Puzzle{{1, 2, 3, 4}});
  for (const char* typed : {"1 + 2", "5 * 4", "3 + 3", "6 * 4"}) {
    const auto refusal = game.enter(typed);
    if (refusal) std::cout << typed << " is refused: " << refusal->to_string() << '\n';
  }
  if (const auto solution = game.solution()) std::cout << "Won with " << *solution << '\n';
}

void report_bad_input() {
  try {
    make24::Puzzle::parse("3 3 8 x");
  } catch (const make24::InputError& error) {
    std::cout << error.code() << ": " << error.what() << '\n';
  }
}

void limit_a_search(const std::atomic<bool>& stop) {
  const auto puzzle = make24::Puzzle::parse("2 3 5 7 11 13 17 19 23 29 31 37 = 29999999989");
  const make24::Budget budget{.seconds = 0.1, .cancelled = [&] { return stop.load(); }};
  try {
    std::cout << (make24::solvable(puzzle, budget) ? "yes" : "no") << '\n';
  } catch (const make24::BudgetError& error) {
    std::cout << error.what() << '\n';
  }
}

}  // namespace

int main() {
  try {
    solve_a_puzzle();
    calculate_exactly();
    change_the_rules();
    check_an_answer();
    deal_hard_puzzles();
    play_a_hand();
    report_bad_input();
    limit_a_search(false);
  } catch (const make24::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
