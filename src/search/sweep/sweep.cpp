// Forward tables of whole numbers for all sub-hands, and then the last step straight into a bitset.

#include "search/sweep/sweep.hpp"

#include <algorithm>
#include <iterator>

namespace make24 {

using scans::Bounds;

// The last steps between the tables of two parts.
struct Sweep::Split {
  const WholeTable& large;
  const WholeTable& small;
  Junction steps;
  bool is_even;

  // If the sides are of one size, either can be the one that is not a sum, so both can.
  scans::Rising summands() const { return is_even ? large.addends : large.values; }

  scans::Sums sums() const {
    return {steps.allows(x_plus_y), steps.allows(x_minus_y), steps.allows(y_minus_x)};
  }

  // Calls scan(how) for each scan of products, where how(out) runs it.
  template <class Scan>
  void scan_products(Bounds bounds, const Scan& scan) const {
    const scans::Rising xs = large.values;
    for (const scans::Factor& v : small.factors) {
      if (steps.allows(x_times_y)) {
        scan([&](std::uint32_t* out) { return scans::multiply(v.value, xs, bounds, out); });
      }
      if (steps.allows(x_over_y)) {
        scan([&](std::uint32_t* out) { return scans::divide(xs, v, bounds, out); });
      }
    }
    if (!steps.allows(y_over_x)) return;
    // No factor can move out of a product that is divided, as in 6 * 10 / 15.
    for (auto v = small.values.rbegin(); v != small.values.rend() && *v >= bounds.least; ++v) {
      scan([&](std::uint32_t* out) { return scans::divide_by(*v, xs, bounds, out); });
    }
  }
};

namespace {

// Runs scans into a buffer, and hands the results to `take` whenever it might run full.
template <class Take>
class Scanner {
 public:
  Scanner(WholeList& buffer, std::size_t list_size, Meter& meter, const Take& take)
      : meter_(meter), take_(take) {
    const std::size_t most_of_one_scan = 2 * list_size + 2;
    constexpr std::size_t batch = 2048;
    if (buffer.size() < batch + most_of_one_scan) buffer.resize(2 * (batch + most_of_one_scan));
    first_ = buffer.data();
    end_ = first_;
    full_ = first_ + batch;
  }

  template <class How>
  void operator()(const How& how) const {
    end_ = how(end_);
    if (end_ >= full_) flush();
  }

  void flush() const {
    meter_.spend(3 * static_cast<std::size_t>(end_ - first_));
    take_(std::span<const std::uint32_t>(first_, end_));
    end_ = first_;
  }

 private:
  Meter& meter_;
  const Take& take_;
  std::uint32_t* first_;
  std::uint32_t* full_;
  mutable std::uint32_t* end_;
};

}  // namespace

class Sweep::Builder {
 public:
  Builder(Sweep& sweep, const SubHands& hands, std::span<const std::size_t> kinds, Meter& meter)
      : sweep_(sweep), hands_(hands), kinds_(kinds), meter_(meter) {
    sweep.of_sub_hands_.assign(hands.count(), nullptr);
    sweep.of_sub_hands_[0] = &sweep.tables_.root();
  }

  const WholeTable& table(Mask mask) {
    const WholeTable*& known = sweep_.of_sub_hands_[hands_.index(mask)];
    if (known == nullptr) known = &find(mask);
    return *known;
  }

  Split split(Mask large, Mask small, const Junction& steps) {
    const bool is_even = (steps.regrouped & sum) != 0 && leaf_count(large) == leaf_count(small);
    return {table(large), table(small), steps, is_even};
  }

 private:
  const WholeTable& find(Mask mask) {
    const Mask last = std::bit_floor(mask);
    const std::size_t kind = kinds_[hands_.position(last)];
    return table(mask ^ last).children[kind].get([&] { return build(mask); });
  }

