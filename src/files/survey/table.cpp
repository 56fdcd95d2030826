// CSV, TSV, Markdown and columns of text: the delimiter, the header, and the rows above it.

#include <algorithm>

#include "files/cut/line_cutter.hpp"
#include "files/roles/heading.hpp"
#include "files/roles/names.hpp"
#include "files/split/json.hpp"
#include "files/split/looks.hpp"
#include "files/survey/survey.hpp"
#include "text/glyph.hpp"

namespace make24::files {
namespace {

Cells cells_of(std::string_view row, Delimiter delimiter) {
  CellSplitter splitter;
  Tree tree;
  splitter.split(row, delimiter, tree);
  Cells cells;
  for (const Node& cell : tree[0]) cells.emplace_back(cell.text);
  return cells;
}

std::size_t count(const Cells& cells, Content content, bool digits = false) {
  const auto has_it = [&](const std::string& cell) { return content_of(cell, digits) == content; };
  return static_cast<std::size_t>(std::count_if(cells.begin(), cells.end(), has_it));
}

// Without the empty cells that a spreadsheet adds at the end.
std::size_t filled_width(const Cells& cells) {
  std::size_t width = cells.size();
  while (width > 0 && trimmed(cells[width - 1]).empty()) --width;
  return width;
}

// Excel's way to name the delimiter: `sep=;`.
bool names_delimiter(std::string_view line) { return line.size() == 5 && line.starts_with("sep="); }

class TableSurvey {
 public:
  TableSurvey(TextInput& input, const ReadOptions& options) : input_(input), options_(options) {}

  std::optional<Layout> run() {
    const std::optional<Delimiter> delimiter = find_delimiter();
    if (!delimiter) return std::nullopt;
    Layout layout{.syntax = Layout::Syntax::table,
                  .delimiter = *delimiter,
                  .skips_prose = *delimiter == Delimiter::bar,
                  .cutter = std::make_unique<LineCutter>(true, quoting(*delimiter))};
    LineCutter cutter(true, quoting(*delimiter));
    FirstRows rows(input_, cutter);
    std::vector<std::string> titles;
    const Cells header = find_header(rows, layout, titles);
    if (rows.wait_for(layout.heading_rows) != nullptr) {
      choose(rows, header, layout);
    } else if (options_.wide && layout.heading_rows > 0 && !names_cards(header)) {
      throw no_questions_error();
    } else if (layout.heading_rows > 0 && header.empty()) {
      throw InputError("the input has text, but no puzzle", "no_puzzle");
    } else if (!input_.ended()) {
      throw InputError("the first 12 MiB of the input have no puzzle", "no_puzzle");
    }
    layout.roles.notes.insert(layout.roles.notes.begin(), titles.begin(), titles.end());
    return layout;
  }

 private:
  bool is_declared() const {
    return options_.format == FileFormat::csv || options_.format == FileFormat::tsv;
  }

  bool is_chosen(std::string_view cell) const {
    cell = trimmed(cell);
    if (cell.empty() || is_one_number(cell)) return false;
    return same_name(cell, options_.numbers_field) || same_name(cell, options_.target_field) ||
           same_name(cell, options_.answer_field);
  }

  bool is_question(std::string_view cell) const {
    return is_puzzle_heading(cell, options_.digits) || may_be_question(cell);
  }

  std::size_t known_names(const Cells& cells) const {
    const auto is_known = [&](const std::string& cell) {
      return is_usual_name(cell) || is_chosen(cell) || (options_.wide && is_question(cell));
    };
    return static_cast<std::size_t>(std::count_if(cells.begin(), cells.end(), is_known));
  }

  // Whether the names alone show a series of cards, such as `a b c d` or `n1 n2 n3 n4`.
  static bool has_card_series(const Cells& cells) {
    const auto is_member = [](const std::string& cell) {
      const std::string name = simple_name(cell);
      if (name.size() == 1 && !is_digit(name[0])) return true;
      return !is_one_number(cell) && is_card_stem(series_stem(cell).value_or("none"));
    };
    return std::count_if(cells.begin(), cells.end(), is_member) >= 3;
  }

  // As pandas writes it: `,0,1,2,3`, above rows that each start with their number.
  static bool is_frame_header(const Cells& cells, const Cells& next) {
    if (cells.size() < 3 || next.empty() || !is_one_number(next[0])) return false;
    const std::int64_t first = read_position(cells[1]).value_or(-1);
    const bool counts = (first == 0 || first == 1) && read_position(cells[2]) == first + 1;
    return counts && !is_one_number(cells[0]) && names_row_number(cells[0]);
  }

