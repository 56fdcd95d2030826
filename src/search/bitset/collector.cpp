#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "search/bitset/sweep.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace make24 {

// Every step of one number y with a list is x -> rotr(x * times + plus, twos), modulo 2^32.
//
//     x + y, x - y, y - x   A negative result wraps to 2^31 or more, and is not kept.
//     x * y                 The list is cut short before a product could wrap.
//     x / y                 y is odd * 2^twos, and times is the inverse of that odd number. This
//                           takes each multiple of y to its quotient. It permutes the 32-bit
//                           numbers, so all others land above 2^32 / y, and are not kept.
struct LinearStep {
  std::uint32_t times;
  std::uint32_t plus;
  int twos;
  std::int64_t least = 0;  // The results to keep.
  std::int64_t most = INT32_MAX;
};

namespace {

// Both write the results for the xs up to `most_x`, and return their end. They may write up to
// eight more, to be ignored: to store first and count after needs no branch.
std::uint32_t* scan_singly(Rising xs, std::uint32_t most_x, LinearStep how, std::uint32_t* out) {
  for (std::size_t at = 0; at < xs.size() && xs[at] <= most_x; ++at) {
    *out = std::rotr(xs[at] * how.times + how.plus, how.twos);
    out += int{*out >= how.least} & int{*out <= how.most};
  }
  return out;
}

#ifdef __x86_64__
MAKE24_WIDE std::uint32_t* scan_by_lanes(Rising xs, std::uint32_t most_x, const LinearStep& how,
                                         std::uint32_t* out) {
  using Lanes [[gnu::vector_size(32)]] = std::uint32_t;
  // For each set of lanes, their numbers in four bits each.
  static constexpr auto orders = [] {
    std::array<std::uint32_t, 256> all{};
    for (unsigned set = 1; set < 256; ++set)
      all[set] = all[set & (set - 1)] << 4 | std::countr_zero(set);
    return all;
  }();
  const Lanes lane{0, 1, 2, 3, 4, 5, 6, 7};
  const auto [times, plus, twos, least, most] = how;
  for (std::size_t at = 0; at < xs.size() && xs[at] <= most_x; at += 8) {
    const auto is_there = lane < static_cast<std::uint32_t>(xs.size() - at);
    const auto x = (Lanes)_mm256_maskload_epi32((const int*)&xs[at], (__m256i)is_there);
    const Lanes result = (x * times + plus) >> twos | (x * times + plus) << (32 - twos) % 32;
    const Lanes offset = result - static_cast<std::uint32_t>(least);
    const auto is_wanted = (x <= most_x) & (offset <= static_cast<std::uint32_t>(most - least));
    const unsigned kept = _mm256_movemask_ps((__m256)(is_there & is_wanted));
    const auto order = (__m256i)((Lanes{} + orders[kept]) >> 4 * lane);
    _mm256_storeu_si256((__m256i*)out, _mm256_permutevar8x32_epi32((__m256i)result, order));
    out += std::popcount(kept);
  }
  return out;
}
#else
constexpr auto scan_by_lanes = scan_singly;
#endif

// Adds to `out` the bits of `words` from `low` on, and those from `high` on.
MAKE24_KERNEL void copy_bits(const std::uint64_t* words, unsigned low, unsigned high,
                             std::uint64_t* __restrict out, std::size_t count) {
  const auto from = [&](unsigned bit, std::size_t at) {
    return words[bit / 64 + at] >> bit % 64 | words[bit / 64 + at + 1] << 1 << (63 - bit % 64);
  };
  for (std::size_t at = 0; at < count; ++at) out[at] |= from(low, at) | from(high, at);
}

MAKE24_WIDE void run_wide(const auto& kernel) { kernel(); }
void run_with(Width width, const auto& kernel) { runs_wide(width) ? run_wide(kernel) : kernel(); }

// The list without most of the values below `least`.
Rising roughly_from(Rising xs, std::int64_t least) {
  constexpr std::size_t stride = 16;
  if (xs.size() <= 3 * stride || xs[0] >= least) return xs;
  std::size_t first = 0;
  std::size_t length = xs.size();
  for (; length > 32 * stride; length -= length / 2) {
    first += xs[first + length / 2] < least ? length / 2 : 0;
  }
  // These loads do not wait for each other, and a table that hands share has long left the cache.
  const Rising near = xs.subspan(first, length);
  for (std::size_t at = stride; at < length; at += stride) first += near[at] < least ? stride : 0;
  return xs.subspan(first);
}

}  // namespace

