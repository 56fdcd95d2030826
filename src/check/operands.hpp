// Takes the numbers of one expression from a pool. What is written may name them in several ways:
// `1/2` may be a card or a division, `-3` a card or a negation, `12` one card or two.
#pragma once

#include <bitset>
#include <cstddef>
#include <string_view>
#include <vector>

#include "check/pool.hpp"
#include "text/parser.hpp"

namespace make24 {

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
