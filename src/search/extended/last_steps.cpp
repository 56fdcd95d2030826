// The last steps under rules with extras. Two kinds add no distinct solution, and are left out: a
// unary step that changes nothing or undoes the one before, and all but one of the values that an
// operand swallows.

#include "search/listing/last_steps.hpp"

#include "search/extended/hand.hpp"

namespace make24::extended {
namespace {

// Whether the step's result has the same size whatever the other operand is: `0 * x`, `x * 0`,
// `0 / x`, `x ^ 0`, `0 ^ x`, `1 ^ x` and `(-1) ^ x`.
bool swallows(const Number& operand, Op op, bool is_left) {
  if (is_additive(op)) return false;
  if (operand.sign() == 0) return is_left || op != Op::divide;
  return op == Op::power && is_left && (operand == 1 || operand == -1);
}

}  // namespace

class LastSteps final : public listing::LastSteps<Number> {
 public:
  using Goal = listing::Goal<Number>;
  using Step = listing::LastStep<Number>;
  using Visit = listing::Callback<Step>;

  LastSteps(std::span<const Number> cards, const Rules& rules, Meter& meter)
      : hand_(cards, rules, meter) {
    meter.note_use("listing_extended");
  }

  bool each_root(int count, const Number& target, listing::Callback<Goal> visit) override;
  bool each(const Goal& wanted, Visit visit) override;
  std::optional<Numeral> numeral_for(const Goal& wanted) const override;

 private:
  bool can_make(Part& part, const Number& value);
  bool each_by(const Split& split, const Number& goal, Visit visit);
  bool each_swallowed(Step step, Part& part, Sort sort, Visit visit);

  Hand hand_;
};

bool LastSteps::each_root(int count, const Number& target, listing::Callback<Goal> visit) {
  if (count < hand_.sizes_.least) return false;
  const ChargedVector<Part*>& parts = hand_.choices(count);
  const auto visit_root = [&](Part* part) {
    return visit({part->mask, target, hand_.root_shape()});
  };
  return std::any_of(parts.begin(), parts.end(), visit_root);
}

// Its cards are positions in the puzzle.
std::optional<Numeral> LastSteps::numeral_for(const Goal& wanted) const {
  if (wanted.shape.calculated) return std::nullopt;
  std::optional<Numeral> numeral = hand_.cards_.numeral_for(wanted.cards, wanted.value);
  if (!numeral) return std::nullopt;
  for (Numeral::Figure& figure : numeral->figures) figure.card = hand_.cards_.slot(figure.card);
  return numeral;
}

bool LastSteps::can_make(Part& part, const Number& value) {
  return hand_.search_.makes(part, value, Pass::all);
}

bool LastSteps::each(const Goal& wanted, Visit visit) {
  if (!is_searched(hand_.rules_, wanted.value)) return false;
  Part& part = hand_.parts_.part(wanted.cards, wanted.shape);
  for (std::size_t index = 0; hand_.parts_.has_split(part, index); ++index) {
    if (each_by(Split(part.splits[index]), wanted.value, visit)) return true;
  }
  for (const auto& [operand, op] : part.wraps) {
    if (op == Op::negate && wanted.is_negated) continue;
    const std::optional<Number> value = operand_needed(wanted.value, op, operand->limits);
    if (!value || !can_make(*operand, *value)) continue;
    if (visit({{}, {operand->mask, *value, operand->shape, op == Op::negate}, op, false}))
      return true;
  }
  return false;
}

bool LastSteps::each_by(const Split& split, const Number& goal, Visit visit) {
  Part& other = *split.other;
  Step step{{split.known->mask, 0, split.known->shape},
            {other.mask, 0, other.shape},
            split.op,
            split.known_is_left};
  std::array<bool, 3> was_swallowed{};  // By the sign of the value that swallowed it.
  const auto offer = [&](const Number& sought) {
    const bool is_swallowed = swallows(sought, step.op, !step.known_first);
    if ((is_swallowed && was_swallowed[sought.sign() + 1]) || !can_make(other, sought))
      return false;
    if (is_swallowed) was_swallowed[sought.sign() + 1] = true;
    step.sought.value = sought;
    return visit(step);
  };
  hand_.search_.require_table(*split.known);
  return split.known->table.any([&](const Number& known, Cost /*cost*/) {
    hand_.meter_.spend(2 * work_of_probe);
    step.known.value = known;
    const Need need = need_of(goal, step.op, known, step.known_first, other.limits);
    if (need.sort) return each_swallowed(step, other, *need.sort, visit);
    return need.value && (offer(*need.value) || (need.either_sign && offer(-*need.value)));
  });
}

// The known operand swallows the other. That one may be any value that swallows in its turn, and
// one value stands for all the rest.
bool LastSteps::each_swallowed(Step step, Part& part, Sort sort, Visit visit) {
  const auto fills = [&](const Number& value, bool is_swallowing) {
    step.sought.value = value;
    return swallows(value, step.op, !step.known_first) == is_swallowing &&
           is_of_sort(value, sort) && can_make(part, value);
  };
  for (const int value : {0, 1, -1}) {
    if (fills(value, true) && visit(step)) return true;
  }
  // The cards' sum nearly always serves, and saves their table.
  Number total = 0;
  for (Mask rest = part.mask; rest != 0; rest ^= lowest(rest)) {
    total = total + hand_.cards_.value(rest);
  }
  if (fills(total, false)) return visit(step);
  hand_.search_.require_table(part);
  const auto is_filling = [&](const Number& value, Cost /*cost*/) { return fills(value, false); };
  return part.table.any(is_filling) && visit(step);
}

std::unique_ptr<listing::LastSteps<Number>> last_steps(std::span<const Number> cards,
                                                       const Rules& rules, Meter& meter) {
  return std::make_unique<LastSteps>(cards, rules, meter);
}

}  // namespace make24::extended