void Window::draw_mirror() {
  for (std::size_t index = 0; index < mirror; ++index) {
    std::uint64_t bits = __builtin_bswap64(words[mirror + index]);
    bits = (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
    bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
    bits = (bits & 0x0F0F0F0F0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0F);
    words[mirror - index - 1] |= bits << 1;
    words[mirror - index] |= bits >> 63;
  }
}

Collector::Collector(std::span<std::uint64_t> words, std::int64_t first, std::int64_t last,
                     Scratch& scratch, Meter& meter)
    : open_(words), first_(first), least_(first), most_(last), scratch_(scratch), meter_(meter) {
  assert(first <= last && last <= INT32_MAX);
  const auto last_bit = static_cast<std::size_t>(last - first);
  if (last_bit / 64 >= words.size()) return;
  open_ = words.first(last_bit / 64 + 1);
  last_word_ = &open_.back();
  padding_ = ~*last_word_ & ~0ULL << 1 << last_bit % 64;
  *last_word_ |= padding_;
}

Collector::~Collector() {
  if (last_word_ != nullptr) *last_word_ &= ~padding_;
}

void Collector::add_table(const WholeTable& table) {
  const std::int64_t least = shift(table.window, 0);
  scan(table.values, least, most_, {1, 0, 0, least});
  flush();
}

// Sums come first, since they are cheap and narrow what is open.
void Collector::add_steps(std::span<const SweepSplit> splits, unsigned kinds, bool may_leave) {
  for (const SweepSplit& split : splits) {
    __builtin_prefetch(split.large->values.data());
    __builtin_prefetch(split.large->window.words.data() + split.large->window.mirror);
  }
  run_with(
      scratch_.width, [&]() __attribute__((always_inline)) {
        flush();
        for (const SweepSplit& split : splits) {
          if ((kinds & sum) != 0 && !is_full()) add_sums(split);
        }
        for (const SweepSplit& split : splits) {
          // Where cards may be left out, x * 0 and x * 1 only waste them.
          if ((kinds & product) != 0 && !is_full()) add_products(split, may_leave ? 2 : 0);
        }
        flush();
      });
}

// A term can move from a sum to the other operand, and the steps stay whole and not negative. So y
// need not be a sum: its smaller term could be y instead. For the same reason x need not be a sum
// if its smaller term would have fewer cards than y.
MAKE24_KERNEL void Collector::add_sums(const SweepSplit& split) {
  const Rising xs = split.is_near_even ? split.large->addends() : split.large->values;
  const bool adds = split.steps.allows(x_plus_y);
  const bool takes_y = split.steps.allows(x_minus_y);
  const bool takes_x = split.steps.allows(y_minus_x);
  const std::size_t words = std::min(open_.size(), split.large->window.words.size());
  const bool shifts = adds && takes_y && takes_x && words <= 32 + 4 * xs.size();
  for (const std::uint32_t y : split.small->addends()) {
    const std::int64_t least = shifts ? shift(split.large->window, y) : least_;
    if (least > most_) continue;
    if (adds) scan(xs, least - y, most_ - y, {1, y, 0, least});
    if (takes_y) scan(xs, least + y, most_ + y, {1, 0 - y, 0, least});
    if (takes_x) scan(xs, y - most_, y - least, {UINT32_MAX, y, 0, least});
  }
  flush();
}

// Likewise a factor can move out of a product that multiplies or divides. But none can move out of
// one that is divided, as in 6 * 10 / 15.
MAKE24_KERNEL void Collector::add_products(const SweepSplit& split, std::uint32_t least_factor) {
  const Rising xs = split.large->values;
  const Rising ys = split.small->values;
  if (xs.empty() || ys.empty()) return;
  const Rising multiplied = split.is_near_even ? split.large->factors() : xs;
  for (const std::uint32_t y : split.small->factors()) {
    if (y < least_factor) continue;
    if (split.steps.allows(x_times_y) && std::int64_t{xs.back()} * y >= least_) {
      const auto over_y = [&](std::int64_t value) { return static_cast<std::uint32_t>(value) / y; };
      scan(multiplied, y == 0 ? 0 : over_y(least_), y == 0 ? xs.back() : over_y(most_), {y, 0, 0});
    }
    if (split.steps.allows(x_over_y) && y != 0) divide(xs, y);
  }
  if (!split.steps.allows(y_over_x) || ys.back() < least_) return;
  for (const std::uint32_t x : split.large->factors()) {
    if (x == 0 || x < least_factor) continue;
    divide(ys, x);
    // A larger divisor gives too little, or else only the 0 that this one gave.
    if (x * std::max<std::int64_t>(least_, 1) >= ys.back()) break;
  }
}

MAKE24_KERNEL void Collector::divide(Rising dividends, std::uint32_t divisor) {
  if (dividends.back() < least_ * divisor) return;
  // An odd number is its own inverse to three bits, and each of Newton's steps doubles that.
  const int twos = std::countr_zero(divisor);
  std::uint32_t inverse = divisor >> twos;
  for (int step = 0; step < 4; ++step) inverse *= 2 - (divisor >> twos) * inverse;
  scan(dividends, least_ * divisor, most_ * divisor, {inverse, 0, twos, 0, UINT32_MAX / divisor});
}

// Adds x + by and |x - by|, as far up as the window allows. Returns where it stopped.
MAKE24_KERNEL std::int64_t Collector::shift(const Window& window, std::int64_t by) {
  const auto count = std::min<std::int64_t>((window.reach() - by - first_) / 64, std::ssize(open_));
  const std::int64_t margin = std::int64_t{64} * window.mirror;
  if (by >= margin || count <= 0) return least_;
  meter_.spend(static_cast<std::size_t>(5 + count / 4));
  copy_bits(window.words.data(), margin + first_ - by, margin + first_ + by, open_.data(), count);
  return first_ + 64 * count;
}

// Keeps the results of the xs from `least_x` to `most_x`. No lower x may have one that is wanted.
MAKE24_KERNEL void Collector::scan(Rising xs, std::int64_t least_x, std::int64_t most_x,
                                   LinearStep how) {
  constexpr std::size_t batch = 256;
  how.least = std::max(how.least, least_);
  how.most = std::min(how.most, most_);
  if (how.least > how.most || xs.empty() || xs.back() < least_x || xs.front() > most_x) return;
  xs = roughly_from(xs, least_x);
  meter_.spend(10 + xs.size() / 8);
  const std::size_t room = batch + xs.size() + 8;
  if (scratch_.results.size() < room) scratch_.results.resize(room + room / 2);
  const auto limit = static_cast<std::uint32_t>(std::min<std::int64_t>(most_x, INT32_MAX));
  std::uint32_t* const out = &scratch_.results[waiting_];
  waiting_ += (runs_wide(scratch_.width) ? scan_by_lanes(xs, limit, how, out)
                                         : scan_singly(xs, limit, how, out)) -
              out;
  if (waiting_ >= batch) flush();
}

void Collector::flush() {
  meter_.spend(waiting_);
  // Neighbours share a byte less often than a word, and each must wait for the one before.
  auto* const bytes = reinterpret_cast<unsigned char*>(open_.data());
  constexpr std::size_t turn = std::endian::native == std::endian::little ? 0 : 7;
  static constexpr unsigned char bits[] = {1, 2, 4, 8, 16, 32, 64, 128};
  const std::size_t size = 8 * open_.size();
  const auto first = static_cast<std::uint32_t>(first_);
  for (const std::uint32_t value : Rising(scratch_.results.data(), std::exchange(waiting_, 0))) {
    const std::size_t offset = value - first;
    if (offset / 8 < size) [[likely]] {
      bytes[offset / 8 ^ turn] |= bits[offset % 8];
    } else {
      scratch_.beyond.push_back(value);
    }
  }
  for (; !open_.empty() && open_.front() == ~0ULL; first_ += 64) open_ = open_.subspan(1);
  least_ = first_ + (open_.empty() ? 0 : std::countr_one(open_.front()));
  if (last_word_ == nullptr || open_.empty()) return;
  while (open_.back() == ~0ULL) open_ = open_.first(open_.size() - 1);
  most_ = first_ + 64 * std::int64_t{std::ssize(open_)} - 1 - std::countl_one(open_.back());
}

WholeList take_values(std::span<std::uint64_t> words, Collector::Scratch& scratch) {
  WholeList& beyond = scratch.beyond;
  std::sort(beyond.begin(), beyond.end());
  beyond.erase(std::unique(beyond.begin(), beyond.end()), beyond.end());
  WholeList values(beyond.get_allocator());
  // A branch on each word, or on each bit, would often be mispredicted. So it first lists the words
  // that have any bit, and then takes four bits at a time, whether or not there are so many.
  run_with(
      scratch.width, [&]() __attribute__((always_inline)) {
        if (scratch.results.size() < words.size()) scratch.results.resize(words.size());
        std::uint32_t* used = scratch.results.data();
        std::size_t count = 0;
        for (std::uint32_t index = 0; index < words.size(); ++index) {
          *used = index;
          used += words[index] != 0 ? 1 : 0;
          count += std::popcount(words[index]);
        }
        values.resize(count + beyond.size() + 4);
        std::uint32_t* next = values.data();
        for (const std::uint32_t index : Rising(scratch.results.data(), used)) {
          std::uint64_t word = std::exchange(words[index], 0);
          std::uint32_t* const end = next + std::popcount(word);
          for (; next < end; next += 4) {
            for (int bit = 0; bit < 4; ++bit, word &= word - 1)
              next[bit] = 64 * index + std::countr_zero(word);
          }
          next = end;
        }
        values.resize(std::copy(beyond.begin(), beyond.end(), next) - values.data());
      });
  beyond.clear();
  return values;
}

}  // namespace make24
