#include "search/extended/backward.hpp"

#include <cassert>
#include <utility>

namespace make24::extended {
namespace {

// What it takes to start on a goal, before the first probe.
constexpr std::int64_t probes_per_goal = 4;
// A failure is worth remembering if it took this many probes.
constexpr std::int64_t probes_worth_noting = 128;
// Up to this many cards, a part that is swallowed gets its table, and so its cheapest value.
constexpr int largest_sampled_fully = 4;
// The passes before the last take no larger known side, unless it has its table already.
constexpr int largest_known_in_haste = 3;
constexpr std::int64_t sieved_per_probe = 16;

WayPtr from_table(Part& part, const Number& value, Cost cost) {
  return std::make_shared<const Way>(Way{&part, value, cost});
}

WayPtr step_by(Part& part, const Number& result, const Split& split, WayPtr known, WayPtr other) {
  if (!split.known_is_left) std::swap(known, other);
  return step_to(part, result, split.op, std::move(known), std::move(other));
}

// Whether a known value with so many roots, other than 0 and 1, can lead to the goal.
bool may_serve(int depth, const Split& split, const Number& goal) {
  if (is_zero_or_one(goal)) return true;
  if (is_additive(split.op)) return depth == BigTerms::depth(goal);
  return split.op != Op::power || split.known_is_left || depth == 0;
}

bool is_worth_sieving(const Split& split) {
  const bool is_product = split.op == Op::multiply || split.op == Op::divide;
  const CostTable& knowns = split.known->table;
  return is_product && split.other->is_tabled && knowns.depths() > 1 && knowns.size() >= 16;
}

// Whether any value may take a minus sign, and any sum or difference be turned round. Then a part
// makes a value just if it makes its size. Sizes a and x give a + x, |a - x|, their product, their
// quotients, and their powers with an exponent of either sign.
bool are_signs_free(const Rules& rules) {
  const bool has_sums = rules.ops.contains(Op::add) && rules.ops.contains(Op::subtract);
  const bool binds_signs = !rules.negatives || !rules.fractions ||
                           rules.max_value.value_or(default_max_value) < default_max_value;
  return rules.unary_minus && has_sums && !binds_signs && may_turn_operands(rules);
}

// Keeps the value for each sort of which it is the cheapest so far; the smaller one on a tie.
template <class MakeWay>
void offer_sample(Part& part, const Number& value, Cost cost, const MakeWay& make_way) {
  for (const Sort sort : all_sorts) {
    WayPtr& best = part.samples[static_cast<std::size_t>(sort)];
    if (best && std::pair(best->cost, bits_of(best->value)) <= std::pair(cost, bits_of(value)))
      continue;
    if (is_of_sort(value, sort)) best = make_way();
  }
}

}  // namespace

WayPtr BackwardSearch::find(Part& part, const Number& goal, Cost limit, Pass pass) {
  pass_ = pass;
  seeks_size_ = false;
  count_probes(part);
  return reach(part, goal, limit, true);
}

bool BackwardSearch::makes(Part& part, const Number& goal, Pass pass) {
  pass_ = pass;
  seeks_size_ = are_signs_free(rules_);
  if (seeks_size_) meter_.note_use("extended sizes");
  count_probes(part);
  return reach(part, goal, any_cost, true) != nullptr;
}

inline void BackwardSearch::count_probes(Part& part, std::int64_t count) {
  constexpr std::int64_t batch = 256;
  part.probes += count;
  probes_ += count;
  if (probes_ < probes_charged_ + batch) [[likely]]
    return;
  const std::int64_t due = (probes_ - probes_charged_) / batch * batch;
  probes_charged_ += due;
  meter_.spend(work_of_probe * due);
  if (effort_ == unlimited) return;
  effort_ -= due;
  if (effort_ < 0) throw OutOfEffort();
}

// A search with a limit on its effort can do without its result, so it takes only spare memory.
void BackwardSearch::require_table(Part& part) {
  if (part.is_tabled) return;
  const bool built =
      effort_ == unlimited ? tables_.require(part, effort_) : tables_.try_for_speed(part, effort_);
  if (!built) throw OutOfEffort();
}

[[gnu::always_inline]] inline WayPtr BackwardSearch::reach(Part& part, const Number& goal,
                                                           Cost limit, bool may_negate) {
  if (!part.is_tabled) return reach_untabled(part, goal, limit, may_negate);
  const Cost cost = part.table.find(goal);
  return cost <= limit ? from_table(part, goal, cost) : nullptr;
}

// A part gets its table once searching it has cost as much as the table does. So whatever is asked
// later, no more is spent than a few times what the best choice of tables would have cost.
WayPtr BackwardSearch::reach_untabled(Part& part, const Number& goal, Cost limit, bool may_negate) {
  if (seeks_size_ && goal.sign() < 0) return reach_untabled(part, -goal, limit, false);
  if (part.size == 1) require_table(part);
  if (part.probes >= part.probes_for_table) {
    part.probes_for_table = 2 * part.probes;
    std::int64_t price = part.probes;
    tables_.try_for_speed(part, price);
  }
  if (part.is_tabled) return reach(part, goal, limit, may_negate);
  if (bits_of(goal) > part.limits.bits || !is_worth_trying(goal, part.size, pass_)) return nullptr;
  if (part.extent && !part.extent->admits(goal)) return nullptr;
  count_probes(part, probes_per_goal);
  return derive(part, goal, limit, may_negate);
}

// The goal is a numeral, or the result of a binary step, or of a unary one. A chain of those ends:
// backward, a root squares the goal, and a square is no factorial, and a minus sign never follows
// another, as the two would do nothing.
WayPtr BackwardSearch::derive(Part& part, const Number& goal, Cost limit, bool may_negate) {
  if ((part.size == 1 || rules_.join) && cards_.may_stand(part.mask, part.shape)) {
    std::optional<Numeral> numeral = cards_.numeral_for(part.mask, goal);
    const Cost cost = numeral ? cost_of(*numeral) : CostTable::absent;
    if (cost <= limit)
      return std::make_shared<const Way>(Way{&part, goal, cost, std::move(numeral)});
  }
  if (!is_searched(rules_, goal)) return nullptr;
  if (WayPtr way = by_binary_step(part, goal, limit)) return way;
  for (const Wrap& wrap : part.wraps) {
    const Cost left_over =
        limit == any_cost ? limit : limit - cost_of(wrap.op) - cost_of_result(goal);
    if (left_over < 0 || (wrap.op == Op::negate && (!may_negate || seeks_size_))) continue;
    const std::optional<Number> operand = operand_needed(goal, wrap.op, wrap.operand->limits);
    if (!operand) continue;
    if (WayPtr way = reach(*wrap.operand, *operand, left_over, wrap.op != Op::negate)) {
      return step_to(part, goal, wrap.op, std::move(way));
    }
  }
  return nullptr;
}

WayPtr BackwardSearch::by_binary_step(Part& part, const Number& goal, Cost limit) {
  CostTable& failures = part.failures[static_cast<std::size_t>(pass_)];
  if (failures.find(goal) <= any_cost - limit) {
    meter_.note_use("extended known failure");
    return nullptr;
  }
  const std::int64_t before = probes_;
  // A goal that is large for its cards is best brought down first.
  const bool is_large =
      pass_ != Pass::all && bits_of(goal) > static_cast<std::size_t>(part.size) + 2;
  WayPtr way = by_splits(part, goal, limit, is_large ? Order::products : Order::every_op);
  if (!way && is_large) way = by_splits(part, goal, limit, Order::the_rest);
  if (!way && probes_ - before >= probes_worth_noting && tables_.take_spare_room()) {
    failures.offer(goal, any_cost - limit);
  }
  return way;
}

WayPtr BackwardSearch::by_splits(Part& part, const Number& goal, Cost limit, Order order) {
  const Cost result_cost = cost_of_result(goal);
  for (std::size_t index = 0; parts_.has_split(part, index); ++index) {
    const Split split = part.splits[index];
    if (pass_ != Pass::all && split.known->size > largest_known_in_haste && !split.known->is_tabled)
      break;
    if (order != Order::every_op && (split.op == Op::multiply) != (order == Order::products))
      continue;
    // The sum with the same known value asks for the same size.
    if (seeks_size_ && split.op == Op::subtract && split.known_is_left) continue;
    const Cost left_over = limit == any_cost ? limit : limit - cost_of(split.op) - result_cost;
    if (left_over < 0) continue;
    if (WayPtr way = by_split(part, split, goal, left_over)) return way;
  }
  return nullptr;
}

// Calls visit(value, cost) until it returns true, for each known value that may be a factor.
template <class Visit>
void BackwardSearch::any_through_sieve(Part& part, const Split& split, const Number& goal,
                                       const Visit& visit) {
  meter_.note_use("extended sieve");
  for (Part* side : {split.known, split.other}) {
    if (!side->sieve) side->sieve.emplace(side->table, meter_);
  }
  const CostTable& knowns = split.known->table;
  const ProductSieve& of_knowns = split.known->sieve.value();
  const ProductSieve& of_others = split.other->sieve.value();
  count_probes(part, static_cast<std::int64_t>(knowns.size()) / sieved_per_probe);
  const std::uint32_t of_goal = residues_of(goal).own;
  const bool divides_by_known = split.op == Op::divide && !split.known_is_left;
  std::size_t position = 0;
  for (int depth = 0; depth < knowns.depths(); ++depth) {
    for (std::size_t index = 0; index < knowns.size(depth); ++index, ++position) {
      const auto [own, inverse] = of_knowns[position];
      if (!of_others.may_have(of_goal, divides_by_known ? own : inverse)) continue;
      if (visit(knowns.value(depth, index), knowns.cost(depth, index))) return;
    }
  }
}

// `limit` is for the two operands together.
WayPtr BackwardSearch::by_split(Part& part, const Split& split, const Number& goal, Cost limit) {
  require_table(*split.known);
  Part& other = *split.other;
  const auto takes_depth = [&](int depth) {
    return pass_ == Pass::all ? may_serve(depth, split, goal) : depth == 0;
  };
  const bool skips_negatives = seeks_size_ && (split.op != Op::power || split.known_is_left);
  WayPtr found;
  const auto leads_there = [&](const Number& known, Cost known_cost) {
    if (known_cost > limit || (pass_ != Pass::all && !known.is_whole())) return false;
    if (known.sign() < 0 && skips_negatives) return false;
    count_probes(part);
    const Cost left_over = limit == any_cost ? limit : limit - known_cost;
    const Need need = need_of(goal, split.op, known, split.known_is_left, other.limits);
    WayPtr way;
    if (need.value) {
      way = reach(other, *need.value, left_over, true);
      if (!way && need.either_sign && !seeks_size_)
        way = reach(other, -*need.value, left_over, true);
    } else if (need.sort) {
      way = of_sort(other, *need.sort);
    }
    if (!way || way->cost > left_over) return false;
    found = step_by(part, goal, split, from_table(*split.known, known, known_cost), std::move(way));
    return true;
  };
  if (is_worth_sieving(split) && pass_ == Pass::all) {
    any_through_sieve(part, split, goal, leads_there);
  } else {
    split.known->table.any_of_depths(takes_depth, leads_there);
  }
  return found;
}

// A legal value of this sort, if the part has one. A sample can show that it does, but only the
// table can show that it does not.
WayPtr BackwardSearch::of_sort(Part& part, Sort sort) {
  meter_.note_use("extended swallow");
  const WayPtr& found = part.samples[static_cast<std::size_t>(sort)];
  sample(part);
  if (!found && !part.is_tabled && pass_ == Pass::all) {
    require_table(part);
    sample(part);
  }
  return found;
}

void BackwardSearch::sample(Part& part) {
  if (part.size <= largest_sampled_fully) require_table(part);
  if (part.is_sampled) return;
  part.table.any([&](const Number& value, Cost cost) {
    count_probes(part);
    offer_sample(part, value, cost, [&] { return from_table(part, value, cost); });
    return false;
  });
  // Without a table, the samples of the first few splits are combined.
  constexpr std::size_t splits_tried = 16;
  for (std::size_t index = 0;
       !part.is_tabled && index < splits_tried && parts_.has_split(part, index); ++index) {
    const Split split = part.splits[index];
    meter_.note_use("extended sample");
    sample(*split.known);
    sample(*split.other);
    for (const WayPtr& known : split.known->samples) {
      for (const WayPtr& other : split.other->samples) {
        if (!known || !other) continue;
        count_probes(part);
        const Number& left = (split.known_is_left ? known : other)->value;
        const Number& right = (split.known_is_left ? other : known)->value;
        const std::optional<Number> result = result_of(left, split.op, right, part.limits);
        if (!result || !is_searched(rules_, *result)) continue;
        WayPtr way = step_by(part, *result, split, known, other);
        offer_sample(part, *result, way->cost, [&] { return way; });
      }
    }
  }
  part.is_sampled = true;
}

WayPtr BackwardSearch::with_all_steps(const WayPtr& way) {
  assert(effort_ == unlimited);
  pass_ = Pass::all;
  seeks_size_ = false;
  if (way->numeral) return way;
  if (!way->left) {
    // A table keeps no steps. Its value is found again, from the tables below, at the same cost.
    const WayPtr steps = derive(*way->part, way->value, way->cost, true);
    assert(steps);
    return with_all_steps(steps);
  }
  const WayPtr left = with_all_steps(way->left);
  const WayPtr right = way->right ? with_all_steps(way->right) : nullptr;
  return step_to(*way->part, way->value, way->op, left, right);
}

}  // namespace make24::extended
