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
// order is kept cannot be rewritten so, and there the tables reach past its last 0.

#include "search/join/join.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include "search/join/lookup.hpp"
#include "search/join/meet.hpp"
#include "search/thresholds.hpp"
#include "support/parallel.hpp"

namespace make24 {
namespace {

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

class Join {
 public:
  Join(const Tables& tables, const Number& target, CardCount count)
      : tables_(tables),
        hands_(tables.hands()),
        meter_(tables.meter()),
        target_(target),
        count_(count),
        half_(std::max({2, count.most / 2, cards_that_zero_swallows(hands_)})),
        needs_(tables, target, count),
        scratch_(meter_) {}

  std::optional<Plan> run(unsigned threads) {
    if (std::optional<Plan> plan = find_in_tables()) return plan;
    for (int cards = half_ + 1; cards <= count_.most; ++cards) {
      const ChargedVector<Task> tasks = tasks_of(cards, threads);
      const std::optional<Centre> centre = find_centre(tasks, threads);
      if (centre) return write(*centre);
    }
    return std::nullopt;
  }

 private:
  // A solution of up to half the cards has no centre.
  std::optional<Plan> find_in_tables() {
    std::optional<Plan> found;
    for (int cards = count_.fewest; cards <= std::min(half_, count_.most) && !found; ++cards) {
      hands_.any_of_size(cards, [&](Mask mask) {
        meter_.spend(100);
        if (!needs_.may_make_target(mask)) return false;
        if (!tables_.of(mask, scratch_).lookup().contains(target_)) return false;
        found.emplace(hands_.position(mask));
        tables_.write(mask, target_, *found, scratch_);
        return true;
      });
    }
    return found;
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
    if (threads == 1) {
      for (std::size_t index = 0; index < tasks.size() && !best; ++index) {
        note_progress(tasks, index);
        best = search(tasks[index], scratch_, [] { return true; });
      }
      return best;
    }
    std::deque<ValueSet> scratches;
    while (scratches.size() < threads) scratches.emplace_back(meter_);
    std::atomic<std::size_t> earliest = tasks.size();
    std::mutex best_mutex;
    const auto attempt = [&](std::size_t index, unsigned worker) {
      const auto is_wanted = [&] { return index < earliest.load(std::memory_order_relaxed); };
      if (!is_wanted()) return;
      if (worker == 0) note_progress(tasks, index);
      std::optional<Centre> centre = search(tasks[index], scratches[worker], is_wanted);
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
    const int levels_done = leaf_count(tasks[index].mask) - half_ - 1;
    const double share_of_level = static_cast<double>(index) / static_cast<double>(tasks.size());
    meter_.set_progress((levels_done + share_of_level) / (count_.most - half_));
  }

  std::optional<Centre> search(const Task& task, ValueSet& scratch,
                               const std::function<bool()>& is_wanted) const {
    // No other needs come from the lowest ones, and those are the largest.
    const bool is_lowest = leaf_count(task.mask) == half_ + 1;
    const std::unique_ptr<Table> passing = is_lowest ? needs_.build(task.mask, scratch) : nullptr;
    const Table& needs = is_lowest ? *passing : needs_.of(task.mask, scratch);
    if (needs.size() == 0) return std::nullopt;

    const auto is_centre = [&](Mask large) { return leaf_count(large) <= half_; };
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
      if (slice == task.slice) found = try_centre(large, small, steps, needs, scratch);
      return found || !is_wanted();
    });
    return found;
  }

  // The step can be read either way, so the longer of two tables is the one to look results up in.
  std::optional<Centre> try_centre(Mask large, Mask small, const Junction& steps,
                                   const Table& needs, ValueSet& scratch) const {
    const Table& ys = tables_.of(small, scratch);
    if (ys.size() == 0) return std::nullopt;
    const Table& xs = tables_.of(large, scratch);
    if (xs.size() <= needs.size()) {
      const std::optional<Meeting> step = meet(xs, ys, steps, needs);
      if (!step) return std::nullopt;
      return Centre{large, small, *step};
    }
    const std::optional<Meeting> undone = meet(needs, ys, steps.backward(), xs);
    if (!undone) return std::nullopt;
    return Centre{large, small, {inverse(undone->form), undone->result, undone->y, undone->x}};
  }

  Plan write(const Centre& centre) {
    Plan plan;
    const SubHands::Part x = tables_.write(centre.large, centre.step.x, plan, scratch_);
    const SubHands::Part y = tables_.write(centre.small, centre.step.y, plan, scratch_);
    const SubHands::Part made = hands_.write_step(centre.step.form, x, y, plan);
    needs_.write(made, centre.step.result, plan, scratch_);
    return plan;
  }

  const Tables& tables_;
  const SubHands& hands_;
  Meter& meter_;
  const Number& target_;
  CardCount count_;
  int half_;  // The most cards of a table of values.
  Needs needs_;
  ValueSet scratch_;
};

}  // namespace

std::optional<Plan> join(const Tables& tables, const Number& target, CardCount count,
                         unsigned threads) {
  tables.meter().note_use("join");
  return Join(tables, target, count).run(threads);
}

}  // namespace make24
