#pragma once

#include <algorithm>

#include "search/parts/marks.hpp"
#include "search/sweep/split.hpp"

namespace make24 {

// Marks the results of a hand's last steps. Only the words from the lowest open target on are
// worked on.
class SweepMarker {
 public:
  SweepMarker(Marks& marks, WholeList& buffer, Meter& meter)
      : all_words_(marks.words()),
        open_(marks.words()),
        first_(marks.range().first),
        last_(marks.range().last),
        padding_(~0ULL << 1 << (marks.range().size() - 1) % 64),
        buffer_(buffer),
        meter_(meter) {
    // The bits past the range count as marked until the end.
    all_words_.back() |= padding_;
    pass_full_words();
  }
  SweepMarker(const SweepMarker&) = delete;
  ~SweepMarker() { all_words_.back() &= ~padding_; }

  bool is_done() const { return open_.empty(); }
  bool fits_window() const { return largest_shift() >= 0; }

  void mark_table(const WholeTable& table) {
    // Its splits come next, and a table that hands share has long left the cache.
    constexpr std::size_t most_fetched = 512;
    for (std::size_t at = 0; at < std::min(table.values.size(), most_fetched); at += 16) {
      __builtin_prefetch(&table.values[at]);
    }
    if (fits_window()) {
      table.window.copy(first_, first_, open_);
    } else {
      const std::uint32_t* const end = table.values.data() + table.values.size();
      const auto* const from = std::lower_bound(table.values.data(), end, first_);
      mark({from, std::upper_bound(from, end, last_)});
    }
    pass_full_words();
  }

  void mark_split(const SweepSplit& sides) {
    const auto least = static_cast<std::uint32_t>(first_ + std::countr_one(open_[0]));
    const scans::Bounds bounds{least, static_cast<std::uint32_t>(last_)};
    const auto take = [&](std::span<const std::uint32_t> values) { mark(values); };
    Scanner scan(buffer_, sides.large.values.size(), meter_, take);
    const scans::Sums sums = sides.sums();
    const bool may_shift = sums.plus && sums.x_minus_v && sums.v_minus_x;
    for (const std::uint32_t v : sides.small.addends) {
      if (may_shift && v <= largest_shift()) {
        sides.large.window.copy(first_ - v, first_ + v, open_);
      } else {
        scan([&](auto* out) { return scans::add(v, sides.summands(), sums, bounds, out); });
      }
    }
    sides.scan_products(bounds, scan);
    scan.flush();
    meter_.spend(20 * sides.small.addends.size());
    pass_full_words();
  }

 private:
  std::int64_t largest_shift() const { return Window::reach - first_ - 64 * std::ssize(open_); }

  void mark(std::span<const std::uint32_t> values) {
    for (const std::uint32_t value : values) {
      const auto offset = static_cast<std::size_t>(value - first_);
      open_[offset / 64] |= 1ULL << offset % 64;
    }
  }

  void pass_full_words() {
    while (!open_.empty() && open_[0] == ~0ULL) {
      open_ = open_.subspan(1);
      first_ += 64;
    }
  }

  std::span<std::uint64_t> all_words_;
  std::span<std::uint64_t> open_;
  std::int64_t first_;  // The target of the first open word.
  std::int64_t last_;
  std::uint64_t padding_;
  WholeList& buffer_;
  Meter& meter_;
};

}  // namespace make24
