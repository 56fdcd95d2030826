// Follow a solution down from its last step, always into the operand with more cards, until both
// operands have at most half the cards. That step is its centre. The steps above it, read backward
// from the target, give the value that the centre needs to make.
//
//     values of the smaller operand ──┐
//                                     ├── one step ── is the result among the needs of their cards?
//     values of the larger operand ───┘
//
// So it is enough to try every centre, with tables of at most half the cards on each side.
//
// Reading backward fails at `0 * x` and `0 / x`, where any x will do. But then the zero can swallow
// the cards of x one at a time, each step giving 0, and such steps do invert. Only a chain whose
// order is kept cannot be rewritten so. There it asks whether the chain can start afresh at the 0.
//
// For twelve cards, the tables of six take gigabytes, but each serves few centres. So where they do
// not fit, those centres come last, and each such table is built, used and dropped.

#include "search/meet/meet.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include "core/parallel.hpp"
#include "search/reference/methods.hpp"
#include "search/thresholds.hpp"

namespace make24 {
namespace {

// For a sub-hand of more than half the cards: the values from which the other cards lead to the
// target. A table is built when first asked for, by any thread, with that thread's `scratch`.
class Needs {
 public:
  // `tables` and `target` must outlive this.
  Needs(const HandTables& tables, const Number& target, CardCount count)
      : tables_(tables),
        hands_(tables.hands()),
        target_(target),
        count_(count),
        needs_(hands_.count(), tables.meter()) {
    tables.meter().spend(hands_.count());
  }

  const ValueTable& of(Mask mask, ValueSet& scratch) const {
    return needs_[hands_.index(mask)].get([&] { return build(mask, scratch); });
  }
  // The same, for a table that is not worth keeping.
  std::unique_ptr<ValueTable> build(Mask mask, ValueSet& scratch) const {
    tables_.meter().spend(300);
    // The other tables come first, as building them takes the same set.
    std::uint64_t pairs = 0;
    any_source(mask, scratch,
               [&](Mask, const ValueTable& needs, const ValueTable& values, const Junction&) {
                 pairs += std::uint64_t{needs.size()} * values.size();
                 return false;
               });
    scratch.clear(pairs);
    if (may_make_target(mask)) scratch.insert(target_, sum);
    // It is no use to need what the cards cannot make. For a large target, that is nearly
    // everything.
    const Extent extent = hands_.extent(mask);
    const bool is_lowest = leaf_count(mask) <= count_.most / 2 + 1;
    const auto keep = [&](std::size_t, std::size_t, Form form, const auto& value) {
      if (!extent.admits(value)) return false;
      // The lowest needs are by far the most, and no others come from them.
      const bool stays_unreduced = is_lowest && weight_of(value) <= extent.height;
      scratch.insert(stays_unreduced ? value : in_lowest_terms(value), kind_of(form));
      return false;
    };
    any_source(mask, scratch,
               [&](Mask, const ValueTable& needs, const ValueTable& values, const Junction& steps) {
                 return any_step(needs, values, steps, keep, extent.height);
               });
    return std::make_unique<ValueTable>(scratch);
  }

  // Whether these cards may make the target by themselves.
  bool may_make_target(Mask mask) const {
    if (leaf_count(mask) < count_.fewest || !hands_.may_be_solution(mask)) return false;
    return hands_.extent(mask).admits(target_);
  }

  // Adds the steps that lead to the target from `made`, whose value is among its needs.
  void write(SubHands::Part made, const Number& value, Plan& plan, ValueSet& scratch) const {
    if (value == target_ && may_make_target(made.mask)) return;
    [[maybe_unused]] const bool found = any_source(
        made.mask, scratch,
        [&](Mask small, const ValueTable& needs, const ValueTable& values, const Junction& steps) {
          const std::optional<Meeting> step = find_step(needs, values, steps, value);
          if (!step) return false;
          const SubHands::Part y = tables_.write(small, step->y, plan, scratch);
          const SubHands::Part whole = hands_.write_step(inverse(step->form), made, y, plan);
          write(whole, step->x, plan, scratch);
          return true;
        });
    assert(found);
  }

