#include "files/roles/table.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "files/cut/text_input.hpp"
#include "files/roles/names.hpp"
#include "files/split/looks.hpp"
#include "text/glyph.hpp"

namespace make24::files {
namespace {

constexpr std::size_t most_columns = 20'000;

// Under `numbers`, `4,6` is a hand after all.
Content usual_content(const Column& column, bool digits) {
  const bool expects_hands = plainly_names_cards(column.name);
  std::array<std::size_t, 4> counts{};
  for (const std::string& value : column.values) {
    const bool is_expected = expects_hands && is_hand(value, digits);
    const Content content = is_expected ? Content::hand : content_of(value, digits);
    if (content != Content::blank) ++counts[static_cast<std::size_t>(content)];
  }
  return static_cast<Content>(std::max_element(counts.begin(), counts.end()) - counts.begin());
}

void add_json_column(const Node& value, Column column, bool digits, Table& table) {
  if (table.columns.size() == most_columns) return;
  std::string text(value.kind == Node::Kind::null ? "" : value.text);
  if (value.is_container()) append_json(value, text);
  column.values = {std::move(text)};
  const bool is_flat = value.size == value.count + 1;
  column.content = is_flat ? usual_content(column, digits) : Content::text;
  table.columns.push_back(std::move(column));
}

void add_members(const Node& object, const std::string& parent, bool digits, Table& table) {
  constexpr std::size_t longest_path = 1000;
  for (const Node& member : object) {
    const std::string name(member.name);
    std::string path = parent;
    path += parent.empty() ? name : "." + name;
    const bool goes_deeper = member.kind == Node::Kind::object && path.size() < longest_path;
    // An answer may be an object, such as a chat message.
    if (!goes_deeper || usual_rank(FieldRole::answer, name)) {
      Column column;
      column.name = name;
      column.parent = parent;
      column.place.path = path;
      add_json_column(member, std::move(column), digits, table);
    }
    if (goes_deeper) add_members(member, path, digits, table);
  }
}

std::optional<Place> find_field(const Table& table, std::string_view field) {
  if (table.json_row != nullptr) {
    if (find_path(*table.json_row, field) == nullptr) return std::nullopt;
    return Place{std::string(field)};
  }
  for (const Column& column : table.columns) {
    if (!field.empty() && column.name == field) return column.place;
  }
  for (const Column& column : table.columns) {
    if (same_name(column.place.path, field)) return column.place;
  }
  const auto width = static_cast<std::int64_t>(table.columns.size());
  const std::int64_t position = read_position(field).value_or(0);
  const std::int64_t index = position < 0 ? position + width : position - 1;
  if (index < 0 || index >= width) return std::nullopt;
  return table.columns[static_cast<std::size_t>(index)].place;
}

// The ends of a range are positions even if the header has such names, as a data frame's does.
std::optional<std::size_t> find_end(const Table& table, std::string_view end) {
  const std::int64_t first_position = table.json_row != nullptr ? 0 : 1;
  const std::int64_t index = read_position(end).value_or(-1) - first_position;
  if (index >= 0 && static_cast<std::size_t>(index) < table.columns.size()) return index;
  const std::optional<Place> place = find_field(table, end);
  for (std::size_t column = 0; place && column < table.columns.size(); ++column) {
    const Place& other = table.columns[column].place;
    if (other.cell == place->cell && same_name(other.path, place->path)) return column;
  }
  return std::nullopt;
}

[[noreturn]] void refuse_field(const Table& table, std::string_view field,
                               std::string_view option) {
  throw InputError("no " + std::string(table.json_row != nullptr ? "field " : "column ") +
                       in_quotes(field) + " for " + std::string(option) + ": " + table.describe(),
                   "no_such_field", {{"text", std::string(field)}});
}

}  // namespace

std::vector<std::string> paths_of(const Columns& columns) {
  std::vector<std::string> paths;
  for (const Column* column : columns) paths.push_back(column->place.path);
  return paths;
}

Content content_of(std::string_view cell, bool digits) {
  cell = trimmed(cell);
  if (cell.empty()) return Content::blank;
  // `4,5` is a number with a decimal comma more often than a hand.
  const std::size_t comma = cell.find(',');
  const bool has_one_comma = comma != cell.npos && comma + 1 < cell.size() &&
                             is_digit(cell[comma + 1]) && is_whole_number(cell.substr(0, comma)) &&
                             is_whole_number(cell.substr(comma + 1));
  if (has_one_comma && !digits) return Content::number;
  if (is_hand(cell, digits)) return Content::hand;
  // A last cell may be `= 10`.
  return is_one_number(cell.substr(cell.starts_with('=') ? 1 : 0)) ? Content::number
                                                                   : Content::text;
}

Table table_of_cells(const Cells& header, const std::vector<Cells>& rows, bool digits) {
  std::size_t width = header.size();
  for (const Cells& row : rows) width = header.empty() ? std::max(width, row.size()) : width;
  if (width > most_columns) throw InputError("the table has over 20,000 columns", "row_too_long");
  Table table{.has_names = !header.empty()};
  for (std::size_t cell = 0; cell < width; ++cell) {
    Column& column = table.columns.emplace_back();
    if (table.has_names) column.name = trimmed(header[cell]);
    column.place = {column.name.empty() ? "column_" + std::to_string(cell + 1) : column.name, cell};
    for (const Cells& row : rows) column.values.emplace_back(cell < row.size() ? row[cell] : "");
    column.content = usual_content(column, digits);
  }
  for (const Cells& row : rows) table.has_wider_rows = table.has_wider_rows || row.size() > width;
  return table;
}

Table table_of_json(const Node& row, bool digits) {
  Table table{.has_names = row.kind == Node::Kind::object, .json_row = &row};
  if (table.has_names) {
    add_members(row, "", digits, table);
    return table;
  }
  for (const Node& item : row) {
    Column column;
    column.place.path = std::to_string(table.columns.size());
    add_json_column(item, std::move(column), digits, table);
  }
  return table;
}

Place Table::locate(std::string_view field, std::string_view option) const {
  const std::optional<Place> place = find_field(*this, field);
  if (!place) refuse_field(*this, field, option);
  return *place;
}

std::vector<Place> Table::locate_all(std::string_view fields, std::string_view option) const {
  if (const std::optional<Place> place = find_field(*this, fields)) return {*place};
  std::vector<Place> places;
  for (std::size_t start = 0; start <= fields.size();) {
    const std::size_t end = std::min(fields.find(',', start), fields.size());
    const std::string_view field = trimmed(fields.substr(start, end - start));
    start = end + 1;
    const std::size_t dots = field.find("..");
    if (dots == field.npos) {
      places.push_back(locate(field, option));
      continue;
    }
    const std::optional<std::size_t> first = find_end(*this, field.substr(0, dots));
    const std::optional<std::size_t> last = find_end(*this, field.substr(dots + 2));
    if (!first || !last || *first > *last) refuse_field(*this, field, option);
    for (std::size_t index = *first; index <= *last; ++index)
      places.push_back(columns[index].place);
  }
  return places;
}

const Column* Table::column_at(const Place& place) const {
  for (const Column& column : columns) {
    if (column.place == place) return &column;
  }
  return nullptr;
}

void Table::extend(const Table& other) {
  std::set<std::string> paths;
  for (const Column& column : columns) paths.insert(column.place.path);
  for (const Column& column : other.columns) {
    const bool is_new = !paths.contains(column.place.path);
    if (is_new && columns.size() < most_columns) columns.push_back(column);
  }
}

std::string Table::describe() const {
  if (columns.empty()) return "the row has no fields";
  std::vector<std::string> names;
  for (const Column& column : columns) {
    if (has_names) {
      names.push_back(column.place.path);
    } else {
      names.push_back(column.values.empty() ? "" : column.values[0]);
    }
  }
  if (!std::all_of(names.begin(), names.end(), is_text)) throw not_text_error();
  if (!has_names) return "there is no header, and the first row has " + quoted_list(names);
  return (json_row != nullptr ? "the fields are " : "the columns are ") + quoted_list(names);
}

}  // namespace make24::files