  bool is_heading(std::string_view row, const Cells& cells) const {
    const bool has_hand = count(cells, Content::hand, options_.digits) > 0;
    if (options_.wide && filled_width(cells) > 1 && known_names(cells) > 0) return true;
    if (filled_width(cells) > 1 && has_hand && known_names(cells) == 0) return false;
    if (filled_width(cells) <= 1 || starts_with_hand(row, options_.digits)) {
      return !starts_with_hand(row, options_.digits) && looks_like_title(cells[0]);
    }
    const std::size_t numbers = count(cells, Content::number);
    const std::size_t texts = count(cells, Content::text);
    return known_names(cells) > 0 || (texts > 0 && texts >= numbers && numbers < 4);
  }

  // Whether a heading names the columns of the first row, and is no mere title.
  bool heads(const Cells& heading, const Cells& row, Delimiter delimiter) const {
    const std::size_t width = filled_width(heading);
    const std::size_t known = known_names(heading);
    const bool has_series = has_card_series(heading);
    const bool fits = filled_width(row) <= heading.size() && row.size() >= width;
    if (width < 2) return false;
    // A row that is wider than a series of cards is then refused, and not read as a longer hand.
    const bool is_spaced = delimiter == Delimiter::space || delimiter == Delimiter::gap;
    if (is_spaced && has_series && row.size() == width + 1 && known == 0) return true;
    if (delimiter == Delimiter::space) return fits && (has_series || count_chosen(heading) > 0);
    if (delimiter == Delimiter::gap) return fits && (has_series || known > 0);
    if (is_declared() && known > 0) return true;
    return fits || known > 1 || (row.size() > 1 && (known > 0 || has_series));
  }

  std::size_t count_chosen(const Cells& cells) const {
    const auto chosen = [&](const std::string& cell) { return is_chosen(cell); };
    const bool by_list = options_.numbers_field.find_first_of(",.") != std::string::npos;
    return by_list ? 1
                   : static_cast<std::size_t>(std::count_if(cells.begin(), cells.end(), chosen));
  }

  // For a first row with no header above it.
  std::optional<Delimiter> bare_delimiter(std::string_view line) const {
    Delimiter delimiter = delimiter_of(line);
    const auto is_position = [](const std::string& field) {
      return !field.empty() && field.find_first_not_of("0123456789,.- ") == field.npos;
    };
    if (is_position(options_.numbers_field) || is_position(options_.target_field) ||
        is_position(options_.answer_field)) {
      return delimiter;
    }
    if (delimiter == Delimiter::space || delimiter == Delimiter::gap) {
      if (!is_declared()) return std::nullopt;
      return options_.format == FileFormat::tsv ? Delimiter::tab : Delimiter::comma;
    }
    if (is_declared() || trimmed(line).starts_with('|')) return delimiter;
    const Cells cells = cells_of(line, delimiter);
    const std::size_t hands = count(cells, Content::hand, options_.digits);
    const std::size_t numbers = count(cells, Content::number);
    const std::size_t texts = count(cells, Content::text);
    // A line of text can say the same as most tables, and the next may say it in another way. But
    // it would take the number beside a hand for a card or a target without any doubt.
    const auto is_long_hand = [](const std::string& cell) { return count_numbers(cell) >= 3; };
    const bool has_number_beside = numbers > 0 && !trimmed(line).starts_with('[') &&
                                   (texts == 0 || delimiter == Delimiter::tab) &&
                                   std::any_of(cells.begin(), cells.end(), is_long_hand);
    if (!has_number_beside && starts_with_hand(line, options_.digits)) return std::nullopt;
    const bool has_columns = cells.size() > 1 && (hands > 0 || (numbers >= 4 && texts > 0));
    return has_columns ? std::optional(delimiter) : std::nullopt;
  }

  std::optional<Delimiter> find_delimiter() {
    LineCutter cutter(true);
    FirstRows lines(input_, cutter);
    std::vector<std::pair<Delimiter, Cells>> headings;
    for (std::size_t index = 0; index < most_heading_rows; ++index) {
      const FirstRows::Row* const row = lines.wait_for(index);
      if (row == nullptr) break;
      const std::string_view line = row->text;
      if (line.empty()) continue;
      if (names_delimiter(line) && quoting(Delimiter{line[4]}) != 0) return Delimiter{line[4]};
      if (!is_declared() && is_json_object(trimmed(line))) return std::nullopt;
      const Delimiter delimiter = delimiter_of(line);
      const Cells cells = cells_of(line, delimiter);
      const bool is_spaced = delimiter == Delimiter::space || delimiter == Delimiter::gap;
      const bool may_be_frame = cells.size() > 2 && is_frame_header(cells, {"0"});
      if (may_be_frame && !is_spaced) return delimiter;
      // Under a header, spaces part a row's cells only if they part the header's.
      for (auto heading = headings.rbegin(); heading != headings.rend(); ++heading) {
        const Cells own = cells_of(line, heading->first);
        if (!is_heading(line, own) && heads(heading->second, own, heading->first)) {
          return heading->first;
        }
      }
      const bool is_title =
          is_spaced ? is_heading(line, {std::string(line)}) : is_heading(line, cells);
      if (!is_title) return bare_delimiter(line);
      if (options_.wide && !is_spaced && known_names(cells) > 0) return delimiter;
      // Under `a  b  c  d`, wide numbers may leave just one space between them.
      const bool is_of_words = delimiter == Delimiter::gap && has_card_series(cells) &&
                               cells_of(line, Delimiter::space) == cells;
      headings.emplace_back(delimiter, cells);
      if (is_of_words) headings.emplace_back(Delimiter::space, cells);
    }
    // A header with no rows under it, or with rows that are all words.
    for (const auto& [delimiter, cells] : headings) {
      if (delimiter != Delimiter::space && cells.size() > 1 && known_names(cells) > 0)
        return delimiter;
    }
    return is_declared() ? std::optional(Delimiter::comma) : std::nullopt;
  }

