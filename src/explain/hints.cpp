// Hints: which solution to teach, the strategy that it shows, and the words for both.

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/regroup.hpp"
#include "explain/easiest.hpp"
#include "explain/thresholds.hpp"
#include "explain/traits.hpp"
#include "search/route.hpp"

namespace make24 {
namespace explain {
namespace {

using Node = Expression::Node;

struct StrategyText {
  std::string_view name;
  std::string_view sentence;  // Each # stands for the next of the values.
};

// In the order of Strategy::Code. The table of operators words the rest.
constexpr StrategyText strategy_texts[] = {
    {"card_is_target", "Look closely: no step is needed."},
    {"one_step", "One step is enough: try each operator in turn."},
    {"just_add", "Just add."},
    {"add_and_subtract", "Just add and subtract."},
    {"just_multiply", "Just multiply."},
    {"spare_card", "A # can be used so that it changes nothing: can the others make #?"},
    {"make_zero", "Make a 0 to be rid of # of the numbers: can the others make #?"},
    {"make_one", "Make a 1 to be rid of # of the numbers: can the others make #?"},
    {"factor_on_table", "Look for a pair of factors. You have #: can the others make #?"},
    {"factor_pair", "Look for a pair of factors: can some numbers make #, and the others #?"},
    {"close_and_adjust", "Get close and adjust: aim for #, and use the rest to close the gap."},
    {"two_parts", "Build two parts to add or subtract: aim for # as one of them."},
    {"divide_down", "Aim for #, and use the rest to divide it."},
    {"fraction_on_table", "Multiply or divide with the fraction #: can the others make #?"},
    {"make_fraction", "Make a fraction to multiply or divide with: aim for #."},
    {"times_zero", "Get a 0: multiplied or divided by anything else, it stays 0."},
};

StrategyText text_of(Strategy::Code code) {
  for (const Operator& row : operators) {
    if (!is_classic(row.op) && code_of_extra(row.op) == code) return {row.hint_name, row.hint};
  }
  return strategy_texts[static_cast<int>(code)];
}

// A term of the outermost sum, or a factor of the outermost product.
struct RunItem {
  const Node* node;
  bool is_inverted;  // It is subtracted, or divided by.
  int cards;
};

class StrategyReader {
 public:
  using Code = Strategy::Code;

  StrategyReader(const Expression& solution, const Rules& rules)
      : nodes_(solution.nodes()),
        root_(nodes_.back()),
        target_(solution.value()),
        may_regroup_(may_regroup(rules) &&
                     rules.ops.contains(is_additive(root_.op) ? Op::add : Op::multiply)) {
    flatten(root_, false);
  }

  Strategy strategy() const {
    if (!is_additive(root_.op) && target_.sign() == 0) return {Code::times_zero};
    if (std::optional<Strategy> found = riddance()) return *std::move(found);
    return is_additive(root_.op) ? of_sum() : of_product();
  }

 private:
  int cards_in(const Node& node) const {
    return node.is_leaf() ? 1 : cards_in(nodes_[node.left]) + cards_in(nodes_[node.right]);
  }

  void flatten(const Node& node, bool is_inverted) {
    if (node.is_leaf() || is_additive(node.op) != is_additive(root_.op)) {
      return items_.push_back({&node, is_inverted, cards_in(node)});
    }
    flatten(nodes_[node.left], is_inverted);
    flatten(nodes_[node.right], is_inverted != !is_commutative(node.op));
  }

  // Whether the other items still make the target under the rules, without these two.
  bool can_go(const RunItem& one, const RunItem& other) const {
    if (!may_regroup_) return &one == &other && &one != items_.data();
    return std::any_of(items_.begin(), items_.end(), [&](const RunItem& item) {
      return &item != &one && &item != &other && !item.is_inverted;
    });
  }

  // Cards that only need to be got out of the way.
  std::optional<Strategy> riddance() const {
    const bool is_sum = is_additive(root_.op);
    const Code code = is_sum ? Code::make_zero : Code::make_one;
    for (const RunItem& item : items_) {
      const Number& value = item.node->value;
      if (value == (is_sum ? 0 : 1) && can_go(item, item)) {
        if (item.cards == 1) return Strategy{Code::spare_card, {value, target_}};
        return Strategy{code, {item.cards, target_}};
      }
      for (const RunItem& other : items_) {
        const bool cancels = other.node->value == value && other.is_inverted != item.is_inverted;
        if (cancels && can_go(item, other)) {
          return Strategy{code, {item.cards + other.cards, target_}};
        }
      }
    }
    return std::nullopt;
  }

