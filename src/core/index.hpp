// The one hash table. Unlike std::unordered_map, it allocates nothing for an item.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>

#include "core/charged.hpp"

namespace make24 {

// Finds items that lie in a list elsewhere, by the high 32 bits of their hash. The first of those
// bits choose a slot. It holds the others, so that a miss seldom reads an item, and below them 1 +
// the item's position.
class Index {
 public:
  static constexpr unsigned absent = ~0U;

  explicit Index(Meter& meter) : slots_(meter) {}

  std::size_t room() const { return slots_.size() / 2; }

  // Starts afresh with room for `count` items, and enters the first `known` of the list.
  template <class HashAt>
  [[gnu::noinline]] void rebuild(std::size_t count, std::size_t known, const HashAt& hash_at) {
    if (count > 1 << 29) throw std::bad_alloc();
    slots_.assign(2 * std::bit_ceil(std::max<std::size_t>(count, 16)), 0);
    bits_ = std::countr_zero(slots_.size());
    for (std::size_t position = 0; position < known; ++position) {
      find_or_add(hash_at(position), position, [](unsigned) { return false; });
      if (position % 4096 == 4095) slots_.get_allocator().meter().spend(50'000);
    }
  }

  // The position under `hash` for which matches(position) holds, or `absent`.
  template <class Matches>
  unsigned find(std::uint64_t hash, const Matches& matches) const {
    return slots_.empty() ? absent : position_in(slots_[place_of(hash, matches)]);
  }

  // If there is none, `fresh` is entered and returned. Past room(), that grows slow.
  template <class Matches>
  unsigned find_or_add(std::uint64_t hash, std::size_t fresh, const Matches& matches) {
    assert(fresh < last());
    std::uint32_t& slot = slots_[place_of(hash, matches)];
    if (slot == 0) slot = tag_of(hash) | static_cast<std::uint32_t>(fresh + 1);
    return position_in(slot);
  }

 private:
  std::uint32_t last() const { return (1U << bits_) - 1; }
  std::uint32_t tag_of(std::uint64_t hash) const {
    return static_cast<std::uint32_t>(hash >> 32) << bits_;
  }
  unsigned position_in(std::uint32_t slot) const { return (slot & last()) - 1; }

  // The slot that matches, or else the free one where it belongs.
  template <class Matches>
  std::uint32_t place_of(std::uint64_t hash, const Matches& matches) const {
    for (auto place = static_cast<std::uint32_t>(hash >> (64 - bits_));; ++place) {
      const std::uint32_t slot = slots_[place & last()];
      if (slot == 0 || ((slot ^ tag_of(hash)) <= last() && matches(position_in(slot))))
        return place & last();
    }
  }

  ChargedVector<std::uint32_t> slots_;
  int bits_ = 0;
};

// Different keys in the order of their arrival, each with a note. A key has hash_of() and
// bytes_held().
template <class Key, class Note>
class IndexedList {
 public:
  struct Entry {
    Key key;
    Note note;
  };

  explicit IndexedList(Meter& meter) : entries_(meter), index_(meter), held_(meter) {}

  std::size_t size() const { return entries_.size(); }
  std::span<const Entry> entries() const { return entries_; }
  const Entry& operator[](std::size_t position) const { return entries_[position]; }
  Note& note(std::size_t position) { return entries_[position].note; }

  // Empties the list, and makes room for so many keys.
  void clear(std::size_t expected) {
    entries_.clear();
    held_.clear();
    make_room(expected);
  }

  // The key's position, or Index::absent.
  unsigned find(const Key& key) const {
    return index_.find(hash_of(key), [&](unsigned known) { return entries_[known].key == key; });
  }

  // The key's position. A new key comes last, with this note.
  unsigned add(const Key& key, const Note& note) {
    if (size() == index_.room()) [[unlikely]]
      make_room(2 * size());
    const std::size_t fresh = size();
    const unsigned position = index_.find_or_add(
        hash_of(key), fresh, [&](unsigned known) { return entries_[known].key == key; });
    if (position != fresh) return position;
    entries_.push_back({key, note});
    held_.add(bytes_held(key));
    return position;
  }

 private:
  void make_room(std::size_t count) {
    entries_.reserve(std::bit_ceil(std::max<std::size_t>(count, 16)));
    index_.rebuild(count, size(), [&](std::size_t known) { return hash_of(entries_[known].key); });
  }

  ChargedVector<Entry> entries_;
  Index index_;
  Reservation held_;
};

}  // namespace make24
