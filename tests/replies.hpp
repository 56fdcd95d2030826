// Seeded puzzles with a right and a wrong answer, and forms of replies to put those in.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generate.hpp"
#include "make24/solve.hpp"

namespace make24::testing::replies {

// In a form, @ stands for the answer, % for a wrong guess, and ^ for the steps of the answer.
inline std::string filled(std::string_view form, const std::string& answer,
                          const std::string& guess = "", const std::string& steps = "") {
  std::string text;
  for (const char letter : form) {
    text += letter == '@'   ? answer
            : letter == '%' ? guess
            : letter == '^' ? steps
                            : std::string{letter};
  }
  return text;
}

struct Game {
  Puzzle puzzle;
  std::string solution;  // Empty if there is none.
  std::string steps;
  std::string guess;  // It has the right cards and a wrong value.
};

inline Game deal_game(Generator& generate, bool is_solvable) {
  for (;;) {
    Game game{{std::vector<Number>(4)}, "", "", ""};
    for (Number& card : game.puzzle.numbers) card = generate.between(1, 13);
    const std::optional<Expression> solution = solve(game.puzzle);
    const Expression guess = generate.expression(game.puzzle.numbers);
    if (solution.has_value() != is_solvable || guess.value() == 24) continue;
    game.guess = guess.to_string();
    if (!solution) return game;
    game.solution = solution->to_string();
    for (const Step& step : solution->steps()) game.steps += step.to_string() + "\n";
    return game;
  }
}

}  // namespace make24::testing::replies
