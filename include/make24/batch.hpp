#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <span>

#include "make24/budget.hpp"

namespace make24 {

/// Spreads many items over threads, and hands their results back in order. It works in rounds of
/// about a tenth of a second, so that slow items appear as they finish, and it starts threads only
/// for work that repays them. Keep one Batch for a whole stream: it learns what an item costs.
class Batch {
 public:
  /// Consecutive items, which one thread does.
  struct Slice {
    std::size_t first;
    std::size_t end;
    /// Its number in the round, below most_slices(): the place for its results.
    std::size_t place;
  };

  /// Called by many threads at once. The budget is for one item, with its share of the threads.
  using Work = std::function<void(const Slice& slice, const Budget& budget)>;
  /// Called on the calling thread after each round, with its slices in order.
  using Deliver = std::function<void(std::span<const Slice> slices)>;

  static std::size_t most_slices(const Budget& budget);

  /// Does the items below `count`. If `work` throws, the slices up to and including that one are
  /// delivered, and the exception goes on. Throws BudgetError once the budget is cancelled.
  void run(std::size_t count, const Budget& budget, const Work& work, const Deliver& deliver = {});

 private:
  std::size_t round_size_ = 1;
  std::chrono::duration<double> item_time_{0};  // On one thread, in the last round.
};

}  // namespace make24
