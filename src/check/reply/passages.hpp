// The arithmetic in prose.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/meter.hpp"
#include "core/text/prose.hpp"
#include "make24/puzzle.hpp"

namespace make24::reply {

// What stands further from the end of a reply is not its conclusion, unless a tag or a box says so.
inline constexpr std::size_t reach_from_end = 8192;

// A stretch that reads as an expression or an equation. Its numbers are as written.
struct Passage {
  Text place;
  std::string text{};              // Without the layout, which may begin or end outside it.
  std::vector<Number> operands{};  // Of the first side that calculates.
  std::size_t size = 0;            // Their size_of(), as they are written.
  std::optional<Number> result{};
  std::vector<Number> result_parts{};  // 1 and 3, if the result is `-1/3`.
  bool is_equation = false;
  bool is_denied = false;  // By a `≠`.
};

std::vector<Passage> passages_in(Text line, const Puzzle& puzzle, Meter& meter);

// How many numbers there are, or how many digits where the rules join cards.
std::size_t size_of(const std::vector<Number>& numbers, const Rules& rules);

// What any wanted passage has, so that a sentence without it can be passed over unread.
struct Hallmark {
  std::size_t least_size = 1;  // The size_of() its operands.
  std::string digits{};        // Somewhere in its text, if that is ASCII.
  bool is_equation = false;
};

using PassageTest = std::function<bool(const Passage&)>;

// Shows `is_wanted` the passages near the end of the text, from the last, until it takes one.
std::optional<Passage> last_passage(Text text, const Hallmark& hallmark, const Puzzle& puzzle,
                                    Meter& meter, const PassageTest& is_wanted);

}  // namespace make24::reply