 private:
  // Whether visit(small, needs of the whole, values of small, backward steps) is true for any part
  // that a step joins to `mask`.
  template <class Visit>
  bool any_source(Mask mask, ValueSet& scratch, const Visit& visit) const {
    const int spare_cards = count_.most - leaf_count(mask);
    return hands_.any_partner(mask, spare_cards, [&](Mask small, const Junction& steps) {
      tables_.meter().spend(30 + 2 * hands_.size());
      const ValueTable& needs_of_whole = of(hands_.joined(mask, small), scratch);
      if (needs_of_whole.size() == 0) return false;
      return visit(small, needs_of_whole, tables_.of(small, scratch), steps.backward());
    });
  }

  const HandTables& tables_;
  const SubHands& hands_;
  const Number& target_;
  CardCount count_;
  ChargedVector<Lazy<ValueTable>> needs_;
};

// form(x, y) gives `result`, which the cards of both need to make.
struct Centre {
  Mask large;
  Mask small;
  Meeting step;
};

// A share of the centres over one sub-hand.
struct Task {
  Mask mask;
  std::uint16_t slice;
  std::uint16_t slices;
};

class Meet {
 public:
  Meet(const HandTables& tables, const Number& target, CardCount count)
      : tables_(tables),
        hands_(tables.hands()),
        meter_(tables.meter()),
        target_(target),
        count_(count),
        half_(std::max(2, count.most / 2)),
        needs_(tables, target, count),
        scratch_(meter_) {}

  std::optional<Plan> run(unsigned threads) {
    for (int cards = 1; cards < half_; ++cards) {
      if (std::optional<Plan> plan = find_in_tables(cards)) return plan;
    }
    if (are_halves_too_large()) kept_ = half_ - 1;
    if (std::optional<Plan> plan = find_in_tables(half_)) return plan;
    if (std::optional<Plan> plan = find_late_start()) return plan;
    for (int cards = half_ + 1; cards <= count_.most; ++cards) {
      const std::optional<Centre> centre = find_centre(tasks_of(cards, threads), threads);
      if (centre) return write(*centre);
    }
    if (kept_ == half_) return std::nullopt;
    meter_.note_use("meet by passing tables");
    const std::optional<Centre> centre = find_centre(tasks_of(half_, threads), threads);
    return centre ? std::optional(write(*centre)) : std::nullopt;
  }

 private:
  // The longest of a few stands for all. With an odd count of cards, every table of needs would
  // want them.
  bool are_halves_too_large() {
    if (half_ < thresholds::fewest_cards_of_passing_table || count_.most != 2 * half_) return false;
    const ChargedVector<Task> halves = tasks_of(half_, 1);
    std::uint64_t values = 0;
    for (std::size_t quarter = 0; quarter <= 4; ++quarter) {
      const Mask sample = halves[(halves.size() - 1) * quarter / 4].mask;
      values = std::max<std::uint64_t>(values, tables_.of(sample, scratch_).size());
    }
    const std::uint64_t bytes = halves.size() * values * thresholds::bytes_of_kept_value;
    return bytes >> 20 >= meter_.budget().memory_mib;
  }

  // A solution of up to half the cards has no centre.
  std::optional<Plan> find_in_tables(int cards) {
    std::optional<Plan> found;
    if (cards < count_.fewest || cards > count_.most) return found;
    hands_.any_of_size(cards, [&](Mask mask) {
      meter_.spend(100);
      if (!needs_.may_make_target(mask)) return false;
      std::unique_ptr<ValueTable> passing;
      if (!values_of(mask, passing, scratch_).lookup().contains(target_)) return false;
      found.emplace(hands_.position(std::bit_floor(mask)));
      tables_.write(mask, target_, *found, scratch_);
      return true;
    });
    return found;
  }

