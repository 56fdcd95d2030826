// Sums the model's ease, exp(-cost), over a puzzle's solution trees, and keeps the easiest tree.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>

#include "core/arithmetic.hpp"
#include "core/charged.hpp"
#include "explain/easiest.hpp"
#include "explain/model.hpp"
#include "explain/scale.hpp"
#include "explain/thresholds.hpp"
#include "explain/trees.hpp"
#include "explain/unfitted.hpp"

namespace make24::explain {

// `Steps` shows the last steps. Of the wider rules only `max_value` is heeded, and under it a
// solution that multiplies by zero may be missed.
template <class Steps>
class Scoring {
 public:
  // The puzzle is arranged(), and must outlive this.
  Scoring(const Puzzle& puzzle, Meter& meter)
      : puzzle_(puzzle),
        meter_(meter),
        last_work_(meter.work() + most_work_read_backward),
        steps_(puzzle.numbers, unbounded(puzzle.rules), meter),
        model_(puzzle),
        in_full_(puzzle.numbers.size() <= most_cards_in_full),
        groves_(meter) {
    groves_.reserve(24);
    for (unsigned card = 0; card < puzzle.numbers.size(); ++card) {
      groves_.push_back({{card}, 1, 1, 0});
    }
  }

  bool gave_up() const { return !in_full_ && meter_.work() > last_work_; }

  // Where cards may be left over, only the solutions with the fewest count. But on the way to a
  // large target, more cards often make it easier, so there the easiest count of cards gives the
  // score.
  std::optional<Easiest> run() {
    const int all = static_cast<int>(puzzle_.numbers.size());
    const bool tries_longer = in_full_ && !puzzle_.rules.fewest && model_.has_large_target();
    Grove easiest;
    double score = std::numeric_limits<double>::infinity();
    for (int used = may_leave_cards(puzzle_.rules) ? 1 : all; used <= all && !gave_up(); ++used) {
      Grove sum = grove_of_size(used);
      if (sum.trees == 0) continue;
      const double lead = sum.least_cost + portable_log(sum.ease);
      score = std::min(score, model_.score(used, sum.least_cost, lead));
      sum.least_cost += unfitted::card_in_solution * used;
      easiest.take(sum);
      if (!tries_longer) break;
    }
    if (easiest.trees == 0) return std::nullopt;
    return Easiest{plan_of(groves_, easiest.fork).express(puzzle_.numbers, puzzle_.rules),
                   difficulty_of(score), in_full_ ? easiest.trees : 0, score};
  }

 private:
  using Value = typename Steps::Value;
  using Goal = listing::Goal<Value>;
  static constexpr unsigned none = Fork::none;

  // The trees that make one value from one set of cards.
  struct Grove {
    Fork fork{};  // Of the easiest.
    double trees = 0;
    double ease = 0;
    double least_cost = 0;

    void take(const Grove& more) {
      if (trees == 0 || more.least_cost < least_cost) {
        fork = more.fork;
        least_cost = more.least_cost;
      }
      trees += more.trees;
      ease += more.ease;
    }
  };

  struct Recent {
    Goal goal{};
    Mask root = 0;
    unsigned grove = 0;
  };

  // The bound is applied in grow(). What a seed deals rests on just which trees are counted.
  static Rules unbounded(Rules rules) {
    rules.max_value.reset();
    return rules;
  }

  bool is_enough(int cards, const Grove& sum) const {
    if (in_full_) return false;
    return gave_up() || (cards > tail_cards && sum.trees != 0);
  }

  // The solutions that take so many cards.
  Grove grove_of_size(int used) {
    const Value target(puzzle_.target);
    Grove sum;
    steps_.each_root(used, target, [&](Mask cards) {
      root_ = cards;
      const unsigned found = grove_of({cards, target});
      if (found != none) sum.take(groves_[found]);
      return is_enough(used, sum);
    });
    return sum;
  }

  // Its position, or `none` if there are no trees.
  unsigned grove_of(const Goal& wanted) {
    if (is_single(wanted.cards)) return listing::first_card(wanted.cards);
    // The trees of one sum or product ask for the same few things again and again.
    Recent& recent = recent_[wanted.cards % recent_.size()];
    if (recent.root != root_ || !(recent.goal == wanted)) {
      const unsigned grove = grow(wanted);
      recent = {wanted, root_, grove};
    }
    return recent.grove;
  }

  unsigned grow(const Goal& wanted) {
    const std::optional<std::int64_t>& bound = puzzle_.rules.max_value;
    if (bound && !is_within(as_number(wanted.value), *bound)) return none;
    Grove sum;
    steps_.each(wanted, [&](const listing::LastStep<Value>& step) {
      const unsigned sought = grove_of(step.sought);
      const unsigned known = sought == none ? none : grove_of(step.known);
      if (known == none) return gave_up();
      const double cost =
          model_.step_cost({step.left().cards, amount_of(step.left().value)}, step.op,
                           {step.right().cards, amount_of(step.right().value)},
                           amount_of(wanted.value), root_ ^ wanted.cards);
      // On a tie, + comes before - and * before /.
      const double tie_break = is_commutative(step.op) ? 0 : 0.001;
      const Grove& one = groves_[known];
      const Grove& other = groves_[sought];
      sum.take({{step.known_first ? known : sought, step.op, step.known_first ? sought : known},
                one.trees * other.trees,
                one.ease * other.ease * portable_exp(-cost),
                one.least_cost + other.least_cost + cost + tie_break});
      return is_enough(steps_.size(wanted.cards), sum);
    });
    if (sum.trees == 0) return none;
    groves_.push_back(sum);
    return static_cast<unsigned>(groves_.size() - 1);
  }

  const Puzzle& puzzle_;
  Meter& meter_;
  const std::uint64_t last_work_;
  Steps steps_;
  const Model model_;
  const bool in_full_;
  Mask root_ = 0;
  ChargedVector<Grove> groves_;  // The cards first.
  std::array<Recent, 16> recent_{};
};

}  // namespace make24::explain
