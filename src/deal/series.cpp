#include "deal/series.hpp"

namespace make24::dealing {
namespace {

// Threads that work on nearby indexes find them all among this many.
constexpr std::size_t remembered = 1 << 16;

void shuffle(std::vector<Number>& cards, Random random) {
  for (std::size_t count = cards.size(); count > 1; --count) {
    std::swap(cards[count - 1], cards[static_cast<std::size_t>(random.below(count))]);
  }
}

Band band_of(std::vector<Standing> ranks, Range percentile) {
  std::sort(ranks.begin(), ranks.end());
  const std::int64_t size = std::ssize(ranks);
  // Rounding both ends up makes neighbouring bands share out the puzzles.
  std::int64_t first = (percentile.first * size + 99) / 100;
  std::int64_t end = (percentile.last * size + 99) / 100;
  // A band narrower than one puzzle gets the puzzle that it falls on.
  if (first == end) --first;
  // A sample may hold a puzzle more than once, and its copies must not close the band.
  while (end < size && !(ranks[first] < ranks[end])) ++end;
  Band band;
  if (first > 0) band.lowest = ranks[first];
  if (end < size) band.beyond = ranks[end];
  return band;
}

}  // namespace

Series::Series(const Source& source, bool is_solvable)
    : source_(source), options_(source.options), is_solvable_(is_solvable) {
  for (int cards = options_.deck.cards.least; cards <= options_.deck.cards.most; ++cards) {
    pools_.emplace_back(source, cards, is_solvable);
  }
}

Dealt Series::at(std::int64_t index, std::int64_t wanted, Meter& meter) const {
  return options_.unique ? pick(index, wanted, meter) : draw(index, meter);
}

// Rates the puzzles that the other options leave: all, or a sample that is the same for every seed.
// Throws Shortage if there are none.
std::vector<Standing> Series::sample(Meter& meter) const {
  constexpr std::int64_t least_sample = 40;
  const Effort effort = effort_for(options_.deck.cards.most, options_.rules);
  const Count too_many = effort.whole_space + 1;
  Count candidates = 0;
  for (const PuzzlePool& pool : pools_) {
    candidates += std::min(pool.space().size().value_or(too_many), too_many);
  }
  const bool is_in_full = candidates < too_many;
  Source unranked = source_;
  unranked.options.percentile.reset();
  unranked.options.seed = 0x70657263656e74;  // Any that users are unlikely to pick.
  if (is_in_full) unranked.options.unique = true;
  const Series series(unranked, true);

  std::vector<Standing> ranks;
  std::int64_t tries = 0;
  const auto is_enough = [&] {
    if (is_in_full) return false;
    const std::int64_t size = std::ssize(ranks);
    return size >= effort.sample || (tries >= effort.sample_tries && size >= least_sample);
  };
  try {
    while (!is_enough()) {
      Dealt dealt = series.at(std::ssize(ranks), std::ssize(ranks) + 1, meter);
      ranks.push_back(standing_of(dealt, meter));
      tries += dealt.tries;
    }
  } catch (const Shortage&) {
    if (ranks.empty()) throw;
  }
  return ranks;
}

const Band* Series::band(Meter& meter) const {
  if (!is_solvable_ || !options_.percentile) return nullptr;
  const std::lock_guard lock(facts_mutex_);
  if (!band_) band_ = band_of(sample(meter), *options_.percentile);
  return &*band_;
}

// Nothing if a look through the pool finds that there is something to draw.
std::optional<Shortage> Series::lack_of(const PuzzlePool& pool, Meter& meter) const {
  const std::lock_guard lock(facts_mutex_);
  if (const auto known = lacks_.find(&pool); known != lacks_.end()) return known->second;
  std::optional<Shortage> lack;
  try {
    Dealt scratch;
    PoolScan({&pool, 1}, options_.seed).find_next(scratch, meter);
  } catch (const Shortage& shortage) {
    lack = shortage;
  }
  lacks_[&pool] = lack;
  return lack;
}

const PuzzlePool& Series::draw_pool(Random& random, Meter& meter) const {
  if (pools_.size() == 1) return pools_[0];
  std::vector<const PuzzlePool*> open;
  open.reserve(pools_.size());
  for (const PuzzlePool& pool : pools_) open.push_back(&pool);
  Shortage total;
  while (!open.empty()) {
    const auto drawn = open.begin() + static_cast<std::ptrdiff_t>(random.below(open.size()));
    const std::optional<Shortage> lack = lack_of(**drawn, meter);
    if (!lack) return **drawn;
    total.tries += lack->tries;
    open.erase(drawn);
  }
  if (total.tries > 0) total.certainty = Shortage::Certainty::sample;
  throw total;
}

// Each index has a random stream of its own, and draws until a puzzle suits.
Dealt Series::draw(std::int64_t index, Meter& meter) const {
  const Band* const within = band(meter);
  Random random(options_.seed, Random::Purpose::draw,
                2 * static_cast<std::uint64_t>(index) + is_solvable_);
  Dealt dealt;
  do {
    const PuzzlePool& pool = draw_pool(random, meter);
    const Count patience = pool.patience();
    const Count doubtful = std::min(pool.space().size().value_or(patience), patience);
    for (Count misses = 0;; ++misses) {
      pool.space().draw(random, dealt.candidate);
      if (pool.holds(dealt, meter)) break;
      if (misses != doubtful) continue;
      if (const std::optional<Shortage> lack = lack_of(pool, meter)) throw Shortage(*lack);
    }
  } while (within != nullptr && !within->holds(dealt, meter));
  // Threads that only read this do not slow each other down.
  if (!has_dealt_) has_dealt_ = true;
  return dealt;
}

// Starts the walk anew if it no longer remembers that index. The caller holds the lock.
void Series::rewind_for(std::int64_t index, Meter& meter) const {
  if (walk_ && index >= walk_->found() - std::ssize(latest_finds_)) return;
  walk_ = PoolScan(pools_, options_.seed, band(meter));
  latest_finds_.clear();
}

void Series::walk_on(Dealt& dealt, Meter& meter) const {
  latest_finds_.push_back(walk_->find_next(dealt, meter));
  if (latest_finds_.size() > remembered) latest_finds_.pop_front();
}

// Takes those that suit in the order of a shuffle of the whole space.
Dealt Series::pick(std::int64_t index, std::int64_t wanted, Meter& meter) const {
  Dealt dealt;
  std::unique_lock lock(walk_mutex_);
  rewind_for(index, meter);
  const bool was_found_before = index < walk_->found();
  while (walk_->found() <= index) {
    if (walk_->found() < index) walk_->refuse_if_surely_below(wanted);
    walk_on(dealt, meter);
  }
  const auto later_finds = static_cast<std::size_t>(walk_->found() - 1 - index);
  const PoolScan::Find find = latest_finds_[latest_finds_.size() - 1 - later_finds];
  lock.unlock();
  if (was_found_before) {
    find.pool->shuffled(find.position, dealt.candidate);
    find.pool->load(dealt);
  }
  if (!options_.rules.keep_order) {
    shuffle(dealt.puzzle.numbers, Random(options_.seed, Random::Purpose::shuffle, index));
  }
  return dealt;
}

void Series::require(std::int64_t count, const Budget& budget) const {
  if (!options_.unique) {
    if (!has_dealt_) metered(budget, [&](Meter& meter) { return draw(0, meter); });
    return;
  }
  const std::lock_guard lock(walk_mutex_);
  metered(budget, [&](Meter& meter) { rewind_for(count, meter); });
  Dealt scratch;
  while (walk_->least() < count) {
    walk_->refuse_if_surely_below(count);
    metered(budget, [&](Meter& meter) {
      meter.check_cancelled();
      walk_on(scratch, meter);
    });
  }
}

Supply Series::survey(Meter& meter) const try {
  PoolScan scan(pools_, 0, band(meter));
  const std::int64_t most_tries = pools_.back().patience() / 10;
  Dealt dealt;
  while (!scan.is_over() && dealt.tries < most_tries) scan.look(dealt, meter);
  const bool is_exact = scan.is_over() && scan.shortage().certainty == Shortage::Certainty::exact;
  return {scan.least(), is_exact};
} catch (const Shortage&) {
  return {};  // There is no puzzle for the percentile to rank.
}

}  // namespace make24::dealing
