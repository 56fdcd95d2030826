#include <algorithm>

#include "files/cut/text_input.hpp"
#include "make24/files.hpp"
#include "text/glyph.hpp"

namespace make24 {
namespace {

bool is_plain(char character) {
  return character >= ' ' && character <= '~' && character != '"' && character != '\\';
}

void append_escape(char character, std::string& out) {
  constexpr std::string_view with_letter = "\"\\\b\f\n\r\t";
  constexpr std::string_view letters = "\"\\bfnrt";
  constexpr std::string_view hex = "0123456789abcdef";
  const auto byte = static_cast<unsigned char>(character);
  if (const std::size_t found = with_letter.find(character); found != with_letter.npos) {
    out += {'\\', letters[found]};
  } else {
    out += {'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]};
  }
}

}  // namespace

void append_json_string(std::string_view text, std::string& out) {
  out += '"';
  while (true) {
    const auto plain = static_cast<std::size_t>(
        std::find_if_not(text.begin(), text.end(), [](char next) { return is_plain(next); }) -
        text.begin());
    out += text.substr(0, plain);
    if (plain == text.size()) break;
    const std::string_view character = text.substr(plain, glyph_at(text, plain).length);
    if (static_cast<unsigned char>(character[0]) < 0x80) {
      append_escape(character[0], out);
    } else {
      out += files::is_text(character) ? character : "\uFFFD";
    }
    text.remove_prefix(plain + character.size());
  }
  out += '"';
}

}  // namespace make24
