// Writes a search as a person might: it leaves the way to a solution, fails, and goes back. Every
// step goes through the checker's own walk, so the notes of what is left are true by its reading.

#include "check/search_trace.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "check/reach.hpp"
#include "make24/check.hpp"
#include "make24/error.hpp"
#include "make24/expression.hpp"
#include "make24/records/solve.hpp"
#include "model/arithmetic.hpp"
#include "search/route.hpp"
#include "support/scramble.hpp"

namespace make24 {
namespace {

std::string note_of(const Pool& pool) {
  std::vector<Number> left = pool.values();
  std::sort(left.begin(), left.end());
  std::string note = "left:";
  for (const Number& number : left) note += ' ' + number.to_string();
  return note;
}

struct Move {
  std::string step;
  Position after;

  std::string line() const { return step + " (" + note_of(after.front()) + ")\n"; }
};

class Writer {
 public:
  Writer(const Puzzle& puzzle, std::uint64_t seed, Meter& meter)
      : puzzle_(puzzle), meter_(meter), walk_(puzzle, meter), state_(scramble(seed)) {}

  std::string write(int dead_ends) {
    const std::optional<Expression> solution = first_solution(puzzle_, meter_);
    const std::vector<Step> steps = solution ? solution->steps() : std::vector<Step>();
    std::vector<Move> way{{"", {walk_.hand()}}};
    for (const Step& step : steps) way.push_back(*move_from(way.back().after, step, false));

    // What is tried, and fails, at each point of the way. None is tried once it is at its end.
    std::vector<std::string> detours(std::max<std::size_t>(steps.size(), 1));
    std::vector<std::size_t> open_points;
    for (std::size_t point = 0; point < detours.size(); ++point) open_points.push_back(point);
    while (dead_ends > 0 && !open_points.empty()) {
      // The lesser of two draws: people go wrong early more often than late.
      const std::size_t first_draw = draw(open_points.size());
      const std::size_t choice = std::min(first_draw, draw(open_points.size()));
      const Position& position = way[open_points[choice]].after;
      if (const std::optional<std::string> lines = dead_end(position, note_of(position.front()))) {
        detours[open_points[choice]] +=
            *lines + "Dead end, back to (" + note_of(position.front()) + ")\n";
        --dead_ends;
      } else {
        open_points.erase(open_points.begin() + static_cast<std::ptrdiff_t>(choice));
      }
    }

    std::string text;
    for (std::size_t point = 0; point < detours.size(); ++point) {
      text += detours[point];
      if (point < steps.size()) text += way[point + 1].line();
    }
    if (!solution) {
      const std::string scope = scope_of_proof(puzzle_.rules);
      return text + (scope.empty() ? "No solution." : "No solution " + scope + ".");
    }
    return text + "Answer: " + solution->to_string() + " = " + puzzle_.target.to_string();
  }

 private:
  std::size_t draw(std::size_t bound) {
    ++state_;
    return static_cast<std::size_t>(scramble(state_) % bound);
  }

  std::optional<Move> move_from(const Position& position, const Step& step, bool must_be_legal) {
    const std::string text = step.to_string();
    const Syntax syntax = parse_answer(text, dialect_of(puzzle_));
    if (syntax.error) return {};
    walk_.go_to(position);
    const bool is_legal = !walk_.take(syntax, syntax.statements[0], false).fault;
    if (must_be_legal && !is_legal) return {};
    return Move{text, walk_.position()};
  }

  // The steps with two numbers of the pool, in a random order, but whole results from 0 first.
  std::vector<Step> steps_to_try(const Pool& pool) {
    const Rules rules = with_search_bound(puzzle_.rules);
    const bool is_ordered = rules.keep_order || rules.left_to_right || !rules.brackets;
    std::vector<Step> steps;
    for (int left = 0; left < pool.size; ++left) {
      for (int right = 0; right < pool.size; ++right) {
        for (const Op op : all_ops) {
          if (left == right || (is_commutative(op) && !is_ordered && left > right)) continue;
          const std::optional<Number> result = apply(rules, pool[left], op, pool[right]);
          if (result) steps.push_back({pool[left], op, pool[right], *result});
        }
      }
    }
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
  std::optional<std::string> dead_end(const Position& position, const std::string& path,
                                      bool is_lost = false) {
    bool has_move = false;
    for (const Step& step : steps_to_try(position.front())) {
      const std::optional<Move> move = move_from(position, step, true);
      if (!move) continue;
      has_move = true;
      const std::string longer = path + '|' + note_of(move->after.front());
      if (spent_.contains(longer)) continue;
      if (is_lost || find_reachable(move->after, puzzle_, meter_) == nullptr) {
        if (const auto rest = dead_end(move->after, longer, true)) return move->line() + *rest;
      }
      spent_.insert(longer);
    }
    if (has_move || !is_lost) return {};
    spent_.insert(path);
    return std::string();
  }

  const Puzzle& puzzle_;
  Meter& meter_;
  Walk walk_;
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
  validate(puzzle);
  return metered(budget, [&](Meter& meter) { return search_trace(puzzle, options, meter); });
}

}  // namespace make24