  std::unique_ptr<WholeTable> build(Mask mask) {
    const int cards = leaf_count(mask);
    const std::size_t kinds = cards + 1 == hands_.size() ? 0 : sweep_.tables_.kinds();
    auto built = std::make_unique<WholeTable>(kinds, sweep_.tables_.memory());
    Collector& collector = sweep_.collector_;
    // The smaller tables come first, as building them takes the same collector.
    const std::uint64_t pairs = look_over_splits(mask, *built);
    collector.expect(pairs);

    const bool can_be_smaller = 2 * cards <= hands_.size();
    const bool regroups = can_be_smaller && cards > 1 && regroups_freely(hands_.rules());
    WholeList sums = built->values;
    WholeList products = built->values;
    if (cards == 1) {
      const auto card = static_cast<std::uint32_t>(hands_.card(mask).to_int64().value_or(0));
      collector.add({&card, 1});
    } else if (regroups) {
      collect(mask, sum);
      sums = collector.take();
      collect(mask, product);
      products = collector.take();
      collector.add(sums);
      collector.add(products);
    } else {
      collect(mask, sum | product);
    }
    fill_window(mask, *built);
    built->values = collector.take();
    if (can_be_smaller) sort_by_kind(sums, products, *built);
    ++tables_built_;
    meter_.set_progress(tables_built_ / static_cast<double>(hands_.count()));
    return built;
  }

  // Returns how many pairs of values the last steps join.
  std::uint64_t look_over_splits(Mask mask, WholeTable& built) {
    const bool is_cut = sweep_.tables_.largest_useful(leaf_count(mask)) > scans::largest_value;
    std::uint64_t pairs = 0;
    hands_.any_split(mask, [&](Mask large, Mask small, const Junction&) {
      const WholeTable& xs = table(large);
      const WholeTable& vs = table(small);
      pairs += std::uint64_t{xs.values.size()} * vs.values.size();
      built.is_complete = built.is_complete && xs.is_complete && vs.is_complete;
      if (is_cut && !xs.values.empty() && !vs.values.empty()) {
        const Weight heaviest = weight_of_step(xs.values.back() + 1, vs.values.back() + 1);
        built.is_complete = built.is_complete && heaviest <= scans::largest_value;
      }
      return false;
    });
    if (hands_.rules().subset) {
      hands_.any_card(mask, [&](Mask card) {
        built.is_complete = table(mask ^ card).is_complete && built.is_complete;
        return false;
      });
    }
    return pairs;
  }

  void collect(Mask mask, unsigned kinds) {
    const Weight useful = sweep_.tables_.largest_useful(leaf_count(mask));
    const Bounds bounds{0,
                        static_cast<std::uint32_t>(std::min<Weight>(useful, scans::largest_value))};
    const auto take = [&](std::span<const std::uint32_t> values) { sweep_.collector_.add(values); };
    hands_.any_split(mask, [&](Mask large, Mask small, const Junction& steps) {
      const Split sides = split(large, small, steps);
      const Scanner scan(sweep_.results_, sides.large.values.size(), meter_, take);
      if ((kinds & sum) != 0 && steps.only(sum).forms != 0) {
        for (const std::uint32_t v : sides.small.addends) {
          scan([&](auto* out) {
            return scans::add(v, sides.summands(), sides.sums(), bounds, out);
          });
        }
      }
      if ((kinds & product) != 0) sides.scan_products(bounds, scan);
      scan.flush();
      return false;
    });
  }

  // Where cards may be left out, this also drops the values that parts of the sub-hand make.
  void fill_window(Mask mask, WholeTable& built) {
    const std::span<std::uint64_t> words = sweep_.collector_.low_words();
    std::array<std::uint64_t, Window::Half::extent> known{};
    if (hands_.rules().subset) {
      hands_.any_card(mask, [&](Mask card) {
        const WholeTable& part = table(mask ^ card);
        const Window::Half of_part = part.window.upper_half();
        for (std::size_t index = 0; index < known.size(); ++index) known[index] |= of_part[index];
        const std::uint32_t* const end = part.values.data() + part.values.size();
        const auto* const past_window = std::lower_bound(part.values.data(), end, Window::reach);
        sweep_.collector_.drop_some({past_window, end});
        return false;
      });
    }
    for (std::size_t index = 0; index < known.size(); ++index) {
      words[index] &= ~known[index];
      known[index] |= words[index];
    }
    built.window.add(known);
  }

