#pragma once

#include <atomic>
#include <memory>
#include <span>

#include "search/join/value_set.hpp"
#include "search/parts/mask.hpp"

namespace make24 {

// The tables of one puzzle, each built when first asked for, by any thread.
//
// For a set of cards, the table holds every value that they can make together. For a set with
// the target in it, the table holds every value that the other cards would have to make.
class Tables {
 public:
  Tables(std::span<const Number> cards, const Number& target, const Rules& rules, Meter& meter);
  Tables(const Tables&) = delete;
  ~Tables();

  Mask cards() const { return target() - 1; }
  Mask target() const { return 1U << cards_.size(); }
  bool has_target(Mask mask) const { return mask >= target(); }

  bool is_first_choice(Mask part, Mask whole) const {
    return make24::is_first_choice(part, whole, repeats_);
  }
  Mask canonical(Mask mask) const { return first_choice(mask, repeats_); }

  // How x may meet y. If x has the target, `rest` is the other operand of the step.
  Junction junction(Mask x, Mask y, Mask rest) const;

  const Table& get(Mask mask, ValueSet& scratch) {
    const Table* table = tables_[canonical(mask)].load(std::memory_order_acquire);
    return table != nullptr ? *table : build(canonical(mask), scratch);
  }
  // The same for a table too large to keep. The caller releases its bytes from the meter.
  Table make(Mask mask, ValueSet& scratch) {
    collect(mask, scratch);
    return scratch.table();
  }
  // Puts the values of `mask` in `set`, and keeps them as a table too if asked.
  void load(Mask mask, ValueSet& set, bool keep);

  // Whether visit(x, y, junction) is true for any last step that gives the table of `mask`.
  template <class Visit>
  bool any_split(Mask mask, const Visit& visit) const {
    const Mask top = std::bit_floor(mask);
    for (Mask y = mask ^ top; y != 0; y = (y - 1) & (mask ^ top)) {
      if (!is_first_choice(y, mask)) continue;
      const Junction steps = junction(mask ^ y, y, cards() & ~mask);
      if (steps.forms != 0 && visit(mask ^ y, y, steps)) return true;
    }
    return false;
  }

  // Whether visit(form, x, y, result) is true for any legal step between two tables.
  template <class Visit>
  bool any_step(const Table& xs, const Table& ys, const Junction& steps, const Visit& visit) const {
    return ys.any_of([&](const auto& y) {
      meter_.spend(40 * xs.size());
      return xs.any_of([&](const auto& x) {
        return steps.any_result(
            x, y, [&](Form form, const auto& result) { return visit(form, x, y, result); });
      });
    });
  }

  // A finished part of a solution.
  struct Part {
    Mask mask;
    Plan::Slot slot;
  };
  // Tables keep no history, so these two search again for how a value came about.
  Part write_value(Mask mask, const Number& value, Plan& plan, ValueSet& scratch);
  // Adds the steps that lead to the target from `rest`, whose value is the `needed` one.
  void write_need(Mask mask, const Number& needed, Part rest, Plan& plan, ValueSet& scratch);
  Part write_step(Form form, Part x, Part y, Plan& plan) const;

 private:
  struct Origin {
    Mask x_mask;
    Mask y_mask;
    Form form;
    Number x;
    Number y;
  };

  double heaviest_value(Mask mask) const;
  bool may_precede(Mask left, Mask right) const;
  void collect(Mask mask, ValueSet& set);
  const Table& build(Mask mask, ValueSet& scratch);
  const Table& publish(Mask mask, const ValueSet& set);
  Origin origin(Mask mask, const Number& value, ValueSet& scratch);
  const Number& card(int leaf) const { return cards_[positions_[leaf]]; }

  std::span<const Number> cards_;
  const Number& target_;
  const Rules& rules_;
  Meter& meter_;
  std::array<Plan::Slot, max_numbers> positions_{};  // Of each leaf among the cards.
  Mask repeats_ = 0;                                 // The leaves equal to the one before.
  unsigned forward_forms_ = 0;
  unsigned backward_forms_ = 0;
  std::vector<std::atomic<const Table*>> tables_;
};

}  // namespace make24
