// The questions about many targets. README.md says which engine answers each.
#pragma once

#include <functional>

#include "core/meter.hpp"
#include "core/plan.hpp"
#include "search/shared/marks.hpp"

namespace make24 {

// The part of the range that the size and the signs of the cards leave open. It may run backwards.
Range within_extent(std::span<const Number> cards, const Rules& rules, Range range);

// Marks the targets that the cards can make. If it throws BudgetError, those marked are right.
void mark_reachable(std::span<const Number> cards, const Rules& rules, Marks& marks, Meter& meter);

// Calls visit(plan) for each marked target, in rising order.
void each_plan(std::span<const Number> cards, const Rules& rules, const Marks& marks, Meter& meter,
               const std::function<void(const Plan&)>& visit);

// Raises `gap` to the least whole number that the cards cannot make, or to one past `last`. If it
// throws BudgetError, they can make all that it has passed.
void find_gap(std::span<const Number> cards, const Rules& rules, std::int64_t& gap,
              std::int64_t last, Meter& meter);

// For a puzzle whose target cannot be made, or is not whole: a plan for the closest whole number,
// the lower one on a tie. Nothing if no whole number can be made.
std::optional<Plan> find_near_miss(const Puzzle& puzzle, Meter& meter);

// Counts the targets that each of many hands can make, under any rules. A hand has positions in
// `kinds`, which rise unless the rules keep the order. One serves one thread, and its copies share
// its tables where that pays. No result depends on that, even under a memory budget.
using HandCounter = std::function<std::int64_t(std::span<const std::size_t> hand, Meter& meter)>;

// `kinds` are the different cards of the deck, rising. They must outlive the counter.
HandCounter hand_counter(std::span<const Number> kinds, std::size_t hand_size, Range range,
                         const Rules& rules);

}  // namespace make24
