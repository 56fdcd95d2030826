#include "search/extended/forward.hpp"

#include <algorithm>

namespace make24::extended {
namespace {

// Making a value and storing it take about as long as this many probes.
constexpr double probes_per_pair = 2;
constexpr double probes_per_numeral = 40;
// A list stores nothing and passes over most pairs, while a probe into a large table misses the
// cache.
constexpr double probes_per_listed_pair = 0.1;

// False is a proof, for far less than the step costs. Both values are in lowest terms.
bool may_be_whole(const Number& left, Op op, const Number& right) {
  const std::optional<SmallTerms> x = left.to_fraction();
  const std::optional<SmallTerms> y = right.to_fraction();
  if (!x || !y || x->numerator == 0 || y->numerator == 0) return true;
  if (is_additive(op)) return x->denominator == y->denominator;
  if (op == Op::multiply) return y->numerator % x->denominator == 0;
  return op != Op::divide || x->numerator % y->numerator == 0;
}

// Whether values with so many roots can give a result, or a whole one, other than through 0 or 1.
bool may_meet(int left_depth, Op op, int right_depth, bool wants_whole) {
  if (op == Op::power) return right_depth == 0;
  return left_depth == right_depth || !(wants_whole || is_additive(op));
}

}  // namespace

ForwardTables::ForwardTables(const Cards& cards, Parts& parts, const Rules& rules, Meter& meter)
    : cards_(cards), parts_(parts), rules_(rules), meter_(meter) {
  constexpr std::size_t values_per_mib = (1 << 20) / CostTable::bytes_per_value;
  const std::size_t mib = std::min(meter.budget().memory_mib, SIZE_MAX / values_per_mib);
  spare_room_ = mib * values_per_mib / 4 * 3;
}

bool ForwardTables::take_spare_room() {
  if (spare_room_ == 0) return false;
  --spare_room_;
  return true;
}

// Builds the tables below the part, and pays for going through their pairs.
bool ForwardTables::prepare(Part& part, std::int64_t& effort, bool optional, double price_of_pair) {
  double price = probes_per_numeral * cards_.numeral_count(part.mask);
  const auto is_too_dear = [&] {
    return effort != unlimited && price > static_cast<double>(effort);
  };
  for (std::size_t index = 0; !is_too_dear() && parts_.has_split(part, index); ++index) {
    const Split split = part.splits[index];
    if (!build(*split.known, effort, optional) || !build(*split.other, effort, optional))
      return false;
    const auto knowns = static_cast<double>(split.known->table.size());
    const auto others = static_cast<double>(split.other->table.size());
    price += price_of_pair * (knowns * others + 1);
  }
  for (const Wrap& wrap : part.wraps) {
    if (wrap.operand != &part && !build(*wrap.operand, effort, optional)) return false;
  }
  if (is_too_dear()) return false;
  if (effort != unlimited) effort -= static_cast<std::int64_t>(price);
  return true;
}

bool ForwardTables::build(Part& part, std::int64_t& effort, bool optional) {
  if (part.is_tabled) return true;
  if ((optional && part.is_too_big) || !prepare(part, effort, optional, probes_per_pair))
    return false;
  if (!optional) return fill(part, SIZE_MAX);
  fits_memory([&] { fill(part, spare_room_); });
  part.is_too_big = !part.is_tabled;
  return part.is_tabled;
}

// A step that does nothing is left out.
std::optional<Number> ForwardTables::wrapped(const Part& part, Op op, const Number& operand) const {
  std::optional<Number> result = result_of(operand, op, operand, part.limits);
  return result && *result != operand && is_searched(rules_, *result) ? result : std::nullopt;
}

// Both call take(value, cost) until it returns false, and return whether it never did.
template <class Take>
bool ForwardTables::each_result(const Split& split, Limits limits, Wanted wanted,
                                const Take& take) {
  const bool wants_whole = wanted == Wanted::whole;
  return !split.known->table.any([&](const Number& known, Cost known_cost) {
    const int known_depth = BigTerms::depth(known);
    const auto meets = [&](int depth) {
      if (is_zero_or_one(known)) return true;
      return split.known_is_left ? may_meet(known_depth, split.op, depth, wants_whole)
                                 : may_meet(depth, split.op, known_depth, wants_whole);
    };
    std::size_t pairs = 0;
    return split.other->table.any_of_depths(meets, [&](const Number& other, Cost other_cost) {
      if (pairs++ % 64 == 0) meter_.spend(2000);
      const Number& left = split.known_is_left ? known : other;
      const Number& right = split.known_is_left ? other : known;
      if (wants_whole && !may_be_whole(left, split.op, right)) return false;
      const std::optional<Number> result = result_of(left, split.op, right, limits);
      if (!result || !is_searched(rules_, *result)) return false;
      return !take(*result, known_cost + cost_of(split.op) + other_cost + cost_of_result(*result));
    });
  });
}

// All that the part makes from the tables below it. Unary steps on those results are left to do.
template <class Take>
bool ForwardTables::each_result(const Part& part, Wanted wanted, const Take& take) {
  if (cards_.may_stand(part.mask, part.shape)) {
    cards_.each_numeral(part.mask,
                        [&](const Numeral& numeral) { take(numeral.value, cost_of(numeral)); });
  }
  const Limits limits = search_bound(rules_) ? search_limits(rules_, bits_of_terms) : part.limits;
  for (const Split& split : part.splits) {
    if (!each_result(split, limits, wanted, take)) return false;
  }
  return std::none_of(part.wraps.begin(), part.wraps.end(), [&](const Wrap& wrap) {
    return wrap.operand->table.any([&](const Number& operand, Cost cost) {
      meter_.spend(30);
      const std::optional<Number> result = wrapped(part, wrap.op, operand);
      return result && !take(*result, cost + cost_of(wrap.op) + cost_of_result(*result));
    });
  });
}

// Gives up past `room` values. The part has no table until it has the whole of it.
bool ForwardTables::fill(Part& part, std::size_t room) {
  meter_.note_use("extended table");
  CostTable table(meter_);
  const auto take = [&](const Number& value, Cost cost) {
    table.offer(value, cost);
    return table.size() <= room;
  };
  if (!each_result(part, Wanted::all, take)) return false;
  for (int depth = 0; depth < table.depths() && !part.wraps.empty(); ++depth) {
    const std::size_t unwrapped = table.size(depth);
    for (std::size_t index = 0; index < unwrapped; ++index) {
      if (index % 64 == 0) meter_.spend(4000);
      add_wrapped(part, table.value(depth, index), table.cost(depth, index), table);
      if (table.size() > room) return false;
    }
  }
  spare_room_ -= std::min(spare_room_, table.size());
  part.table = std::move(table);
  part.is_tabled = true;
  part.is_sampled = false;
  for (CostTable& failures : part.failures) failures = CostTable(meter_);
  return true;
}

// Goes through the unary steps that take this very part, for as long as the result is new or
// cheaper. A step that comes back to an earlier value gives neither.
void ForwardTables::add_wrapped(const Part& part, const Number& operand, Cost cost,
                                CostTable& table) {
  for (const Wrap& wrap : part.wraps) {
    const std::optional<Number> result =
        wrap.operand == &part ? wrapped(part, wrap.op, operand) : std::nullopt;
    if (!result) continue;
    const Cost total = cost + cost_of(wrap.op) + cost_of_result(*result);
    if (table.offer(*result, total)) add_wrapped(part, *result, total, table);
  }
}

// The same without a table. No unary step makes a fraction whole, so fractions can go.
void ForwardTables::visit_chains(const Part& part, const Number& value, bool may_negate,
                                 const ValueVisitor& visit) const {
  if (!value.is_whole()) return;
  visit(value);
  for (const Wrap& wrap : part.wraps) {
    if (wrap.operand != &part || (wrap.op == Op::negate && !may_negate)) continue;
    const std::optional<Number> result = wrapped(part, wrap.op, value);
    if (result) visit_chains(part, *result, wrap.op != Op::negate, visit);
  }
}

bool ForwardTables::list_whole(Part& part, std::int64_t& effort, const ValueVisitor& visit) {
  if (part.is_tabled) {
    meter_.spend(8 * part.table.size());
    part.table.any([&](const Number& value, Cost /*cost*/) {
      if (value.is_whole()) visit(value);
      return false;
    });
    return true;
  }
  if (!prepare(part, effort, true, probes_per_listed_pair)) return false;
  meter_.note_use("extended listing");
  return each_result(part, Wanted::whole, [&](const Number& value, Cost /*cost*/) {
    visit_chains(part, value, true, visit);
    return true;
  });
}

}  // namespace make24::extended
