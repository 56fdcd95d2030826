#include "search/wider/tables.hpp"

#include <algorithm>

namespace make24::wider {
namespace {

// Making a value and storing it take about as long as this many probes.
constexpr double probes_per_pair = 2;
constexpr double probes_per_numeral = 40;

}  // namespace

Tables::Tables(const Cards& cards, Parts& parts, const Rules& rules, Meter& meter)
    : cards_(cards), parts_(parts), rules_(rules), meter_(meter) {
  constexpr std::size_t values_per_mib = (1 << 20) / ValueTable::bytes_per_value;
  const std::size_t mib = std::min(meter.budget().memory_mib, SIZE_MAX / values_per_mib);
  spare_room_ = mib * values_per_mib / 4 * 3;
}

bool Tables::take_spare_room() {
  if (spare_room_ == 0) return false;
  --spare_room_;
  return true;
}

bool Tables::build(Part& part, std::int64_t& effort, bool optional) {
  if (part.is_tabled) return true;
  if (optional && part.is_too_big) return false;
  double price = probes_per_numeral * cards_.numeral_count(part.mask);
  const auto is_too_dear = [&] {
    return effort != unlimited && price > static_cast<double>(effort);
  };
  for (std::size_t index = 0; !is_too_dear() && parts_.has_split(part, index); ++index) {
    const Split split = part.splits[index];
    if (!build(*split.known, effort, optional) || !build(*split.other, effort, optional))
      return false;
    const double pairs = static_cast<double>(split.known->table.size()) *
                         static_cast<double>(split.other->table.size());
    price += probes_per_pair * (pairs + 1);
  }
  for (const Wrap& wrap : part.wraps) {
    if (wrap.operand != &part && !build(*wrap.operand, effort, optional)) return false;
  }
  if (is_too_dear()) return false;
  if (effort != unlimited) effort -= static_cast<std::int64_t>(price);
  if (!optional) return fill(part, SIZE_MAX);
  fits_memory([&] { fill(part, spare_room_); });
  part.is_too_big = !part.is_tabled;
  return part.is_tabled;
}

// Gives up past `room` values. The part has no table until it has the whole of it.
bool Tables::fill(Part& part, std::size_t room) {
  meter_.note_use("wider table");
  ValueTable table(meter_);
  if (cards_.may_stand(part.mask, part.shape)) {
    cards_.each_numeral(
        part.mask, [&](const Numeral& numeral) { table.offer(numeral.value, cost_of(numeral)); });
  }
  const std::size_t most_bits = rules_.max_value ? bits_of_terms : part.most_bits;
  for (const Split& split : part.splits) {
    if (!add_steps(split, most_bits, room, table)) return false;
  }
  for (const Wrap& wrap : part.wraps) {
    const ValueTable& operands = wrap.operand == &part ? table : wrap.operand->table;
    const std::size_t count = operands.size();
    for (std::size_t index = 0; index < count; ++index) {
      add_wrapped(part, wrap.op, operands.value(index), operands.cost(index), table);
      if (index % 64 == 63) meter_.spend(2000);
      if (table.size() > room) return false;
    }
  }
  spare_room_ -= std::min(spare_room_, table.size());
  part.table = std::move(table);
  part.is_tabled = true;
  part.is_sampled = false;
  for (ValueTable& failures : part.failures) failures = ValueTable(meter_);
  return true;
}

bool Tables::add_steps(const Split& split, std::size_t most_bits, std::size_t room,
                       ValueTable& table) {
  const ValueTable& knowns = split.known->table;
  const ValueTable& others = split.other->table;
  const bool mirrored = split.known == split.other && is_commutative(split.op);
  for (std::size_t first = 0; first < knowns.size(); ++first) {
    const Number known = knowns.value(first);
    const Cost known_cost = knowns.cost(first) + cost_of(split.op);
    for (std::size_t second = mirrored ? first : 0; second < others.size(); ++second) {
      if (second % 64 == 0) {
        meter_.spend(2000);
        if (table.size() > room) return false;
      }
      const Number other = others.value(second);
      const Number& left = split.known_is_left ? known : other;
      const Number& right = split.known_is_left ? other : known;
      const std::optional<Number> result = result_of(left, split.op, right, most_bits);
      if (!result || !is_legal(rules_, *result)) continue;
      table.offer(*result, known_cost + others.cost(second) + cost_of_result(*result));
    }
  }
  return true;
}

// A result that is new or cheaper goes on through the unary steps that take this very part. One
// that does nothing, or that comes back to an earlier value, is neither.
void Tables::add_wrapped(const Part& part, Op op, const Number& operand, Cost cost,
                         ValueTable& table) {
  const std::optional<Number> result = result_of(operand, op, operand, bits_of_terms);
  if (!result || !is_legal(rules_, *result)) return;
  const Cost total = cost + cost_of(op) + cost_of_result(*result);
  if (!table.offer(*result, total)) return;
  for (const Wrap& wrap : part.wraps) {
    if (wrap.operand == &part) add_wrapped(part, wrap.op, *result, total, table);
  }
}

}  // namespace make24::wider
