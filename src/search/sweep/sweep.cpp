// The last step of a hand joins a smaller side v and a larger side x. If that step is a sum and v
// is itself a sum, a term of v can move over to x, and the smaller side gets smaller still; so
// only the other values of v need adding. Likewise only values that are not products need
// multiplying. The exception is v / x, as in 6 * 10 / 15, where no factor can move.

#include "search/sweep/sweep.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>

#include "search/sweep/window.hpp"

namespace make24 {

// Smaller values are sorted by setting bits.
constexpr std::size_t seen_reach = 1 << 17;

// The table of a sub-hand, in a trie of rising cards. Once it is in the trie, it only gains
// children.
struct Sweep::Node {
  explicit Node(std::size_t kinds) : children(kinds) {}
  ~Node() {
    for (const std::atomic<Node*>& child : children) delete child.load();
  }

  Values values;
  Values addends;               // Of a side that can be the smaller: its values that are not sums,
  std::vector<Factor> factors;  // and those that are not products.
  std::vector<std::atomic<Node*>> children;
  Window window;
};

struct Sweep::Trie {
  explicit Trie(std::size_t kinds) : root(kinds) {}

  Node root;
  std::atomic<std::size_t> bytes = 0;
};

struct Sweep::Split {
  const Node& small;
  const Node& large;
  bool even;
};

Sweep::Sweep(std::vector<std::int64_t> kinds, std::size_t hand_size, Range range, bool subset)
    : kinds_(std::move(kinds)),
      hand_size_(hand_size),
      range_(range),
      subset_(subset),
      trie_(std::make_shared<Trie>(kinds_.size())),
      nodes_(std::size_t{1} << hand_size),
      seen_(seen_reach / 64),
      sorted_(new std::uint32_t[seen_reach]) {}

Sweep Sweep::sibling() const {
  Sweep other(kinds_, hand_size_, range_, subset_);
  other.trie_ = trie_;
  return other;
}

std::size_t Sweep::bytes() const { return trie_->bytes + results_.size() * sizeof results_[0]; }

bool Sweep::can_sweep(std::span<const Number> cards, Range range) {
  // Every value is below the product of (card + 1).
  std::int64_t bound = 1;
  for (const Number& card : cards) {
    const std::int64_t value = card.to_int64().value_or(-1);
    if (value < 0 || value >= UINT32_MAX / bound) return false;
    bound *= value + 1;
  }
  return cards.size() >= 2 && range.first >= 0 && range.last <= INT32_MAX;
}

// The two sides of a hand's last step, unless another split stands for this one.
inline std::optional<Sweep::Split> Sweep::split(Mask mask, Mask small, Meter& meter) {
  const int excess = 2 * leaf_count(small) - leaf_count(mask);
  if (excess > 0 || !is_first_choice(small, mask, repeats_)) return std::nullopt;
  const Node* const vs = nodes_[small];
  const Node* const xs = nodes_[mask ^ small];
  // Equal halves come twice, unless they are one node, and either order will do.
  if (excess == 0 && std::less()(xs, vs)) return std::nullopt;
  const std::size_t most_results = 5 * (vs->values.size() + 1) * (xs->values.size() + 1);
  meter.spend(most_results);
  if (most_results > results_.size()) {
    meter.reserve((most_results - results_.size()) * sizeof results_[0]);
    results_.resize(most_results);
  }
  return Split{*vs, *xs, excess == 0};
}

// Notes the values, up to `most`, whose last step is a sum, a product, or either.
void Sweep::gather(Mask mask, bool sums, bool products, std::uint32_t most, Meter& meter) {
  const Bounds bounds{0, most};
  for (Mask part = (mask - 1) & mask; part != 0; part = (part - 1) & mask) {
    const std::optional<Split> sides = split(mask, part, meter);
    if (!sides) continue;
    const Node& small = sides->small;
    const Values& xs = sides->large.values;
    std::uint32_t* end = results_.data();
    if (sums) {
      for (const std::uint32_t v : small.addends) end = add(v, xs, bounds, end);
    }
    if (products) {
      for (const Factor& v : small.factors) end = multiply(v, xs, bounds, end);
      end = divide_by(small.values, xs, bounds, end);
    }
    note({results_.data(), end});
  }
}

void Sweep::note(std::span<const std::uint32_t> values) {
  std::uint64_t* const seen = seen_.data();
  std::uint32_t largest = largest_seen_;
  for (const std::uint32_t value : values) {
    if (value < seen_reach) {
      seen[value / 64] |= 1ULL << value % 64;
      largest = std::max(largest, value);
    } else {
      beyond_.push_back(value);
    }
  }
  largest_seen_ = largest;
}

// The values noted, which it then forgets.
Values Sweep::take_noted() {
  std::uint32_t* next = sorted_.get();
  std::uint64_t* const seen = seen_.data();
  const std::uint32_t last = std::exchange(largest_seen_, 0) / 64;
  for (std::uint32_t index = 0; index <= last; ++index) {
    for (; seen[index] != 0; seen[index] &= seen[index] - 1) {
      *next++ = 64 * index + static_cast<std::uint32_t>(std::countr_zero(seen[index]));
    }
  }
  std::sort(beyond_.begin(), beyond_.end());
  Values values(sorted_.get(), next);
  values.insert(values.end(), beyond_.begin(), std::unique(beyond_.begin(), beyond_.end()));
  beyond_.clear();
  return values;
}

std::unique_ptr<Sweep::Node> Sweep::build(Mask mask, std::uint32_t last_card, Meter& meter) {
  const auto size = static_cast<std::size_t>(leaf_count(mask));
  auto built = std::make_unique<Node>(size + 1 == hand_size_ ? 0 : kinds_.size());
  Node& node = *built;
  // With one card to go, a value past this cannot come down into the range.
  const std::int64_t reach = (range_.last + 1) * (kinds_.back() + 1);
  const auto most = static_cast<std::uint32_t>(
      size + 1 == hand_size_ ? std::min<std::int64_t>(reach, UINT32_MAX) : UINT32_MAX);
  size == 1 ? note({&last_card, 1}) : gather(mask, true, true, most, meter);
  // A solution with the fewest cards has no use for a value that part of this hand makes too.
  std::array<std::uint64_t, Window::Half::extent> known{};
  for (Mask rest = subset_ ? mask : 0; rest != 0; rest &= rest - 1) {
    const Window::Half part = nodes_[mask ^ lowest(rest)]->window.upper_half();
    for (std::size_t index = 0; index < known.size(); ++index) known[index] |= part[index];
  }
  for (std::size_t index = 0; index < known.size(); ++index) {
    seen_[index] &= ~known[index];
    known[index] |= seen_[index];
  }
  node.window.add(known);
  node.values = take_noted();

  if (2 * size <= hand_size_) {
    gather(mask, true, false, most, meter);
    const Values sums = take_noted();
    gather(mask, false, true, most, meter);
    const Values products = take_noted();
    for (const std::uint32_t value : node.values) {
      // Where cards may be left out, plus 0 and times 0 or 1 only waste them.
      if (!std::binary_search(sums.begin(), sums.end(), value) && !(subset_ && value == 0)) {
        node.addends.push_back(value);
      }
      if (!std::binary_search(products.begin(), products.end(), value) &&
          !(subset_ && value <= 1)) {
        node.factors.emplace_back(value);
      }
    }
  }
  const std::size_t bytes = sizeof node + 4 * (node.values.size() + node.addends.size() +
                                               3 * node.factors.size() + 2 * node.children.size());
  meter.reserve(bytes);
  trie_->bytes += bytes;
  return built;
}

void Sweep::find_nodes(std::span<const std::size_t> hand, Meter& meter) {
  constexpr std::size_t most_kept_mib = 256;
  std::size_t kept = bytes();
  if (kept >> 20 >= std::min(most_kept_mib, meter.budget().memory_mib / 2)) {
    trie_ = std::make_shared<Trie>(kinds_.size());
    results_ = {};
    kept = 0;
  }
  meter.reserve(kept);
  repeats_ = 0;
  for (std::size_t card = 1; card < hand.size(); ++card) {
    if (hand[card] == hand[card - 1]) repeats_ |= 1U << card;
  }
  nodes_[0] = &trie_->root;
  for (Mask mask = 1; mask + 1 < nodes_.size(); ++mask) {
    const std::size_t kind = hand[std::bit_width(mask) - 1];
    std::atomic<Node*>& child = nodes_[mask ^ std::bit_floor(mask)]->children[kind];
    nodes_[mask] = child.load();
    if (nodes_[mask] != nullptr) continue;
    std::unique_ptr<Node> node = build(mask, static_cast<std::uint32_t>(kinds_[kind]), meter);
    // If another thread has built the same table meanwhile, this takes that one.
    if (child.compare_exchange_strong(nodes_[mask], node.get())) nodes_[mask] = node.release();
  }
}

// `words` start at the target `first`; those below the bounds are all marked already.
inline void Sweep::mark_split(const Split& sides, std::int64_t first, Bounds bounds,
                              std::span<std::uint64_t> words) {
  const Node& small = sides.small;
  const Node& large = sides.large;
  const std::int64_t largest_shift = Window::reach - first - 64 * std::ssize(words);
  std::uint32_t* end = results_.data();
  const auto add_to = [&](std::uint32_t v, const Node& node, const Values& values) {
    if (v > largest_shift) {
      end = add(v, values, bounds, end);
    } else {
      node.window.copy(first - v, first + v, words);
    }
  };
  // The windows of the largest sub-hands hold all that the smaller ones make.
  if (subset_ && (largest_shift < 0 || small.values.size() == 1)) {
    add_to(0, small, small.values);
    add_to(0, large, large.values);
  }
  for (const std::uint32_t v : small.addends)
    add_to(v, large, sides.even ? large.addends : large.values);
  for (const Factor& v : small.factors) end = multiply(v, large.values, bounds, end);
  end = divide_by(small.values, large.values, bounds, end);
  for (const std::uint32_t value : std::span(results_.data(), end)) {
    const auto offset = static_cast<std::size_t>(value - first);
    words[offset / 64] |= 1ULL << offset % 64;
  }
}

void Sweep::mark(std::span<const std::size_t> hand, Marks& marks, Meter& meter) {
  find_nodes(hand, meter);
  std::span<std::uint64_t> open = marks.words();
  std::int64_t first = range_.first;
  // The bits past the range count as marked until the end.
  const std::uint64_t padding = ~0ULL << 1 << (range_.size() - 1) % 64;
  open.back() |= padding;
  // The splits with one card apart make most targets, above all the low ones. The others then
  // search only from the lowest target still open.
  const auto all = static_cast<Mask>(nodes_.size() - 1);
  for (std::size_t size = 1; 2 * size <= hand.size(); ++size) {
    for (Mask small = (1U << size) - 1; small < all && !open.empty();
         small = next_of_same_size(small)) {
      const std::optional<Split> sides = split(all, small, meter);
      if (!sides) continue;
      const Bounds bounds{static_cast<std::uint32_t>(first + std::countr_one(open[0])),
                          static_cast<std::uint32_t>(range_.last)};
      mark_split(*sides, first, bounds, open);
      for (; !open.empty() && open[0] == ~0ULL; first += 64) open = open.subspan(1);
    }
  }
  marks.words().back() &= ~padding;
}

}  // namespace make24
