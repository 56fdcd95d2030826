#include "check/pool.hpp"

#include <bit>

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

}  // namespace make24
