#include "core/text/characters.hpp"

#include <bit>
#include <utility>

namespace make24 {
namespace {

constexpr std::pair<std::string_view, char> counterparts[] = {
    {"\u3000", ' '}, {"\u00A0", ' '}, {"\u2009", ' '}, {"\u202F", ' '}, {"\u200B", ' '},
    {"\uFEFF", ' '}, {"、", ','},     {"−", '-'},      {"–", '-'},      {"【", '['},
    {"】", ']'},     {"⁄", '/'},      {"→", '='}};

// The bytes of the character at `position`; 1 if it is damaged, so that none hides in it.
std::size_t character_length(std::string_view text, std::size_t position) {
  const auto lead = static_cast<unsigned char>(text[position]);
  if (lead < 0xC2 || lead > 0xF4) return 1;
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (position + length > text.size()) return 1;
  for (const char next : text.substr(position + 1, length - 1)) {
    if ((next & 0xC0) != 0x80) return 1;
  }
  return length;
}

// U+0000 to U+001F and U+007F to U+009F. A terminal may take a stray byte for one of the latter.
bool is_control(std::string_view character) {
  if (character.size() > 1 && character[0] != '\xC2') return false;
  const auto code = static_cast<unsigned char>(character.back());
  return code < 0x20 || (code >= 0x7F && code <= 0x9F);
}

}  // namespace

Glyph glyph_at(std::string_view text, std::size_t position) {
  const auto byte = [&](std::size_t offset) {
    return static_cast<unsigned char>(text[position + offset]);
  };
  if (byte(0) < 0x80) return {text[position], 1};
  std::size_t length = 1;
  while (length < 4 && position + length < text.size() && (byte(length) & 0xC0) == 0x80) ++length;
  if (length == 3 && byte(0) == 0xEF) {
    // The full-width forms, U+FF01 to U+FF5E, follow the order of ASCII.
    const int code = 0xF000 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F);
    if (code >= 0xFF01 && code <= 0xFF5E) return {static_cast<char>(code - 0xFF01 + '!'), length};
  }
  for (const auto& [written, plain] : counterparts) {
    if (text.substr(position, length) == written) return {plain, length};
  }
  return {0, length};
}

std::string plain_text(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string plain;
  for (std::size_t position = 0; position < text.size();) {
    const Glyph glyph = glyph_at(text, position);
    if (glyph.plain != 0) {
      plain += glyph.plain;
    } else {
      plain += text.substr(position, glyph.length);
    }
    position += glyph.length;
  }
  return plain;
}

std::string printable(std::string_view text, std::string_view kept) {
  std::string shown;
  for (std::size_t position = 0; position < text.size();) {
    const std::string_view character = text.substr(position, character_length(text, position));
    position += character.size();
    if (!is_control(character) || kept.find(character) != std::string_view::npos) {
      shown += character;
    } else if (is_space(character[0])) {
      shown += ' ';
    } else {
      constexpr std::string_view hex = "0123456789abcdef";
      const auto code = static_cast<unsigned char>(character.back());
      shown += {'\\', 'u', '0', '0', hex[code / 16], hex[code % 16]};
    }
  }
  return shown;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::size_t end = 0;
  while (end < text.size() && end < longest) end += glyph_at(text, end).length;
  const std::string shown = printable(text.substr(0, end));
  return "'" + shown + (end < text.size() ? "...'" : "'");
}

int card_value(char letter) {
  constexpr int values[] = {1, 10, 11, 12, 13};
  const std::size_t position = std::string_view("ATJQKatjqk").find(letter);
  return position == std::string_view::npos ? 0 : values[position % 5];
}

}  // namespace make24
