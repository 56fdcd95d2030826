// Lines and words of a long text, found at the speed of memory.
#pragma once

#include <cstddef>
#include <string_view>

#include "core/text/characters.hpp"

namespace make24 {

using Text = std::string_view;

inline const char* end_of(Text text) { return text.data() + text.size(); }
inline Text between(const char* begin, const char* end) {
  return {begin, static_cast<std::size_t>(end - begin)};
}
inline Text before(Text part, Text text) { return between(text.data(), part.data()); }
inline Text through(Text part, Text text) { return between(text.data(), end_of(part)); }
inline Text after(Text part, Text text) { return between(end_of(part), end_of(text)); }
inline Text tail_of(Text text, std::size_t size) {
  return text.size() <= size ? text : text.substr(text.size() - size);
}

// Where the last `word` starts, in any letter case. The word is in lower case.
std::size_t find_last(Text text, Text word);

// Both remove a line that is not blank from `text` and return it; an empty one if there is none.
Text take_first_line(Text& text);
Text take_last_line(Text& text);

// With its stop; at most 200 bytes.
Text first_clause(Text text);

// Such as a code fence, or `\[`.
bool is_layout(Text line);
// Whether the text goes on with the chain of the line before, as `= 24` does.
bool is_continuation(Text text);
// False only if the lexer would find no `=` in it, in any spelling.
bool may_have_equals(Text text);
// Besides those of arithmetic and of LaTeX.
bool has_words(Text text);

}  // namespace make24
