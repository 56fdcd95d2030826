// With the target as one more leaf, a solution is a tree, and every tree has a centre: a step
// whose three branches each hold at most half the leaves. So for each way to share the leaves
// among three branches, combine the values of the two smaller ones and look the results up in
// the largest.
//
// Working back from the target fails at `0 * x` and `0 / x`, where any x will do. But then the
// zero can swallow the cards of x one at a time, each step giving 0, and such steps do invert.

#include "search/join/join.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <utility>

#include "search/join/filter.hpp"
#include "search/join/tables.hpp"
#include "support/parallel.hpp"

namespace make24 {
namespace {

// form(x, y) gave `result`, which is in the table of `largest`.
struct Hit {
  Mask largest;
  Mask x_mask;
  Mask y_mask;
  Form form;
  Number x;
  Number y;
  Number result;
};

// The values of one branch that take part in a probe.
struct Side {
  const Table& table;
  Stretch stretch;
};

// Tables of six leaves take megabytes each, and there are over a thousand.
constexpr int most_leaves_kept = 5;

class Worker {
 public:
  Worker(Tables& tables, const Rules& rules, bool regroups, Meter& meter)
      : tables_(tables),
        rules_(rules),
        regroups_(regroups),
        meter_(meter),
        set_(meter),
        scratch_(meter),
        filter_(meter) {}

  Worker(const Worker&) = delete;
  ~Worker() { meter_.release(passing_.bytes); }

  // Tries every centre at which `largest` is the largest branch, for as long as wanted() holds.
  template <class Wanted>
  std::optional<Hit> search(Mask largest, const Wanted& wanted) {
    const Mask all = tables_.cards() | tables_.target();
    const Mask others = all & ~largest;
    const int size = leaf_count(largest);
    bool loaded = false;
    for (Mask x = others; x != 0 && wanted(); x = (x - 1) & others) {
      const int x_size = leaf_count(x);
      // x is the branch with the target if one of the two has it, else the later one.
      if (x_size > size || !tables_.has_target(largest | x)) continue;
      if (!tables_.is_first_choice(x, others) || outranks(x, largest)) continue;
      const Mask left = others & ~x;
      for (Mask y = left; y != 0; y = rules_.subset ? (y - 1) & left : 0) {
        if (!is_centre(largest, x, y) || !tables_.is_first_choice(y, left)) continue;
        const Junction steps = tables_.junction(x, y, largest);
        if (steps.forms == 0) continue;
        // For a large target, its table is often empty.
        if (tables_.has_target(x) && x_size <= most_leaves_kept && table_of(x).size() == 0) break;
        if (!std::exchange(loaded, true)) {
          // A branch of half the leaves is never one of the smaller two.
          tables_.load(largest, set_, 2 * size < leaf_count(all) && size <= most_leaves_kept);
          if (set_.empty()) return std::nullopt;
          filter_.assign(set_);
        }
        if (std::optional<Hit> hit = probe(largest, x, y, steps)) return hit;
      }
    }
    return std::nullopt;
  }

  Plan write(const Hit& hit) {
    Plan plan;
    const Tables::Part y = tables_.write_value(hit.y_mask, hit.y, plan, scratch_);
    if (tables_.has_target(hit.largest)) {
      const Tables::Part x = tables_.write_value(hit.x_mask, hit.x, plan, scratch_);
      const Tables::Part made = tables_.write_step(hit.form, x, y, plan);
      tables_.write_need(hit.largest, hit.result, made, plan, scratch_);
    } else {
      const Tables::Part rest = tables_.write_value(hit.largest, hit.result, plan, scratch_);
      const Tables::Part made = tables_.write_step(inverse(hit.form), rest, y, plan);
      tables_.write_need(hit.x_mask, hit.x, made, plan, scratch_);
    }
    return plan;
  }

 private:
  // A strict order on branches, by size first, so that each centre is tried once.
  bool outranks(Mask first, Mask second) const {
    const int lead = leaf_count(first) - leaf_count(second);
    return lead != 0 ? lead > 0 : tables_.canonical(first) > tables_.canonical(second);
  }

  bool is_centre(Mask largest, Mask x, Mask y) const {
    // A branch of exactly half has a centre at both ends: take the one that faces the target.
    const int spare = leaf_count(x | y) - leaf_count(largest);
    if (spare < (tables_.has_target(largest) ? 1 : 0) || outranks(y, largest)) return false;
    return tables_.has_target(x) || !outranks(y, x);
  }

  // Whether a branch can leave out its values that are sums when the centre is a sum, and likewise
  // for products. It can if the smaller part of it could then move to another branch, and give a
  // centre whose smallest branch, or else whose middle one, is smaller.
  bool can_regroup(int size, int other, int largest) const {
    if (!regroups_ || size == 1) return false;
    for (int part = 1; 2 * part <= size; ++part) {
      if (size - part >= other && largest + 2 * part > size + other) return false;
    }
    return true;
  }

  const Table& table_of(Mask mask) {
    if (leaf_count(mask) <= most_leaves_kept) return tables_.get(mask, scratch_);
    meter_.release(std::exchange(passing_, {}).bytes);
    return passing_ = tables_.make(mask, scratch_);
  }

