// Forward: every value of a part, from every pair of values of its splits.
#pragma once

#include "search/extended/parts.hpp"

namespace make24::extended {

// Work is counted in probes: one step read backward and looked up, about 20 ns.
inline constexpr std::int64_t work_of_probe = 25;
inline constexpr std::int64_t unlimited = INT64_MAX;

class ForwardTables {
 public:
  ForwardTables(const Cards& cards, Parts& parts, const Rules& rules, Meter& meter);

  // Both give the part its table, and first those below it, unless that takes more than `effort`.
  // They take what they spend from it.
  bool require(Part& part, std::int64_t& effort) { return build(part, effort, false); }
  // This one is for speed alone, and so also keeps within the spare memory.
  bool try_for_speed(Part& part, std::int64_t& effort) { return build(part, effort, true); }

  // Shows `visit` every whole value of the part, some more than once, unless that takes more than
  // `effort` or than the spare memory. The part itself needs no table for it.
  bool list_whole(Part& part, std::int64_t& effort, const ValueVisitor& visit);

  // Takes room for one more value from the spare memory, if there is any.
  bool take_spare_room();

 private:
  enum class Wanted { all, whole };

  bool build(Part& part, std::int64_t& effort, bool optional);
  bool prepare(Part& part, std::int64_t& effort, bool optional, double price_of_pair);
  bool fill(Part& part, std::size_t room);
  template <class Take>
  bool each_result(const Part& part, Wanted wanted, const Take& take);
  template <class Take>
  bool each_result(const Split& split, Limits limits, Wanted wanted, const Take& take);
  std::optional<Number> wrapped(const Part& part, Op op, const Number& operand) const;
  void visit_chains(const Part& part, const Number& value, bool may_negate,
                    const ValueVisitor& visit) const;
  void add_wrapped(const Part& part, const Number& operand, Cost cost, CostTable& table);

  const Cards& cards_;
  Parts& parts_;
  const Rules& rules_;
  Meter& meter_;
  // In values. The rest is kept for tables that the search cannot do without.
  std::size_t spare_room_;
};

}  // namespace make24::extended
