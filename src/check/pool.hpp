// The cards and results that are left between two steps, and how an expression takes them.
#pragma once

#include <array>
#include <bitset>
#include <string_view>
#include <vector>

#include "core/arithmetic.hpp"
#include "core/text/parser.hpp"
#include "make24/puzzle.hpp"

namespace make24 {

// How a number came to be, as far as the rules care. Under rules that do not, all are alike.
struct Origin {
  bool is_card = true;                         // Only a card may be joined, or take a point.
  Precedence precedence = Precedence::number;  // Without brackets, this limits the next step.

  bool operator==(const Origin& other) const = default;
};

inline Origin result_origin(const Rules& rules, Precedence precedence) {
  return {!has_numerals(rules) && !rules.must_calculate,
          rules.brackets ? Precedence::number : precedence};
}

// A bit for each position in a pool.
using Positions = unsigned;
inline bool has(Positions positions, int position) { return (positions >> position & 1) != 0; }

// It keeps its numbers in order, and points at numbers that outlive it.
struct Pool {
  std::array<const Number*, max_numbers> numbers;  // Only the first `size` are set.
  std::array<Origin, max_numbers> origins{};
  int size = 0;
  int running = -1;      // Under left_to_right, the position of the running result.
  Positions passed = 0;  // Under keep_order, the numbers that a step has jumped over.

  const Number& operator[](int position) const { return *numbers[position]; }

  void add(const Number& number, Origin origin = {}) {
    numbers[size] = &number;
    origins[size] = origin;
    ++size;
  }

  std::vector<Number> values() const;
  bool operator==(const Pool& other) const;
};

// What a step puts back.
struct Yield {
  const Number& value;
  Origin origin;
  bool is_running;
};

// The pool with the yield in place of the numbers `taken`.
Pool replaced(const Pool& pool, Positions taken, const Yield& yield, bool keep_order);

// The positions of `operands` in the pool, in order from `start`; none if they are not there. The
// earliest match is best, since it leaves the most for later.
Positions match_in_order(const Pool& pool, const Pool& operands, int start);

// The positions between the first and the last of `taken` that it leaves out.
Positions gaps(Positions taken);

// A path through a tree of yes-or-no choices. Walking it again after next() visits every leaf.
class Choices {
 public:
  bool choose(bool preferred) {
    const bool turned = turns_.test(depth_);
    ++depth_;
    return turned != preferred;
  }

  bool next() {
    while (depth_ > 0 && turns_.test(depth_ - 1)) {
      --depth_;
      turns_.reset(depth_);
    }
    if (depth_ == 0) return false;
    turns_.set(depth_ - 1);
    depth_ = 0;
    return true;
  }

 private:
  // Choices end at the first missing number. So each but those of that number leads to a card, and
  // one card takes at most a choice for each length in digits, or for each origin, and a few more.
  std::bitset<(max_numbers + 1) * (max_digits + 6)> turns_;
  std::size_t depth_ = 0;
};

struct Taking {
  Pool operands;                  // The numbers that it takes from the pool, as written.
  Positions taken = 0;            // The same, by position in the pool.
  std::vector<Number> missing{};  // The numbers that it takes and the pool lacks.
};

// Takes the numbers of one expression from a pool. What is written may name them in several ways:
// `1/2` may be a card or a division, `-3` a card or a negation, `12` one card or two.
class Operands {
 public:
  Operands(const Pool& pool, const Rules& rules, Choices& choices, Taking& taking)
      : pool_(pool), rules_(rules), choices_(choices), taking_(taking) {}

  bool holds_fraction() const;
  // Whether to read what could be an operation as the one number `value`.
  bool chooses_number(const Number& value, bool preferred);

  // Takes a number of that value, and returns how tightly it binds.
  Precedence take(const Number& value);
  // Takes the cards whose digits spell the number, if the rules and the choices say so.
  bool take_spelled(const Term& number);

 private:
  bool choose(bool preferred);
  int find(const Number& value, Positions excluded) const;
  int pick(const Number& value);
  int pick_card(std::string_view digits, std::size_t longest, std::size_t& length);
  bool spell(std::string_view digits, std::size_t longest);
  void take_at(int position);

  const Pool& pool_;
  const Rules& rules_;
  Choices& choices_;
  Taking& taking_;
};

}  // namespace make24
