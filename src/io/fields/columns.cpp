// The first rows as columns, in the same form for every format.

#include "io/fields/fields.hpp"

namespace make24::io {
namespace {

Content content_of(std::string_view cell, const Column& column, bool digits) {
  // `4,5` is a number with a decimal comma, unless the column's name promises a hand.
  const std::size_t comma = cell.find(',');
  const bool is_decimal =
      read_position(cell.substr(0, comma)) && read_position(cell.substr(comma + 1));
  if (is_decimal && comma != npos && !usual_rank(FieldRole::numbers, column.name))
    return Content::number;
  const std::size_t count = count_numbers(cell.substr(cell.starts_with('=') ? 1 : 0), digits);
  return count == 0 ? Content::text : count == 1 ? Content::number : Content::hand;
}

void add_members(const JsonNode& object, const std::string& parent, Table& table) {
  const std::vector<const JsonNode*>& cells = table.row->cells;
  for (const JsonNode& member : object) {
    const std::size_t cell = table.columns.size();
    const std::string name(member.name);
    std::string path = parent.empty() ? parent : parent + '.';
    path += name;
    const bool is_group =
        member.count > 0 && cell + 1 < cells.size() && cells[cell + 1] == &member + 1;
    table.columns.push_back({{path, cell}, name, parent, is_group});
    if (is_group) add_members(member, path, table);
  }
}

// The cell of a name, or of a position: from 1 in a table, from 0 in JSON, or from -1 at the end.
std::optional<std::size_t> find_cell(const Table& table, std::string_view field, bool by_name) {
  const std::optional<std::int64_t> position = read_position(field);
  std::optional<std::size_t> found;
  for (const Column& column : table.columns) {
    const bool is_better = column.path == field || (!found && same_name(column.path, field));
    if (is_better && (by_name || !position)) found = column.cell;
  }
  if (found || !position) return found;
  const std::int64_t first = table.row->syntax == Fields::Syntax::json ? 0 : 1;
  const auto cell =
      static_cast<std::size_t>(*position + (*position < 0 ? std::ssize(table.columns) : -first));
  return cell < table.columns.size() ? std::optional(cell) : std::nullopt;
}

}  // namespace

Table::Table(const std::vector<std::string>& header, const Fields& first)
    : row(&first), has_names(first.tree[0].kind == JsonNode::Kind::object || !header.empty()) {
  if (first.tree[0].kind == JsonNode::Kind::object) add_members(first.tree[0], "", *this);
  for (std::size_t cell = 0; cell < header.size() && first.tree[0].kind == JsonNode::Kind::list;
       ++cell) {
    const std::string& name = header[cell];
    columns.push_back({{name.empty() ? "column_" + std::to_string(cell + 1) : name, cell}, name});
  }
}

void Table::add_row(const Fields& next, bool digits) {
  for (std::size_t cell = columns.size(); !has_names && cell < next.cells.size(); ++cell) {
    const bool is_json = next.syntax == Fields::Syntax::json;
    columns.push_back(
        {{is_json ? std::to_string(cell) : "column_" + std::to_string(cell + 1), cell}});
    columns.back().values.resize(columns[0].values.size());
  }
  std::string storage;
  for (Column& column : columns) {
    const JsonNode* const node = column.in(next);
    const bool is_blank = node == nullptr || node->kind == JsonNode::Kind::null;
    const std::string_view text = is_blank ? "" : column.is_group ? "{}" : text_of(*node, storage);
    if (column.values.emplace_back(trimmed(text)).empty()) continue;
    auto& counts = column.counts;
    ++counts[static_cast<std::size_t>(content_of(column.values.back(), column, digits))];
    column.content = Content(std::max_element(counts.begin(), counts.end()) - counts.begin());
  }
}

std::vector<Place> Table::locate(std::string_view field, const std::string& option) const {
  if (field.empty()) return {};
  if (const auto cell = find_cell(*this, field, true)) return {columns[*cell]};
  const bool is_path = row->syntax == Fields::Syntax::json && find_path(row->tree[0], field);
  if (is_path) return {{std::string(field)}};
  std::vector<Place> places;
  if (const std::size_t comma = field.find(','); comma != npos) {
    places = locate(trimmed(field.substr(0, comma)), option);
    for (const Place& place : locate(trimmed(field.substr(comma + 1)), option))
      places.push_back(place);
  } else if (const std::size_t dots = field.find(".."); dots != npos) {
    // The ends of a range are positions even if the header has such names, as a data frame's does.
    const auto first = find_cell(*this, field.substr(0, dots), false);
    const auto last = find_cell(*this, field.substr(dots + 2), false);
    if (first && first <= last) places.assign(&columns[*first], &columns[*last] + 1);
  }
  if (!places.empty()) return places;
  refuse("no_such_field", "no field " + in_quotes(field) + " for " + option + ": " + describe(),
         field);
}

std::string Table::describe() const {
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const Column& column : columns) names.push_back(has_names ? column.path : column.values[0]);
  return (has_names ? "the fields are " : "there is no header, and the first row has ") +
         quoted_list(names);
}

std::string quoted_list(const std::vector<std::string>& names) {
  constexpr std::size_t most = 24;
  std::string list = names.empty() ? "none" : "";
  for (std::size_t index = 0; index < std::min(names.size(), most); ++index) {
    if (index > 0) list += index + 1 == names.size() ? " and " : ", ";
    list += in_quotes(names[index]);
  }
  if (!is_utf8(list)) throw not_text_error();
  return names.size() > most ? list + " and more" : list;
}

bool is_whole(std::string_view value, int least) {
  const std::size_t count = count_numbers(value);  // A comma makes two of one.
  if (count == 0 || count > 2) return false;
  std::string text = plain_text(trimmed(value));
  if (text.find(',') + 4 == text.size()) std::erase(text, ',');
  std::replace(text.begin(), text.end(), ',', '.');
  try {
    if (!has_digit(text)) return false;
    const Number number = Number::parse(text);
    return number.is_whole() && (number >= least || number < 0);
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace make24::io
