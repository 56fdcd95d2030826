// Bytes to text, text to rows, and a row to its fields. Nothing here knows what a puzzle is.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/text/characters.hpp"
#include "make24/files.hpp"

namespace make24::io {

inline constexpr std::size_t max_row_bytes = std::size_t{4} << 20;
inline constexpr std::size_t read_bytes = std::size_t{1} << 18;

// Throws InputError. `text` is what is at fault.
[[noreturn]] void refuse(std::string_view code, const std::string& message,
                         std::string_view text = {});
InputError not_text_error();
bool is_utf8(std::string_view bytes);
inline bool is_text(std::string_view bytes) { return bytes.find('\0') == npos && is_utf8(bytes); }

// A window on the input, as UTF-8 without a byte-order mark.
class TextInput {
 public:
  TextInput(ByteSource source, const std::string& encoding);

  std::string_view window() const { return {buffer_.data(), filled_}; }
  bool ended() const { return ended_; }
  // Views of the window do not outlast these three.
  void read_more();
  // A long window doubles, so that looking at it again and again takes linear time.
  void read_on();
  void replace_start(std::size_t size, std::string_view text = "");

 private:
  ByteSource source_;
  std::string buffer_;
  std::size_t filled_ = 0;
  bool ended_ = false;
};

ByteSource open_file(const std::string& path);

// What parts the cells of a row. `gap` is two spaces or more, and `none` is for no table.
enum class Delimiter : char {
  none,
  bar = '|',
  tab = '\t',
  semicolon = ';',
  comma = ',',
  gap = '_',
  space = ' '
};

// A value, followed in memory by those inside it, depth first:
//   {"numbers": [3, 8], "id": "a"}   object, numbers: list, 3, 8, id: string
struct JsonNode {
  enum class Kind : std::uint8_t { string, literal, null, list, object };

  std::string_view name{};  // Of an object's member.
  // As written, since a double would change a number. A string's is decoded.
  std::string_view text{};
  Kind kind = Kind::string;
  std::uint32_t size = 1;   // This node and all inside it.
  std::uint32_t count = 0;  // Its own items or members.

  bool is_container() const { return kind == Kind::list || kind == Kind::object; }

  // For looping over the items or members.
  struct Iterator {
    const JsonNode* node;
    const JsonNode& operator*() const { return *node; }
    void operator++() { node += node->size; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {this + 1}; }
  Iterator end() const { return {this + size}; }
};

// How far a value of JSON was read: to its end, or to the start of its fault.
struct JsonResult {
  std::size_t end = 0;
  const char* fault = nullptr;
  bool is_cut = false;  // More text might mend it.

  [[noreturn]] void refuse_at(const std::string& place) const;
};

// A row of any format, split. It is reused from row to row, so that splitting allocates nothing.
struct Fields {
  enum class Syntax { cells, json, line };

  Syntax syntax = Syntax::cells;
  std::vector<JsonNode> tree;          // The row is its first node.
  std::vector<const JsonNode*> cells;  // The items of a list, or the members that objects lead to.
  std::string shape;                   // Rows of one shape have the same cells.
  std::string storage;

  void split_cells(std::string_view row, Delimiter delimiter);
  void parse_json(std::string_view row);
  // Only appends to the tree the value that starts there, as far as that is valid.
  JsonResult parse_value(std::string_view text, std::size_t start,
                         std::size_t most_items = SIZE_MAX);
  void list_cells();  // Those of the tree, and its shape.
};

// The text of one row, not yet split into fields.
struct RowText {
  enum class Kind { row, comment, too_long, open_quote };  // The last two have no text.

  std::size_t line = 0;
  std::string_view text{};
  Kind kind = Kind::row;
  const JsonNode* value = nullptr;  // In a JSON document, only parsing a row shows where it ends.
};

// How far the rows of a window have been found. They do not depend on where its reads end.
struct Cutter {
  std::size_t position = 0;  // What lies before it may be dropped.
  std::size_t line = 1;
  bool after_return = false;
  bool is_skipping = false;    // The rest of a line that is too long.
  bool needs_comma = false;    // Before the next item of a JSON list.
  bool is_at_bracket = false;  // That ends the list.
  Fields values{};             // Those of the last cut, one after another.

  // Both append the rows that the window holds in full, until there are `most` besides
  // the comments.
  void cut_lines(const TextInput& input, Delimiter delimiter, std::size_t most,
                 std::vector<RowText>& pieces);
  void cut_values(const TextInput& input, bool in_list, std::size_t most,
                  std::vector<RowText>& pieces);
};

// A path is names in any letter case and list positions, with dots between: `replies.-1.text`.
const JsonNode* find_path(const JsonNode& node, std::string_view path);
// A string's or number's own text, or else JSON, which then lies in `storage`.
std::string_view text_of(const JsonNode& node, std::string& storage);
bool same_name(std::string_view left, std::string_view right);  // But for the case of letters.
std::optional<std::int64_t> read_position(std::string_view text);
// Trimmed, and without Markdown's marks for bold text or code around it.
std::string_view without_emphasis(std::string_view text);

}  // namespace make24::io
