// The words by which every front end chooses among a few things, such as methods or levels.

#include "core/text/choices.hpp"

#include <algorithm>

#include "make24/solve.hpp"
#include "make24/text.hpp"

namespace make24 {
namespace {

// `words` are in the order of the enumerators.
template <class Choice>
Choice choice_of(std::string_view name, std::string_view text,
                 std::initializer_list<std::string_view> words) {
  const auto* const found = std::find(words.begin(), words.end(), text);
  if (found != words.end()) return static_cast<Choice>(found - words.begin());
  std::string known;
  for (const std::string_view word : words)
    known += (known.empty() ? "'" : ", '") + std::string(word) + "'";
  throw InputError(
      "expected one of " + known + " for " + std::string(name) + ", but got " + in_quotes(text),
      "bad_argument", {{"name", std::string(name)}, {"text", std::string(text)}});
}

}  // namespace

std::size_t place_of_word(std::string_view text, std::span<const std::string_view> words,
                          std::string_view complaint, std::string_view code) {
  std::string known;
  for (std::size_t place = 0; place < words.size(); ++place) {
    if (words[place] == text) return place;
    if (place > 0) known += place + 1 == words.size() ? " or " : ", ";
    known += words[place];
  }
  throw InputError(std::string(complaint) + " " + in_quotes(text) + ": use " + known, code,
                   {{"text", std::string(text)}});
}

Method parse_method(std::string_view text) {
  return choice_of<Method>("method", text, {"auto", "enumerate", "recursive"});
}

Extract parse_extract(std::string_view text) {
  return choice_of<Extract>("extract", text, {"none", "auto", "tag", "strict", "marked"});
}

Trace parse_trace(std::string_view text) {
  return choice_of<Trace>("trace", text, {"none", "steps", "search"});
}

}  // namespace make24
