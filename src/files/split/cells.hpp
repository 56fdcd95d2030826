#pragma once

#include <string>
#include <string_view>

#include "files/split/tree.hpp"

namespace make24::files {

// What parts the cells of a table's row.
enum class Delimiter : char {
  comma = ',',
  semicolon = ';',
  tab = '\t',
  bar = '|',  // As in Markdown.
  space = ' ',
  gap = '_',  // Two spaces or more, between columns that are lined up.
};

// The delimiter as a character if cells may stand in quotes, else 0.
inline char quoting(Delimiter delimiter) {
  const bool quotes = delimiter == Delimiter::comma || delimiter == Delimiter::semicolon ||
                      delimiter == Delimiter::tab;
  return quotes ? static_cast<char>(delimiter) : '\0';
}

// The one that a header or a first row seems to use.
Delimiter delimiter_of(std::string_view line);

class CellSplitter {
 public:
  // The tree lasts until the next call.
  void split(std::string_view row, Delimiter delimiter, Tree& tree);

 private:
  std::string_view take_quoted(std::string_view& rest, char delimiter);
  std::string_view take_markdown(std::string_view& rest);

  std::string unescaped_;
};

}  // namespace make24::files