  Strategy of_product() const {
    const Node& left = nodes_[root_.left];
    const Node& right = nodes_[root_.right];
    for (const auto& [one, other] : {std::pair(&right, &left), std::pair(&left, &right)}) {
      if (one->value.is_whole()) continue;
      if (one->is_leaf()) return {Code::fraction_on_table, {one->value, other->value}};
      if (other->value.is_whole() || !other->is_leaf()) return {Code::make_fraction, {one->value}};
    }
    if (root_.op == Op::divide) return {Code::divide_down, {left.value}};
    if (right.is_leaf()) return {Code::factor_on_table, {right.value, left.value}};
    if (left.is_leaf()) return {Code::factor_on_table, {left.value, right.value}};
    return {Code::factor_pair, {left.value, right.value}};
  }

  bool is_near(const Number& value) const {
    return value != target_ && 4 * magnitude(value - target_) <= magnitude(target_);
  }

  // It names an operand of the last step, so that the next hint bears it out.
  Strategy of_sum() const {
    const Node& left = nodes_[root_.left];
    const Node& right = nodes_[root_.right];
    if (!left.is_leaf() && is_near(left.value)) return {Code::close_and_adjust, {left.value}};
    if (!right.is_leaf() && root_.op == Op::add && is_near(right.value)) {
      return {Code::close_and_adjust, {right.value}};
    }
    const auto is_product = [](const Node& node) {
      return !node.is_leaf() && !is_additive(node.op);
    };
    const bool names_right = left.is_leaf() || (is_product(right) && !is_product(left));
    return {Code::two_parts, {names_right ? right.value : left.value}};
  }

