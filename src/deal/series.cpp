#include "deal/series.hpp"

#include <algorithm>

namespace make24::dealing {
namespace {

// Threads that work on nearby indexes find them all among this many.
constexpr std::size_t remembered = 1 << 16;

void shuffle(std::vector<Number>& cards, Random random) {
  for (std::size_t count = cards.size(); count > 1; --count) {
    std::swap(cards[count - 1], cards[static_cast<std::size_t>(random.below(count))]);
  }
}

}  // namespace

std::vector<Pool> pools_of(const Source& source, bool is_solvable) {
  std::vector<Pool> pools;
  const Range sizes = source.hand_sizes();
  for (auto cards = static_cast<int>(sizes.first); cards <= sizes.last; ++cards) {
    pools.emplace_back(source, cards, is_solvable);
  }
  return pools;
}

Series::Series(const Source& source, bool is_solvable)
    : source_(source),
      options_(source.options),
      is_solvable_(is_solvable),
      pools_(pools_of(source, is_solvable)) {}

Dealt Series::at(std::int64_t index, std::int64_t wanted, Meter& meter) const {
  return options_.unique ? pick(index, wanted, meter) : draw(index, meter);
}

const Band* Series::band(Meter& meter) const {
  if (!is_solvable_ || !options_.percentile) return nullptr;
  const std::lock_guard lock(facts_mutex_);
  if (!band_) band_.emplace(source_, meter);
  return &*band_;
}

// Nothing if a look through the pool finds that there is something to draw.
std::optional<Shortage> Series::lack_of(const Pool& pool, Meter& meter) const {
  const std::lock_guard lock(facts_mutex_);
  if (const auto known = lacks_.find(&pool); known != lacks_.end()) return known->second;
  std::optional<Shortage> lack;
  try {
    Dealt scratch;
    Scan({&pool, 1}, options_.seed).find_next(scratch, meter);
  } catch (const Shortage& shortage) {
    lack = shortage;
  }
  lacks_[&pool] = lack;
  return lack;
}

const Pool& Series::draw_pool(Random& random, Meter& meter) const {
  if (pools_.size() == 1) return pools_[0];
  std::vector<const Pool*> open;
  open.reserve(pools_.size());
  for (const Pool& pool : pools_) open.push_back(&pool);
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
    const Pool& pool = draw_pool(random, meter);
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

void Series::Walk::find_next(Dealt& dealt, Meter& meter) {
  latest.push_back(scan.find_next(dealt, meter));
  if (latest.size() > remembered) latest.pop_front();
}

// The walk, started anew if it no longer remembers that index. The caller holds the lock.
Series::Walk& Series::walk_for(std::int64_t index, Meter& meter) const {
  if (!walk_ || index < walk_->scan.found() - std::ssize(walk_->latest)) {
    walk_ = Walk{Scan(pools_, options_.seed, band(meter))};
  }
  return *walk_;
}

// Takes those that suit in the order of a shuffle of the whole space.
Dealt Series::pick(std::int64_t index, std::int64_t wanted, Meter& meter) const {
  Dealt dealt;
  std::unique_lock lock(walk_mutex_);
  Walk& walk = walk_for(index, meter);
  const bool was_found_before = index < walk.scan.found();
  while (walk.scan.found() <= index) {
    if (walk.scan.found() < index) walk.scan.refuse_if_surely_below(wanted);
    walk.find_next(dealt, meter);
  }
  const auto later_finds = static_cast<std::size_t>(walk.scan.found() - 1 - index);
  const Scan::Find find = walk.latest[walk.latest.size() - 1 - later_finds];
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
  Walk& walk = *metered(budget, [&](Meter& meter) { return &walk_for(count, meter); });
  Dealt scratch;
  while (walk.scan.least() < count) {
    walk.scan.refuse_if_surely_below(count);
    metered(budget, [&](Meter& meter) {
      meter.check_cancelled();
      walk.find_next(scratch, meter);
    });
  }
}

}  // namespace make24::dealing
