#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/digits.hpp"
#include "core/plan.hpp"
#include "search/engine.hpp"
#include "search/extended/costs.hpp"
#include "search/shared/mask.hpp"

namespace make24::extended {

// One number, written with cards.
struct Numeral {
  struct Figure {
    int card;  // By its bit in a mask.
    Mark mark{};
  };

  std::vector<Figure> figures;
  Number value;
};

Cost cost_of(const Numeral& numeral);

// What may stand in some place of an expression.
struct Shape {
  Precedence least = Precedence::sum;  // With no brackets: its last step binds at least so tightly.
  bool single = false;      // Left to right: it is one number, perhaps under unary steps.
  bool calculated = false;  // It is more than a number, with or without minus signs.

  bool operator==(const Shape&) const = default;
};

// The cards in a row, with a bit each: as dealt if the order is kept, and else sorted. Either way,
// two masks with the same sequence of values make the same things.
class Cards {
 public:
  Cards(std::span<const Leftover> dealt, int running, const Rules& rules, Meter& meter);

  int count() const { return static_cast<int>(cards_.size()); }
  const Splitter& splitter() const { return splitter_; }
  const Number& value(Mask card) const { return cards_[std::countr_zero(card)].value; }
  Plan::Slot slot(int card) const { return cards_[card].slot; }

  // The running result, if there is one.
  Mask running() const { return running_; }
  // Whether these cards, with no step, may stand in such a place.
  bool may_stand(Mask mask, Shape shape) const;

  // The earliest mask with the same sequence of values.
  Mask earliest(Mask mask) const;

  // Without powers and factorials, no term of a value of these cards has more bits.
  std::size_t weight_bits(Mask mask) const;

  // Roughly how many numerals each_numeral() tries.
  double numeral_count(Mask mask) const;
  // Every way to write all these cards as one number. One card is that already.
  void each_numeral(Mask mask, const std::function<void(const Numeral&)>& visit) const;
  // The cheapest with this value.
  std::optional<Numeral> numeral_for(Mask mask, const Number& value) const;

  // Adds the numeral to the plan, with dealt cards that are not in `taken`, and puts them there.
  Plan::Slot write(const Numeral& numeral, Mask& taken, Plan& plan) const;

 private:
  struct Card : Leftover {
    Plan::Slot slot;
    Mask equals = 0;
    std::string digits{};  // Empty if it cannot be part of a numeral.
  };
  using OrderVisitor = std::function<void(const std::vector<int>&)>;

  std::size_t digit_count(Mask mask) const;
  void each_order(Mask rest, std::optional<std::string_view> digits, std::vector<int>& order,
                  const OrderVisitor& visit) const;
  void each_numeral(Mask mask, std::optional<std::string_view> digits,
                    const std::function<void(const Numeral&)>& visit) const;
  void each_marking(std::span<const int> rest, const Digits& digits, Numeral& numeral,
                    const std::function<void(const Numeral&)>& visit) const;

  const Rules& rules_;
  Meter& meter_;
  std::vector<Card> cards_;
  Splitter splitter_;
  Mask running_ = 0;
};

}  // namespace make24::extended
