// JSONL and JSON documents: which of the two it is, whatever the file's name, and its roles.

#include "files/split/json.hpp"

#include <algorithm>

#include "files/cut/document_cutter.hpp"
#include "files/cut/line_cutter.hpp"
#include "files/roles/names.hpp"
#include "files/split/looks.hpp"
#include "files/survey/survey.hpp"
#include "text/glyph.hpp"

namespace make24::files {
namespace {

using Kind = Node::Kind;

enum class Shape { not_json, lines, values, document };  // `values` are rows that span lines.

// One value at a time, for looking at.
class Probe {
 public:
  // Null if the text is not valid JSON.
  const Node* parse(const FirstRows::Row& row) {
    try {
      splitter_.split(trimmed(row.text), tree_);
      return tree_.data();
    } catch (const InputError&) {
      return nullptr;
    }
  }

 private:
  JsonSplitter splitter_;
  Tree tree_;
};

bool is_list_of_rows(const Node& list, bool digits) {
  if (list.kind != Kind::list) return false;
  for (const Node& item : list) {
    const bool is_line = item.kind == Kind::string && starts_with_hand(item.text, digits);
    if (!item.is_container() && !is_line) return false;
  }
  return true;
}

bool holds_rows(const Node& value, bool digits) {
  if (value.kind != Kind::object) return is_list_of_rows(value, digits);
  for (const Node& member : value) {
    if (holds_rows(member, digits)) return true;
  }
  return false;
}

// Whether a whole value is itself a row, and no document of rows.
bool is_row(const Node& value, const ReadOptions& options) {
  if (!holds_rows(value, options.digits)) return true;
  if (value.kind == Kind::list) return false;
  const Table table = table_of_json(value, options.digits);
  const auto is_cards = [](const Column& column) {
    return column.content == Content::hand && usual_rank(FieldRole::numbers, column.name);
  };
  if (options.numbers_field.empty()) {
    return std::any_of(table.columns.begin(), table.columns.end(), is_cards);
  }
  const Node* const cards =
      find_path(value, options.numbers_field.substr(0, options.numbers_field.find(',')));
  return cards != nullptr && !is_list_of_rows(*cards, options.digits);
}

// The first two characters after any asides that are not white space; the second is a line feed if
// a line ends first.
std::string first_marks(TextInput& input) {
  std::string marks;
  bool in_aside = false;
  for (std::size_t position = 0; marks.size() < 2 && position < max_row_bytes;) {
    if (position == input.window().size()) {
      if (input.ended()) break;
      input.read_more();
      continue;
    }
    const char mark = input.window()[position];
    ++position;
    const bool is_line_end = mark == '\n' || mark == '\r';
    if (marks.empty() && starts_aside(mark)) in_aside = true;
    if (is_line_end) in_aside = false;
    if (in_aside) continue;
    const bool ends_line = is_line_end && !marks.empty();
    if (!is_space(mark) || ends_line) marks += ends_line ? '\n' : mark;
  }
  return marks;
}

Shape shape_of(TextInput& input, const ReadOptions& options) {
  const bool is_jsonl = options.format == FileFormat::jsonl;
  const Shape otherwise = is_jsonl ? Shape::lines : Shape::not_json;
  const std::string marks = first_marks(input);
  const bool opens_object = marks == "{\"" || marks == "{\n" || marks == "{}";
  const bool opens_list = marks.size() == 2 && marks[0] == '[' &&
                          std::string_view("[{\"\n]").find(marks[1]) != marks.npos;
  if (!opens_object && !opens_list) return otherwise;
  if (!options.rows_field.empty()) return Shape::document;

  Probe probe;
  LineCutter line_cutter(false);
  FirstRows lines(input, line_cutter);
  const FirstRows::Row* const line = lines.wait_for(0);
  if (line == nullptr) return otherwise;
  if (const Node* const value = probe.parse(*line)) {
    // An object on each line is a row, even one whose cards are not found.
    const bool has_more = opens_object && !is_row(*value, options) && lines.wait_for(1) != nullptr;
    if (!has_more && !is_row(*value, options)) return Shape::document;
    // Among lines of text, objects and lists of cards are read too.
    const bool is_hand_list = value->count > 0 && is_one_number((*value->begin()).text);
    return opens_object || is_hand_list ? otherwise : Shape::lines;
  }
  // The line is a damaged row, or the start of a value that goes on.
  const std::string_view text = trimmed(line->text);
  if (text.empty() && is_jsonl) return Shape::lines;
  if (is_hand(text, false) && !text.starts_with("[[")) return otherwise;
  if (opens_object && !text.empty() && !text.ends_with('{')) {
    const FirstRows::Row* const next = lines.wait_for(1);
    const bool next_is_row = next != nullptr && next->text.starts_with('{') &&
                             !text.ends_with(',') && !text.ends_with('[');
    if (next_is_row || (next == nullptr && is_jsonl)) return otherwise;
  }
  DocumentCutter value_cutter("", true, options.digits);
  FirstRows values(input, value_cutter);
  const FirstRows::Row* const first = values.wait_for(0);
  const Node* const value = first == nullptr ? nullptr : probe.parse(*first);
  return value != nullptr && is_row(*value, options) ? Shape::values : Shape::document;
}

// What a document says of its rows from outside them.
struct Surroundings {
  std::string target_path{};
  bool has_column_names = false;
};

// Looks through the start of the document, so that several lists are refused before any output.
Surroundings look_around_rows(TextInput& input, const ReadOptions& options) {
  if (first_marks(input)[0] != '{') return {};
  while (!input.ended() && input.window().size() < max_row_bytes) input.read_more();
  DocumentCutter cutter(options.rows_field, false, options.digits);
  std::vector<Piece> pieces;
  do {
    pieces.clear();
    cutter.cut(input.window().substr(0, max_row_bytes), false, 1000, pieces);
  } while (!pieces.empty());
  if (const std::optional<InputError> several = cutter.several_lists()) throw InputError(*several);
  return {cutter.outer_target(), cutter.has_column_names()};
}

// A row may lack a field that others have, such as a pupil's answer to one question.
void add_later_fields(FirstRows& rows, std::size_t first, bool digits, Table& table) {
  Probe probe;
  for (std::size_t index = first; index < first + sample_rows && table.has_names; ++index) {
    const FirstRows::Row* const row = rows.wait_for(index);
    if (row == nullptr) break;
    const Node* const value = probe.parse(*row);
    if (value != nullptr && value->kind == Kind::object)
      table.extend(table_of_json(*value, digits));
  }
}

}  // namespace

void choose_json_roles(FirstRows& rows, std::size_t first, const ReadOptions& options,
                       Layout& layout) {
  Probe probe;
  std::optional<InputError> doubt;
  // Rows may differ, so the first in which the roles are clear decides.
  for (std::size_t index = first; index < first + sample_rows; ++index) {
    const FirstRows::Row* const row = rows.wait_for(index);
    if (row == nullptr) break;
    const Node* const value = probe.parse(*row);
    const bool is_line = value == nullptr ? starts_with_hand(row->text, options.digits)
                                          : value->kind == Kind::string;
    if (is_line && !doubt) return choose_kept(nullptr, options, layout);
    if (value == nullptr || !value->is_container()) continue;
    try {
      Table table = table_of_json(*value, options.digits);
      if (options.wide) add_later_fields(rows, index + 1, options.digits, table);
      layout.roles = choose_roles(table, options);
      layout.roles_are_of_lists = value->kind == Kind::list;
      if (options.keep_all) add_later_fields(rows, index + 1, options.digits, table);
      choose_kept(&table, options, layout);
    } catch (const InputError& error) {
      if (!doubt) doubt = error;
      continue;
    }
    if (layout.roles.numbers.empty() && !layout.roles.target && !options.wide) {
      doubt_bare_numbers(rows, index, options, layout);
    }
    return;
  }
  if (doubt) throw InputError(*doubt);
  // No row could be read so far. Later ones get the chosen fields, or else the usual names.
  if (!options.numbers_field.empty()) layout.roles.numbers = {{options.numbers_field}};
  if (!options.target_field.empty()) layout.roles.target = {options.target_field};
  if (!options.answer_field.empty()) layout.roles.answer = {options.answer_field};
  for (const std::string& name : options.keep) layout.kept.push_back({name, Place{name}});
}

std::optional<Layout> survey_json(TextInput& input, const ReadOptions& options) {
  const Shape shape = shape_of(input, options);
  if (shape == Shape::not_json) return std::nullopt;
  const auto make_cutter = [&]() -> std::unique_ptr<Cutter> {
    if (shape == Shape::lines) return std::make_unique<LineCutter>(false);
    return std::make_unique<DocumentCutter>(options.rows_field, shape == Shape::values,
                                            options.digits);
  };
  const Surroundings around =
      shape == Shape::document ? look_around_rows(input, options) : Surroundings{};
  Layout layout{.syntax = Layout::Syntax::json, .cutter = make_cutter()};
  const std::unique_ptr<Cutter> cutter = make_cutter();
  FirstRows rows(input, *cutter);
  choose_json_roles(rows, 0, options, layout);
  if (!around.target_path.empty() && !layout.roles.target && !options.target &&
      !options.target_last) {
    throw InputError(
        "the document has " + in_quotes(around.target_path) +
            " outside its rows, which are read one by one: give it with --target if it "
            "holds for them all, or else save each row with its own",
        "unclear_columns");
  }
  const bool all_are_cards = layout.roles_are_of_lists && layout.roles.numbers.empty() &&
                             !layout.roles.target && !options.target_last;
  if (around.has_column_names && all_are_cards) {
    layout.roles.notes.emplace_back(
        "the document's 'columns' are not read, so all of a row is taken as cards: choose by "
        "position, as with --numbers-field 0..3 --target-field 4");
  }
  return layout;
}

}  // namespace make24::files
