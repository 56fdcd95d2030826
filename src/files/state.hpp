// A file is read in four steps:
//   cut/      bytes to text, and text to rows: cheap, and on one thread
//   survey/   once, from the first rows: the format, the header and, by roles/, the columns' roles
//   split/    a row to its fields, the same tree for every format: on any thread
//   rows/     fields to a puzzle and its answers
#pragma once

#include <vector>

#include "files/survey/layout.hpp"
#include "make24/files.hpp"

namespace make24 {

struct FileReader::State {
  ReadOptions options;
  files::TextInput input;
  files::Layout layout{};
  std::vector<std::string> kept_names{};
  std::vector<files::Piece> pieces{};  // The present block.
  std::size_t rows_before = 0;         // In earlier blocks.
  std::size_t rows_to_skip = 0;
  bool has_rows = false;
};

}  // namespace make24
