#include "make24/census.hpp"

#include <charconv>

#include "core/arithmetic.hpp"
#include "deal/hands.hpp"
#include "make24/solve.hpp"
#include "make24/text.hpp"
#include "search/reach.hpp"

namespace make24 {
namespace {

[[noreturn]] void refuse_shard(std::string_view text) {
  throw InputError("a shard is I/N with I from 0 to N - 1, such as 0/8, not " + in_quotes(text),
                   "bad_shard", {{"text", std::string(text)}});
}

bool is_valid(Shard shard) { return shard.index >= 0 && shard.index < shard.count; }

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
  using dealing::Hands;
  Hands hands(deck, rules.keep_order, shard);
  if (hands.rough_count() * static_cast<double>(targets.size()) > 1e18) {
    throw InputError("the census is past the limit of 10^18 puzzles", "census_too_large",
                     {{"what", "puzzles"}, {"limit", "1000000000000000000"}});
  }

  // One thread to a hand, so that the memory it takes does not depend on how many there are.
  const Budget one_hand{budget.seconds, budget.memory_mib, 1, budget.cancelled};
  const HandCounter counter = hand_counter(hands.kinds(), deck.cards.most, targets, rules);
  // Each copy of this has a counter of its own, and they share their tables.
  const auto count = [&one_hand, counter](Hands::Hand hand, const Budget& /*share*/) {
    return metered(one_hand, [&](Meter& meter) { return counter(hand, meter); });
  };
  Census totals;
  const auto report = [&](Hands::Hand hand, std::int64_t made) {
    ++totals.hands;
    totals.puzzles += targets.size();
    totals.solvable += made;
    if (made == targets.size()) ++totals.perfect;
    if (each_hand) each_hand({hands.cards_of(hand), made});
  };
  const double expected = hands.rough_count() / static_cast<double>(shard.count);
  const auto show_progress = [&] {
    const double share = static_cast<double>(totals.hands) / expected;
    if (budget.progress) budget.progress(std::min(share, 1.0));
  };
  hands.run(budget, count, report, show_progress);
  return totals;
}

}  // namespace make24
