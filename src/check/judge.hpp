// The verdict on arithmetic: one expression, or a list of steps.
#pragma once

#include <cstddef>
#include <string_view>

#include "make24/check.hpp"
#include "support/meter.hpp"

namespace make24 {

struct Judgement {
  std::size_t statements = 0;
  std::string_view comment{};  // What follows the last term.
};

// Sets the verdict, the cause and the value of `result`.
Judgement judge(std::string_view answer, const Puzzle& puzzle, Meter& meter, CheckResult& result);
CheckResult judge(std::string_view answer, const Puzzle& puzzle, Meter& meter);

// Whether every `=` in the text is true, whatever the cards are.
bool holds_true(std::string_view equations, const Puzzle& puzzle);

}  // namespace make24