  std::optional<Hit> probe(Mask largest, Mask x_mask, Mask y_mask, const Junction& all_steps) {
    const Table& xs = table_of(x_mask);
    const Table& ys = table_of(y_mask);
    const int x_size = leaf_count(x_mask);
    const int y_size = leaf_count(y_mask);
    std::optional<Hit> hit;
    for (const Kind kind : {sum, product}) {
      const Junction steps = all_steps.only(kind);
      if (hit || steps.forms == 0) continue;
      // Regrouping a product of whole numbers can bring in a fraction: 6 * 10 / 15.
      const bool safe = kind == sum || rules_.fractions;
      const Side x_side{
          xs, safe && can_regroup(x_size, y_size, leaf_count(largest)) ? xs.never(kind) : xs.all()};
      const Side y_side{
          ys, safe && can_regroup(y_size, x_size, leaf_count(largest)) ? ys.never(kind) : ys.all()};
      const auto try_pair = [&](const auto& x, const auto& y) {
        return steps.any_result(x, y, [&](Form form, const auto& result) {
          if (!set_.contains(result)) return false;
          hit = Hit{largest, x_mask, y_mask, form, exact(x), exact(y), exact(result)};
          return true;
        });
      };
      if (xs.size() < ys.size()) {
        any_suspect(kind, x_side, y_side, try_pair);
      } else {
        any_suspect(kind, y_side, x_side,
                    [&](const auto& y, const auto& x) { return try_pair(x, y); });
      }
    }
    return hit;
  }

  // Whether visit(a, b) is true for any pair that the filter cannot rule out.
  template <class Visit>
  bool any_suspect(Kind kind, const Side& few, const Side& many, const Visit& visit) {
    const Block* const blocks = many.table.blocks.data();
    const Block* const first = blocks + many.stretch.first / Block::size;
    const Block* const end = blocks + (many.stretch.end + Block::size - 1) / Block::size;
    return few.table.any_of(few.stretch, [&](const auto& a) {
      meter_.spend(10 + many.table.size());
      const auto visit_with = [&](const auto& b) { return visit(a, b); };
      if constexpr (std::is_same_v<decltype(a), const Ratio&>) {
        // A step on whole numbers rounds only if its result is wide.
        if (a.weight() * many.table.heaviest < weight_limit ||
            (a.below == 1 && many.table.all_whole && !set_.has_wide())) {
          for (const Block* at = first; (at = filter_.scan(kind, a, at, end)) != end; ++at) {
            for (std::size_t lane = 0; lane < Block::size; ++lane) {
              if (visit_with(Ratio{at->above[lane], at->below[lane]})) return true;
            }
          }
          return many.table.any_of({}, visit_with);
        }
      }
      return many.table.any_of(many.stretch, visit_with);
    });
  }

  Tables& tables_;
  const Rules& rules_;
  bool regroups_;
  Meter& meter_;
  ValueSet set_;  // The largest branch.
  ValueSet scratch_;
  Filter filter_;
  Table passing_;
};

// The candidates for the largest branch, largest first: each probe then covers more expressions.
std::vector<Mask> largest_branches(const Tables& tables, bool subset) {
  const Mask all = tables.cards() | tables.target();
  const int leaves = leaf_count(all);
  std::vector<Mask> branches;
  branches.reserve(all / 2);
  for (int size = leaves / 2; size >= (subset ? 1 : (leaves + 2) / 3); --size) {
    const Mask end = 2 * size == leaves ? tables.cards() : all;
    for (Mask mask = (1U << size) - 1; mask <= end; mask = next_of_same_size(mask)) {
      if (tables.is_first_choice(mask, all)) branches.push_back(mask);
    }
  }
  return branches;
}

}  // namespace

std::optional<Plan> join(std::span<const Number> cards, const Number& target, const Rules& rules,
                         Meter& meter, Threads threads) {
  Tables tables(cards, target, rules, meter);
  const bool regroups =
      is_free_form(rules) && std::all_of(cards.begin(), cards.end(), [&](const Number& card) {
        return is_legal_result(rules, card);
      });
  const std::vector<Mask> branches = largest_branches(tables, rules.subset);
  constexpr std::size_t fewest_cards_of_long_work = 8;
  if (threads == Threads::one || cards.size() < fewest_cards_of_long_work) {
    Worker worker(tables, rules, regroups, meter);
    for (const Mask branch : branches) {
      if (const auto hit = worker.search(branch, [] { return true; })) return worker.write(*hit);
    }
    return std::nullopt;
  }

  // The hit of the earliest branch wins, however the threads run.
  const Budget& budget = meter.budget();
  std::deque<Worker> workers;
  while (workers.size() < thread_count(budget.threads))
    workers.emplace_back(tables, rules, regroups, meter);
  std::atomic<std::size_t> earliest = branches.size();
  std::mutex best_mutex;
  std::optional<Hit> best;
  const auto search_branch = [&](std::size_t index, unsigned worker) {
    const auto wanted = [&] { return index < earliest.load(std::memory_order_relaxed); };
    if (worker == 0 && budget.progress && wanted()) {
      budget.progress(static_cast<double>(index) / static_cast<double>(branches.size()));
    }
    std::optional<Hit> hit = workers[worker].search(branches[index], wanted);
    const std::lock_guard lock(best_mutex);
    if (!hit || !wanted()) return;
    earliest = index;
    best = std::move(hit);
  };
  parallel_for(branches.size(), budget.threads, search_branch, [&] { meter.check(); });
  if (!best) return std::nullopt;
  return workers[0].write(*best);
}

}  // namespace make24
