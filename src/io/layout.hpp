// A file is read in three steps:
//   formats/   cuts the text into rows, on one thread, and splits each into fields, on any
//   fields/    gives each field its role, once for each shape of row
//   puzzles/   reads the puzzle that a line or a field holds
#pragma once

#include <unordered_map>

#include "io/fields/fields.hpp"

namespace make24::io {

// How to read a file, decided once from its start.
struct Layout {
  ReadOptions options;  // A title may add to those that were given.
  Delimiter delimiter = Delimiter::none;
  bool is_json = false;        // Else any line of a text may still be a JSON object.
  bool has_values = false;     // The rows are JSON values that need not keep to a line each.
  std::string opening{};       // A document's text, up to its first row.
  std::string outer_target{};  // The path of a field outside its rows that may be the target.
  Cutter start{};
  std::size_t first_line = 0;  // The rows before it are titles and the header.
  std::vector<std::string> header{};
  std::string header_line{};

  std::unordered_map<std::string, Roles> shapes{};  // Those of the first rows.
  Roles wide{};                                     // With --wide, for every shape.
  std::vector<Place> kept{};                        // One with no path is the record's answer.
  std::vector<std::string> kept_names{};
  bool keeps_all = false;       // So a row with one more field would lose it.
  bool assumes_target = false;  // Neither the first rows nor an option give one.
  bool needs_targets = false;   // Something speaks against 24, so a row of JSON with none is bad.
  bool is_provisional = false;  // A slow pipe has not yet given all the rows that decide.

  void cut(Cutter& cutter, const TextInput& input, std::size_t most,
           std::vector<RowText>& pieces) const {
    if (has_values) return cutter.cut_values(input, !opening.empty(), most, pieces);
    cutter.cut_lines(input, delimiter, most, pieces);
  }
  // Not a comment, a title, the header or a heading.
  bool is_row(const RowText& piece) const {
    if (piece.line < first_line || piece.kind == RowText::Kind::comment) return false;
    if (piece.kind != RowText::Kind::row) return true;
    // Files that are joined end to end repeat their header.
    if (piece.text == header_line) return false;
    const bool starts_hand = is_digit(piece.text[0]) && options.format != FileFormat::markdown;
    return starts_hand || !is_prose(piece.text);
  }
  // Whether a line among the rows is a heading: any prose in Markdown, or `Make 10` in a text.
  bool is_prose(std::string_view line) const;
  void split(const RowText& piece, Fields& fields) const;
  // For a shape of row, with the places of its kept fields.
  Roles roles_of(const Table& table) const;
};

// Reads no more than the choice needs, so that a program at the other end of a pipe gets each
// answer before it writes the next row.
Layout survey(TextInput& input, const ReadOptions& options);
// Once a slow pipe has caught up, refuses it as the survey would have refused a file.
void review(const TextInput& input, Layout& layout);
// Sets the delimiter, the header and the first line of data, from the rows at hand.
void find_header(const TextInput& input, Layout& layout);

// Tells JSONL from a document, whatever the file's name, and moves to a document's first row.
void open_json(TextInput& input, Layout& layout);
// Reads what follows a document's rows.
void close_document(TextInput& input, const Layout& layout, Cutter& cutter);
void refuse_outer_target(const std::string& path, const Layout& layout);

// Whether a line of a text file is meant as JSON, unlike `{3, 3, 8, 8}`.
inline bool is_json_object(std::string_view line) {
  return line.starts_with('{') && (line.find("\":") != npos || line.find("\" :") != npos);
}

// What a heading says of the rows from `line` on.
struct Section {
  std::size_t line = 0;
  std::size_t level = 0;  // How many `#` it starts with.
  std::string target{};   // Empty if it is unclear.
};

}  // namespace make24::io

struct make24::FileReader::State {
  io::TextInput input;
  io::Layout layout;
  io::Cutter cutter = layout.start;
  std::vector<io::RowText> pieces{};  // The present block.
  std::vector<io::Section> sections{};
  std::size_t rows_before = 0;  // In earlier blocks.
};
