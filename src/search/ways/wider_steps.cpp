#include "search/ways/wider_steps.hpp"

#include <algorithm>
#include <optional>

#include "search/ways/thresholds.hpp"
#include "search/wider/steps.hpp"
#include "support/scramble.hpp"

namespace make24::ways {
namespace {

// Whether the step's result has the same size whatever the other operand is: `0 * x`, `x * 0`,
// `0 / x`, `x ^ 0`, `0 ^ x`, `1 ^ x` and `(-1) ^ x`.
bool swallows(const Number& operand, Op op, bool is_left) {
  if (is_additive(op)) return false;
  if (operand.sign() == 0) return is_left || op != Op::divide;
  return op == Op::power && is_left && (operand == 1 || operand == -1);
}

}  // namespace

WiderSteps::WiderSteps(const std::vector<Number>& cards, const Rules& rules, Meter& meter)
    : cards_(cards),
      rules_(with_search_bound(rules)),
      meter_(meter),
      most_in_table_(most_cards_in_wider_table(static_cast<int>(cards.size()), rules.keep_order)),
      tables_(cards, rules_, meter),
      verdicts_(meter),
      verdict_index_(meter),
      big_values_(meter) {
  meter.note_use("ways_wider");
  // A numeral of d digits weighs less than 2 * 10^d, and so does a fraction of d characters. A root
  // or a sign adds no weight, and by weight.hpp the other steps multiply it at most.
  for (const Number& card : cards) most_bits_ += 1 + 4 * card.to_string().size();
  if (rules_.max_value) most_bits_ = std::max(most_bits_, wider::bits_of_terms);
}

bool WiderSteps::may_be_result(const Number& value) const {
  return wider::is_legal(rules_, value) && wider::bits_of(value) <= most_bits_;
}

Setting WiderSteps::setting_under(Precedence least, bool is_lone) const {
  return {.least = rules_.brackets ? Precedence::sum : least, .is_lone = is_lone};
}

bool WiderSteps::each_numeral(const Goal<Number>& wanted,
                              const std::function<bool(Numeral)>& visit) {
  return ways::each_numeral(cards_, wanted.cards, rules_, meter_, &wanted.value,
                            [&](Numeral numeral, const Number&) { return visit(numeral); });
}

// The questions never run in a circle: a binary step leaves fewer cards, no sign follows a sign,
// and squaring never returns to a factorial, since none past 1 is a square.
bool WiderSteps::can_make(const Goal<Number>& goal) {
  if (leaf_count(goal.cards) <= most_in_table_) {
    if (!tables_.values_of(goal.cards, goal.setting.is_lone).contains(goal.value)) return false;
    if (rules_.brackets && !rules_.left_to_right && !goal.setting.is_negated) return true;
  } else if (!rules_.join && !is_single(goal.cards) && !may_be_result(goal.value)) {
    return false;
  }
  const auto fresh = static_cast<unsigned>(verdicts_.size());
  const unsigned known = verdict_index_.find_or_add(
      scramble(hash_of(goal.value) + goal.cards), fresh,
      [&](unsigned position) { return verdicts_[position].goal == goal; });
  if (known != fresh) return verdicts_[known].can_make;
  big_values_.add(bytes_held(goal.value));
  verdicts_.push_back({goal, false});
  const auto stop = [](const auto& /*way*/) { return true; };
  const bool found = each_numeral(goal, stop) || each(goal, stop);
  verdicts_[fresh].can_make = found;
  return found;
}

bool WiderSteps::each(const Goal<Number>& wanted, const Visit& visit) {
  if (!may_be_result(wanted.value)) return false;
  if (!wanted.setting.is_lone) {
    for (const Split& split : tables_.splits_of(wanted.cards)) {
      for (const Operator& row : operators) {
        if (allows_step(rules_, row, 2) && each_binary(wanted, split, row.op, visit)) return true;
      }
    }
  }
  return each_unary(wanted, visit);
}

bool WiderSteps::each_binary(const Goal<Number>& wanted, const Split& split, Op op,
                             const Visit& visit) {
  const Operator& row = operator_of(op);
  if (row.precedence < wanted.setting.least) return false;
  const auto each_with = [&](Mask left_cards, Mask right_cards, bool knows_left) {
    if (rules_.left_to_right && !rules_.join && !is_single(right_cards)) return false;
    const Goal<Number> left{left_cards, 0, setting_under(row.least_left, false)};
    const Goal<Number> right{right_cards, 0, setting_under(row.least_right, rules_.left_to_right)};
    const Frame frame = knows_left ? Frame{left, right, op, true} : Frame{right, left, op, false};
    return each_filling(frame, wanted.value, visit);
  };
  if (split.may_follow && each_with(split.large, split.small, false)) return true;
  const bool sides_matter = !is_commutative(op) || !rules_.brackets || rules_.left_to_right;
  if (!split.may_lead || (split.may_follow && !sides_matter)) return false;
  // A lone operand has few values, however many cards it has.
  return each_with(split.small, split.large, !rules_.left_to_right);
}

bool WiderSteps::each_filling(Frame step, const Number& goal, const Visit& visit) {
  std::array<bool, 3> was_swallowed{};  // By the sign of the value that swallowed it.
  const auto offer = [&](const Number& sought) {
    const bool is_swallowed = swallows(sought, step.op, !step.known_first);
    if (is_swallowed && was_swallowed[sought.sign() + 1]) return false;
    step.sought.value = sought;
    if (!can_make(step.sought) || !is_sound(step, goal)) return false;
    if (is_swallowed) was_swallowed[sought.sign() + 1] = true;
    return visit(step);
  };
  const ValueList& knowns = tables_.values_of(step.known.cards, step.known.setting.is_lone);
  for (const Number& known : knowns.values()) {
    meter_.spend(80);
    step.known.value = known;
    const wider::Need need = wider::need_of(goal, step.op, known, step.known_first, most_bits_);
    if (swallows(known, step.op, step.known_first)) {
      if (need.sort && each_swallowed(step, goal, visit)) return true;
    } else if (need.value) {
      if (offer(*need.value) || (need.either_sign && offer(-*need.value))) return true;
    }
  }
  return false;
}

// The known operand swallows the other. That one may be any value that swallows in its turn, and
// one value stands for all the rest.
bool WiderSteps::each_swallowed(Frame step, const Number& goal, const Visit& visit) {
  if (!can_make(step.known)) return false;
  const auto fills = [&](const Number& value, bool is_swallowing) {
    step.sought.value = value;
    return swallows(value, step.op, !step.known_first) == is_swallowing && is_sound(step, goal);
  };
  for (const int value : {0, 1, -1}) {
    if (fills(value, true) && visit(step)) return true;
  }
  // The cards' sum nearly always serves, and saves their table.
  Number total = 0;
  for (Mask rest = step.sought.cards; rest != 0; rest ^= lowest(rest)) {
    total = total + cards_[first_card(rest)];
  }
  if (fills(total, false)) return visit(step);
  const ValueList& others = tables_.values_of(step.sought.cards, step.sought.setting.is_lone);
  for (const Number& value : others.values()) {
    if (fills(value, false)) return visit(step);
  }
  return false;
}

bool WiderSteps::is_sound(const LastStep<Number>& step, const Number& goal) {
  meter_.spend(100);
  return apply(rules_, step.left().value, step.op, step.right().value) == goal &&
         can_make(step.known) && can_make(step.sought);
}

bool WiderSteps::each_unary(const Goal<Number>& wanted, const Visit& visit) {
  for (const Operator& row : operators) {
    const Op op = row.op;
    if (!allows_step(rules_, row, 1) || row.precedence < wanted.setting.least) continue;
    if (op == Op::negate && wanted.setting.is_negated) continue;
    const std::optional<Number> value = wider::operand_needed(wanted.value, op, most_bits_);
    if (!value) continue;
    Goal<Number> operand{wanted.cards, *value,
                         setting_under(row.least_left, wanted.setting.is_lone)};
    operand.setting.is_negated = op == Op::negate;
    if (can_make(operand) && visit({{}, operand, op, false})) return true;
  }
  return false;
}

}  // namespace make24::ways
