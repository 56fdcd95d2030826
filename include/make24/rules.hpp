#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "make24/number.hpp"

namespace make24 {

/// Those after the first four appear only under the switch that allows them.
enum class Op : unsigned char {
  add,
  subtract,
  multiply,
  divide,
  power,
  factorial,
  root,    ///< The square root.
  negate,  ///< The minus sign before an operand.
  join,    ///< Writes one more card after a number. It is no step.
  point,   ///< Writes a decimal point before a card. It is no step.
  double_factorial,
  recur,  ///< Starts the recurring digits at a card, and writes a point if there is none yet.
};

/// The four of the classic game.
inline constexpr Op all_ops[] = {Op::add, Op::subtract, Op::multiply, Op::divide};

/// A character for each operator, in the order of Op.
inline constexpr std::string_view op_symbols = "+-*/^!r~&.dc";
constexpr char symbol(Op op) { return op_symbols[static_cast<std::size_t>(op)]; }

/// As it is printed, such as `+`, `!` or `sqrt`.
std::string_view spelling(Op op);

/// Whether it has one operand. Wherever two are named, that is the left one.
bool is_unary(Op op);

/// A set of the four classic operators; all of them by default.
class Ops {
 public:
  /// Reads symbols such as `+-*`. Throws InputError on any other, or on none.
  static Ops parse(std::string_view symbols);
  std::string to_string() const;

  bool contains(Op op) const { return (bits_ >> static_cast<int>(op) & 1) != 0; }
  /// The set may be left empty.
  Ops without(Op op) const {
    Ops fewer = *this;
    fewer.bits_ &= ~(1U << static_cast<int>(op));
    return fewer;
  }
  bool operator==(const Ops& other) const { return bits_ == other.bits_; }

 private:
  unsigned char bits_ = 0b1111;
};

/// The default is the classic game. The switches bind the results of steps, not the cards.
struct Rules {
  Ops ops{};
  bool fractions = true;           ///< A step may give a value that is not whole.
  bool negatives = true;           ///< A step may give a value below zero.
  bool subset = false;             ///< Numbers may be left unused.
  bool keep_order = false;         ///< The numbers appear in the order given.
  bool left_to_right = false;      ///< Only the shape ((a ? b) ? c) ? d.
  bool nearest = false;            ///< The game wants nearest() when solve() finds nothing.
  bool powers = false;             ///< `a ^ b`. Without `roots`, the result must be rational.
  bool factorials = false;         ///< `a!`, of a whole value from 0.
  bool roots = false;              ///< `sqrt(a)`.
  bool unary_minus = false;        ///< `-a`.
  bool join = false;               ///< Whole cards from 0 may stand side by side, as in `12`.
  bool decimal_point = false;      ///< `.4`; with `join`, also `.44` and `4.4`.
  bool brackets = true;            ///< An expression may need brackets.
  bool flat = false;               ///< With `left_to_right`: printed and read with no precedence.
  bool fewest = false;             ///< As `subset`, and solve() uses as few numbers as it can.
  bool rational = false;           ///< No step gives an irrational value.
  bool double_factorials = false;  ///< `a!!`, of a whole value from 0.
  bool recurring = false;          ///< `.(4)`; with `join`, also `.(12)` and `4.(4)`.
  bool must_calculate = false;     ///< A number alone, joined or not, is no solution.
  bool repeat = false;             ///< A hand of one number stands for as many of it as are needed.
  /// No step gives a value whose numerator or denominator is larger in size.
  std::optional<std::int64_t> max_value{};

  /// One of rule_names(), such as `countdown`. Throws InputError on any other name.
  static Rules named(std::string_view name);

  bool operator==(const Rules&) const = default;
};

/// Throws InputError on rules that contradict each other, or on a `max_value` below 1.
void validate(const Rules& rules);

inline constexpr std::int64_t default_max_value = 1'000'000'000'000'000'000;

/// With irrational steps, a search takes at least so many square roots of a fraction.
inline constexpr int max_roots_searched = 3;

/// Whether a step can give a value of any size, however small the cards are.
inline bool has_unbounded_steps(const Rules& rules) {
  return rules.powers || rules.factorials || rules.double_factorials;
}

/// The bound up to which a search under these rules proves its "no": `max_value`, or with powers
/// or factorials `default_max_value`. Nothing if the search has no bound.
inline std::optional<std::int64_t> search_bound(const Rules& rules) {
  if (!rules.max_value && has_unbounded_steps(rules)) return default_max_value;
  return rules.max_value;
}

/// In English, within what a search proves its "no" or its "fewest", such as `with rational steps
/// up to 10^18`. Empty if it leaves nothing open.
std::string scope_of_proof(const Rules& rules);

/// In English, for a prompt: all that check() holds an answer to.
std::string describe(const Rules& rules);

/// A yes-or-no member of Rules, as the command, Python and the web page offer it.
struct RuleSwitch {
  std::string_view name;  ///< That of the member, such as `fractions`.
  std::string_view flag;  ///< What turns it away from its default, such as `no-fractions`.
  bool Rules::*member;
  std::string_view description;  ///< Of the flag, in English.
};

/// Every switch. Later releases may add some.
std::span<const RuleSwitch> rule_switches();

/// A member of Rules that holds a whole number, or nothing by default.
struct RuleLimit {
  std::string_view name;  ///< That of the member, such as `max_value`.
  std::string_view flag;  ///< Such as `max-value`.
  std::optional<std::int64_t> Rules::*member;
  std::string_view description;  ///< In English.
};

/// Every limit. Later releases may add some.
std::span<const RuleLimit> rule_limits();

/// Every name that Rules::named() takes.
std::span<const std::string_view> rule_names();

/// With powers, factorials or roots, a step is calculated up to this many digits above and below
/// the bar.
inline constexpr int max_step_digits = 5000;

/// Why a step is not legal, or cannot be calculated.
enum class Violation {
  operator_not_allowed,
  division_by_zero,
  fraction,
  negative,
  past_max_value,
  too_large,  ///< Past `max_step_digits`, where no `max_value` is given.
  irrational,
  undefined,  ///< Such as `0 ^ 0`, `(-8) ^ (1/3)`, `(1/2)!` or `sqrt(-4)`.
  inexact,    ///< It is legal, but its result is no Number, as with `sqrt(2) + 1`.
};

/// The first rule that the step `left op right` breaks, if any. A unary `op` ignores `right`.
/// Only a `max_value` that is given binds the step, and a huge step is refused at once.
std::optional<Violation> violation(const Rules& rules, const Number& left, Op op,
                                   const Number& right = {});

/// The result of the same step, if it is legal.
std::optional<Number> apply(const Rules& rules, const Number& left, Op op,
                            const Number& right = {});

}  // namespace make24
