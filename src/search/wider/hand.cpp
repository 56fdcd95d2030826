#include "search/wider/hand.hpp"

#include <algorithm>

#include "search/wider/writing.hpp"

namespace make24::wider {
namespace {

// Up to this many cards, the whole search is too short for the hasty passes to pay.
constexpr int largest_in_one_pass = 4;
// Blemishes matter less than extras, so they get less of the effort.
constexpr std::int64_t most_effort_for_blemishes = 200'000;

// The same rules with the bound written in, and with what can never arise forbidden, so that the
// search does not ask for it.
Rules tightened(std::span<const Piece> cards, Rules rules) {
  const auto any_card = [&](const auto& test) {
    return std::any_of(cards.begin(), cards.end(), test);
  };
  const bool has_negative = any_card([](const Piece& card) { return card.value.sign() < 0; });
  const bool has_fraction = any_card([](const Piece& card) { return !card.value.is_whole(); });
  if (!has_negative && !rules.ops.contains(Op::subtract) && !rules.unary_minus)
    rules.negatives = false;
  const bool can_invert =
      rules.ops.contains(Op::divide) || (rules.powers && (rules.negatives || has_negative));
  if (!has_fraction && !can_invert && !rules.decimal_point) rules.fractions = false;
  return with_search_bound(rules);
}

std::vector<Piece> as_pieces(std::span<const Number> cards) {
  std::vector<Piece> pieces;
  pieces.reserve(cards.size());
  for (const Number& card : cards) pieces.push_back({card});
  return pieces;
}

}  // namespace

Hand::Hand(std::span<const Number> cards, const Rules& rules, Meter& meter)
    : Hand(as_pieces(cards), -1, rules, meter) {}

Hand::Hand(std::span<const Piece> pieces, int running, const Rules& rules, Meter& meter)
    : rules_(tightened(pieces, rules)),
      meter_(meter),
      cards_(pieces, running, rules_, meter),
      parts_(cards_, rules_, meter),
      tables_(cards_, parts_, rules_, meter),
      search_(cards_, parts_, tables_, rules_, meter),
      sizes_{may_leave_cards(rules) ? 1 : cards_.count(), cards_.count()},
      choices_(pieces.size() + 1, ChargedVector<Part*>(meter)) {
  meter.note_use("wider");
}

const ChargedVector<Part*>& Hand::choices(int size) {
  if (choices_[size].empty()) {
    ChargedVector<Part*> listed(meter_);
    cards_.each_choice(cards_.all(), size, [&](Mask mask) {
      meter_.spend(500);
      if ((cards_.running() & ~mask) == 0) listed.push_back(&parts_.part(mask));
    });
    choices_[size] = std::move(listed);
  }
  return choices_[size];
}

WayPtr Hand::find(const Number& target, Cost limit, Sizes sizes) {
  for (const Pass pass : {Pass::likely, Pass::whole, Pass::all}) {
    if (pass != Pass::all && sizes.most <= largest_in_one_pass) continue;
    for (int size = sizes.least; size <= sizes.most; ++size) {
      if (!is_worth_trying(target, size, pass)) continue;
      for (Part* part : choices(size)) {
        if (WayPtr way = search_.find(*part, target, limit, pass)) return way;
      }
    }
  }
  return nullptr;
}

// Looks for ways that are cheaper by at least a whole `step`, until there is none or the effort is
// spent.
void Hand::improve(WayPtr& best, Cost step, Sizes sizes, std::int64_t effort) {
  try {
    while (best->cost >= step) {
      search_.set_effort(effort);
      const WayPtr better = find(best->value, best->cost / step * step - 1, sizes);
      if (!better) break;
      effort = search_.effort();
      search_.set_effort(unlimited);
      best = search_.with_all_steps(better);
    }
  } catch (const OutOfEffort&) {
    meter_.note_use("wider out of effort");
  }
  search_.set_effort(unlimited);
}

std::optional<Plan> Hand::best_plan(const Number& target, std::int64_t effort) {
  if (stopped_) throw BudgetError(*stopped_);
  Sizes sizes = sizes_;
  WayPtr best = rules_.fewest ? nullptr : find(target, any_cost, sizes);
  for (int size = 1; rules_.fewest && !best && size <= cards_.count(); ++size) {
    sizes = {size, size};
    best = find(target, any_cost, sizes);
  }
  if (!best) return std::nullopt;
  best = search_.with_all_steps(best);
  try {
    improve(best, cost_of_extra, sizes, effort);
    sizes.most = best->part->size;
    improve(best, 1, sizes, std::min(effort, most_effort_for_blemishes));
  } catch (const BudgetError& error) {
    // The puzzle is solved, even if the budget does not stretch to solving it better.
    if (error.cause() == BudgetError::Cause::cancelled) throw;
    stopped_ = error;
  }
  return plan_of(best, cards_, rules_);
}

bool Hand::list_whole(std::int64_t effort, const ValueVisitor& visit) {
  // The largest choice first, as it gives the tables of the others or shows that they are too dear.
  for (int size = sizes_.most; size >= sizes_.least; --size) {
    for (Part* part : choices(size)) {
      if (!tables_.list_whole(*part, effort, visit)) return false;
    }
  }
  return true;
}

}  // namespace make24::wider
