#include "search/join/needs.hpp"

namespace make24 {

bool Needs::may_make_target(Mask mask) const {
  if (leaf_count(mask) < count_.fewest || !hands_.may_be_solution(mask)) return false;
  return hands_.extent(mask).admits(target_);
}

// Whether visit(small, needs of the whole, values of small, backward steps) is true for any part
// that a step joins to `mask`.
template <class Visit>
bool Needs::any_source(Mask mask, ValueSet& scratch, const Visit& visit) const {
  const int spare_cards = count_.most - leaf_count(mask);
  return hands_.any_partner(mask, spare_cards, [&](Mask small, const Junction& steps) {
    tables_.meter().spend(30 + 2 * hands_.size());
    const Table& needs_of_whole = of(mask | small, scratch);
    if (needs_of_whole.size() == 0) return false;
    return visit(small, needs_of_whole, tables_.of(small, scratch), steps.backward());
  });
}

std::unique_ptr<Table> Needs::build(Mask mask, ValueSet& scratch) const {
  tables_.meter().spend(300);
  // The other tables come first, as building them takes the same set.
  std::uint64_t pairs = 0;
  any_source(mask, scratch, [&](Mask, const Table& needs, const Table& values, const Junction&) {
    pairs += std::uint64_t{needs.size()} * values.size();
    return false;
  });
  scratch.clear(pairs);
  if (may_make_target(mask)) scratch.insert(target_, sum);
  // It is no use to need what the cards cannot make. For a large target, that is nearly everything.
  const Extent extent = hands_.extent(mask);
  const auto keep = [&](std::size_t, std::size_t, Form form, const auto& value) {
    if (extent.admits(value)) scratch.insert(value, kind_of(form));
    return false;
  };
  any_source(mask, scratch,
             [&](Mask, const Table& needs, const Table& values, const Junction& steps) {
               return any_step(needs, values, steps, keep);
             });
  return std::make_unique<Table>(scratch);
}

void Needs::write(SubHands::Part made, const Number& value, Plan& plan, ValueSet& scratch) const {
  if (value == target_ && may_make_target(made.mask)) return;
  [[maybe_unused]] const bool found = any_source(
      made.mask, scratch,
      [&](Mask small, const Table& needs, const Table& values, const Junction& steps) {
        const std::optional<Meeting> step = find_step(needs, values, steps, value);
        if (!step) return false;
        const SubHands::Part y = tables_.write(small, step->y, plan, scratch);
        const SubHands::Part whole = hands_.write_step(inverse(step->form), made, y, plan);
        write(whole, step->x, plan, scratch);
        return true;
      });
  assert(found);
}

}  // namespace make24
