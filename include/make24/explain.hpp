#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "make24/budget.hpp"
#include "make24/error.hpp"
#include "make24/expression.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

/// The solutions that a person would call different (docs/solutions.md): that of solve(), and then
/// the simplest first. With a `limit` other than 0, the search stops once it has that many.
std::vector<Expression> distinct_solutions(const Puzzle& puzzle, std::size_t limit = 0,
                                           const Budget& budget = {});

/// A nudge that names the method of a solution. Later releases may add codes.
struct Strategy {
  /// The comments name the `values`, in order.
  enum class Code {
    card_is_target,     ///< No step is needed.
    one_step,           ///< One step on two of the numbers is enough.
    just_add,           ///< Adding is enough.
    add_and_subtract,   ///< Adding and subtracting are enough.
    just_multiply,      ///< Multiplying is enough.
    spare_card,         ///< card, target: the card, 0 or 1, need do nothing.
    make_zero,          ///< count, target: so many numbers cancel to 0; the others make the target.
    make_one,           ///< count, target: so many numbers come to 1; the others make the target.
    factor_on_table,    ///< card, other: the card times what the others make is the target.
    factor_pair,        ///< factor, other: both are made, and multiplied.
    close_and_adjust,   ///< near: make it, and add or subtract what the others make.
    two_parts,          ///< part: the same, but it is not near the target.
    divide_down,        ///< multiple: make it, and divide by what the others make.
    fraction_on_table,  ///< card, other: multiply or divide the card and what the others make.
    make_fraction,      ///< fraction: make it, and multiply or divide with what the others make.
    times_zero,         ///< The target is 0: get a 0, and multiply or divide it by the rest.
    use_power,          ///< It takes a power.
    use_factorial,      ///< It takes a factorial.
    use_root,           ///< It takes a square root.
    use_minus_sign,     ///< It takes a minus sign before a value.
    join_digits,        ///< It takes cards written side by side.
    use_decimal_point,  ///< It takes a decimal point.
    use_double_factorial,   ///< It takes a double factorial.
    use_recurring_decimal,  ///< It takes a recurring decimal.
  };

  Code code = Code::card_is_target;
  std::vector<Number> values{};

  /// An English sentence.
  std::string to_string() const;
};

struct Hint {
  enum class Code {
    impossible,        ///< There is no solution.
    possible,          ///< There is one in which every step gives a whole number.
    needs_fractions,   ///< Every solution has a step that gives a fraction.
    last_step,         ///< Has `step`.
    first_step,        ///< Has `step`.
    solution,          ///< Has `solution`.
    needs_irrational,  ///< Every solution has a step that gives an irrational value.
  };

  Code code = Code::impossible;
  std::optional<Step> step{};
  std::optional<Expression> solution{};
  /// In the first hint, unless it is `impossible`.
  std::optional<Strategy> strategy{};
  /// With `possible`: no step gives a fraction, but a number to start from is one.
  bool starts_from_fraction = false;

  /// An English sentence.
  std::string to_string() const;
};

/// Hints that give away more and more of a solution as plain as that of solve(): whether it can be
/// done and by what strategy, the last step, the first step, the solution. An impossible puzzle has
/// just the first, and a solution of fewer than two steps has no step hints. For a game in
/// progress, pass the numbers that are left.
std::vector<Hint> hints(const Puzzle& puzzle, const Budget& budget = {});

/// A quarter of the scale each: a difficulty below 25 is easy, and from 75 it is expert.
enum class Level { easy, medium, hard, expert };

/// Reads `easy`, `medium`, `hard` or `expert`. Throws InputError.
Level parse_level(std::string_view text);

struct Rating {
  /// Something that makes the puzzle easier or harder. `step` is part of the easiest solution.
  /// Later releases may add codes.
  struct Reason {
    enum class Code {
      // Easier.
      card_is_target,  ///< One of the numbers is the target already.
      sums_only,       ///< Adding and subtracting are enough.
      factor_pair,     ///< `step` multiplies two whole numbers to give the target.
      cancels,         ///< `step` pairs numbers off, to give 0 or 1.
      many_ways,       ///< There are many ways to do it.
      // Harder.
      few_ways,          ///< There are few.
      unusual_finish,    ///< `step`, the last, is not the product that people look for first.
      division,          ///< `step` divides.
      large_value,       ///< `step` gives a value far beyond the target.
      negative_value,    ///< `step` gives a value below zero.
      needs_fractions,   ///< Every solution passes through a fraction, as `step` does.
      many_steps,        ///< The easiest solution has more than three steps.
      uses_extras,       ///< It takes a power, factorial, root, minus sign, join or decimal point.
      needs_irrational,  ///< Every solution passes through an irrational value.
    };

    Code code = Code::few_ways;
    std::optional<Step> step{};

    /// An English sentence.
    std::string to_string() const;
  };

  /// From 0 to 100, the same on every platform: about the percentage of the solvable hands of the
  /// classic game that people solve sooner (docs/difficulty.md).
  double difficulty = 0;
  Level level = Level::easy;
  Expression solution;            ///< The one that people find most easily.
  std::vector<Reason> reasons{};  ///< At least one.
  /// Every least set of operators that solves the puzzle, such as `+*` and `*/`. The empty set is
  /// "". There are none if the hand is too large for that to be settled quickly.
  std::vector<std::string> needs{};
  bool needs_fractions = false;  ///< Every solution has a step that gives a fraction.
};

/// How hard people find the puzzle; nothing if it has no solution.
std::optional<Rating> rate(const Puzzle& puzzle, const Budget& budget = {});

/// As rate(), but sooner, as it leaves `needs` empty: those take proofs of their own.
std::optional<Rating> rate_without_needs(const Puzzle& puzzle, const Budget& budget = {});

/// The name of the enumerator, such as `last_step`.
std::string_view name(Hint::Code code);
std::string_view name(Strategy::Code code);
std::string_view name(Level level);
std::string_view name(Rating::Reason::Code code);

}  // namespace make24
