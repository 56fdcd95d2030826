// Prose cut into clauses and words, for the rules in claims.cpp and stance.cpp.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "check/reply/scan.hpp"

namespace make24::reply {

struct Clause {
  Text text{};
  // Its English words and its numbers: in lower case, with `can't` as `cant`, and no LaTeX.
  std::vector<std::string> words{};
  bool ends_sentence = false;
  bool is_question = false;

  // Empty past either end.
  Text word(std::size_t index) const { return index < words.size() ? Text(words[index]) : Text(); }
  // The lists are words parted by spaces.
  bool has_word(Text list) const;
  bool has_pair(Text first_list, Text second_list) const;
  bool has_word_after(std::size_t index, std::size_t reach, Text list) const;
  // Chinese has no spaces, so it is matched by parts.
  bool holds(std::initializer_list<Text> parts) const;
};

// Clauses end at punctuation, and before words such as `but` and `so`. None is empty.
std::vector<Clause> clauses_of(Text text);

bool is_chinese(Text text);
// Whether the text has letters, English or Chinese, outside LaTeX commands.
bool has_words(Text text);

}  // namespace make24::reply
