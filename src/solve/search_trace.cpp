// Writes a search as a person might: it leaves the way to a solution, fails, and goes back.

#include "solve/search_trace.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <numeric>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "check/trace.hpp"
#include "core/arithmetic.hpp"
#include "core/scramble.hpp"
#include "make24/check.hpp"
#include "make24/error.hpp"
#include "make24/expression.hpp"
#include "search/route.hpp"

namespace make24 {
namespace {

// A large pool has a thousand steps, and hardly one of them loses an ordinary target.
constexpr int most_numbers_tried_in_full = 10;
constexpr int tries_in_larger_pool = 24;

std::string note_of(const Pool& pool) {
  std::vector<Number> left = pool.values();
  std::sort(left.begin(), left.end());
  std::string note = "left:";
  for (const Number& number : left) note += ' ' + number.to_string();
  return note;
}

class Writer {
 public:
  Writer(const Puzzle& puzzle, std::uint64_t seed, Meter& meter)
      : puzzle_(puzzle),
        rules_(with_search_bound(puzzle.rules)),
        meter_(meter),
        state_(scramble(seed)) {}

  std::string write(int dead_ends) {
    const std::optional<Expression> solution = first_solution(puzzle_, meter_);
    const std::vector<Step> steps = solution ? solution->steps() : std::vector<Step>();
    std::vector<Pool> way(1);
    for (const Number& card : puzzle_.numbers) way[0].add(card);
    if (are_twins_alike()) {
      for (const Step& step : steps) way.push_back(after(way.back(), step).at(0));
    } else if (solution) {
      follow(*solution, way);
    }

    // What is tried, and fails, at each point of the way. None is tried once it is at its end.
    std::vector<std::string> detours(std::max<std::size_t>(steps.size(), 1));
    std::vector<std::size_t> open_points(detours.size());
    std::iota(open_points.begin(), open_points.end(), 0);
    while (dead_ends > 0 && !open_points.empty()) {
      // The lesser of two draws: people go wrong early more often than late.
      const std::size_t first_draw = draw(open_points.size());
      const std::size_t choice = std::min(first_draw, draw(open_points.size()));
      const Pool& pool = way[open_points[choice]];
      if (const std::optional<std::string> lines = dead_end(pool, note_of(pool))) {
        detours[open_points[choice]] += *lines + "Dead end, back to (" + note_of(pool) + ")\n";
        --dead_ends;
      } else {
        open_points.erase(open_points.begin() + static_cast<std::ptrdiff_t>(choice));
      }
    }

    std::string text;
    for (std::size_t point = 0; point < detours.size(); ++point) {
      text += detours[point];
      if (point < steps.size()) text += line_of(steps[point], way[point + 1]);
    }
    if (!solution) {
      const std::string scope = scope_of_proof(puzzle_.rules);
      return text + "Answer: No solution" + (scope.empty() ? "." : " " + scope + ".");
    }
    return text + "Answer: " + solution->to_string() + " = " + puzzle_.target.to_string();
  }

 private:
  std::size_t draw(std::size_t bound) {
    ++state_;
    return static_cast<std::size_t>(scramble(state_) % bound);
  }

  static std::string line_of(const Step& step, const Pool& left) {
    return step.to_string() + " (" + note_of(left) + ")\n";
  }

  // The pool with the step's result in place of the numbers `taken`.
  Pool after(const Pool& pool, Positions taken, Op op, const Number& result) {
    const bool is_chained = !is_unary(op) || (pool.running >= 0 && has(taken, pool.running));
    const Yield yield{results_.emplace_back(result),
                      result_origin(rules_, operator_of(op).precedence),
                      rules_.left_to_right && is_chained};
    return replaced(pool, taken, yield, rules_.keep_order);
  }

  bool are_twins_alike() const { return !rules_.keep_order && !is_wider(rules_); }

  bool may_combine(const Pool& pool, int left, Op op, int right) const {
    const Positions taken = 1U << left | 1U << right;
    const bool jumps = gaps(taken) != 0 && !may_leave_cards(rules_);
    if (rules_.keep_order && (left > right || jumps || (pool.passed & taken) != 0)) return false;
    if (left == right || (pool.running >= 0 && left != pool.running)) return false;
    return rules_.brackets ||
           needs_no_brackets(pool.origins[left].precedence, op, pool.origins[right].precedence);
  }

  // What a step with two operands may leave: a reader cannot tell which of two equal numbers it
  // takes. Empty if the rules forbid it.
  Position after(const Pool& pool, const Step& step) {
    Position position;
    for (int left = 0; left < pool.size; ++left) {
      for (int right = 0; right < pool.size && pool[left] == step.left; ++right) {
        if (pool[right] != step.right || !may_combine(pool, left, step.op, right)) continue;
        position.push_back(after(pool, 1U << left | 1U << right, step.op, step.result));
        if (are_twins_alike()) return position;
      }
    }
    return position;
  }

