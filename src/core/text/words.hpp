// The words around an answer: list markers and labels.
#pragma once

#include <cstddef>
#include <string_view>

#include "core/text/characters.hpp"

namespace make24 {

// Whether `text` starts with the lower-case `prefix`, in any letter case.
inline bool starts_like(std::string_view text, std::string_view prefix) {
  if (text.size() < prefix.size()) return false;
  for (std::size_t i = 0; i < prefix.size(); ++i) {
    if (lower(text[i]) != prefix[i]) return false;
  }
  return true;
}

// Whether `word` is one of `words`, which are parted by spaces.
bool is_among(std::string_view word, std::string_view words);
// In any letter case, and perhaps as part of a longer word.
bool starts_with_any(std::string_view text, std::string_view words);
// In any letter case, and not as part of a longer word.
bool ends_with_word(std::string_view text, std::string_view word);

std::size_t count_characters(std::string_view text);

// The length of a list marker at the start of a line, such as `- ` or `2. `; 0 if there is none.
std::size_t marker_length(std::string_view text);

struct LeadingLabel {
  std::size_t length = 0;
  bool names_answer = false;
};

// Words that lead up to arithmetic, such as `Step 2:`, `**Answer:**` or `so`.
LeadingLabel leading_label(std::string_view text);

}  // namespace make24
