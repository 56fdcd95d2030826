#include "make24/puzzle.hpp"

#include <string>

#include "core/arithmetic.hpp"
#include "make24/error.hpp"

namespace make24 {
namespace {

[[noreturn]] void refuse_digits(const Number& number) {
  throw InputError(number.to_string() + " is past the limit of 18 digits in a number",
                   "too_many_digits",
                   {{"text", number.to_string()}, {"limit", std::to_string(max_digits)}});
}

[[noreturn]] void refuse_count(std::size_t numbers) {
  if (numbers == 0) throw InputError("the puzzle has no numbers", "no_numbers");
  const std::string count = std::to_string(numbers);
  const std::string limit = std::to_string(max_numbers);
  throw InputError(count + " numbers are past the limit of " + limit + " in a puzzle",
                   "too_many_numbers", {{"count", count}, {"limit", limit}});
}

inline void check_digits(const Number& number) {
  if (!fits_puzzle(number)) refuse_digits(number);
}

}  // namespace

void validate(const Puzzle& puzzle) {
  if (puzzle.numbers.empty() || puzzle.numbers.size() > max_numbers)
    refuse_count(puzzle.numbers.size());
  validate_quickly(puzzle.rules);
  for (const Number& number : puzzle.numbers) check_digits(number);
  check_digits(puzzle.target);
}

Puzzle with_copies(Puzzle puzzle) {
  if (!is_repeated(puzzle)) return puzzle;
  puzzle.numbers.assign(max_numbers, Number(puzzle.numbers[0]));
  puzzle.rules.subset = true;
  return puzzle;
}

void validate(const Range& range) {
  check_digits(range.first);
  check_digits(range.last);
  if (range.first > range.last) {
    const std::string text = std::to_string(range.first) + ".." + std::to_string(range.last);
    throw InputError("the range " + text + " runs backwards", "backward_range", {{"text", text}});
  }
}

void validate_targets(Range range, std::int64_t most) {
  validate(range);
  if (range.size() <= most) return;
  const std::string limit = std::to_string(most);
  throw InputError("the range is past the limit of " + limit + " targets", "too_many_targets",
                   {{"limit", limit}});
}

}  // namespace make24