  // Nor has a chain that starts past the half: it leaves out all before, or multiplies that by 0.
  std::optional<Plan> find_late_start() {
    if (!hands_.has_gaps() && !hands_.is_fixed_chain_with_zero()) return std::nullopt;
    for (int cards = count_.most; cards > half_; --cards) {
      const Mask mask = (1U << cards) - 1;
      const Mask last = std::bit_floor(mask);
      const Number& start = hands_.card(last);
      if (!hands_.has_gaps() && start.sign() != 0) continue;
      if (!needs_.of(mask, scratch_).lookup().contains(start)) continue;
      std::optional<Plan> plan = hands_.has_gaps() ? Plan(hands_.position(last)) : swallowed(last);
      if (!plan) continue;
      meter_.note_use("meet from a late start");
      needs_.write({mask, plan->root()}, start, *plan, scratch_);
      return plan;
    }
    return std::nullopt;
  }

  // Any legal chain of the cards before this 0, times it.
  std::optional<Plan> swallowed(Mask zero) const {
    std::vector<Number> before;
    std::vector<Plan::Slot> positions;
    hands_.list(zero - 1, before, positions);
    std::optional<Plan> found;
    enumerate(before, hands_.rules(), meter_, [&](const Number&, const Plan& plan) {
      found = plan;
      found->add(plan.root(), Op::multiply, hands_.position(zero));
      return true;
    });
    return found;
  }

  // A table that is not kept lives in `passing`.
  const ValueTable& values_of(Mask mask, std::unique_ptr<ValueTable>& passing,
                              ValueSet& scratch) const {
    if (leaf_count(mask) <= kept_) return tables_.of(mask, scratch);
    passing = tables_.build(mask, scratch);
    return *passing;
  }

  // No other needs come from the lowest ones, and those are the largest.
  const ValueTable& needs_of(Mask mask, std::unique_ptr<ValueTable>& passing,
                             ValueSet& scratch) const {
    if (leaf_count(mask) > half_ + 1) return needs_.of(mask, scratch);
    passing = needs_.build(mask, scratch);
    return *passing;
  }

  // The largest sub-hands are few, so threads share the centres of each.
  ChargedVector<Task> tasks_of(int cards, unsigned threads) const {
    const bool is_shared = threads > 1 && cards > half_ + 1 && cards + 1 >= count_.most;
    const std::uint16_t slices = is_shared ? thresholds::slices_of_largest_sub_hands : 1;
    ChargedVector<Task> tasks(meter_);
    hands_.any_of_size(cards, [&](Mask mask) {
      meter_.spend(10);
      for (std::uint16_t slice = 0; slice < slices; ++slice) tasks.push_back({mask, slice, slices});
      return false;
    });
    return tasks;
  }

  // The centre of the earliest task wins, however the threads run.
  std::optional<Centre> find_centre(const ChargedVector<Task>& tasks, unsigned threads) {
    std::optional<Centre> best;
    std::deque<ValueSet> of_other_workers;
    while (of_other_workers.size() + 1 < threads) of_other_workers.emplace_back(meter_);
    std::atomic<std::size_t> earliest = tasks.size();
    std::mutex best_mutex;
    const auto attempt = [&](std::size_t index, unsigned worker) {
      const auto is_wanted = [&] { return index < earliest.load(std::memory_order_relaxed); };
      if (!is_wanted()) return;
      if (worker == 0) note_progress(tasks, index);
      ValueSet& scratch = worker == 0 ? scratch_ : of_other_workers[worker - 1];
      std::optional<Centre> centre = search(tasks[index], scratch, is_wanted);
      if (!centre) return;
      const std::lock_guard lock(best_mutex);
      if (!is_wanted()) return;
      earliest = index;
      best = std::move(centre);
    };
    parallel_for(tasks.size(), threads, attempt, [&] { meter_.check(); });
    return best;
  }

  void note_progress(const ChargedVector<Task>& tasks, std::size_t index) {
    const int cards = leaf_count(tasks[index].mask);
    const double share_of_level = static_cast<double>(index) / static_cast<double>(tasks.size());
    const double share = (cards - half_ - 1 + share_of_level) / (count_.most - half_);
    // Passing tables take about three quarters of the time.
    if (kept_ == half_) return meter_.set_progress(share);
    meter_.set_progress(cards > half_ ? share / 4 : (1 + 3 * share_of_level) / 4);
  }

