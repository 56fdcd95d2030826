// Backward: whether a part makes a goal, from what each possible last step needs.
#pragma once

#include "search/extended/forward.hpp"

namespace make24::extended {

// Thrown when a search has used up the effort that it was given.
struct OutOfEffort {};

// Whether a pass looks for this goal among so many cards. Each card multiplies the run of whole
// numbers that a hand can make by about four.
inline bool is_worth_trying(const Number& goal, int cards, Pass pass) {
  if (pass == Pass::all) return true;
  const std::size_t likely_bits = 2 * static_cast<std::size_t>(cards) + 4;
  return goal.is_whole() && (pass == Pass::whole || bits_of(goal) <= likely_bits);
}

class BackwardSearch {
 public:
  BackwardSearch(const Cards& cards, Parts& parts, ForwardTables& tables, const Rules& rules,
                 Meter& meter)
      : cards_(cards), parts_(parts), tables_(tables), rules_(rules), meter_(meter) {}

  // The probes that may still be spent, or `unlimited`.
  std::int64_t effort() const { return effort_; }
  void set_effort(std::int64_t effort) { effort_ = effort; }

  // A way that costs at most `limit`. With Pass::all and any_cost, null proves that there is none.
  WayPtr find(Part& part, const Number& goal, Cost limit, Pass pass);

  // Only whether there is such a way at any cost, which can be far quicker to say.
  bool makes(Part& part, const Number& goal, Pass pass);

  // The same way, with steps wherever it had only the word of a table.
  WayPtr with_all_steps(const WayPtr& way);

  void require_table(Part& part);

 private:
  enum class Order { every_op, products, the_rest };

  WayPtr reach(Part& part, const Number& goal, Cost limit, bool may_negate);
  WayPtr reach_untabled(Part& part, const Number& goal, Cost limit, bool may_negate);
  WayPtr derive(Part& part, const Number& goal, Cost limit, bool may_negate);
  WayPtr by_binary_step(Part& part, const Number& goal, Cost limit);
  WayPtr by_splits(Part& part, const Number& goal, Cost limit, Order order);
  WayPtr by_split(Part& part, const Split& split, const Number& goal, Cost limit);
  template <class Visit>
  void any_through_sieve(Part& part, const Split& split, const Number& goal, const Visit& visit);
  WayPtr of_sort(Part& part, Sort sort);
  void sample(Part& part);
  void count_probes(Part& part, std::int64_t count = 1);

  const Cards& cards_;
  Parts& parts_;
  ForwardTables& tables_;
  const Rules& rules_;
  Meter& meter_;
  Pass pass_ = Pass::all;
  bool seeks_size_ = false;  // A way to the goal's negative will do, and so at every step.
  std::int64_t probes_ = 0;
  std::int64_t probes_charged_ = 0;
  std::int64_t effort_ = unlimited;
};

}  // namespace make24::extended
