// Reads the page's requests. A field has the name and the text of the command-line option that
// means the same, and an empty one keeps its default.
#pragma once

#include <emscripten/val.h>

#include <charconv>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "make24/deal.hpp"
#include "make24/error.hpp"
#include "make24/text.hpp"

namespace make24::web {

// An InputError that knows its field, so that the page can mark it.
struct FieldError : InputError {
  FieldError(const InputError& error, std::string_view name) : InputError(error), field(name) {}
  std::string_view field;
};

class Request {
 public:
  explicit Request(emscripten::val fields) : fields_(std::move(fields)) {}

  std::string text(std::string_view field, const char* fallback = "") const {
    const emscripten::val value = fields_[std::string(field)];
    return value.isUndefined() ? fallback : value.as<std::string>();
  }

  bool has(std::string_view field) const { return !text(field).empty(); }

  std::vector<std::string> list(const char* field) const {
    const emscripten::val value = fields_[field];
    if (value.isUndefined()) return {};
    return emscripten::vecFromJSArray<std::string>(value);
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

  // `rules` with the operators, switches and limits that the request gives.
  Rules changed(Rules rules) const {
    rules.ops = blaming("ops", [&] { return Ops::parse(text("ops", "+-*/")); });
    for (const RuleSwitch& rule : rule_switches()) {
      if (has(rule.flag)) rules.*rule.member = !(Rules().*rule.member);
    }
    for (const RuleLimit& limit : rule_limits()) {
      if (has(limit.flag)) rules.*limit.member = whole<std::int64_t>(limit.flag, 1, INT64_MAX);
    }
    validate(rules);
    return rules;
  }

  Rules rules() const { return changed(read("rules", "classic", Rules::named)); }

  // `target` is a range in a request for many.
  Puzzle puzzle(bool has_one_target = true) const {
    const Number target = has_one_target ? read("target", "24", Number::parse) : 24;
    const Rules chosen = rules();
    return read("numbers", "",
                [&](const std::string& line) { return Puzzle::parse(line, target, chosen); });
  }

  DealOptions deal_options() const {
    GameChanges changes{.cards = read_if_given("cards", Range::parse),
                        .targets = read_if_given("target", Range::parse)};
    if (has("deck")) changes.deck = text("deck");
    DealOptions options =
        blaming("deck", [&] { return DealOptions::game(text("game", "classic"), changes); });
    options.rules = changed(options.rules);
    options.seed = whole<std::uint64_t>("seed", 0, UINT64_MAX);
    options.unique = has("unique");
    options.level = read_if_given("difficulty", parse_level);
    options.percentile = read_if_given("percentile", Range::parse);
    options.needs = text("needs");
    if (has("large")) options.large = whole("large", 0, 4);
    if (has("needs-fractions")) options.needs_fractions = true;
    return options;
  }

 private:
  emscripten::val fields_;
};

}  // namespace make24::web
