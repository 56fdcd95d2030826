#include "make24/census.hpp"

#include <charconv>

#include "core/arithmetic.hpp"
#include "deal/hands.hpp"
#include "make24/batch.hpp"
#include "make24/solve.hpp"
#include "make24/text.hpp"
#include "search/reach.hpp"

namespace make24 {
namespace {

using dealing::Hands;

constexpr std::size_t hands_at_once = 1 << 12;
constexpr std::int64_t undecided = -1;

[[noreturn]] void refuse_shard(std::string_view text) {
  throw InputError("a shard is I/N with I from 0 to N - 1, such as 0/8, not " + in_quotes(text),
                   "bad_shard", {{"text", std::string(text)}});
}

bool is_valid(Shard shard) { return shard.index >= 0 && shard.index < shard.count; }

// The hands of one shard. Neighbours share the most tables, but they are also alike in cost. So the
// hands are cut into runs, and these are dealt round to the shards.
class ShardOfHands {
 public:
  ShardOfHands(Hands& hands, Shard shard)
      : hands_(hands),
        index_(static_cast<std::uint64_t>(shard.index)),
        count_(static_cast<std::uint64_t>(shard.count)),
        run_length_(static_cast<std::uint64_t>(hands.rough_count()) / count_ / runs_of_shard + 1) {}

  // Replaces the batch with more hands. False if there are none.
  bool take(std::vector<Hands::Hand>& batch, const Meter& meter) {
    batch.clear();
    while (batch.size() < hands_at_once) {
      meter.check_cancelled();
      const bool is_own = owner_of(passed_ / run_length_) == index_;
      const std::uint64_t left_in_run = run_length_ - passed_ % run_length_;
      const std::size_t most = std::min<std::uint64_t>(left_in_run, hands_at_once - batch.size());
      const std::size_t passed = hands_.pass(most, is_own ? &batch : nullptr);
      if (passed == 0) break;
      passed_ += passed;
    }
    return !batch.empty();
  }

 private:
  static constexpr std::uint64_t runs_of_shard = 32;

  // Each round starts at another shard, lest one always get the same place in a pattern of the
  // deck.
  std::uint64_t owner_of(std::uint64_t run) const {
    const std::uint64_t start = run / count_ * 0x9E3779B97F4A7C15 >> 32;
    return (start + run % count_) % count_;
  }

  Hands& hands_;
  std::uint64_t index_;
  std::uint64_t count_;
  std::uint64_t run_length_;
  std::uint64_t passed_ = 0;
};

class CensusTaker {
 public:
  CensusTaker(const Deck& deck, Range targets, const Rules& rules, const Budget& budget,
              const std::function<void(const CensusRow&)>& each_hand)
      : hands_(deck, rules.keep_order),
        cards_(static_cast<std::size_t>(deck.cards)),
        targets_(targets),
        budget_(budget),
        each_hand_(each_hand),
        all_hands_(checked_count(hands_, targets)),
        counter_(hand_counter(hands_.kinds(), cards_, targets, rules)) {}

  Census run(Shard shard) {
    const double expected = all_hands_ / static_cast<double>(shard.count);
    Batch batch;
    const auto work = [this](const Batch::Slice& slice, const Budget& /*share*/) { count(slice); };
    const auto deliver = [&](std::span<const Batch::Slice> slices) {
      for (const Batch::Slice& slice : slices) report(slice);
      const double share = static_cast<double>(totals_.hands) / expected;
      if (budget_.progress) budget_.progress(std::min(share, 1.0));
    };
    ShardOfHands own(hands_, shard);
    while (own.take(taken_, Meter(budget_))) {
      made_.assign(taken_.size(), undecided);
      batch.run(taken_.size(), budget_, work, deliver);
    }
    return totals_;
  }

 private:
  static double checked_count(const Hands& hands, Range targets) {
    const double count = hands.rough_count();
    if (count * static_cast<double>(targets.size()) <= 1e18) return count;
    throw InputError("the census is past the limit of 10^18 puzzles", "census_too_large",
                     {{"what", "puzzles"}, {"limit", "1000000000000000000"}});
  }

  std::span<const std::size_t> hand(std::size_t index) const {
    return {taken_[index].data(), cards_};
  }

  void count(const Batch::Slice& slice) {
    // One thread to a hand, so that the memory it takes does not depend on how many there are.
    const Budget one_hand{budget_.seconds, budget_.memory_mib, 1, budget_.cancelled};
    HandCounter counter = counter_;
    for (std::size_t index = slice.first; index < slice.end; ++index) {
      made_[index] = metered(one_hand, [&](Meter& meter) { return counter(hand(index), meter); });
    }
  }

  void report(const Batch::Slice& slice) {
    for (std::size_t index = slice.first; index < slice.end; ++index) {
      if (made_[index] == undecided) return;
      ++totals_.hands;
      totals_.puzzles += targets_.size();
      totals_.solvable += made_[index];
      if (made_[index] == targets_.size()) ++totals_.perfect;
      if (!each_hand_) continue;
      CensusRow row{{}, made_[index]};
      row.numbers.reserve(cards_);
      for (const std::size_t kind : hand(index)) row.numbers.push_back(hands_.kinds()[kind]);
      each_hand_(row);
    }
  }

  Hands hands_;
  const std::size_t cards_;
  const Range targets_;
  const Budget& budget_;
  const std::function<void(const CensusRow&)>& each_hand_;
  const double all_hands_;
  const HandCounter counter_;  // Each slice has a copy, which shares its tables.
  std::vector<Hands::Hand> taken_;
  std::vector<std::int64_t> made_;  // For each hand taken, how many targets it makes.
  Census totals_;
};

}  // namespace

Shard Shard::parse(std::string_view text) {
  const auto read = [](std::string_view digits, std::int64_t& whole) {
    const char* const end = digits.data() + digits.size();
    const std::from_chars_result result = std::from_chars(digits.data(), end, whole);
    return result.ec == std::errc{} && result.ptr == end;
  };
  const std::size_t slash = text.find('/');
  Shard shard;
  const bool is_read = slash != std::string_view::npos &&
                       read(text.substr(0, slash), shard.index) &&
                       read(text.substr(slash + 1), shard.count);
  if (!is_read || !is_valid(shard)) refuse_shard(text);
  return shard;
}

Census census(const Deck& deck, Range targets, const Rules& rules, const Budget& budget,
              const std::function<void(const CensusRow&)>& each_hand, Shard shard) {
  if (!is_valid(shard))
    refuse_shard(std::to_string(shard.index) + "/" + std::to_string(shard.count));
  validate(deck);
  validate_targets(targets, max_range_size);
  validate(rules);
  return CensusTaker(deck, targets, rules, budget, each_hand).run(shard);
}

}  // namespace make24
