#include "search/join/tables.hpp"

#include <algorithm>
#include <numeric>

namespace make24 {
namespace {

bool is_run(Mask mask) { return ((mask + lowest(mask)) & mask) == 0; }

// The product rounds only past 2^53, where it is too large to matter.
bool may_weigh_at_most(Ratio value, double limit) {
  return std::fabs(value.above) <= limit * value.below;
}
bool may_weigh_at_most(const Number& value, double limit) {
  const std::optional<Ratio> ratio = narrowed(value);
  return ratio && ratio->weight() <= limit;
}

}  // namespace

Tables::Tables(std::span<const Number> cards, const Number& target, const Rules& rules,
               Meter& meter)
    : cards_(cards), target_(target), rules_(rules), meter_(meter), tables_(2U << cards.size()) {
  for (const Form form : all_forms) {
    if (!rules.ops.contains(op_of(form))) continue;
    forward_forms_ |= 1U << form;
    backward_forms_ |= 1U << inverse(form);
  }
  std::iota(positions_.begin(), positions_.end(), 0);
  if (rules.keep_order) return;
  for (int leaf = 1; leaf < std::ssize(cards); ++leaf) {
    for (int at = leaf; at > 0 && card(at) < card(at - 1); --at) {
      std::swap(positions_[at], positions_[at - 1]);
    }
  }
  for (int leaf = 1; leaf < std::ssize(cards); ++leaf) {
    if (card(leaf) == card(leaf - 1)) repeats_ |= 1U << leaf;
  }
}

Tables::~Tables() {
  for (const auto& entry : tables_) {
    const Table* table = entry.load(std::memory_order_acquire);
    if (table != nullptr) meter_.release(table->bytes);
    delete table;
  }
}

// Exact if it is below the weight limit.
double Tables::heaviest_value(Mask mask) const {
  double weight = 1;
  for (; mask != 0; mask &= mask - 1) {
    const std::optional<Ratio> value = narrowed(card(std::countr_zero(mask)));
    weight *= value ? value->weight() : weight_limit;
  }
  return weight;
}

bool Tables::may_precede(Mask left, Mask right) const {
  if (rules_.left_to_right && right != lowest(right)) return false;
  return !rules_.keep_order || (left < lowest(right) && (rules_.subset || is_run(left | right)));
}

Junction Tables::junction(Mask x, Mask y, Mask rest) const {
  const bool backward = has_target(x);
  unsigned forms = backward ? backward_forms_ : forward_forms_;
  if (!rules_.keep_order && !rules_.left_to_right) return {forms, backward, rules_};
  const Mask other = backward ? rest : x;
  const bool y_first = may_precede(y, other);
  const bool y_last = may_precede(other, y);
  for (const Form form : all_forms) {
    const Form step = backward ? inverse(form) : form;
    const bool fits = is_commutative(op_of(step)) ? y_first || y_last
                      : has_y_first(step)         ? y_first
                                                  : y_last;
    if (!fits) forms &= ~(1U << form);
  }
  return {forms, backward, rules_};
}

void Tables::collect(Mask mask, ValueSet& set) {
  if (mask == lowest(mask)) {
    set.clear(1);
    return set.insert(has_target(mask) ? target_ : card(std::countr_zero(mask)));
  }
  // The smaller tables come first, as building them takes the same set.
  std::uint64_t pairs = 0;
  any_split(mask, [&](Mask x, Mask y, const Junction&) {
    const std::uint64_t x_size = get(x, set).size();
    pairs += x_size * get(y, set).size();
    return false;
  });
  set.clear(static_cast<std::size_t>(std::min<std::uint64_t>(4 * pairs, INT32_MAX)));
  // It is no use to need a value that is beyond the other cards.
  const double limit = has_target(mask) ? heaviest_value(cards() & ~mask) : weight_limit;
  const auto keep = [&](Form form, const auto&, const auto&, const auto& result) {
    if (limit >= weight_limit || may_weigh_at_most(result, limit))
      set.insert(result, kind_of(form));
    return false;
  };
  any_split(mask, [&](Mask x, Mask y, const Junction& steps) {
    return any_step(get(x, set), get(y, set), steps, keep);
  });
}

const Table& Tables::publish(Mask mask, const ValueSet& set) {
  auto table = std::make_unique<const Table>(set.table());
  // If another thread was first, its table is the same.
  const Table* earlier = nullptr;
  if (tables_[mask].compare_exchange_strong(earlier, table.get())) return *table.release();
  meter_.release(table->bytes);
  return *earlier;
}

const Table& Tables::build(Mask mask, ValueSet& scratch) {
  collect(mask, scratch);
  return publish(mask, scratch);
}

void Tables::load(Mask mask, ValueSet& set, bool keep) {
  mask = canonical(mask);
  if (const Table* table = tables_[mask].load(std::memory_order_acquire)) {
    set.clear(table->size());
    table->any_of([&](const auto& value) {
      set.insert(value);
      return false;
    });
    return;
  }
  collect(mask, set);
  if (keep) publish(mask, set);
}

Tables::Origin Tables::origin(Mask mask, const Number& value, ValueSet& scratch) {
  const std::optional<Ratio> narrow = narrowed(value);
  Origin found{};
  any_split(mask, [&](Mask x_mask, Mask y_mask, const Junction& steps) {
    const Table& xs = get(x_mask, scratch);
    const Table& ys = get(y_mask, scratch);
    return any_step(xs, ys, steps, [&](Form form, auto&& x, auto&& y, const auto& result) {
      if constexpr (std::is_same_v<decltype(result), const Ratio&>) {
        if (!narrow || result != *narrow) return false;
      } else if (result != value) {
        return false;
      }
      found = {x_mask, y_mask, form, exact(x), exact(y)};
      return true;
    });
  });
  return found;
}

Tables::Part Tables::write_step(Form form, Part x, Part y, Plan& plan) const {
  if (is_commutative(op_of(form)) && !may_precede(x.mask, y.mask)) std::swap(x, y);
  return {x.mask | y.mask, add_step(plan, form, x.slot, y.slot)};
}

Tables::Part Tables::write_value(Mask mask, const Number& value, Plan& plan, ValueSet& scratch) {
  if (mask == lowest(mask)) return {mask, positions_[std::countr_zero(mask)]};
  const Origin from = origin(mask, value, scratch);
  const Part x = write_value(from.x_mask, from.x, plan, scratch);
  return write_step(from.form, x, write_value(from.y_mask, from.y, plan, scratch), plan);
}

void Tables::write_need(Mask mask, const Number& needed, Part rest, Plan& plan, ValueSet& scratch) {
  if (mask == target()) return;
  const Origin from = origin(mask, needed, scratch);
  const Part y = write_value(from.y_mask, from.y, plan, scratch);
  write_need(from.x_mask, from.x, write_step(inverse(from.form), rest, y, plan), plan, scratch);
}

}  // namespace make24
