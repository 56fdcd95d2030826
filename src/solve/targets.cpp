// The public questions about many targets.

#include <algorithm>
#include <deque>
#include <stdexcept>

#include "core/arithmetic.hpp"
#include "make24/solve.hpp"
#include "search/reach.hpp"
#include "search/route.hpp"

namespace make24 {
namespace {

BudgetError with_news(const BudgetError& error, const std::string& news) {
  return {error.cause(), error.what() + ("; " + news)};
}

// One past the range, if it has no gap.
std::int64_t search_gap(const std::vector<Number>& numbers, Range range, const Rules& rules,
                        const Budget& budget) {
  std::int64_t gap = range.first;
  try {
    metered({numbers, range.first, rules}, budget, [&](const Puzzle& full, Meter& meter) {
      find_gap(full.numbers, full.rules, gap, range.last, meter);
    });
  } catch (const BudgetError& error) {
    if (gap == range.first) throw;
    throw with_news(error, "the first gap is " + std::to_string(gap) + " or later");
  }
  return gap;
}

std::vector<std::int64_t> list_of(const TargetSet& set, bool reachable) {
  const Range range = set.range();
  validate_targets(range, max_range_size);
  std::vector<std::int64_t> targets;
  targets.reserve(static_cast<std::size_t>(reachable ? set.count() : range.size() - set.count()));
  for (std::int64_t target = range.first; target <= range.last; ++target) {
    if (set.contains(target) == reachable) targets.push_back(target);
  }
  return targets;
}

}  // namespace

struct TargetSet::State {
  std::vector<Number> numbers;
  Rules rules;
  Range range;
  Marks marks;  // Of the part of the range that may be within reach.
  std::int64_t count = 0;
  std::optional<std::deque<Plan>> plans{};
  std::optional<BudgetError> stopped{};

  void search(const TargetOptions& options, Meter& meter) {
    mark_reachable(numbers, rules, marks, meter);
    if (!options.expressions) return;
    std::deque<Plan> found;
    each_plan(numbers, rules, marks, meter, [&](const Plan& plan) {
      meter.reserve(2 * sizeof plan);
      found.push_back(plan);
    });
    plans = std::move(found);
  }
};

TargetSet::TargetSet(const std::vector<Number>& numbers, Range range, const Rules& rules,
                     const TargetOptions& options, const Budget& budget) {
  validate_targets(range, max_target_set_size);
  state_ =
      metered({.numbers = numbers, .rules = rules}, budget, [&](const Puzzle& full, Meter& meter) {
        Range open = within_extent(full.numbers, full.rules, range);
        if (open.first > open.last) open = {range.first, range.first};
        meter.reserve(Marks::bytes_for(open));
        auto state = std::make_shared<State>(State{full.numbers, full.rules, range, Marks(open)});
        try {
          state->search(options, meter);
        } catch (const BudgetError& error) {
          const std::string found = std::to_string(state->marks.count());
          state->stopped = with_news(error, "at least " + found + " of the targets can be made");
        }
        if (state->stopped && !options.partial) throw BudgetError(*state->stopped);
        state->count = state->marks.count();
        return state;
      });
}

Range TargetSet::range() const { return state_->range; }
const Rules& TargetSet::rules() const { return state_->rules; }
std::int64_t TargetSet::count() const { return state_->count; }
bool TargetSet::has_expressions() const { return state_->plans.has_value(); }
const std::optional<BudgetError>& TargetSet::stopped() const { return state_->stopped; }

bool TargetSet::contains(std::int64_t target) const {
  return state_->marks.covers(target) && state_->marks.has(target);
}

std::vector<std::int64_t> TargetSet::reachable() const { return list_of(*this, true); }
std::vector<std::int64_t> TargetSet::unreachable() const { return list_of(*this, false); }

std::int64_t TargetSet::next_reachable(std::int64_t from) const {
  const Marks& marks = state_->marks;
  const std::int64_t next = marks.next(std::max(from, marks.range().first), true);
  return marks.covers(next) ? next : state_->range.last + 1;
}

std::int64_t TargetSet::next_unreachable(std::int64_t from) const {
  const std::int64_t start = std::clamp(from, state_->range.first, state_->range.last + 1);
  return state_->marks.covers(start) ? state_->marks.next(start, false) : start;
}

Expression TargetSet::expression(std::int64_t rank) const {
  if (!state_->plans || rank < 0 || rank >= std::ssize(*state_->plans)) {
    throw std::out_of_range("the set has no expression of rank " + std::to_string(rank));
  }
  return (*state_->plans)[static_cast<std::size_t>(rank)].express(state_->numbers, state_->rules);
}

std::int64_t first_gap(const std::vector<Number>& numbers, std::int64_t from, const Rules& rules,
                       const Budget& budget) {
  return search_gap(numbers, {from, INT64_MAX}, rules, budget);
}

std::optional<std::int64_t> first_gap(const std::vector<Number>& numbers, Range range,
                                      const Rules& rules, const Budget& budget) {
  validate(range);
  const std::int64_t gap = search_gap(numbers, range, rules, budget);
  return gap <= range.last ? std::optional(gap) : std::nullopt;
}

}  // namespace make24
