#include "deal/series.hpp"

#include <algorithm>
#include <cmath>

#include "make24/solve.hpp"
#include "search/four/four.hpp"
#include "search/route.hpp"
#include "support/meter.hpp"

namespace make24::dealing {
namespace {

// Threads that work on nearby indexes find them all among this many.
constexpr std::size_t remembered = 1 << 16;

Candidate in_order(Candidate candidate, const DealOptions& options) {
  if (!options.rules.keep_order) {
    std::sort(candidate.cards.begin(), candidate.cards.begin() + options.deck.cards);
  }
  return candidate;
}

std::optional<Candidate> candidate_of(const Puzzle& puzzle) {
  Candidate candidate;
  for (std::size_t place = 0; place <= puzzle.numbers.size(); ++place) {
    const bool is_card = place < puzzle.numbers.size();
    const auto whole = (is_card ? puzzle.numbers[place] : puzzle.target).to_int64();
    if (!whole) return std::nullopt;
    (is_card ? candidate.cards[place] : candidate.target) = *whole;
  }
  return candidate;
}

// A miss costs more with more cards, and most when it has to be rated.
std::int64_t patience_for(const DealOptions& options, bool is_solvable) {
  const int cards = options.deck.cards;
  const bool slow = is_solvable && options.level;
  return cards <= 4 ? 300'000 : cards > 6 ? 1'000 : (cards == 5 ? 50'000 : 10'000) / (slow ? 5 : 1);
}

// Whether every candidate meets the conditions of solve_four().
bool fits_kernel(const DealOptions& options) {
  const std::vector<Deck::Run>& runs = options.deck.runs;
  return options.deck.cards == 4 && is_free_form(options.rules) && !options.rules.subset &&
         runs.front().values.first >= 0 && runs.back().values.last < 1 << 15;
}

}  // namespace

Source::Source(const DealOptions& given)
    : options{given.deck,  given.targets,         given.rules,  given.seed,
              given.level, given.needs_fractions, given.unique, given.unsolvable},
      space(given.deck, given.targets, given.rules.keep_order) {
  for (const Puzzle& puzzle : given.exclude) {
    if (std::ssize(puzzle.numbers) != options.deck.cards) continue;
    if (const auto candidate = candidate_of(puzzle))
      excluded.push_back(in_order(*candidate, options));
  }
  std::sort(excluded.begin(), excluded.end());
}

Series::Series(const Source& source, bool is_solvable)
    : source_(source),
      options_(source.options),
      is_solvable_(is_solvable),
      patience_(patience_for(options_, is_solvable)),
      fits_kernel_(fits_kernel(options_)) {}

Dealt Series::at(std::int64_t index, const Budget& budget) const {
  Dealt dealt = options_.unique ? pick(index, budget) : draw(index, budget);
  if (is_solvable_ && !dealt.easiest) dealt.easiest = explain::find_easiest(dealt.puzzle, budget);
  return dealt;
}

void Series::load(const Candidate& candidate, Dealt& dealt) const {
  dealt.puzzle.numbers.assign(candidate.cards.begin(),
                              candidate.cards.begin() + options_.deck.cards);
  dealt.puzzle.target = candidate.target;
  dealt.puzzle.rules = options_.rules;
  dealt.easiest.reset();
}

bool Series::suits(const Candidate& candidate, Dealt& dealt, const Budget& budget) const {
  const std::vector<Candidate>& excluded = source_.excluded;
  if (!excluded.empty() &&
      std::binary_search(excluded.begin(), excluded.end(), in_order(candidate, options_))) {
    return false;
  }
  // Most candidates miss, and making a Puzzle of one takes longer than the kernel does.
  if (fits_kernel_) {
    const auto& cards = candidate.cards;
    Plan unused;
    const FourCards four{{cards[0], cards[1], cards[2], cards[3]}, {}};
    if (solve_four(four, candidate.target, options_.rules, unused) != is_solvable_) return false;
  }
  load(candidate, dealt);
  Puzzle& puzzle = dealt.puzzle;
  if (!fits_kernel_ && solvable(puzzle, budget) != is_solvable_) return false;
  if (!is_solvable_) return true;
  if (options_.needs_fractions && puzzle.rules.fractions) {
    puzzle.rules.fractions = false;
    if (solvable(puzzle, budget) == *options_.needs_fractions) return false;
    puzzle.rules.fractions = true;
  }
  if (!options_.level) return true;
  dealt.easiest = explain::find_easiest(puzzle, budget);
  return explain::level_of(dealt.easiest->difficulty) == *options_.level;
}

// Draws until one suits.
Dealt Series::draw(std::int64_t index, const Budget& budget) const {
  Random random(options_.seed, Random::Purpose::draw,
                2 * static_cast<std::uint64_t>(index) + is_solvable_);
  Meter meter(budget);
  Dealt dealt;
  const Count size = source_.space.size().value_or(patience_);
  for (Count misses = 0; !suits(source_.space.draw(random), dealt, budget); ++misses) {
    meter.spend(std::size_t{100} << options_.deck.cards);
    if (misses != std::min<Count>(size, patience_)) continue;
    // Go on only if a look through the space finds that there is something to draw.
    if (!source_.space.size()) refuse_as_rare();
    pick(0, budget);
  }
  return dealt;
}

// Takes those that suit in the order of a shuffle of the whole space.
Dealt Series::pick(std::int64_t index, const Budget& budget) const {
  Dealt dealt;
  std::unique_lock lock(mutex_);
  if (index < scan_.found - std::ssize(scan_.latest)) scan_ = {};
  while (scan_.found <= index) find_next(dealt, budget);
  const Count rank = scan_.latest.end()[static_cast<std::ptrdiff_t>(index - scan_.found)];
  const bool just_found = !dealt.puzzle.numbers.empty();
  lock.unlock();
  if (!just_found) load(source_.space.at(rank).value_or(Candidate()), dealt);
  if (options_.rules.keep_order) return dealt;
  Random random(options_.seed, Random::Purpose::shuffle, index);
  std::vector<Number>& cards = dealt.puzzle.numbers;
  for (std::size_t count = cards.size(); count > 1; --count) {
    std::swap(cards[count - 1], cards[static_cast<std::size_t>(random.below(count))]);
  }
  return dealt;
}

void Series::find_next(Dealt& dealt, const Budget& budget) const {
  Meter meter(budget);
  meter.check_cancelled();
  const Count size = source_.space.size().value_or(0);
  const std::uint64_t key = Random(options_.seed, Random::Purpose::order, is_solvable_).next();
  for (; scan_.looked < size; ++scan_.looked) {
    // Once some have been found, the rest are only a matter of time.
    if (scan_.found == 0 && scan_.misses >= patience_) refuse_as_rare();
    meter.spend(std::size_t{100} << options_.deck.cards);
    const Count rank = permuted(scan_.looked, size, key);
    const std::optional<Candidate> candidate = source_.space.at(rank);
    if (!candidate) continue;
    if (suits(*candidate, dealt, budget)) {
      scan_.latest.push_back(rank);
      if (scan_.latest.size() > remembered) scan_.latest.pop_front();
      ++scan_.found;
      ++scan_.looked;
      return;
    }
    ++scan_.misses;
  }
  refuse(scan_.found == 0 ? "no" : "only " + std::to_string(scan_.found) + " different");
}

// The shuffle makes the puzzles looked at a fair sample of the space. It is looked through until
// the sample's count is eight standard deviations from what `count` would need.
void Series::require(std::int64_t count, const Budget& budget) const {
  if (!options_.unique) {
    draw(0, budget);
    return;
  }
  const auto size = static_cast<double>(source_.space.size().value_or(0));
  const std::lock_guard lock(mutex_);
  Dealt scratch;
  while (scan_.found < count) {
    find_next(scratch, budget);
    const auto found = static_cast<double>(scan_.found);
    const double share = static_cast<double>(scan_.looked) / size;
    const double needed = static_cast<double>(count) * share;
    const double doubt = 8 * std::sqrt(needed);
    if (found > needed + doubt) return;
    // A small space is counted to the end, for an exact figure.
    if (found < needed - doubt && found >= 30 && size > static_cast<double>(patience_) / 10) {
      refuse("only about " + std::to_string(static_cast<std::int64_t>(found / share)) +
             " different");
    }
  }
}

std::string Series::kind() const {
  const std::string level = options_.level ? std::string(name(*options_.level)) : "solvable";
  if (!is_solvable_) return "impossible puzzles";
  if (!options_.needs_fractions) return level + " puzzles";
  return level + " puzzles that need " + (*options_.needs_fractions ? "" : "no ") + "fractions";
}

void Series::refuse(const std::string& amount) const {
  throw InputError(std::string("the deck, targets") +
                   (source_.excluded.empty() ? " and rules" : ", rules and exclusions") +
                   " leave " + amount + " " + kind());
}

void Series::refuse_as_rare() const {
  throw InputError(kind() + " are too rare with this deck, targets and rules: there was none in " +
                   std::to_string(patience_) + " tries");
}

}  // namespace make24::dealing
