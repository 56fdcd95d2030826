#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "search/extended/backward.hpp"
#include "search/shared/extent.hpp"

namespace make24::extended {

// The engine for the rules that have extras. README.md gives its method. It works on one thread,
// takes cards of any size, and holds steps to is_searched().
class Hand final : public Engine {
 public:
  // The search for fewer extras has one allowance, which so many `plans` share.
  Hand(std::span<const Number> cards, const Rules& rules, Meter& meter, std::int64_t plans = 0);
  // As can_finish() takes them, with their `values`.
  Hand(std::span<const Number> values, std::span<const Leftover> leftovers, int running,
       const Rules& rules, Meter& meter, std::int64_t plans = 0);

  bool makes(const Number& target) override;
  std::optional<Plan> find(const Number& target) override;
  // It lists values of any weight.
  bool list(Aim aim, std::uint64_t allowance, const ValueVisitor& visit) override;

 private:
  friend class LastSteps;
  struct Sizes {
    int least;
    int most;
  };

  Shape root_shape() const { return {.calculated = rules_.must_calculate}; }
  std::optional<Plan> find_among(const Number& target, Sizes sizes);
  const ChargedVector<Part*>& choices(int size);
  template <class Ask>
  bool any_part(const Number& target, Sizes sizes, const Ask& ask);
  bool makes_among(const Number& target, Sizes sizes);
  WayPtr reach(const Number& target, Cost limit, Sizes sizes);
  void improve(WayPtr& best, Cost step, Sizes sizes, std::int64_t effort);

  Rules rules_;
  Meter& meter_;
  Extent extent_;
  std::int64_t effort_for_plan_;
  std::int64_t effort_of_last_list_ = 0;
  Cards cards_;
  Parts parts_;
  ForwardTables tables_;
  BackwardSearch search_;
  Sizes sizes_;                                // How many cards a solution may use.
  std::vector<ChargedVector<Part*>> choices_;  // By size; empty until needed.
  std::optional<BudgetError> stopped_;         // It may have left a part half made.
  std::unique_ptr<Hand> plainer_;              // Under plainer() rules. It is asked first.
};

}  // namespace make24::extended
