// Which field is what. Exactly one fits a role, or an option names it, or the file is refused.
#pragma once

#include <array>

#include "io/puzzles/puzzles.hpp"

namespace make24::io {

// In lower case, without spaces, punctuation or a remark in brackets: `Card_1 (red)` is `card1`.
std::string simple_name(std::string_view name);
bool names_row_number(std::string_view name);  // Such as `No.`, `student_id` or an empty name.
bool names_totals(std::string_view name);

// One of a series of names. `Card 2`, `second card` and `card_b` are the second of `card`.
struct Member {
  std::string stem;
  int ordinal = 0;

  bool is_card() const;
};
std::optional<Member> series_member(std::string_view name);

// Where a field is in a row: at a cell, or else at a path.
struct Place {
  static constexpr std::size_t no_cell = SIZE_MAX;

  std::string path{};  // For a table's cell, its column's name.
  std::size_t cell = no_cell;

  // Null if the row lacks it.
  const JsonNode* in(const Fields& row) const {
    if (cell == no_cell) return find_path(row.tree[0], path);
    return cell < row.cells.size() ? row.cells[cell] : nullptr;
  }
  bool operator==(const Place&) const = default;
};

enum class Content { blank, number, hand, text };

struct Column : Place {
  std::string name{};     // Empty without a header.
  std::string parent{};   // The path of the JSON object around it; empty at the top.
  bool is_group = false;  // An object whose members are columns too.
  std::vector<std::string> values{};
  std::array<std::size_t, 4> counts{};  // Of each content but `blank`.
  Content content = Content::blank;     // What most of the values are.
};

// The first rows that have one shape.
struct Table {
  const Fields* row;  // One of them.
  std::vector<Column> columns{};
  bool has_names = false;

  Table(const std::vector<std::string>& header, const Fields& first);  // `header` may be empty.
  void add_row(const Fields& next, bool digits);
  // The fields that a user names: one, or several such as `a,b,c,d` or `2..5`.
  std::vector<Place> locate(std::string_view field, const std::string& option) const;
  std::string describe() const;  // For a message: `the fields are 'a' and 'b'`.
};

std::string quoted_list(const std::vector<std::string>& names);

// A column of answers to one question, which is its header or else stands in each row.
struct WideColumn {
  Place answer;
  Question header{};
  std::optional<Place> question{};
};

struct Roles {
  std::vector<Place> numbers{};  // One for a hand, several for a card each, none for the whole row.
  std::optional<Place> target{};
  std::optional<Place> answer{};
  std::optional<Place> id{};
  std::vector<WideColumn> wide{};
  // Blank or flags so far. A row with another whole number there cannot be taken to mean 24.
  std::vector<Place> watched{};
  bool assumes_target = false;     // Some row has none, and no option gives one.
  bool has_other_targets = false;  // Than 24.
  std::vector<Place> kept{};
  std::optional<InputError> refusal{};  // Lists the fields, and names the option to use.
};

Roles choose_roles(const Table& table, const ReadOptions& options);
// Whether a value is a whole number, such as `7`, `7.0` or `1,250`, and not less than `least`.
bool is_whole(std::string_view value, int least = 0);

bool is_chat(const JsonNode& list);
// A string, the last message of a chat from the assistant or else to it, or any other value as
// JSON.
std::string_view message_text(const JsonNode& value, bool from_assistant, std::string& storage);

}  // namespace make24::io
