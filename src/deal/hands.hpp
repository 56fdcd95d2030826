// The walk through every hand of a deck, which a census and a stress test share.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <vector>

#include "make24/batch.hpp"
#include "make24/census.hpp"

namespace make24::dealing {

// The hands of a valid deck, or of one shard of it, in rising order.
class Hands {
 public:
  // Positions in kinds(). They rise, unless each order is a hand of its own.
  using Hand = std::span<const std::size_t>;

  // Throws InputError if the deck has several sizes of hand, or too many kinds of card to list.
  Hands(const Deck& deck, bool is_ordered, Shard shard = {});

  const std::vector<Number>& kinds() const { return kinds_; }
  std::vector<Number> cards_of(Hand hand) const;

  // Of all the shards together. It is for limits and progress, so it need not be exact.
  double rough_count() const { return rough_count_; }

  // Spreads work(hand, budget) over threads, which each call a copy of their own. On the calling
  // thread, report(hand, result) gets the results in order, and end_round() follows each few.
  template <class Work, class Report, class EndRound>
  void run(const Budget& budget, const Work& work, const Report& report,
           const EndRound& end_round) {
    std::vector<std::optional<std::invoke_result_t<Work, Hand, const Budget&>>> results;
    const auto work_on = [&](const Batch::Slice& slice, const Budget& share) {
      // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it may hold scratch space.
      const Work own = work;
      for (std::size_t index = slice.first; index < slice.end; ++index) {
        results[index] = own(taken(index), share);
      }
    };
    const auto deliver = [&](std::span<const Batch::Slice> slices) {
      for (const Batch::Slice& slice : slices) {
        // If the work threw, the last slice is done only in part.
        for (std::size_t index = slice.first; index < slice.end && results[index]; ++index) {
          report(taken(index), std::move(*results[index]));
        }
      }
      end_round();
    };
    Batch batch;
    while (take_more(budget)) {
      results.assign(taken_.size(), std::nullopt);
      batch.run(taken_.size(), budget, work_on, deliver);
    }
  }

 private:
  using Cards = std::array<std::size_t, max_numbers>;

  Hand taken(std::size_t index) const { return {taken_[index].data(), size_}; }
  bool take_more(const Budget& budget);
  void start_stretch();
  bool fill_rising(std::size_t card, std::size_t kind);
  bool fill_any_order(std::size_t card, std::size_t kind);
  bool advance();

  std::size_t size_;
  bool is_ordered_;
  Shard shard_;
  std::vector<Number> kinds_;
  std::vector<std::size_t> copies_;  // Of each kind, in one hand.
  double rough_count_ = 0;
  Cards hand_{};
  bool has_hand_ = false;
  std::vector<Cards> taken_;
  std::uint64_t stretches_ = 0;  // Those begun.
  std::uint64_t left_in_stretch_ = 0;
  bool is_own_stretch_ = false;
};

}  // namespace make24::dealing
