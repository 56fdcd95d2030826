#include "search/join/value_set.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace make24 {

void ValueSet::clear(std::size_t expected) {
  constexpr std::size_t most_in_advance = 1 << 15;
  size_ = 0;
  make_room(std::bit_ceil(std::min(expected + 1, most_in_advance)));
  if (wide_.empty()) return;
  meter_.release(wide_.size() * bytes_per_wide);
  wide_.clear();
  wide_set_.clear();
}

void ValueSet::make_room(std::size_t capacity) {
  if (capacity > entries_.size()) {
    constexpr std::size_t bytes_each = sizeof(Entry) + slots_per_entry * sizeof(std::uint32_t);
    if (capacity > std::min<std::size_t>(SIZE_MAX / bytes_each, INT32_MAX)) throw std::bad_alloc();
    const std::size_t length = std::max<std::size_t>(capacity, 64);
    // The old and the new arrays exist together for a moment.
    meter_.reserve(length * bytes_each);
    meter_.release(std::exchange(narrow_bytes_, length * bytes_each));
    entries_.resize(length);
    slots_.resize(slots_per_entry * length);
  }
  capacity_ = capacity;
  shift_ = 64 - std::countr_zero(slots_per_entry * capacity);
  std::fill_n(slots_.begin(), slots_per_entry * capacity, 0);
  for (std::size_t index = 0; index < size_; ++index) {
    const Entry& entry = entries_[index];
    slots_[position(entry.value, entry.quotient)] = static_cast<std::uint32_t>(index + 1);
  }
}

// A Number is in lowest terms, so if it is too heavy it equals no narrow value.
void ValueSet::insert(const Number& value, Kind kind) {
  if (const auto ratio = narrowed(value)) return insert(*ratio, kind);
  meter_.spend(2000);
  if (!wide_set_.insert(value).second) return;
  meter_.reserve(bytes_per_wide);
  wide_.push_back(value);
}

bool ValueSet::contains(const Number& value) const {
  const auto ratio = narrowed(value);
  meter_.spend(500);
  return ratio ? contains(*ratio) : wide_set_.contains(value);
}

Table ValueSet::table() const {
  const std::size_t block_count = (size_ + Block::size - 1) / Block::size;
  const std::size_t bytes = block_count * sizeof(Block) + wide_.size() * bytes_per_wide;
  meter_.reserve(bytes);
  std::size_t counts[4] = {};
  for (std::size_t index = 0; index < size_; ++index) ++counts[entries_[index].kinds];
  const Stretch both{counts[sum], size_ - counts[product]};
  Table table{std::vector<Block>(block_count), size_, both, 0, true, wide_, bytes};
  const auto place = [&](std::size_t index, Ratio value) {
    table.blocks[index / Block::size].above[index % Block::size] = value.above;
    table.blocks[index / Block::size].below[index % Block::size] = value.below;
  };
  std::size_t next[4] = {0, 0, both.end, both.first};
  for (const Entry& entry : std::span(entries_).first(size_)) {
    place(next[entry.kinds]++, entry.value);
    table.heaviest = std::max(table.heaviest, entry.value.weight());
    table.all_whole &= entry.value.below == 1;
  }
  for (std::size_t index = size_; index % Block::size != 0; ++index) place(index, narrow(0));
  return table;
}

}  // namespace make24
