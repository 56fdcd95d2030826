#include "search/sweep/sweep_tables.hpp"

#include <algorithm>
#include <functional>

namespace make24 {

// Read backward, a useful value comes from a target and the other cards, so their weights bound it.
// That fails only under a 0 that cannot swallow its cards singly: see join/join.cpp.
SweepTables::SweepTables(std::size_t kinds, std::span<const Number> heaviest, const Rules& rules,
                         Range range, Meter& memory)
    : root_(kinds, memory) {
  const std::size_t size = heaviest.size();
  std::array<Weight, max_numbers> weights{};
  std::transform(heaviest.begin(), heaviest.end(), weights.begin(),
                 [](const Number& card) { return weight_of(card); });
  std::sort(weights.begin(), weights.begin() + size, std::greater<>());
  const bool is_fixed_chain = rules.keep_order && rules.left_to_right;
  largest_useful_[size] = is_fixed_chain ? boundless : weight_of(range.last, 1);
  for (std::size_t others = 1; others <= size; ++others) {
    largest_useful_[size - others] =
        weight_of_step(largest_useful_[size - others + 1], weights[others - 1]);
  }
  // Without - and /, only a 0 brings a value down, and it can swallow single cards instead.
  if (is_fixed_chain || rules.ops.contains(Op::subtract) || rules.ops.contains(Op::divide)) return;
  largest_useful_.fill(largest_useful_[size]);
}

}  // namespace make24
