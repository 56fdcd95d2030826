#include "check/pool.hpp"

#include <algorithm>
#include <bit>
#include <string>

#include "core/text/lexer.hpp"

namespace make24 {
namespace {

bool are_alike(const Pool& pool, int position, const Pool& other, int other_position) {
  return pool[position] == other[other_position] &&
         pool.origins[position] == other.origins[other_position];
}

}  // namespace

std::vector<Number> Pool::values() const {
  std::vector<Number> copies;
  copies.reserve(size);
  for (int position = 0; position < size; ++position) copies.push_back((*this)[position]);
  return copies;
}

bool Pool::operator==(const Pool& other) const {
  if (size != other.size || running != other.running || passed != other.passed) return false;
  for (int position = 0; position < size; ++position) {
    if (!are_alike(*this, position, other, position)) return false;
  }
  return true;
}

Pool replaced(const Pool& pool, Positions taken, const Yield& yield, bool keep_order) {
  const Positions passed = pool.passed | (keep_order ? gaps(taken) : 0);
  const int place = keep_order && taken != 0 ? std::countr_zero(taken) : pool.size;
  Pool left;
  for (int position = 0; position <= pool.size && left.size < int{max_numbers}; ++position) {
    if (position == place) {
      if (yield.is_running) left.running = left.size;
      left.add(yield.value, yield.origin);
    } else if (position < pool.size && !has(taken, position)) {
      if (position == pool.running && !yield.is_running) left.running = left.size;
      if (has(passed, position)) left.passed |= 1U << left.size;
      left.add(pool[position], pool.origins[position]);
    }
  }
  return left;
}

Positions match_in_order(const Pool& pool, const Pool& operands, int start) {
  if (has(pool.passed, start) || !are_alike(pool, start, operands, 0)) return 0;
  Positions taken = 0;
  int found = 0;
  for (int position = start; position < pool.size && found < operands.size; ++position) {
    if (has(pool.passed, position) || !are_alike(pool, position, operands, found)) continue;
    taken |= 1U << position;
    ++found;
  }
  return found == operands.size ? taken : 0;
}

Positions gaps(Positions taken) {
  const Positions lowest = taken & (~taken + 1);
  const Positions span = std::bit_floor(taken) - lowest;
  return span & ~taken;
}

bool Operands::holds_fraction() const {
  return std::any_of(pool_.numbers.begin(), pool_.numbers.begin() + pool_.size,
                     [](const Number* number) { return !number->is_whole(); });
}

bool Operands::chooses_number(const Number& value, bool preferred) {
  return find(value, 0) >= 0 && choose(preferred);
}

Precedence Operands::take(const Number& value) {
  const int position = pick(value);
  if (position < 0) {
    taking_.missing.push_back(value);
    return Precedence::number;
  }
  take_at(position);
  return pool_.origins[position].precedence;
}

bool Operands::take_spelled(const Term& number) {
  if (!has_numerals(rules_)) return false;
  // A raised exponent has no digits of its own, and a card's letter spells nothing.
  std::string digits =
      number.digits.empty() ? number.value.to_string() : plain_digits(number.digits);
  if (digits.ends_with(')')) digits.pop_back();
  const std::size_t point = digits.find('.');
  const bool has_point = point != std::string::npos;
  // The point before recurring digits comes with them.
  const bool is_allowed =
      has_point ? rules_.decimal_point || digits[point + 1] == '(' : rules_.join;
  if (digits.size() == 1 || !is_allowed) return false;
  if (digits[0] == '0' && point != 1) return false;
  const bool is_there = find(number.value, taking_.taken) >= 0;
  if (is_there && choose(true)) return false;

  // People write `.4` as `0.4`, so that zero need not be a card.
  if (digits[0] == '0') {
    const bool may_be_card = rules_.join && find(0, taking_.taken) >= 0;
    if (!may_be_card || !choose(true)) digits.erase(0, 1);
  }
  if (!rules_.join && digits[0] != '.') return false;

  const Positions taken_before = taking_.taken;
  const int count_before = taking_.operands.size;
  // One card that is the whole number has had its turn.
  if (spell(digits, has_point ? digits.size() : digits.size() - 1)) return true;
  taking_.taken = taken_before;
  taking_.operands.size = count_before;
  taking_.missing.push_back(number.value);
  return true;
}

bool Operands::choose(bool preferred) {
  return taking_.missing.empty() ? choices_.choose(preferred) : preferred;
}

int Operands::find(const Number& value, Positions excluded) const {
  for (int position = 0; position < pool_.size; ++position) {
    if (!has(excluded, position) && pool_[position] == value) return position;
  }
  return -1;
}

// Equal numbers differ only if one is the running result, or by their origins.
int Operands::pick(const Number& value) {
  Positions excluded = taking_.taken;
  const int running = pool_.running;
  if (taking_.taken == 0 && running >= 0 && pool_[running] == value) {
    // A step such as `3!` may also be meant for a card.
    excluded |= 1U << running;
    const bool has_twin = is_wider(rules_) && find(value, excluded) >= 0;
    if (!has_twin || choose(true)) return running;
  }
  int position = find(value, excluded);
  while (position >= 0 && is_wider(rules_)) {
    for (int other = position; other < pool_.size; ++other) {
      if (pool_.origins[other] == pool_.origins[position]) excluded |= 1U << other;
    }
    const int unlike = find(value, excluded);
    if (unlike < 0 || choose(true)) break;
    position = unlike;
  }
  return position;
}

// A card of up to `longest` digits with which `digits` starts, and its `length`; -1 for none.
int Operands::pick_card(std::string_view digits, std::size_t longest, std::size_t& length) {
  Positions excluded = taking_.taken;
  for (int position = 0; position < pool_.size; ++position) {
    if (!pool_.origins[position].is_card) excluded |= 1U << position;
  }
  longest = std::min({longest, digits.size(), digits.find_first_of(".("), std::size_t{max_digits}});
  if (digits[0] == '0') longest = 1;
  int picked = -1;
  std::int64_t value = 0;
  for (std::size_t count = 1; count <= longest; ++count) {
    value = value * 10 + (digits[count - 1] - '0');
    const int position = rules_.join || count == digits.size() ? find(value, excluded) : -1;
    if (position < 0) continue;
    if (picked >= 0 && choose(true)) break;
    picked = position;
    length = count;
  }
  return picked;
}

bool Operands::spell(std::string_view digits, std::size_t longest) {
  while (!digits.empty()) {
    digits.remove_prefix(digits.find_first_not_of(".("));
    std::size_t length = 0;
    const int position = pick_card(digits, longest, length);
    if (position < 0) return false;
    take_at(position);
    digits.remove_prefix(length);
  }
  return true;
}

void Operands::take_at(int position) {
  taking_.taken |= 1U << position;
  taking_.operands.add(pool_[position], pool_.origins[position]);
}

}  // namespace make24