  bool names_cards(const Cells& cells) const {
    const auto is_cards = [&](const std::string& cell) {
      if (options_.wide) return is_question(cell);
      return usual_rank(FieldRole::numbers, cell) ||
             same_name(trimmed(cell), options_.numbers_field);
    };
    const auto last = cells.begin() + static_cast<std::ptrdiff_t>(filled_width(cells));
    return has_card_series(cells) || std::any_of(cells.begin(), last, is_cards);
  }

  // Counts the rows above the data. The header is the last of them that has several cells, and
  // under one that names the cards a row of words is a bad row, not a title.
  Cells find_header(FirstRows& rows, Layout& layout, std::vector<std::string>& titles) const {
    const auto cells_at = [&](std::size_t index) {
      const FirstRows::Row* const row = rows.wait_for(index);
      return row == nullptr ? Cells{} : cells_of(row->text, layout.delimiter);
    };
    std::optional<std::size_t> found;
    std::size_t& index = layout.heading_rows;
    for (; index < most_heading_rows && rows.wait_for(index) != nullptr; ++index) {
      const std::string& text = rows.wait_for(index)->text;
      const Cells cells = cells_at(index);
      const bool is_prose = layout.skips_prose && text.find('|') == text.npos;
      if (names_delimiter(text) || is_prose) continue;
      const bool may_be_frame = !found && is_frame_header(cells, {"0"});
      const bool is_frame = may_be_frame && is_frame_header(cells, cells_at(index + 1));
      if (!is_frame && !is_heading(text, cells)) break;
      const bool is_settled = found && names_cards(cells_at(*found));
      if (is_settled && (options_.wide || known_names(cells) <= known_names(cells_at(*found))))
        break;
      if (filled_width(cells) > 1 || (cells.size() > 1 && names_cards(cells))) found = index;
    }
    Cells header = found ? cells_at(*found) : Cells{};
    const bool is_too_narrow = filled_width(cells_at(index)) > header.size();
    if (is_too_narrow && known_names(header) == 0 && !has_card_series(header)) header.clear();
    for (std::size_t above = 0; above < index && !layout.skips_prose; ++above) {
      const FirstRows::Row& row = *rows.wait_for(above);
      const bool is_header = (above == found && !header.empty()) || known_names({row.text}) > 0;
      if (!is_header && !names_delimiter(row.text)) titles.push_back(title_note(row));
    }
    if (!header.empty()) layout.header = rows.wait_for(*found)->text;
    layout.width = header.size();
    return header;
  }

  void choose(FirstRows& rows, const Cells& header, Layout& layout) const {
    ReadOptions options = options_;
    // The one column's name stands above it like a title.
    for (std::size_t above = 0; above < layout.heading_rows && header.empty(); ++above) {
      const Cells title = cells_of(rows.wait_for(above)->text, layout.delimiter);
      if (same_name(trimmed(title[0]), options.numbers_field)) options.numbers_field.clear();
    }
    const auto table_of = [&](std::size_t size) {
      std::vector<Cells> sample;
      for (std::size_t index = layout.heading_rows; index < layout.heading_rows + size; ++index) {
        const FirstRows::Row* const row = rows.wait_for(index);
        if (row == nullptr) break;
        const bool is_prose = layout.skips_prose && row->text.find('|') == row->text.npos;
        if (!is_prose) sample.push_back(cells_of(row->text, layout.delimiter));
      }
      return table_of_cells(header, sample, options.digits);
    };
    Table table = table_of(1);
    try {
      layout.roles = choose_roles(table, options);
    } catch (const InputError&) {
      layout.roles.is_sure = false;
    }
    if (!layout.roles.is_sure || rows.wait_for(layout.heading_rows)->text.empty()) {
      table = table_of(sample_rows);
      layout.roles = choose_roles(table, options);
    }
    choose_kept(&table, options, layout);
    if (layout.roles.numbers.empty() && !layout.roles.target && !options.wide) {
      doubt_bare_numbers(rows, layout.heading_rows, options, layout);
    }
  }

  TextInput& input_;
  const ReadOptions& options_;
};

}  // namespace

std::optional<Layout> survey_table(TextInput& input, const ReadOptions& options) {
  return TableSurvey(input, options).run();
}

}  // namespace make24::files
