#pragma once

#include <optional>

#include "search/join/join.hpp"

namespace make24 {

// Solves one hand under the basic rules, for any number of targets, which share its tables. Quick
// tries come first, and the complete search last.
class Solver {
 public:
  // `rules` come from simplified(). They and the cards must outlive this.
  Solver(std::span<const Number> cards, const Rules& rules, Aim aim, Meter& meter,
         Start start = Start::anywhere)
      : cards_(cards), rules_(rules), aim_(aim), meter_(meter), start_(start) {}

  Solver(std::span<const Number>, Rules&&, Aim, Meter&, Start = Start::anywhere) = delete;

  // The target must be within the aim.
  std::optional<Plan> find(const Number& target);

  void forget_tables();

 private:
  // The sub-hands under one set of rules, and their tables once a join has needed them.
  struct Stock {
    Stock(std::span<const Number> cards, const Rules& rules, Start start)
        : hands(cards, rules, start) {}

    SubHands hands;
    std::optional<Tables> tables;
  };

  Stock& stock(bool whole_steps_only);
  std::optional<Plan> find_with_fewest(const Number& target);
  std::optional<Plan> find_by_kernel(const Number& target, int cards);
  std::optional<Plan> find_by_peeling(const Number& target);
  std::optional<Plan> find_by_join(const Number& target, CardCount count);
  std::optional<Plan> join_within_memory(Stock& stock, const Number& target, CardCount count);

  std::span<const Number> cards_;
  const Rules& rules_;
  Aim aim_;
  Meter& meter_;
  Start start_;
  std::optional<Stock> of_all_steps_;
  std::optional<Stock> of_whole_steps_;
};

}  // namespace make24
