// The order in which distinct solutions are sought.

#include "explain/distinct.hpp"

#include <memory>
#include <utility>

#include "core/regroup.hpp"
#include "explain/listing.hpp"
#include "explain/thresholds.hpp"
#include "explain/traits.hpp"
#include "search/route.hpp"

namespace make24 {
namespace explain {
namespace {

std::unique_ptr<Catalogue> catalogue_for(const Puzzle& puzzle, std::size_t limit, Meter& meter) {
  if (listing::fits_fraction(puzzle) && !has_extras(puzzle.rules)) {
    return std::make_unique<CatalogueOf<Fraction>>(puzzle, limit, meter);
  }
  return std::make_unique<CatalogueOf<Number>>(puzzle, limit, meter);
}

// A deep search meets endless variants of one solution before it meets another, so where a few are
// enough it starts narrow and widens.
void list_widening(const Puzzle& puzzle, Range counts, bool wants_all, Catalogue& catalogue) {
  std::size_t width = wants_all ? unlimited : 1;
  while (!catalogue.is_full() && catalogue.list(puzzle, counts, width)) width *= 8;
}

// Solutions near a known one. A window is a step with some of the steps below it. What hangs from
// the window makes a small puzzle, and any solution of that can take the window's place.
class Variations {
 public:
  Variations(const Puzzle& puzzle, std::uint64_t work, Catalogue& catalogue, Meter& meter)
      : puzzle_(puzzle), last_work_(meter.work() + work), catalogue_(catalogue), meter_(meter) {}

  // Enters variations of `first`, and of those that it finds, in ever wider windows, until the
  // catalogue is full or the work is spent. `first` has the four operators alone.
  void enter_from(const Expression& first) {
    meter_.note_use("variations");
    found_.push_back(first);
    for (width_ = narrowest_window; width_ <= widest_window; ++width_) {
      for (std::size_t next = 0; next < found_.size(); ++next) {
        nodes_ = found_[next].nodes();
        for (top_ = 0; top_ < std::ssize(nodes_); ++top_) {
          if (try_windows({top_}, 0)) return;
        }
      }
    }
  }

 private:
  using Node = Expression::Node;
  static constexpr std::size_t narrowest_window = 4;
  static constexpr std::size_t widest_window = 8;
  static constexpr std::size_t most_fillings = 8;  // Of each window.

  // Opens the steps among `operands`, from `from` on, in every way that leaves `width_` operands.
  // This and the next return whether the search is over.
  bool try_windows(const std::vector<int>& operands, std::size_t from) {
    if (operands.size() == width_) return try_fillings(operands);
    for (std::size_t place = from; place < operands.size(); ++place) {
      const Node& opened = nodes_[operands[place]];
      if (opened.is_leaf()) continue;
      std::vector<int> wider = operands;
      wider[place] = opened.right;
      wider.insert(wider.begin() + static_cast<std::ptrdiff_t>(place), opened.left);
      if (try_windows(wider, place)) return true;
    }
    return false;
  }

  bool try_fillings(const std::vector<int>& operands) {
    if (meter_.work() > last_work_) return true;
    for (const Expression& filling : fillings_of(operands)) {
      filling_ = filling.nodes();
      unused_ = operands;
      Plan plan;
      copy(static_cast<int>(nodes_.size()) - 1, plan);
      Expression solution = plan.express(puzzle_.numbers, puzzle_.rules);
      const std::size_t known = catalogue_.size();
      meter_.spend(500 * puzzle_.numbers.size());
      catalogue_.offer(solution, plan);
      if (catalogue_.size() > known) found_.push_back(std::move(solution));
      if (catalogue_.is_full()) return true;
    }
    return false;
  }

  std::vector<Expression> fillings_of(const std::vector<int>& operands) const {
    Puzzle small{{}, nodes_[top_].value, puzzle_.rules};
    small.rules.subset = false;
    small.rules.fewest = false;
    // Left to right, a running result must stay in front.
    if (small.rules.left_to_right && !nodes_[operands[0]].is_leaf()) small.rules.keep_order = true;
    for (const int operand : operands) small.numbers.push_back(nodes_[operand].value);
    small = listing::arranged(std::move(small));
    const auto catalogue = catalogue_for(small, most_fillings, meter_);
    list_widening(small, {std::ssize(operands), std::ssize(operands)}, false, *catalogue);
    std::vector<Expression> fillings;
    catalogue->write_out(most_fillings, fillings);
    return fillings;
  }

