#include "deal/pool.hpp"

#include <array>

#include "core/scope.hpp"
#include "search/route.hpp"

namespace make24::dealing {
namespace {

// A miss costs more with more cards, and most when it has to be rated.
std::int64_t patience_for(int cards, bool is_rated) {
  if (cards <= 4) return 300'000;
  if (cards == 5) return is_rated ? 10'000 : 50'000;
  if (cards == 6) return is_rated ? 2'000 : 10'000;
  return 1'000;
}

// A puzzle is dealt as solvable only if it is so without a last resort.
Rules plainest_rules(const Rules& rules) {
  const std::optional<Rules> fewer = plainer(rules);
  return fewer ? plainest_rules(*fewer) : rules;
}

}  // namespace

int effective_cards(int cards, const Rules& rules) { return is_wider(rules) ? cards + 2 : cards; }

Pool::Pool(const Source& source, int cards, bool is_solvable)
    : source_(source),
      options_(source.options),
      kinds_(*source.kinds),
      is_solvable_(is_solvable),
      space_(kinds_, options_, cards),
      shuffle_key_(Random(options_.seed, Random::Purpose::order, is_solvable).next()),
      patience_(
          patience_for(effective_cards(cards, options_.rules), is_solvable && options_.level)),
      rules_(is_solvable ? plainest_rules(options_.rules) : options_.rules),
      without_needed_(without_needed(options_.rules, options_.needs)) {}

bool Pool::shuffled(Count position, Candidate& candidate) const {
  if (const std::optional<Count> size = space_.size()) {
    return space_.unrank(permuted(position, *size, shuffle_key_), candidate);
  }
  Random random(shuffle_key_, Random::Purpose::redraw, static_cast<std::uint64_t>(position));
  space_.draw(random, candidate);
  return true;
}

Number Pool::target_of(const Candidate& candidate) const {
  return options_.target_from_deck ? kinds_.value(candidate.target) : candidate.target;
}

void Pool::load(Dealt& dealt) const {
  std::vector<Number>& numbers = dealt.puzzle.numbers;
  numbers.clear();
  numbers.reserve(dealt.candidate.size);
  for (const Kind kind : dealt.candidate.hand()) numbers.push_back(kinds_.value(kind));
  dealt.puzzle.target = target_of(dealt.candidate);
  dealt.puzzle.rules = rules_;
  if (is_repeated(dealt.puzzle)) dealt.puzzle = with_copies(std::move(dealt.puzzle));
  dealt.easiest.reset();
}

bool Pool::has_target_in_hand(const Candidate& candidate) const {
  const std::optional<Kind> kind = kinds_.find(target_of(candidate));
  return kind && candidate.count(*kind) > 0;
}

// Whether it is solvable, if a kernel can tell. Most candidates miss, and making a Puzzle of one
// takes longer than the kernel does.
std::optional<bool> Pool::screen(const Candidate& candidate) const {
  if (!kinds_.are_whole() || rules_.repeat) return std::nullopt;
  std::array<std::int64_t, max_numbers> cards;
  const auto size = static_cast<std::size_t>(candidate.size);
  for (std::size_t card = 0; card < size; ++card) {
    cards[card] = kinds_.numerator(candidate.cards[card]);
  }
  const std::int64_t target =
      options_.target_from_deck ? kinds_.numerator(candidate.target) : candidate.target;
  return quick_verdict({cards.data(), size}, target, options_.rules);
}

bool Pool::has_needs(const Puzzle& puzzle, Meter& meter) const {
  const auto is_solvable_under = [&](Rules rules) {
    rules.subset = puzzle.rules.subset;
    return can_make(puzzle.numbers, puzzle.target, rules, meter);
  };
  if (!options_.needs.empty() && is_solvable_under(without_needed_)) return false;
  if (!options_.needs_fractions || !puzzle.rules.fractions) return true;
  // As with an impossible puzzle, a "no" must hold under all the rules.
  Rules whole = *options_.needs_fractions ? options_.rules : rules_;
  whole.fractions = false;
  return is_solvable_under(whole) != *options_.needs_fractions;
}

bool Pool::holds(Dealt& dealt, Meter& meter) const {
  const Candidate& candidate = dealt.candidate;
  ++dealt.tries;
  meter.spend(std::size_t{100} << candidate.size);
  const std::optional<bool> verdict = screen(candidate);
  if (verdict && *verdict != is_solvable_) return false;
  if (options_.target_not_in_hand && has_target_in_hand(candidate)) return false;
  if (source_.exclusions && source_.exclusions->holds(candidate)) return false;
  load(dealt);
  if (!verdict && is_solvable(dealt.puzzle, meter) != is_solvable_) return false;
  if (!is_solvable_) return true;
  if (!has_needs(dealt.puzzle, meter)) return false;
  return !options_.level || explain::level_of(dealt.rated(meter).difficulty) == *options_.level;
}

}  // namespace make24::dealing
