#pragma once

#include <span>

#include "search/join/slots.hpp"
#include "search/parts/form.hpp"
#include "search/parts/fraction.hpp"

namespace make24 {

// The heap memory of a Number with terms of some hundred bits.
inline constexpr std::size_t bytes_of_wide_number = 200;

// An exact set of values, from which a Table is made. One worker fills it and reuses it. A value
// is narrow if as_fraction() takes it, and else wide.
class ValueSet {
 public:
  template <class Value>
  struct Entry {
    Value value;
    unsigned kinds;  // Of the steps that gave it.
  };

  explicit ValueSet(Meter& meter) : meter_(meter) {}

  Meter& meter() const { return meter_; }

  // Empties the set, with room for about `expected` values.
  void clear(std::uint64_t expected) {
    constexpr std::uint64_t most_in_advance = 1 << 13;
    narrow_.clear(static_cast<std::size_t>(std::min(expected + 1, most_in_advance)));
    wide_.clear(0);
    wide_heap_.clear();
  }

  void insert(Fraction value, unsigned kinds) { narrow_.insert(value, kinds); }
  // A Number is in lowest terms, so if it is too heavy it equals no narrow value.
  void insert(const Number& value, unsigned kinds) {
    if (const std::optional<Fraction> narrow = as_fraction(value)) return insert(*narrow, kinds);
    if (wide_.insert(value, kinds)) wide_heap_.add(bytes_of_wide_number);
  }

  std::span<const Entry<Fraction>> narrow() const { return narrow_.entries; }
  std::span<const Entry<Number>> wide() const { return wide_.entries; }

 private:
  template <class Value>
  struct Part {
    explicit Part(Meter& meter) : entries(meter), slots(meter) {}

    void clear(std::size_t expected) {
      entries.clear();
      room = 0;
      if (expected > 0) make_room(expected);
    }

    // Returns whether the value is new.
    bool insert(const Value& value, unsigned kinds) {
      if (entries.size() == room) [[unlikely]]
        make_room(2 * room + 1);
      const auto matches = [&](std::size_t position) { return entries[position].value == value; };
      std::uint32_t& slot = slots[slots.find(hash_of(value), matches)];
      if (slot != 0) {
        entries[slot - 1].kinds |= kinds;
        return false;
      }
      entries.push_back({value, kinds});
      slot = static_cast<std::uint32_t>(entries.size());
      return true;
    }

    [[gnu::noinline]] void make_room(std::size_t count) {
      constexpr std::size_t most_values = 1 << 28;  // Past this, sizes could overflow 32 bits.
      if (count > most_values) throw std::bad_alloc();
      room = std::bit_floor(std::max<std::size_t>(count, 8));
      entries.reserve(room);
      slots.reset(4 * room);
      for (std::size_t position = 0; position < entries.size(); ++position) {
        slots.add(hash_of(entries[position].value), position);
      }
    }

    ChargedVector<Entry<Value>> entries;
    Slots slots;
    std::size_t room = 0;
  };

  Meter& meter_;
  Part<Fraction> narrow_{meter_};
  Part<Number> wide_{meter_};
  Reservation wide_heap_{meter_};
};

}  // namespace make24