  // Copies a subtree into the plan, with the filling in place of the window.
  Plan::Slot copy(int position, Plan& plan) {
    if (position == top_) return fill(filling_.back(), plan);
    const Node& node = nodes_[position];
    if (node.is_leaf()) {
      // A plan is only written out, so any equal card will do.
      Plan::Slot card = 0;
      while (puzzle_.numbers[card] != node.value) ++card;
      return card;
    }
    const Plan::Slot left = copy(node.left, plan);
    const Plan::Slot right = copy(node.right, plan);
    return plan.add(left, node.op, right);
  }

  Plan::Slot fill(const Node& node, Plan& plan) {
    if (node.is_leaf()) {
      auto match = unused_.begin();
      while (nodes_[*match].value != node.value) ++match;
      const int operand = *match;
      unused_.erase(match);
      return copy(operand, plan);
    }
    const Plan::Slot left = fill(filling_[node.left], plan);
    const Plan::Slot right = fill(filling_[node.right], plan);
    return plan.add(left, node.op, right);
  }

  const Puzzle& puzzle_;
  const std::uint64_t last_work_;
  Catalogue& catalogue_;
  Meter& meter_;
  std::vector<Expression> found_;
  std::span<const Node> nodes_;  // Of the solution that is being varied.
  std::size_t width_ = 0;        // How many operands hang from the window.
  int top_ = 0;                  // The window's highest step.
  std::span<const Node> filling_;
  std::vector<int> unused_;  // The operands that the filling has yet to take.
};

// The plain solutions come soonest. They are the best to show where a few are enough, and they give
// a long search something to show if it is stopped.
void list_plain_ones(const Puzzle& given, Range counts, const Expression& first, bool wants_all,
                     Catalogue& catalogue, Meter& meter) {
  const bool is_large = given.numbers.size() > most_cards_listed_directly;
  if ((wants_all && !is_large) || uses_extras(first)) return;
  if (has_restrictions(given.rules)) return;
  Puzzle puzzle = listing::arranged({given.numbers, given.target, without_extras(given.rules)});
  puzzle.rules.fractions = has_fraction(first);
  if (is_large && !is_listed_in_one_order(puzzle)) {
    const std::uint64_t work = wants_all ? most_work_for_head_start : most_work_for_variations;
    Variations(puzzle, work, catalogue, meter).enter_from(first);
  }
  const bool is_narrower =
      has_extras(given.rules) || puzzle.rules.fractions != given.rules.fractions;
  if (is_narrower && !wants_all) list_widening(puzzle, counts, false, catalogue);
}

SolutionList list_after(Expression first, const Puzzle& puzzle, std::size_t limit, Meter& meter) {
  const bool wants_all =
      limit == unlimited || (puzzle.numbers.size() <= most_cards_always_listed &&
                             (!is_wider(puzzle.rules) || puzzle.numbers.size() <= tail_cards));
  Range counts{puzzle.rules.subset ? 1 : std::ssize(puzzle.numbers), std::ssize(puzzle.numbers)};
  if (puzzle.rules.fewest) counts = {cards_used(first), cards_used(first)};

  SolutionList list;
  const auto catalogue = catalogue_for(puzzle, wants_all ? unlimited : limit, meter);
  try {
    catalogue->hold_back(first);
    list_plain_ones(puzzle, counts, first, wants_all, *catalogue, meter);
    list_widening(puzzle, counts, wants_all, *catalogue);
  } catch (const BudgetError& error) {
    list.stopped = error;
  }
  list.solutions.reserve(std::min(limit, catalogue->size()));
  list.solutions.push_back(std::move(first));
  catalogue->write_out(limit, list.solutions);
  if (is_listed_in_one_order(puzzle)) {
    for (Expression& solution : std::span(list.solutions).subspan(1))
      solution = with_straight_sums(solution, puzzle);
  }
  return list;
}

}  // namespace

SolutionList list_solutions(const Puzzle& puzzle, std::size_t limit, Meter& meter) {
  std::optional<Expression> first = first_solution(puzzle, meter);
  if (!first) return {};
  if (limit == 1) return {{*std::move(first)}};
  Puzzle arranged = listing::arranged(puzzle);
  // A bound or a minus sign that makes no difference would only slow the search.
  if (is_wider(puzzle.rules)) {
    const Rules quicker = simplified(puzzle.numbers, puzzle.target, puzzle.rules);
    if (!has_extras(quicker)) arranged.rules = quicker;
  }
  return list_after(*std::move(first), arranged, limit == 0 ? unlimited : limit, meter);
}

}  // namespace explain

std::vector<Expression> distinct_solutions(const Puzzle& puzzle, std::size_t limit,
                                           const Budget& budget) {
  return metered(puzzle, budget, [&](const Puzzle& full, Meter& meter) {
    explain::SolutionList list = explain::list_solutions(full, limit, meter);
    if (list.stopped) throw BudgetError(*list.stopped);
    return std::move(list.solutions);
  });
}

}  // namespace make24