  // Adds the pool after each step. A number of the pool is known by its address.
  void follow(const Expression& solution, std::vector<Pool>& way) {
    std::vector<std::vector<const Number*>> sources;  // Of each node.
    Positions dealt = 0;
    for (const Expression::Node& node : solution.nodes()) {
      std::vector<const Number*> own;
      for (const int operand : {node.left, node.right}) {
        if (operand >= 0) own.insert(own.end(), sources[operand].begin(), sources[operand].end());
      }
      if (node.is_leaf()) {
        int card = rules_.keep_order ? std::bit_width(dealt) : 0;
        while (has(dealt, card) || puzzle_.numbers[card] != node.value) ++card;
        dealt |= 1U << card;
        own = {&puzzle_.numbers[card]};
      } else if (is_shown_as_step(node)) {
        const Pool pool = way.back();
        Positions taken = 0;
        for (int place = 0; place < pool.size; ++place) {
          if (std::count(own.begin(), own.end(), &pool[place]) > 0) taken |= 1U << place;
        }
        way.push_back(after(pool, taken, node.op, node.value));
        own = {&results_.back()};
      }
      sources.push_back(std::move(own));
    }
  }

  // The steps with two numbers of the pool, in a random order, but whole results from 0 first.
  std::vector<Step> steps_to_try(const Pool& pool) {
    const bool is_ordered = rules_.keep_order || rules_.left_to_right || !rules_.brackets;
    std::vector<Step> steps;
    for (int left = 0; left < pool.size; ++left) {
      for (int right = 0; right < pool.size; ++right) {
        for (const Op op : all_ops) {
          if (left == right || (is_commutative(op) && !is_ordered && left > right)) continue;
          const std::optional<Number> result = apply(rules_, pool[left], op, pool[right]);
          if (result) steps.push_back({pool[left], op, pool[right], *result});
        }
      }
    }
    meter_.spend(200 * steps.size());
    for (std::size_t count = steps.size(); count > 1; --count) {
      std::swap(steps[count - 1], steps[draw(count)]);
    }
    std::stable_partition(steps.begin(), steps.end(), [](const Step& step) {
      return step.result.is_whole() && step.result.sign() >= 0;
    });
    return steps;
  }

  // A line of play that was not written before. Its first step loses the target, and it goes on
  // until no step is left. `path` names the line so far.
  std::optional<std::string> dead_end(const Pool& pool, const std::string& path,
                                      bool is_lost = false) {
    const auto is_open = [&](const Pool& left) { return is_reachable(left, puzzle_, meter_); };
    bool has_move = false;
    int tries = 0;
    for (const Step& step : steps_to_try(pool)) {
      const Position position = after(pool, step);
      if (position.empty()) continue;
      has_move = true;
      const Pool& left = position.front();
      const std::string longer = path + '|' + note_of(left);
      if (spent_.contains(longer)) continue;
      if (!is_lost && pool.size > most_numbers_tried_in_full && ++tries > tries_in_larger_pool)
        break;
      if (is_lost || std::none_of(position.begin(), position.end(), is_open)) {
        if (const auto rest = dead_end(left, longer, true)) return line_of(step, left) + *rest;
      }
      spent_.insert(longer);
    }
    if (has_move || !is_lost) return {};
    spent_.insert(path);
    return std::string();
  }

  const Puzzle& puzzle_;
  const Rules rules_;
  Meter& meter_;
  std::deque<Number> results_;  // Pools point at these.
  std::uint64_t state_;
  std::unordered_set<std::string> spent_;  // The paths that hold no new dead end.
};

}  // namespace

std::string search_trace(const Puzzle& puzzle, const SearchTraceOptions& options, Meter& meter) {
  if (options.dead_ends < 0 || options.dead_ends > max_dead_ends) {
    const std::string value = std::to_string(options.dead_ends);
    const std::string limit = std::to_string(max_dead_ends);
    throw InputError("dead-ends must be from 0 to " + limit + ", but got " + value, "bad_dead_ends",
                     {{"value", value}, {"limit", limit}});
  }
  return Writer(puzzle, options.seed, meter).write(options.dead_ends);
}

std::string search_trace(const Puzzle& puzzle, const SearchTraceOptions& options,
                         const Budget& budget) {
  return metered(puzzle, budget, [&](const Puzzle& full, Meter& meter) {
    return search_trace(full, options, meter);
  });
}

}  // namespace make24
