// The survey of a file's first rows: the roles of their fields, and which of those to keep.

#include "io/layout.hpp"

#include <list>
#include <set>

namespace make24::io {
namespace {

using Syntax = Fields::Syntax;
using Hands = std::vector<std::vector<Number>>;

// The first rows of a file.
struct Sample {
  Cutter cutter;
  std::vector<RowText> rows;
  std::vector<RowText> titles;  // With the header.
  bool has_data;
  bool is_full;       // No later row would count.
  bool is_like_file;  // It is no less than a file's first read shows.

  Sample(const TextInput& input, const Layout& layout) : cutter(layout.start) {
    constexpr std::size_t most_rows = 200;
    std::vector<RowText> pieces;
    layout.cut(cutter, input, most_rows, pieces);
    std::erase_if(pieces,
                  [](const RowText& piece) { return piece.kind == RowText::Kind::comment; });
    for (const RowText& piece : pieces) {
      if (piece.line < layout.first_line) titles.push_back(piece);
      if (piece.kind == RowText::Kind::row && layout.is_row(piece)) rows.push_back(piece);
    }
    has_data = cutter.is_at_bracket || (!pieces.empty() && pieces.back().line >= layout.first_line);
    is_full = input.ended() || cutter.is_at_bracket || pieces.size() == most_rows ||
              input.window().size() > 3 * max_row_bytes;
    is_like_file = is_full || input.window().size() >= read_bytes;
  }
};

// The rows from the first on, while they are bare numbers, and equally many.
Hands bare_hands(const std::vector<RowText>& rows, Delimiter delimiter) {
  Hands hands;
  for (const RowText& row : rows) {
    std::string text(row.text);
    if (delimiter == Delimiter::bar) std::replace(text.begin(), text.end(), '|', ' ');
    const Line line = split_line(text, false);
    std::vector<Number> hand;
    try {
      if (!line.target.empty() || read_numbers(line.numbers, hand)) break;
    } catch (const InputError&) {
      break;
    }
    if (!hands.empty() && hand.size() != hands[0].size()) break;
    hands.push_back(hand);
  }
  return hands;
}

// Whether the first or last number is plainly of another kind than those between them.
bool have_odd_end(const Hands& hands) {
  Number largest = 0;
  for (const auto& hand : hands)
    largest = std::max(largest, *std::max_element(hand.begin() + 1, hand.end() - 1));
  const Number deck = largest <= 13 ? 13 : 100;  // Playing cards, or Countdown's tiles.
  std::size_t off_deck = 0;
  bool ends_in_flags = hands.size() > 1;
  bool ends_alike = hands.size() > 1 && hands[0] != hands[1];
  bool counts_rows = hands.size() > 2 && hands[0][0] <= 1;
  bool all_rise = true;  // As `1 2 3 4 5`, `2 3 4 5 6` do, which count up too.
  for (const auto& hand : hands) {
    if (largest <= deck && std::max(hand.front(), hand.back()) > deck) ++off_deck;
    ends_in_flags &= hand.back() <= 1;
    ends_alike &= hand.back() == hands[0].back();
    counts_rows &= hand[0] == hands[0][0] + (&hand - hands.data());
    all_rise &= std::is_sorted(hand.begin(), hand.end());
  }
  return 2 * off_deck >= hands.size() || ends_in_flags || ends_alike || (counts_rows && !all_rise);
}

// Rows of bare numbers are hands, unless they may hold something else.
void refuse_odd_hands(const std::vector<RowText>& rows, const Layout& layout) {
  const Hands hands = bare_hands(rows, layout.delimiter);
  if (hands.empty()) return;
  const bool is_list = rows[0].text.starts_with('[');
  const bool has_cells = !is_list && rows[0].text.find_first_of(",;\t|") != npos;
  if (has_cells && hands[0] == std::vector<Number>{0, 1, 2, 3}) {
    refuse("bare_rows",
           "the row 0 1 2 3 may be a header: delete it if so, or else add --numbers-field 1..4");
  }
  const bool may_hold_target = layout.assumes_target && !layout.options.digits;
  if (!may_hold_target || hands.size() < rows.size() || hands[0].size() <= 4) return;
  // Only other rows could show that a fifth number is a card. A pipe may want its answer first.
  const bool is_lone_five =
      hands.size() == 1 && hands[0].size() == 5 && !is_list && !layout.is_provisional;
  if (!is_lone_five && !have_odd_end(hands)) return;
  refuse("bare_rows",
         "the first or last number of each row may be no card: use --target-last, or "
         "--numbers-field 2..5 or the like, or --target 24 if all are cards");
}

// `all` has the columns of every shape.
void choose_kept(const Table& all, const Roles& roles, Layout& layout) {
  const ReadOptions& options = layout.options;
  const bool is_cells = all.row->syntax == Syntax::cells;
  std::set<std::pair<std::string, std::size_t>> taken;
  const auto is_new = [&](const Place& place) {
    return taken.emplace(place.path, is_cells ? place.cell : 0).second;
  };
  const auto keep = [&](const std::string& name, const Place& place) {
    if (!is_text(name)) throw not_text_error();
    if (!is_new(place)) return;
    layout.kept_names.push_back(name);
    layout.kept.push_back(place);
  };
  for (const WideColumn& wide : roles.wide) is_new(wide.answer);
  const bool has_columns =
      options.wide || (!roles.numbers.empty() && all.row->syntax != Syntax::line);
  layout.keeps_all = has_columns && (options.keep_all || (options.wide && options.keep.empty()));
  for (const Column& column : all.columns) {
    if (layout.keeps_all && !column.is_group) keep(column.path, column);
  }
  if (options.keep_all && options.answers && (!roles.answer || !has_columns)) keep("answer", {});
  for (const std::string& name : options.keep) {
    // A field of JSON, or a line's label, may come in later rows only.
    const bool may_come = all.row->syntax == Syntax::json || (!is_cells && name == "label");
    const std::string absent = "the first row has no field " + in_quotes(name) + ": ";
    if (may_come && !find_path(all.row->tree[0], name) && options.note)
      options.note(absent + all.describe());
    keep(name, may_come ? Place{name} : all.locate(name, "--keep or --group-by").at(0));
  }
}

// A table for each shape of row. They point into `split`.
std::vector<Table> tables_of(const std::vector<RowText>& rows, const Layout& layout,
                             std::list<Fields>& split) {
  std::vector<Table> tables;
  for (const RowText& row : rows) {
    Fields& fields = split.emplace_back();
    try {
      layout.split(row, fields);
    } catch (const InputError&) {
      continue;  // Its own record will say so.
    }
    const auto fits = [&](const Table& known) { return known.row->shape == fields.shape; };
    auto table = std::find_if(tables.begin(), tables.end(), fits);
    if (table == tables.end()) table = tables.emplace(table, layout.header, fields);
    table->add_row(fields, layout.options.digits);
  }
  return tables;
}

Table united(const std::vector<Table>& tables) {
  Table all = tables[0];
  std::set<std::string_view> paths;
  for (const Table& table : tables) {
    for (const Column& column : table.columns) {
      const bool is_new = paths.insert(column.path).second;
      if (is_new && &table != tables.data()) all.columns.push_back(column);
    }
  }
  return all;
}

// Each shape of row has roles of its own. The file is refused if none is clear.
void choose_all_roles(const std::vector<RowText>& rows, Layout& layout) {
  std::list<Fields> split;
  const std::vector<Table> tables = tables_of(rows, layout, split);
  if (tables.empty()) {
    // Good rows may still come after a long run of bad ones.
    layout.kept_names = layout.options.keep;
    for (const std::string& name : layout.kept_names) layout.kept.push_back({name});
    return;
  }
  const Table all = united(tables);
  // A pupil's row may lack the answer to a question that others have.
  if (layout.options.wide) layout.wide = choose_roles(all, layout.options);
  const auto is_clear = [&](const Table& table) { return !layout.roles_of(table).refusal; };
  const auto clear = std::find_if(tables.begin(), tables.end(), is_clear);
  if (clear == tables.end()) throw InputError(*layout.roles_of(tables[0]).refusal);
  const Roles roles = layout.roles_of(*clear);
  layout.assumes_target = roles.assumes_target;
  layout.needs_targets = roles.has_other_targets || !layout.outer_target.empty();
  refuse_outer_target(layout.outer_target, layout);
  const bool is_bare = roles.numbers.empty() || clear->row->syntax == Syntax::line;
  if (is_bare && !layout.options.wide) refuse_odd_hands(rows, layout);
  choose_kept(all, roles, layout);
  for (const Table& table : tables) layout.shapes[table.row->shape] = layout.roles_of(table);
}

// Returns a note for each title that says nothing of the rows.
std::vector<std::string> take_titles(const std::vector<RowText>& titles, Layout& layout) {
  std::vector<std::string> notes;
  for (const RowText& row : titles) {
    if (row.text == layout.header_line) continue;
    const std::string_view title =
        trimmed(row.text.substr(0, row.text.find_last_not_of(",;\t ") + 1));
    if (same_name(title, layout.options.numbers_field)) layout.options.numbers_field.clear();
    // `numbers target` and `Card 1 Card 2 Target` do not show where their cells end.
    const std::size_t space = title.find_last_of(" \t");
    const std::string_view first_name = title.substr(0, std::min(space, title.find('1')));
    const bool names_cards = Member{simple_name(first_name)}.is_card();
    const bool names_target = space != npos && usual_rank(FieldRole::target, title.substr(space));
    if (names_cards && names_target && layout.header.empty()) layout.options.target_last = true;
    if (names_cards || layout.is_prose(row.text) || title.starts_with("sep=")) continue;
    const std::string shown = is_text(title) ? in_quotes(title) : "(see --encoding)";
    notes.push_back("line " + std::to_string(row.line) + ": skipped the title " + shown);
  }
  return notes;
}

}  // namespace

bool Layout::is_prose(std::string_view line) const {
  if (delimiter == Delimiter::bar) return line.find('|') == npos && is_title(line, options.digits);
  if (delimiter != Delimiter::none || is_json || !is_title(line, options.digits)) return false;
  return options.format == FileFormat::markdown || !read_question(line).target.empty();
}

void Layout::split(const RowText& piece, Fields& fields) const {
  std::string_view row = piece.text;
  if (piece.value != nullptr && piece.value->is_container()) {
    fields.tree.assign(piece.value, piece.value + piece.value->size);
    fields.syntax = Syntax::json;
    return fields.list_cells();
  }
  if (delimiter != Delimiter::none) {
    fields.split_cells(row, delimiter);
    fields.shape.clear();
    if (!header.empty() || fields.cells.size() > 1) return;
    row = fields.cells[0]->text;
  } else if (row = trimmed(row); is_json ? !is_digit(row[0]) : is_json_object(row)) {
    fields.parse_json(row);
    if (fields.tree[0].is_container()) return;
    row = fields.tree[0].text;
  }
  // A line's parts become fields like any others.
  const Line line = split_line(row, options.digits, options.answers && !options.answer);
  fields.storage = line.label + line.numbers + line.target + line.answer.value_or("");
  fields.syntax = Syntax::line;
  fields.tree = {{.kind = JsonNode::Kind::object}};
  std::size_t offset = 0;
  const auto add = [&](std::string_view name, const std::string& text) {
    fields.tree.push_back({name, std::string_view(fields.storage).substr(offset, text.size())});
    offset += text.size();
    fields.tree[0].count = fields.tree[0].size++;
  };
  if (!line.label.empty()) add("label", line.label);
  add("numbers", line.numbers);
  if (!line.target.empty()) add("target", line.target);
  if (line.answer && !options.answer) add("answer", *line.answer);
  fields.list_cells();
}

Roles Layout::roles_of(const Table& table) const {
  const bool has_questions = !wide.wide.empty() && table.row->syntax != Syntax::line;
  Roles roles = has_questions ? wide : choose_roles(table, options);
  roles.kept = kept;
  if (table.row->syntax == Syntax::cells) return roles;
  // Cells differ from shape to shape. A search for each path would take quadratic time.
  std::unordered_map<std::string_view, std::size_t> cells;
  for (const Column& column : table.columns) cells[column.path] = column.cell;
  std::set<std::string_view> known;
  const auto bind = [&](Place& place) {
    const auto found = cells.find(place.path);
    if (place.cell != Place::no_cell)
      place.cell = found != cells.end() ? found->second : table.columns.size();
    known.insert(place.path);
  };
  std::for_each(roles.kept.begin(), roles.kept.end(), bind);
  if (roles.target) bind(*roles.target);
  if (roles.id) bind(*roles.id);
  for (WideColumn& column : roles.wide) {
    bind(column.answer);
    if (column.question) bind(*column.question);
  }
  for (const Column& column : table.columns) {
    if (!column.parent.empty() && known.contains(column.parent)) known.insert(column.path);
    const bool is_lost =
        !column.is_group && !column.values[0].empty() && !known.contains(column.path);
    if (!is_lost || !keeps_all || table.row->syntax == Syntax::line || roles.refusal) continue;
    const std::string field = "the field " + in_quotes(column.path);
    roles.refusal = {field + " is not in the first rows, so it has no column: name it with --keep",
                     "late_field",
                     {{"text", column.path}}};
  }
  return roles;
}

Layout survey(TextInput& input, const ReadOptions& options) {
  Layout start{options};
  open_json(input, start);
  if (!start.is_json && !options.rows_field.empty())
    refuse("unclear_rows", "--rows-field needs a JSON document");
  // The rows at hand decide. More are waited for only if those leave a doubt, or may lack fields.
  for (bool needs_all = start.is_json && (options.keep_all || options.wide);; input.read_on()) {
    Layout layout = start;
    if (!layout.is_json) find_header(input, layout);
    const Sample sample(input, layout);
    if (!sample.is_full && (needs_all || !sample.has_data)) continue;
    const bool is_empty = input.ended() && (sample.titles.empty() || !layout.header.empty());
    if (!sample.has_data && !is_empty) {
      if (!sample.titles.empty() && !is_text(sample.titles[0].text)) throw not_text_error();
      refuse("no_puzzle", "the start of the input has text, but no puzzle");
    }
    const std::vector<std::string> notes = take_titles(sample.titles, layout);
    layout.is_provisional = !sample.is_like_file;
    try {
      choose_all_roles(sample.rows, layout);
    } catch (const InputError&) {
      if (sample.is_full) throw;
      needs_all = true;
      continue;
    }
    if (options.note) std::for_each(notes.begin(), notes.end(), options.note);
    return layout;
  }
}

void review(const TextInput& input, Layout& layout) {
  const Sample sample(input, layout);
  if (!sample.is_like_file) return;
  layout.is_provisional = false;
  Layout trial = layout;
  trial.options.note = {};
  choose_all_roles(sample.rows, trial);
  const bool needs_more = layout.is_json && trial.needs_targets && !layout.needs_targets;
  for (const auto& [shape, roles] : trial.shapes) {
    const Roles& used = layout.shapes.try_emplace(shape, roles).first->second;
    if (used.numbers != roles.numbers || used.answer != roles.answer)
      refuse("unclear_columns", "the first rows misled: give --numbers-field or --answer-field");
    if (needs_more && roles.assumes_target)
      refuse("blank_target", "only some rows have a target: give one for the rest with --target");
  }
  layout.needs_targets = trial.needs_targets;
}

}  // namespace make24::io
