// The order in which distinct solutions are sought.

#include <type_traits>
#include <utility>

#include "core/regroup.hpp"
#include "explain/distinct.hpp"
#include "explain/listing.hpp"
#include "explain/thresholds.hpp"
#include "explain/traits.hpp"
#include "explain/variations.hpp"
#include "search/extended/last_steps.hpp"
#include "search/listing/last_steps.hpp"

namespace make24 {
namespace explain {
namespace {

// Of each window, the search near a solution tries so many fillings.
constexpr std::size_t most_fillings = 8;
constexpr std::size_t narrowest_window = 4;
constexpr std::size_t widest_window = 8;

// Enters the solutions that use a number of cards in `counts`. A deep search meets endless variants
// of one solution before it meets another, so where a few are enough it starts narrow and widens.
template <class Steps>
void search(const Puzzle& puzzle, Range counts, bool wants_all,
            Catalogue<typename Steps::Value>& catalogue, Meter& meter) {
  for (std::size_t width = wants_all ? unlimited : 1; !catalogue.is_full(); width *= 8) {
    Listing<Steps> listing(puzzle, width, catalogue, meter);
    for (auto count = counts.first; count <= counts.last && !catalogue.is_full(); ++count) {
      listing.list(static_cast<int>(count));
    }
    if (!listing.was_cut()) return;
  }
}

template <class Value>
std::vector<Expression> fillings_of(const Puzzle& window, Meter& meter) {
  const Puzzle puzzle = listing::arranged(window);
  Catalogue<Value> catalogue(puzzle, most_fillings, meter);
  const std::int64_t count = std::ssize(puzzle.numbers);
  search<listing::LastSteps<Value>>(puzzle, {count, count}, false, catalogue, meter);
  std::vector<Expression> fillings;
  catalogue.write_out(most_fillings, fillings);
  return fillings;
}

// Enters variations of `first`, and of those that it finds, in ever wider windows.
template <class Value>
void search_nearby(const Puzzle& puzzle, const Expression& first, std::uint64_t work,
                   Catalogue<Value>& catalogue, Meter& meter) {
  meter.note_use("variations");
  const std::uint64_t last_work = meter.work() + work;
  std::vector<Expression> found{first};
  const auto list_small = [&](const Puzzle& window) {
    if (meter.work() > last_work) return std::vector<Expression>();
    return listing::fits_fraction(window) ? fillings_of<Fraction>(window, meter)
                                          : fillings_of<Number>(window, meter);
  };
  const auto enter = [&](const Plan& plan) {
    Expression solution = plan.express(puzzle.numbers, puzzle.rules);
    const std::size_t known = catalogue.size();
    meter.spend(500 * puzzle.numbers.size());
    catalogue.enter(solution, plan);
    if (catalogue.size() > known) found.push_back(std::move(solution));
    return catalogue.is_full();
  };
  for (std::size_t width = narrowest_window; width <= widest_window; ++width) {
    for (std::size_t next = 0; next < found.size() && meter.work() <= last_work; ++next) {
      const Expression solution = found[next];
      if (each_variation(puzzle, solution, width, list_small, enter)) return;
    }
  }
}

// The plain solutions come soonest. They are the best to show where a few are enough, and they give
// a long search something to show if it is stopped.
template <class Value>
void search_plain_ones(const Puzzle& given, Range counts, const Expression& first, bool wants_all,
                       Catalogue<Value>& catalogue, Meter& meter) {
  const bool is_large = given.numbers.size() > most_cards_listed_directly;
  if ((wants_all && !is_large) || uses_extras(first)) return;
  if (!given.rules.brackets || given.rules.must_calculate) return;
  Puzzle puzzle = listing::arranged({given.numbers, given.target, without_extras(given.rules)});
  puzzle.rules.fractions = has_fraction(first);
  if (is_large && !is_listed_in_one_order(puzzle)) {
    const std::uint64_t work = wants_all ? most_work_for_head_start : most_work_for_variations;
    search_nearby(puzzle, first, work, catalogue, meter);
  }
  const bool is_narrower =
      has_extras(given.rules) || puzzle.rules.fractions != given.rules.fractions;
  if (is_narrower && !wants_all)
    search<listing::LastSteps<Value>>(puzzle, counts, false, catalogue, meter);
}

template <class Value>
SolutionList list_after(Expression first, const Puzzle& puzzle, std::size_t limit, Meter& meter) {
  const bool wants_all =
      limit == unlimited || (puzzle.numbers.size() <= most_cards_always_listed &&
                             (!is_wider(puzzle.rules) || puzzle.numbers.size() <= tail_cards));
  Range counts{puzzle.rules.subset ? 1 : std::ssize(puzzle.numbers), std::ssize(puzzle.numbers)};
  if (puzzle.rules.fewest) counts = {cards_used(first), cards_used(first)};

  SolutionList list;
  Catalogue<Value> catalogue(puzzle, wants_all ? unlimited : limit, meter);
  try {
    catalogue.hold_back(first);
    search_plain_ones(puzzle, counts, first, wants_all, catalogue, meter);
    if (!has_extras(puzzle.rules)) {
      search<listing::LastSteps<Value>>(puzzle, counts, wants_all, catalogue, meter);
    } else if constexpr (std::is_same_v<Value, Number>) {
      search<extended::LastSteps>(puzzle, counts, wants_all, catalogue, meter);
    }
  } catch (const BudgetError& error) {
    list.stopped = error;
  }
  list.solutions.reserve(std::min(limit, catalogue.size()));
  list.solutions.push_back(std::move(first));
  catalogue.write_out(limit, list.solutions);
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
  const auto list = listing::fits_fraction(puzzle) && !has_extras(arranged.rules)
                        ? list_after<Fraction>
                        : list_after<Number>;
  return list(*std::move(first), arranged, limit == 0 ? unlimited : limit, meter);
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
