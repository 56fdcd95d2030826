#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "make24/number.hpp"
#include "make24/rules.hpp"

namespace make24 {

inline constexpr std::size_t max_numbers = 20;
/// For a card or a target, above and below the fraction bar. Values on the way have no limit.
inline constexpr int max_digits = 18;

struct Puzzle {
  std::vector<Number> numbers{};
  Number target = 24;
  Rules rules{};

  /// Reads a line such as `3 3 8 8`, `[A, 2, J, K]` or `3 6 25 50 75 100 = 952`. `target` serves
  /// when the line has none. Throws InputError on what is unreadable, ambiguous or past a limit.
  static Puzzle parse(std::string_view line, const Number& target = 24, const Rules& rules = {});
};

/// Throws InputError if the puzzle is past a limit. Every function that takes a puzzle calls this.
void validate(const Puzzle& puzzle);

/// The whole numbers from `first` to `last`, both included.
struct Range {
  std::int64_t first = 24;
  std::int64_t last = 24;

  /// Reads `100..999`, or one whole number. Throws InputError.
  static Range parse(std::string_view text);
  std::int64_t size() const { return last - first + 1; }
};

/// Throws InputError if the range runs backwards or an end has too many digits.
void validate(const Range& range);

}  // namespace make24