  std::optional<Centre> search(const Task& task, ValueSet& scratch,
                               const std::function<bool()>& is_wanted) const {
    if (leaf_count(task.mask) == half_) return search_around(task.mask, scratch);
    std::unique_ptr<ValueTable> passing;
    const ValueTable& needs = needs_of(task.mask, passing, scratch);
    if (needs.size() == 0) return std::nullopt;

    const auto is_centre = [&](Mask large) { return leaf_count(large) <= kept_; };
    std::size_t centres = task.slices == 1 ? 1 : 0;
    const auto count_centre = [&](Mask large, Mask, const Junction&) {
      centres += is_centre(large) ? 1 : 0;
      return false;
    };
    if (task.slices > 1) hands_.any_split(task.mask, count_centre);

    std::optional<Centre> found;
    std::size_t seen = 0;
    hands_.any_split(task.mask, [&](Mask large, Mask small, const Junction& steps) {
      meter_.spend(30);
      if (!is_centre(large)) return false;
      const std::size_t slice = task.slices == 1 ? 0 : seen * task.slices / centres;
      ++seen;
      if (slice != task.slice) return !is_wanted();
      const ValueTable& ys = tables_.of(small, scratch);
      if (ys.size() == 0) return false;
      const auto step = step_to(needs, tables_.of(large, scratch), ys, steps);
      if (step) found = Centre{large, small, *step};
      return found || !is_wanted();
    });
    return found;
  }

  // All the centres whose larger operand has these cards.
  std::optional<Centre> search_around(Mask large, ValueSet& scratch) const {
    const std::unique_ptr<ValueTable> xs = tables_.build(large, scratch);
    std::optional<Centre> found;
    hands_.any_partner(large, half_, [&](Mask small, const Junction& steps) {
      if (xs->size() == 0 || hands_.splitter().is_second_half(small, large)) return false;
      std::unique_ptr<ValueTable> passing_needs;
      const ValueTable& needs = needs_of(hands_.joined(large, small), passing_needs, scratch);
      if (needs.size() == 0) return false;
      std::unique_ptr<ValueTable> passing_values;
      const auto step = step_to(needs, *xs, values_of(small, passing_values, scratch), steps);
      if (step) found = Centre{large, small, *step};
      return found.has_value();
    });
    return found;
  }

  // The step can be read either way, so the longer of two tables is the one to look results up in.
  // But a step that is too heavy for doubles takes several times the time and the memory.
  static std::optional<Meeting> step_to(const ValueTable& needs, const ValueTable& xs,
                                        const ValueTable& ys, const Junction& steps) {
    const auto price = [&](const ValueTable& operands) {
      const bool is_heavy = weight_of_step(operands.heaviest(), ys.heaviest()) >= limit_of_double;
      return operands.size() * (is_heavy ? 6 : 1);
    };
    if (price(xs) <= price(needs)) return meet(xs, ys, steps, needs);
    const std::optional<Meeting> undone = meet(needs, ys, steps.backward(), xs);
    if (!undone) return std::nullopt;
    return Meeting{inverse(undone->form), undone->result, undone->y, undone->x};
  }

  Plan write(const Centre& centre) {
    Plan plan;
    const SubHands::Part x = tables_.write(centre.large, centre.step.x, plan, scratch_);
    const SubHands::Part y = tables_.write(centre.small, centre.step.y, plan, scratch_);
    const SubHands::Part made = hands_.write_step(centre.step.form, x, y, plan);
    needs_.write(made, centre.step.result, plan, scratch_);
    return plan;
  }

  const HandTables& tables_;
  const SubHands& hands_;
  Meter& meter_;
  const Number& target_;
  CardCount count_;
  int half_;          // The most cards of a table of values,
  int kept_ = half_;  // and of one that is kept.
  Needs needs_;
  ValueSet scratch_;
};

}  // namespace

std::optional<Plan> find_by_meeting(const HandTables& tables, const Number& target, CardCount count,
                                    unsigned threads) {
  tables.meter().note_use("meet");
  return Meet(tables, target, count).run(threads);
}

}  // namespace make24