  // See kinds_that_regroup() in parts/sub_hands.cpp.
  void sort_by_kind(const WholeList& sums, const WholeList& products, WholeTable& built) const {
    // Where cards may be left out, x + 0, x * 0 and x * 1 only waste them.
    const bool may_leave = hands_.rules().subset;
    for (const std::uint32_t value : built.values) {
      const bool is_sum = std::binary_search(sums.begin(), sums.end(), value);
      const bool is_product = std::binary_search(products.begin(), products.end(), value);
      if (!is_sum && !(may_leave && value == 0)) built.addends.push_back(value);
      if (!is_product && !(may_leave && value <= 1)) built.factors.emplace_back(value);
    }
  }

  Sweep& sweep_;
  const SubHands& hands_;
  std::span<const std::size_t> kinds_;
  Meter& meter_;
  int tables_built_ = 0;
};

// Marks the results of a hand's last steps. Only the words from the lowest open target on are
// worked on.
class Sweep::Marker {
 public:
  Marker(Marks& marks, WholeList& buffer, Meter& meter)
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
  Marker(const Marker&) = delete;
  ~Marker() { all_words_.back() &= ~padding_; }

  bool is_done() const { return open_.empty(); }
  bool fits_window() const { return largest_shift() >= 0; }

  void mark_table(const WholeTable& table) {
    if (fits_window()) {
      table.window.copy(first_, first_, open_);
    } else {
      const std::uint32_t* const end = table.values.data() + table.values.size();
      const auto* const from = std::lower_bound(table.values.data(), end, first_);
      mark({from, std::upper_bound(from, end, last_)});
    }
    pass_full_words();
  }

  void mark_split(const Split& sides) {
    const auto least = static_cast<std::uint32_t>(first_ + std::countr_one(open_[0]));
    const Bounds bounds{least, static_cast<std::uint32_t>(last_)};
    const auto take = [&](std::span<const std::uint32_t> values) { mark(values); };
    const Scanner scan(buffer_, sides.large.values.size(), meter_, take);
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
    meter_.spend(sides.small.values.size() * sides.large.values.size() / 4);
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

Sweep::Sweep(const SweepTables& tables)
    : tables_(tables),
      of_sub_hands_(tables.memory()),
      results_(tables.memory()),
      collector_(tables.memory()) {}

bool Sweep::takes(std::span<const Number> cards, Range range) {
  const auto fits = [](std::int64_t value) { return value >= 0 && value <= scans::largest_value; };
  const auto fits_card = [&](const Number& card) { return fits(card.to_int64().value_or(-1)); };
  if (cards.size() < 2 || !std::all_of(cards.begin(), cards.end(), fits_card)) return false;
  return fits(range.first) && fits(range.last);
}

bool Sweep::mark(const SubHands& hands, std::span<const std::size_t> kinds, Marks& marks,
                 Meter& meter) {
  meter.note_use("sweep");
  Builder builder(*this, hands, kinds, meter);
  Marker marker(marks, results_, meter);
  bool is_complete = true;
  // The windows of the largest sub-hands hold all that the smaller ones make.
  const int fewest = marker.fits_window() ? hands.size() - 1 : 1;
  for (int cards = fewest; hands.rules().subset && cards < hands.size(); ++cards) {
    hands.any_of_size(cards, [&](Mask mask) {
      if (marker.is_done()) return true;
      const WholeTable& table = builder.table(mask);
      is_complete = is_complete && table.is_complete;
      marker.mark_table(table);
      return false;
    });
  }
  // The splits with one card apart come first. They make most targets, above all the low ones.
  hands.any_split(hands.all(), [&](Mask large, Mask small, const Junction& steps) {
    if (marker.is_done()) return true;
    const Split sides = builder.split(large, small, steps);
    is_complete = is_complete && sides.large.is_complete && sides.small.is_complete;
    marker.mark_split(sides);
    return false;
  });
  return is_complete || marker.is_done();
}

bool sweep_hand(std::span<const Number> cards, const Rules& rules, Marks& marks, Meter& meter) {
  assert(Sweep::takes(cards, marks.range()));
  std::array<std::size_t, max_numbers> kinds{};
  for (std::size_t card = 0; card < cards.size(); ++card) {
    kinds[card] = std::find(cards.begin(), cards.end(), cards[card]) - cards.begin();
  }
  const SweepTables tables(cards.size(), cards, rules, marks.range(), meter);
  return Sweep(tables).mark(SubHands(cards, rules), kinds, marks, meter);
}

}  // namespace make24
