#include "core/text/prose.hpp"

#include <algorithm>

#include "core/text/bytes.hpp"
#include "core/text/characters.hpp"
#include "core/text/lexer.hpp"
#include "core/text/words.hpp"

namespace make24 {

std::size_t find_last(Text text, Text word) {
  if (text.size() < word.size()) return npos;
  std::size_t end = text.size() - word.size() + 1;
  // The word's first, middle and last bytes rule out nearly every place.
  const auto probe = [&](std::size_t offset) {
    const Bytes wanted = Bytes{} + static_cast<unsigned char>(word[offset] | 0x20);
    return [=](std::size_t start) {
      return (bytes_at(text.data() + start + offset) | 0x20) == wanted;
    };
  };
  const auto first = probe(0);
  const auto middle = probe(word.size() / 2);
  const auto last = probe(word.size() - 1);
  const auto fits = [&](std::size_t start) { return first(start) & middle(start) & last(start); };
  constexpr std::size_t step = sizeof(Bytes);
  for (const bool has_room = end >= step; has_room && end > 0;) {
    while (end > 2 * step && bits_of(fits(end - step) | fits(end - 2 * step)) == 0) end -= 2 * step;
    end = std::max(end, step) - step;  // At the start, this goes over some places again.
    unsigned places = bits_of(fits(end));
    while (places != 0) {
      const std::size_t start = end + take_last_bit(places);
      if (starts_like(text.substr(start), word)) return start;
    }
  }
  while (end-- > 0) {
    if (starts_like(text.substr(end), word)) return end;
  }
  return npos;
}

Text take_first_line(Text& text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  const Text line = text.substr(0, text.find('\n'));
  text.remove_prefix(line.size());
  return trimmed(line);
}

Text take_last_line(Text& text) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  const Text line = text.substr(find_last(text, "\n") + 1);
  text.remove_suffix(line.size());
  return trimmed(line);
}

Text first_clause(Text text) {
  constexpr std::size_t longest = 200;
  std::size_t end = 0;
  for (bool stops = false; !stops && end < std::min(text.size(), longest);) {
    const Glyph glyph = glyph_at(text, end);
    stops = Text(".,;!?\n").find(glyph.plain) != npos || text.substr(end).starts_with("。");
    end += glyph.length;
  }
  return text.substr(0, end);
}

bool is_layout(Text line) {
  Lexer lexer(line);
  lexer.advance();
  return lexer.token().kind == Token::Kind::end || line.starts_with("```");
}

bool is_continuation(Text text) {
  constexpr std::size_t longest_indent = 16;
  for (std::size_t start = 0; start < std::min(text.size(), longest_indent); ++start) {
    const char next = text[start];
    const bool is_indent =
        next == ' ' || next == '\t' || next == '\r' || next == '\n' || next == '&';
    if (!is_indent) return next == '=' || text.substr(start).starts_with("＝");
  }
  return false;
}

bool may_have_equals(Text text) {
  if (text.find('=') != npos || !is_ascii(text)) return true;
  const std::initializer_list<Text> spellings = {"->", "equals", "approx", "rightarrow", "implies"};
  const auto occurs = [&](Text spelling) { return find_last(text, spelling) != npos; };
  return std::any_of(spellings.begin(), spellings.end(), occurs);
}

bool has_words(Text text) {
  Lexer lexer(text);
  for (lexer.advance(); lexer.token().kind != Token::Kind::end; lexer.advance()) {
    const Token::Kind kind = lexer.token().kind;
    if (kind == Token::Kind::word || kind == Token::Kind::note) return true;
  }
  return false;
}

}  // namespace make24
