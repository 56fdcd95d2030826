// The values that each sub-hand makes under the wider rules, worked out on first use. They ignore
// `brackets` and `left_to_right`, so under those they hold too many, and never too few.
#pragma once

#include <cstddef>
#include <unordered_map>
#include <vector>

#include "search/ways/index.hpp"
#include "search/ways/splitter.hpp"
#include "search/ways/tab.hpp"

namespace make24::ways {

// Whether the rules allow this operator as a step with so many operands.
inline bool allows_step(const Rules& rules, const Operator& row, int operands) {
  return row.arity == operands && is_step(row.op) && allows(rules, row.op);
}

// Different values, in the order in which they came.
class ValueList {
 public:
  explicit ValueList(Meter& meter) : values_(meter), index_(meter), big_values_(meter) {}

  const ChargedVector<Number>& values() const { return values_; }
  bool contains(const Number& value) const;
  void add(const Number& value);

 private:
  ChargedVector<Number> values_;
  Index index_;
  Tab big_values_;
};

class WiderTables {
 public:
  // The cards are arranged(), and the rules have their search bound. Both must outlive this.
  WiderTables(const std::vector<Number>& cards, const Rules& rules, Meter& meter)
      : cards_(cards), rules_(rules), meter_(meter), splitter_(cards, rules), lists_tab_(meter) {}

  const Splitter& splitter() const { return splitter_; }
  std::vector<Split> splits_of(Mask cards) const;

  // The plainest come first. If `is_lone`, only those of one written number under unary steps.
  const ValueList& values_of(Mask cards, bool is_lone);

 private:
  void add_result(const Number& left, Op op, const Number& right, ValueList& list) const;
  void add_results(const Split& split, ValueList& list);
  void add_unary_results(ValueList& list);

  const std::vector<Number>& cards_;
  const Rules& rules_;
  Meter& meter_;
  const Splitter splitter_;
  std::unordered_map<Mask, ValueList> lists_[2];  // By `is_lone`.
  Tab lists_tab_;
};

}  // namespace make24::ways
