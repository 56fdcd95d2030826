#include "core/text/words.hpp"

#include <algorithm>
#include <initializer_list>

#include "core/text/characters.hpp"

namespace make24 {
namespace {

using Words = std::initializer_list<std::string_view>;

// The length of the first of `words` that `text` starts with, as a whole word.
std::size_t word_length(std::string_view text, Words words) {
  for (const std::string_view word : words) {
    if (!starts_like(text, word)) continue;
    if (text.size() == word.size() || !is_letter(word.back()) || !is_letter(text[word.size()])) {
      return word.size();
    }
  }
  return 0;
}

std::size_t skip(std::string_view text, std::size_t position, std::string_view characters) {
  return std::min(text.find_first_not_of(characters, position), text.size());
}

std::size_t skip_mark(std::string_view text, std::size_t position, char mark) {
  if (position == text.size()) return position;
  const Glyph glyph = glyph_at(text, position);
  return position + (glyph.plain == mark ? glyph.length : 0);
}

}  // namespace

bool is_among(std::string_view word, std::string_view words) {
  if (word.empty()) return false;
  for (std::size_t start = words.find(word); start != npos; start = words.find(word, start + 1)) {
    const std::size_t end = start + word.size();
    const bool starts_word = start == 0 || words[start - 1] == ' ';
    if (starts_word && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

bool starts_with_any(std::string_view text, std::string_view words) {
  for (std::size_t start = 0; start < words.size();) {
    const std::string_view word = words.substr(start, words.find(' ', start) - start);
    if (starts_like(text, word)) return true;
    start += word.size() + 1;
  }
  return false;
}

bool ends_with_word(std::string_view text, std::string_view word) {
  if (text.size() < word.size()) return false;
  const std::size_t start = text.size() - word.size();
  if (!starts_like(text.substr(start), word)) return false;
  return start == 0 || !is_letter(word[0]) || !is_letter(text[start - 1]);
}

std::size_t count_characters(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; });
}

std::size_t marker_length(std::string_view text) {
  const std::size_t start = skip(text, 0, " \t");
  const std::size_t digits = skip(text, start, "0123456789");
  const std::string_view rest = text.substr(digits);
  const std::size_t mark = digits > start ? word_length(rest, {". ", ") ", "、", "）"})
                                          : word_length(rest, {"- ", "* ", "•", "> "});
  return mark == 0 ? 0 : digits + mark;
}

LeadingLabel leading_label(std::string_view text) {
  const std::size_t start = skip(text, 0, " \t*#");
  const std::string_view rest = text.substr(start);
  if (const std::size_t link =
          word_length(rest, {"so", "then", "and", "first", "next", "finally", "thus", "hence",
                             "therefore", "所以", "因此", "然后", "最后", "先", "再"})) {
    return {skip_mark(text, start + link, ',')};
  }
  const std::size_t answer =
      word_length(rest, {"answer", "final answer", "答案", "最终答案", "答"});
  const std::size_t ordinal = rest.starts_with("第") ? rest.substr(0, 12).find("步") : npos;
  const std::size_t name =
      ordinal != npos
          ? ordinal + std::string_view("步").size()
          : answer + word_length(rest, {"step", "steps", "solution", "expression", "步骤", "解法",
                                        "解答", "解", "算式", "表达式"});
  const std::size_t colon = skip(text, start + name, " *0123456789");
  const std::size_t end = skip_mark(text, colon, ':');
  if (name == 0 || end == colon) return {};
  return {skip(text, end, "*"), answer != 0};
}

}  // namespace make24
