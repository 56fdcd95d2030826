#include "files/survey/survey.hpp"

#include <algorithm>

#include "files/cut/line_cutter.hpp"
#include "files/roles/heading.hpp"
#include "files/roles/names.hpp"
#include "files/split/json.hpp"
#include "files/split/line.hpp"
#include "files/split/looks.hpp"
#include "text/glyph.hpp"

namespace make24::files {
namespace {

bool is_title(std::string_view line, const ReadOptions& options) {
  if (line.empty() || line[0] == '{' || line[0] == '[') return false;
  return !starts_with_hand(line, options.digits) && looks_like_title(line);
}

// As in `numbers target` or `Card 1 Card 2 Target`, whose spaces do not show where the cells end.
bool names_numbers_then_target(std::string_view title) {
  const std::size_t space = title.find_last_of(" \t");
  if (space == title.npos || !usual_rank(FieldRole::target, title.substr(space))) return false;
  const std::string_view front = title.substr(0, space);
  const bool starts_series = is_card_stem(simple_name(front.substr(0, front.find('1'))));
  return usual_rank(FieldRole::numbers, front) || starts_series;
}

// `24: 3 3 8 8` is read as `1: 3 3 8 8` is, although its writer may have meant a target.
void doubt_label(std::string_view line, const ReadOptions& options, Layout& layout) {
  const std::string_view label = split_line(line, {.digits = options.digits}).label;
  if (options.target || !is_whole_number(label) || label == "0" || label == "1") return;
  layout.roles.notes.push_back("the " + in_quotes(label) +
                               " before the cards is taken as the row's number, not as a target");
}

// One message serves for a list of bare hands.
void require_answers(FirstRows& rows, std::size_t first, const ReadOptions& options) {
  if (!options.answers || options.answer || rows.at_hand(first + 1) == nullptr) return;
  for (std::size_t index = first; index < first + sample_rows; ++index) {
    const FirstRows::Row* const row = rows.at_hand(index);
    if (row == nullptr) break;
    const LineFields line = split_line(row->text, {options.digits, true});
    if (!line.answer.empty() || !is_hand(line.numbers, options.digits)) return;
  }
  throw InputError(
      "the lines have no answers: write each after its hand, as in 3 3 8 8: "
      "8/(3-8/3), or name a column with --answer-field",
      "bare_rows");
}

}  // namespace

const FirstRows::Row* FirstRows::find(std::size_t index, bool wait) {
  constexpr std::size_t most_held = 3 * max_row_bytes;
  std::vector<Piece> pieces;
  while (index >= rows_.size()) {
    const std::string_view window = input_.window();
    const bool is_full = window.size() > most_held;
    cutter_.cut(window.substr(0, most_held), input_.ended() && !is_full, 1, pieces);
    if (!pieces.empty()) {
      Row& row = rows_.emplace_back(Row{pieces[0].line, std::string(pieces[0].text)});
      row.text.reserve(row.text.size() + padding);
      pieces.clear();
    } else if (!wait || is_full || input_.ended() || cutter_.failure()) {
      return nullptr;
    } else {
      input_.read_more();
    }
  }
  return &rows_[index];
}

std::string title_note(const FirstRows::Row& row) {
  const std::string start = "line " + std::to_string(row.line) + ": skipped the title";
  if (!is_text(row.text)) return start + ", which is not text (see --encoding)";
  const std::string_view title = row.text;
  return start + " " + in_quotes(trimmed(title.substr(0, title.find_last_not_of(",;\t ") + 1)));
}

void choose_kept(const Table* table, const ReadOptions& options, Layout& layout) {
  const auto keep = [&](const std::string& name, const std::optional<Place>& place) {
    const auto is_same = [&](const KeptField& field) { return field.place == place; };
    if (std::none_of(layout.kept.begin(), layout.kept.end(), is_same)) {
      layout.kept.push_back({name, place});
    }
  };
  const Roles& roles = layout.roles;
  const bool is_json = table != nullptr && table->json_row != nullptr;
  const bool has_columns = table != nullptr && (!roles.numbers.empty() || options.wide);
  if (has_columns && (options.keep_all || (options.wide && options.keep.empty()))) {
    for (const Column& column : table->columns) {
      const auto is_this = [&](const WideColumn& wide) { return wide.place == column.place; };
      if (std::any_of(roles.wide.begin(), roles.wide.end(), is_this)) continue;
      keep(column.place.path, column.place);
    }
  }
  if (options.keep_all && options.answers && (!roles.answer || !has_columns)) {
    keep("answer", std::nullopt);
  }
  for (const std::string& name : options.keep) {
    if (table == nullptr && name != "label" && name != "answer" && name != "numbers") {
      throw InputError("no field " + in_quotes(name) +
                           " to keep: a line of text has just 'label', 'numbers' and 'answer'",
                       "no_such_field", {{"text", name}});
    }
    // A field of JSON may come in later rows only.
    if (is_json && find_path(*table->json_row, name) == nullptr) {
      layout.roles.notes.push_back("the first row has no field " + in_quotes(name) + ": " +
                                   table->describe());
    }
    const bool is_cell = table != nullptr && !is_json;
    const Place place = is_cell ? table->locate(name, "--keep or --group-by") : Place{name};
    keep(name, place);
  }
}

Layout survey_lines(TextInput& input, const ReadOptions& options) {
  Layout layout{.skips_prose = options.format == FileFormat::markdown,
                .cutter = std::make_unique<LineCutter>(false)};
  LineCutter cutter(false);
  FirstRows rows(input, cutter);
  std::vector<std::string> titles;
  const FirstRows::Row* row = rows.wait_for(0);
  for (; row != nullptr && is_title(trimmed(row->text), options);
       row = rows.wait_for(layout.heading_rows)) {
    ++layout.heading_rows;
    const FirstRows::Row* const next = rows.wait_for(layout.heading_rows);
    layout.target_last = names_numbers_then_target(trimmed(row->text));
    const bool is_header = layout.target_last || usual_rank(FieldRole::numbers, row->text);
    if (!is_header && !layout.skips_prose) titles.push_back(title_note(*row));
    if (!is_text(row->text) && next == nullptr) throw not_text_error();
  }
  if (row == nullptr && layout.heading_rows > 0) {
    if (options.wide) throw no_questions_error();
    throw InputError("the input has text, but no puzzle", "no_puzzle");
  }
  if (row != nullptr && is_json_object(trimmed(row->text))) {
    choose_json_roles(rows, layout.heading_rows, options, layout);
  } else if (row != nullptr) {
    if (options.wide) throw InputError("--wide needs a table with a header", "unclear_columns");
    choose_kept(nullptr, options, layout);
    doubt_label(row->text, options, layout);
    require_answers(rows, layout.heading_rows, options);
    doubt_bare_numbers(rows, layout.heading_rows, options, layout);
  } else if (!input.ended()) {
    choose_kept(nullptr, options, layout);  // For rows after more comments than a survey reads.
  }
  layout.roles.notes.insert(layout.roles.notes.begin(), titles.begin(), titles.end());
  return layout;
}

Layout survey(TextInput& input, const ReadOptions& options) {
  std::optional<Layout> layout = survey_json(input, options);
  if (!layout && !options.rows_field.empty()) {
    throw InputError("--rows-field needs a JSON document", "unclear_rows");
  }
  if (!layout) layout = survey_table(input, options);
  return layout ? std::move(*layout) : survey_lines(input, options);
}

}  // namespace make24::files
