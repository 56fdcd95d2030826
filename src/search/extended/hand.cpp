#include "search/extended/hand.hpp"

#include <algorithm>

namespace make24::extended {
namespace {

// Up to this many cards, the whole search is too short for the hasty passes to pay.
constexpr int largest_in_one_pass = 4;
// Blemishes matter less than extras, so they get less of the effort.
constexpr std::int64_t most_effort_for_blemishes = 200'000;

// The probes that one call may spend on fewer extras: about a fifth of a second.
constexpr std::int64_t effort_for_fewer_extras = 8'000'000;
// What each of many targets may spend, at the least.
constexpr std::int64_t least_effort_per_target = 20'000;

std::vector<Leftover> as_leftovers(std::span<const Number> cards) {
  std::vector<Leftover> leftovers;
  leftovers.reserve(cards.size());
  for (const Number& card : cards) leftovers.push_back({card});
  return leftovers;
}

struct Summand {
  WayPtr way;
  bool is_added;
};

bool is_sum(const Way& way) { return way.right && is_additive(way.op); }

void collect_terms(const WayPtr& way, bool is_added, std::vector<Summand>& terms) {
  if (!is_sum(*way)) return terms.push_back({way, is_added});
  collect_terms(way->left, is_added, terms);
  collect_terms(way->right, is_added == (way->op == Op::add), terms);
}

// People write `44 + 4 - sqrt(4)`: what is added before what is taken away, and larger terms first.
// The sum stays as it is if that would break a rule or add a blemish.
WayPtr in_order(const WayPtr& sum, const Rules& rules) {
  std::vector<Summand> terms;
  collect_terms(sum, true, terms);
  std::stable_sort(terms.begin(), terms.end(), [](const Summand& one, const Summand& other) {
    return one.is_added != other.is_added ? one.is_added : one.way->value > other.way->value;
  });
  WayPtr total = terms.front().way;
  for (const Summand& term : std::span(terms).subspan(1)) {
    const Op op = term.is_added ? Op::add : Op::subtract;
    const std::optional<Number> result = apply(rules, total->value, op, term.way->value);
    if (!result || !is_searched(rules, *result)) return sum;
    total = step_to(*sum->part, *result, op, total, term.way);
  }
  return total->cost <= sum->cost ? total : sum;
}

WayPtr with_sums_in_order(const WayPtr& way, const Rules& rules) {
  if (!way->left) return way;
  const WayPtr left = with_sums_in_order(way->left, rules);
  const WayPtr right = way->right ? with_sums_in_order(way->right, rules) : nullptr;
  const WayPtr step = step_to(*way->part, way->value, way->op, left, right);
  return is_sum(*step) ? in_order(step, rules) : step;
}

Plan::Slot write(const Way& way, const Cards& cards, Mask& taken, Plan& plan) {
  if (way.numeral) return cards.write(*way.numeral, taken, plan);
  const Plan::Slot left = write(*way.left, cards, taken, plan);
  if (!way.right) return plan.add(way.op, left);
  const Plan::Slot right = write(*way.right, cards, taken, plan);
  return plan.add(left, way.op, right);
}

// Of a way that has all its steps.
Plan plan_of(const WayPtr& way, const Cards& cards, const Rules& rules) {
  const WayPtr ordered = may_turn_operands(rules) ? with_sums_in_order(way, rules) : way;
  Plan plan;
  Mask taken = 0;
  const Plan::Slot root = write(*ordered, cards, taken, plan);
  return root < max_numbers ? Plan(root) : plan;
}

}  // namespace

Hand::Hand(std::span<const Number> cards, const Rules& rules, Meter& meter, std::int64_t plans)
    : Hand(cards, as_leftovers(cards), -1, rules, meter, plans) {}

Hand::Hand(std::span<const Number> values, std::span<const Leftover> leftovers, int running,
           const Rules& rules, Meter& meter, std::int64_t plans)
    : rules_(rules),
      meter_(meter),
      extent_(extent_of(values, rules)),
      effort_for_plan_(std::max(least_effort_per_target, effort_for_fewer_extras / (plans + 1))),
      cards_(leftovers, running, rules_, meter),
      parts_(cards_, rules_, meter),
      tables_(cards_, parts_, rules_, meter),
      search_(cards_, parts_, tables_, rules_, meter),
      sizes_{may_leave_cards(rules) ? 1 : cards_.count(), cards_.count()},
      choices_(values.size() + 1, ChargedVector<Part*>(meter)) {
  meter.note_use("extended");
  if (const std::optional<Rules> fewer = plainer(rules))
    plainer_ = std::make_unique<Hand>(values, leftovers, running, *fewer, meter, plans);
}

bool Hand::makes(const Number& target) {
  return (plainer_ && plainer_->makes(target)) || makes_among(target, sizes_);
}

const ChargedVector<Part*>& Hand::choices(int size) {
  if (choices_[size].empty()) {
    ChargedVector<Part*> listed(meter_);
    cards_.splitter().any_choice(size, [&](Mask mask) {
      meter_.spend(500);
      const bool is_new = cards_.earliest(mask) == mask;
      if (is_new && (cards_.running() & ~mask) == 0)
        listed.push_back(&parts_.part(mask, root_shape()));
      return false;
    });
    choices_[size] = std::move(listed);
  }
  return choices_[size];
}

// Calls ask(part, pass) until it returns true, the likeliest first.
template <class Ask>
bool Hand::any_part(const Number& target, Sizes sizes, const Ask& ask) {
  if (!extent_.admits(target)) return false;
  for (const Pass pass : {Pass::likely, Pass::whole, Pass::all}) {
    if (pass != Pass::all && sizes.most <= largest_in_one_pass) continue;
    for (int size = sizes.least; size <= sizes.most; ++size) {
      if (!is_worth_trying(target, size, pass)) continue;
      for (Part* part : choices(size)) {
        if (ask(*part, pass)) return true;
      }
    }
  }
  return false;
}

bool Hand::makes_among(const Number& target, Sizes sizes) {
  return any_part(target, sizes,
                  [&](Part& part, Pass pass) { return search_.makes(part, target, pass); });
}

WayPtr Hand::reach(const Number& target, Cost limit, Sizes sizes) {
  WayPtr way;
  any_part(target, sizes, [&](Part& part, Pass pass) {
    way = search_.find(part, target, limit, pass);
    return way != nullptr;
  });
  return way;
}

// Looks for ways that are cheaper by at least a whole `step`, until there is none or the effort is
// spent.
void Hand::improve(WayPtr& best, Cost step, Sizes sizes, std::int64_t effort) {
  try {
    while (best->cost >= step) {
      search_.set_effort(effort);
      const WayPtr better = reach(best->value, best->cost / step * step - 1, sizes);
      if (!better) break;
      effort = search_.effort();
      search_.set_effort(unlimited);
      best = search_.with_all_steps(better);
    }
  } catch (const OutOfEffort&) {
    meter_.note_use("extended out of effort");
  }
  search_.set_effort(unlimited);
}

std::optional<Plan> Hand::find(const Number& target) {
  if (!rules_.fewest) return find_among(target, sizes_);
  for (int size = 1; size <= cards_.count(); ++size) {
    if (std::optional<Plan> plan = find_among(target, {size, size})) return plan;
  }
  return std::nullopt;
}

std::optional<Plan> Hand::find_among(const Number& target, Sizes sizes) {
  if (stopped_) throw BudgetError(*stopped_);
  if (plainer_) {
    if (std::optional<Plan> plan = plainer_->find_among(target, sizes)) return plan;
    // What is left mostly has no solution.
    if (!makes_among(target, sizes)) return std::nullopt;
  }
  WayPtr best = reach(target, any_cost, sizes);
  if (!best) return std::nullopt;
  best = search_.with_all_steps(best);
  try {
    improve(best, cost_of_extra, sizes, effort_for_plan_);
    sizes.most = best->part->size;
    improve(best, 1, sizes, std::min(effort_for_plan_, most_effort_for_blemishes));
  } catch (const BudgetError& error) {
    // The puzzle is solved, even if the budget does not stretch to solving it better.
    if (error.cause() == BudgetError::Cause::cancelled) throw;
    stopped_ = error;
  }
  return plan_of(best, cards_, rules_);
}

bool Hand::list(Aim /*aim*/, std::uint64_t allowance, const ValueVisitor& visit) {
  auto effort = static_cast<std::int64_t>(allowance / work_of_probe);
  // A try spends all its effort before it fails, so the next must have twice as much.
  if (effort / 2 <= effort_of_last_list_) return false;
  effort_of_last_list_ = effort;
  // The largest choice first, as it gives the tables of the others or shows that they are too dear.
  for (int size = sizes_.most; size >= sizes_.least; --size) {
    for (Part* part : choices(size)) {
      if (!tables_.list_whole(*part, effort, visit)) return false;
    }
  }
  return true;
}

}  // namespace make24::extended
