#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "make24/number.hpp"

namespace make24 {

enum class Op : unsigned char { add, subtract, multiply, divide };

inline constexpr Op all_ops[] = {Op::add, Op::subtract, Op::multiply, Op::divide};

/// `+`, `-`, `*` or `/`.
constexpr char symbol(Op op) { return "+-*/"[static_cast<int>(op)]; }

/// A set of operators; all four by default.
class Ops {
 public:
  /// Reads symbols such as `+-*`. Throws InputError on any other, or on none.
  static Ops parse(std::string_view symbols);
  std::string to_string() const;

  bool contains(Op op) const { return (bits_ >> static_cast<int>(op) & 1) != 0; }
  bool operator==(const Ops& other) const { return bits_ == other.bits_; }

 private:
  unsigned char bits_ = 0b1111;
};

/// The default is the classic game. The switches bind the results of steps, not the cards.
struct Rules {
  Ops ops{};
  bool fractions = true;       ///< A step may give a value that is not whole.
  bool negatives = true;       ///< A step may give a value below zero.
  bool subset = false;         ///< Numbers may be left unused.
  bool keep_order = false;     ///< The numbers appear in the order given.
  bool left_to_right = false;  ///< Only the shape ((a ? b) ? c) ? d.
  bool nearest = false;        ///< The game wants nearest() when solve() finds nothing.

  /// `classic`, `krypto` or `countdown`. Throws InputError on any other name.
  static Rules named(std::string_view name);
};

/// A yes-or-no member of Rules, as the command, Python and the web page offer it.
struct RuleSwitch {
  std::string_view name;  ///< That of the member, such as `fractions`.
  std::string_view flag;  ///< What turns it away from its default, such as `no-fractions`.
  bool Rules::*member;
  std::string_view description;  ///< Of the flag, in English.
};

/// Every switch. Later releases may add some.
std::span<const RuleSwitch> rule_switches();

/// Why a step is not legal.
enum class Violation { operator_not_allowed, division_by_zero, fraction, negative };

/// The first rule that the step `left op right` breaks, if any.
std::optional<Violation> violation(const Rules& rules, const Number& left, Op op,
                                   const Number& right);

/// The result of the step `left op right`, if it is legal.
std::optional<Number> apply(const Rules& rules, const Number& left, Op op, const Number& right);

}  // namespace make24
