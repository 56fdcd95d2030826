// A request from JavaScript: a command, and named fields that each hold one text or several.
#pragma once

#include <algorithm>
#include <charconv>
#include <climits>
#include <optional>
#include <string>
#include <vector>

#include "make24/deal.hpp"
#include "make24/error.hpp"
#include "make24/text.hpp"

namespace make24::js {

// An InputError that knows its field, so that the page can mark it and the package can name it.
struct FieldError : InputError {
  FieldError(const InputError& error, std::string_view name) : InputError(error), field(name) {}
  std::string_view field;
};

class Request {
 public:
  // The command, then a name and a text for each value. Each ends in a byte that UTF-8 never has.
  explicit Request(std::string_view packed) {
    const auto next = [&packed] {
      const std::string_view piece = packed.substr(0, packed.find('\xFF'));
      packed.remove_prefix(piece.size() + 1);
      return piece;
    };
    command_ = next();
    while (!packed.empty()) entries_.push_back({next(), next()});
  }

  std::string_view command() const { return command_; }

  std::string text(std::string_view field, const char* fallback = "") const {
    const Entry* const entry = find(field);
    return std::string(entry != nullptr ? entry->text : fallback);
  }

  // An empty field keeps its default, as one that is left out does.
  bool has(std::string_view field) const {
    const Entry* const entry = find(field);
    return entry != nullptr && !entry->text.empty();
  }

  std::vector<std::string> list(std::string_view field) const {
    std::vector<std::string> texts;
    for (const Entry& entry : entries_) {
      if (entry.field != field) continue;
      entry.was_read = true;
      texts.emplace_back(entry.text);
    }
    return texts;
  }

  // A field that nothing has asked for so far, if there is one.
  std::optional<std::string_view> unread() const {
    const auto is_unread = [](const Entry& entry) { return !entry.was_read; };
    const auto entry = std::find_if(entries_.begin(), entries_.end(), is_unread);
    return entry == entries_.end() ? std::nullopt : std::optional(entry->field);
  }

  // Returns work(), and blames the field for any InputError.
  template <class Work>
  static auto blaming(std::string_view field, const Work& work) {
    try {
      return work();
    } catch (const InputError& error) {
      throw FieldError(error, field);
    }
  }

  template <class Parse>
  auto read(std::string_view field, const char* fallback, const Parse& parse) const {
    return blaming(field, [&] { return parse(has(field) ? text(field) : fallback); });
  }

  template <class Parse>
  auto read_if_given(std::string_view field, const Parse& parse) const {
    return has(field) ? std::optional(read(field, "", parse)) : std::nullopt;
  }

  template <class Whole>
  Whole whole(std::string_view field, Whole least, Whole most) const {
    return read(field, "0", [&](const std::string& typed) {
      const std::string digits = plain_text(typed);
      const char* const end = digits.data() + digits.size();
      Whole value{};
      const auto [stop, error] = std::from_chars(digits.data(), end, value);
      if (error == std::errc{} && stop == end && value >= least && value <= most) return value;
      const std::string first = std::to_string(least);
      const std::string last = std::to_string(most);
      throw InputError(in_quotes(typed) + " is not a whole number from " + first + " to " + last,
                       "not_in_range", {{"text", typed}, {"first", first}, {"last", last}});
    });
  }

 private:
  struct Entry {
    std::string_view field;
    std::string_view text;
    mutable bool was_read = false;
  };

  const Entry* find(std::string_view field) const {
    for (const Entry& entry : entries_) {
      if (entry.field != field) continue;
      entry.was_read = true;
      return &entry;
    }
    return nullptr;
  }

  std::string_view command_;
  std::vector<Entry> entries_;
};

inline GameChanges read_game_changes(const Request& request) {
  GameChanges changes{.cards = request.read_if_given("cards", Range::parse),
                      .targets = request.read_if_given("target", Range::parse)};
  if (request.has("deck")) changes.deck = request.text("deck");
  if (request.has("copies")) changes.copies = request.whole("copies", 1, INT_MAX);
  return changes;
}

// The choices of a deal that the page and the package write alike.
inline void read_deal_choices(const Request& request, DealOptions& options) {
  options.seed = request.whole<std::uint64_t>("seed", 0, UINT64_MAX);
  options.percentile = request.read_if_given("percentile", Range::parse);
  options.needs = request.text("needs");
  if (request.has("large")) options.large = request.whole("large", 0, 4);
}

}  // namespace make24::js
