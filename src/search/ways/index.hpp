#pragma once

#include <cstdint>

#include "support/charged.hpp"

namespace make24::ways {

// A hash table of positions in a list that the caller keeps. Unlike std::unordered_map, it
// allocates nothing for an entry.
class Index {
 public:
  static constexpr unsigned absent = ~0U;

  explicit Index(Meter& meter) : slots_(meter) {}

  // The position under `hash` for which matches(position) holds. If there is none, `fresh` is
  // entered and returned.
  template <class Matches>
  unsigned find_or_add(std::uint64_t hash, unsigned fresh, const Matches& matches) {
    if (2 * count_ >= slots_.size()) grow();
    Slot& slot = slots_[place_of(tag_of(hash), matches)];
    if (slot.position == absent) {
      slot = {tag_of(hash), fresh};
      ++count_;
    }
    return slot.position;
  }

  // The same, but `absent` if there is none.
  template <class Matches>
  unsigned find(std::uint64_t hash, const Matches& matches) const {
    if (slots_.empty()) return absent;
    return slots_[place_of(tag_of(hash), matches)].position;
  }

 private:
  struct Slot {
    std::uint32_t tag = 0;
    unsigned position = absent;
  };

  static std::uint32_t tag_of(std::uint64_t hash) { return static_cast<std::uint32_t>(hash >> 32); }

  // The slot that matches, or else the free one where it belongs.
  template <class Matches>
  std::size_t place_of(std::uint32_t tag, const Matches& matches) const {
    const std::size_t last = slots_.size() - 1;
    for (std::size_t place = tag & last;; place = (place + 1) & last) {
      const Slot& slot = slots_[place];
      if (slot.position == absent || (slot.tag == tag && matches(slot.position))) return place;
    }
  }

  void grow() {
    ChargedVector<Slot> larger(slots_.empty() ? 64 : 2 * slots_.size(), slots_.get_allocator());
    for (const Slot& slot : slots_) {
      if (slot.position == absent) continue;
      std::size_t place = slot.tag;
      while (larger[place & (larger.size() - 1)].position != absent) ++place;
      larger[place & (larger.size() - 1)] = slot;
    }
    slots_.swap(larger);
  }

  ChargedVector<Slot> slots_;
  std::size_t count_ = 0;
};

}  // namespace make24::ways
