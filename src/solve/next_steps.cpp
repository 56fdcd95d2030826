#include <algorithm>

#include "core/arithmetic.hpp"
#include "make24/solve.hpp"
#include "search/route.hpp"

namespace make24 {
namespace {

// Under these rules it matters how a number came to be, so a search that went on from `left` would
// be misled.
void require_plain_positions(const Rules& rules) {
  const std::pair<bool, std::string> refused[] = {
      {rules.left_to_right, "left-to-right"},
      {!rules.brackets, "no-brackets"},
      {rules.join, "join"},
      {rules.decimal_point, "decimal-point"},
      {rules.recurring, "recurring"},
      {rules.must_calculate, "must-calculate"},
      {rules.repeat, "repeat"},
      {allows_irrational(rules), "roots without rational"}};
  for (const auto& [is_on, rule] : refused) {
    if (!is_on) continue;
    throw InputError("under " + rule + ", the numbers that are left do not tell what may follow",
                     "unplayable_rule", {{"rule", rule}});
  }
}

// Whether the step is allowed with the numbers at these places, and no earlier places give it too.
bool is_own_step(const Puzzle& puzzle, std::size_t left, Op op, std::size_t right) {
  if ((operator_of(op).arity == 1) != (left == right)) return false;
  if (puzzle.rules.keep_order) {
    return left <= right && (right - left <= 1 || may_leave_cards(puzzle.rules));
  }
  if (is_commutative(op) && left > right) return false;
  for (std::size_t place = 0; place < std::max(left, right); ++place) {
    const Number& number = puzzle.numbers[place];
    if (place < left && number == puzzle.numbers[left]) return false;
    if (place < right && place != left && number == puzzle.numbers[right]) return false;
  }
  return true;
}

// In a fixed order the result stands where its operands stood, and what they jumped over is lost.
std::vector<Number> left_after(const Puzzle& puzzle, std::size_t left, std::size_t right,
                               const Number& result) {
  const bool keep_order = puzzle.rules.keep_order;
  std::vector<Number> numbers;
  numbers.reserve(puzzle.numbers.size());
  for (std::size_t place = 0; place < puzzle.numbers.size(); ++place) {
    const bool is_gone =
        keep_order ? left <= place && place <= right : place == left || place == right;
    if (!is_gone) numbers.push_back(puzzle.numbers[place]);
  }
  numbers.insert(keep_order ? numbers.begin() + std::ptrdiff_t(left) : numbers.end(), result);
  return numbers;
}

// In a fixed order, a step on equal numbers at other places may or may not leave the same.
bool is_listed(const NextStep& next, const std::vector<NextStep>& steps) {
  return std::any_of(steps.begin(), steps.end(), [&](const NextStep& known) {
    return known.left == next.left && known.step.to_string() == next.step.to_string();
  });
}

std::vector<NextStep> steps_from(const Puzzle& puzzle, Meter& meter) {
  const Rules bounded = with_search_bound(puzzle.rules);
  const std::vector<Number>& numbers = puzzle.numbers;
  std::vector<Op> ops;
  for (const Operator& row : operators) {
    if (allows(bounded, row.op)) ops.push_back(row.op);
  }
  std::vector<NextStep> steps;
  steps.reserve(3 * numbers.size() * numbers.size());
  for (std::size_t left = 0; left < numbers.size(); ++left) {
    for (std::size_t right = 0; right < numbers.size(); ++right) {
      for (const Op op : ops) {
        if (!is_own_step(puzzle, left, op, right)) continue;
        const Number operand = left == right ? Number() : numbers[right];
        const std::optional<Number> result = apply(bounded, numbers[left], op, operand);
        if (!result || (left == right && *result == numbers[left])) continue;
        NextStep next{{numbers[left], op, operand, *result},
                      left_after(puzzle, left, right, *result)};
        if (puzzle.rules.keep_order && is_listed(next, steps)) continue;
        next.reachable = can_make(next.left, puzzle.target, puzzle.rules, meter);
        steps.push_back(std::move(next));
      }
    }
  }
  return steps;
}

}  // namespace

std::vector<NextStep> next_steps(const Puzzle& puzzle, const Budget& budget) {
  require_plain_positions(puzzle.rules);
  return metered(puzzle, budget, steps_from);
}

}  // namespace make24