  const std::vector<Node>& nodes_;
  const Node& root_;
  const Number& target_;
  const bool may_regroup_;
  std::vector<RunItem> items_;
};

// The method of a solution under these rules, read from its outermost sum or product.
Strategy strategy_of(const Expression& solution, const Rules& rules) {
  using Code = Strategy::Code;
  Op hardest = Op::add;
  for (const Operator& row : operators) {
    if (row.obscurity > operator_of(hardest).obscurity && uses(solution, row.op)) hardest = row.op;
  }
  if (!is_classic(hardest)) return {code_of_extra(hardest)};
  if (cards_used(solution) == 1) return {Code::card_is_target};
  if (cards_used(solution) == 2) return {Code::one_step};
  const bool adds = uses(solution, Op::add) || uses(solution, Op::subtract);
  if (!uses(solution, Op::divide)) {
    if (!adds) return {Code::just_multiply};
    if (!uses(solution, Op::multiply)) {
      return {uses(solution, Op::subtract) ? Code::add_and_subtract : Code::just_add};
    }
  }
  return StrategyReader(solution, rules).strategy();
}

bool divides_by_one(const Expression& solution) {
  return any_step(solution, [&](const Node& step) {
    return step.op == Op::divide && solution.nodes()[step.right].value == 1;
  });
}

// The rules, less all that this solution does without and that would make another less plain.
Rules no_looser_than(const Expression& solution, Rules rules) {
  if (!uses(solution, Op::divide)) {
    rules.ops = rules.ops.without(Op::divide);
    if (!uses(solution, Op::multiply)) rules.ops = rules.ops.without(Op::multiply);
  }
  rules.fractions = has_fraction(solution);
  rules.negatives = any_step(solution, [](const Node& step) { return step.value.sign() < 0; });
  return rules;
}

// That of solve(), but one without fractions if there is one: the first hint promises as much.
std::optional<Expression> plainest(Puzzle puzzle, Meter& meter) {
  std::optional<Expression> first = first_solution(puzzle, meter);
  if (!first || !has_fraction(*first)) return first;
  puzzle.rules.fractions = false;
  std::optional<Expression> whole = first_solution(puzzle, meter);
  if (!whole || (puzzle.rules.fewest && cards_used(*whole) > cards_used(*first))) return first;
  return whole;
}

// Such as `9 - 9 + 3 * 8`. The model's easiest tree may hide the pair, as in `(9 - (9 - 8)) * 3`.
std::optional<Expression> cancelling_a_pair(const Puzzle& puzzle, Meter& meter) {
  const auto& [cards, target, rules] = puzzle;
  if (cards.size() < 3 || cards.size() > most_cards_with_pair_cancelled) return std::nullopt;
  if (may_leave_cards(rules) || !may_regroup(rules)) return std::nullopt;
  for (auto card = cards.begin(); card != cards.end(); ++card) {
    const auto twin = std::find(card + 1, cards.end(), *card);
    if (twin == cards.end()) continue;
    if (violation(rules, *card, Op::subtract, *twin) || violation(rules, 0, Op::add, target)) break;
    Puzzle others = puzzle;
    others.numbers.erase(others.numbers.begin() + (twin - cards.begin()));
    others.numbers.erase(others.numbers.begin() + (card - cards.begin()));
    const std::optional<Expression> rest = first_solution(others, meter);
    if (!rest || divides_by_one(*rest)) continue;
    return Expression({Expression(*card), Op::subtract, Expression(*twin)}, Op::add, *rest);
  }
  return std::nullopt;
}

// The solution that people find most easily, or else `plain`.
Expression easiest_like(Expression plain, const Puzzle& puzzle, Meter& meter) {
  std::optional<Expression> easiest = easiest_in_sight(puzzle, meter);
  if (!easiest || (divides_by_one(*easiest) && !divides_by_one(plain))) return plain;
  if (puzzle.rules.fewest && cards_used(*easiest) > cards_used(plain)) return plain;
  return *std::move(easiest);
}

// A solution as plain as `plain`, in the form that shows its method.
Expression to_teach(Expression plain, Puzzle puzzle, Meter& meter) {
  if (uses_extras(plain)) return plain;
  puzzle.rules = no_looser_than(plain, puzzle.rules);
  if (uses(plain, Op::multiply) || uses(plain, Op::divide)) {
    if (std::optional<Expression> found = cancelling_a_pair(puzzle, meter)) return *found;
  }
  Expression solution = with_straight_sums(easiest_like(std::move(plain), puzzle, meter), puzzle);
  const Strategy::Code method = strategy_of(solution, puzzle.rules).code;
  if (method == Strategy::Code::close_and_adjust || method == Strategy::Code::two_parts) {
    return with_largest_term_apart(solution, puzzle);
  }
  return solution;
}

Hint first_hint(const Puzzle& puzzle, const Expression& solution) {
  Hint hint{.code = Hint::Code::needs_fractions, .strategy = strategy_of(solution, puzzle.rules)};
  if (has_irrational(solution)) hint.code = Hint::Code::needs_irrational;
  if (has_fraction(solution)) return hint;
  hint.code = Hint::Code::possible;
  const auto is_fraction = [](const Number& card) { return !card.is_whole(); };
  hint.starts_from_fraction =
      uses(solution, Op::point) || uses(solution, Op::recur) ||
      std::any_of(puzzle.numbers.begin(), puzzle.numbers.end(), is_fraction);
  return hint;
}

std::vector<Hint> hints_for(const Puzzle& puzzle, Meter& meter) {
  std::optional<Expression> plain = plainest(puzzle, meter);
  if (!plain) return {{Hint::Code::impossible}};
  const Expression solution = to_teach(*std::move(plain), puzzle, meter);
  const Hint first = first_hint(puzzle, solution);
  const Hint last{.code = Hint::Code::solution, .solution = solution};
  const std::vector<Step> steps = solution.steps();
  if (steps.size() < 2) return {first, last};
  return {
      first, {Hint::Code::last_step, steps.back()}, {Hint::Code::first_step, steps.front()}, last};
}

}  // namespace
}  // namespace explain

std::vector<Hint> hints(const Puzzle& puzzle, const Budget& budget) {
  return metered(puzzle, budget, explain::hints_for);
}

std::string_view name(Strategy::Code code) { return explain::text_of(code).name; }

std::string Strategy::to_string() const {
  std::string text;
  auto value = values.begin();
  for (const char letter : explain::text_of(code).sentence) {
    if (letter == '#' && value != values.end()) {
      text += value->to_string();
      ++value;
    } else {
      text += letter;
    }
  }
  return text;
}

std::string_view name(Hint::Code code) {
  constexpr std::string_view names[] = {"impossible", "possible", "needs_fractions", "last_step",
                                        "first_step", "solution", "needs_irrational"};
  return names[static_cast<int>(code)];
}

std::string Hint::to_string() const {
  std::string shown;
  if (solution) shown = solution->to_string() + " = " + solution->value().to_string();
  if (step) shown = step->to_string();
  switch (code) {
    case Code::impossible:
      return "It cannot be done.";
    case Code::possible:
      if (starts_from_fraction) return "It can be done, and no step needs to give a fraction.";
      return "It can be done, and every step gives a whole number.";
    case Code::needs_fractions:
      return "It can be done, but only through a fraction.";
    case Code::needs_irrational:
      return "It can be done, but only through an irrational value.";
    case Code::last_step:
      return "The last step is " + shown + ".";
    case Code::first_step:
      return "Start with " + shown + ".";
    default:
      return "A solution is " + shown + ".";
  }
}

}  // namespace make24
