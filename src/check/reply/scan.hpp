// Lines and words of a long reply, found at the speed of memory.
#pragma once

#include <cstddef>
#include <string_view>

namespace make24::reply {

using Text = std::string_view;
inline constexpr std::size_t npos = Text::npos;

inline const char* end_of(Text text) { return text.data() + text.size(); }
inline Text between(const char* begin, const char* end) {
  return {begin, static_cast<std::size_t>(end - begin)};
}

// Where the last `word` starts, in any letter case. The word is in lower case.
std::size_t find_last(Text text, Text word);

// Both remove a line that is not blank from `text` and return it; an empty one if there is none.
Text take_first_line(Text& text);
Text take_last_line(Text& text);

Text without_marker(Text line);
// Such as a code fence, or `\[`.
bool is_layout(Text line);
// Whether it goes on with the chain of the line before, as `= 24` does.
bool is_continuation(Text line);

// The start or the end of the text, cut between characters to about `size` bytes.
Text head_of(Text text, std::size_t size);
Text tail_of(Text text, std::size_t size);

}  // namespace make24::reply
