#pragma once

#include <memory>
#include <string>
#include <vector>

#include "files/cut/cutter.hpp"
#include "files/cut/text_input.hpp"
#include "files/roles/roles.hpp"
#include "files/split/cells.hpp"

namespace make24::files {

struct KeptField {
  std::string name;
  std::optional<Place> place;  // None for the answer that the record is about.
};

// How to read a file, decided once from its start.
struct Layout {
  enum class Syntax { lines, table, json };  // Among lines, any one may be a JSON object.

  Syntax syntax = Syntax::lines;
  Delimiter delimiter = Delimiter::comma;
  bool skips_prose = false;  // As Markdown has it around a table or a list.
  bool target_last = false;  // A heading says so.

  std::unique_ptr<Cutter> cutter{};  // At the start of the input.
  std::size_t heading_rows = 0;      // Its first rows, which are not data.
  std::string header{};              // The last of those as it is written, if it names columns.
  std::size_t width = 0;             // How many it names.

  Roles roles{};
  bool roles_are_of_lists = false;  // Of JSON rows that are lists, such as `[[3, 3, 8, 8], 24]`.
  std::vector<KeptField> kept{};
};

// Reads no more of the input than the choice needs, so that a program at the other end of a pipe
// gets each answer before it writes the next row. Drops nothing. Throws InputError.
Layout survey(TextInput& input, const ReadOptions& options);

}  // namespace make24::files
