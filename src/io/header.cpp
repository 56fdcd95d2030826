// Whether a text is a table: its delimiter, its header, and the titles above that.

#include "io/layout.hpp"

namespace make24::io {
namespace {

using Cells = std::vector<std::string>;
using enum Delimiter;

std::size_t count_cells(const Cells& cells, const auto& test) {
  return static_cast<std::size_t>(std::count_if(cells.begin(), cells.end(), test));
}

std::size_t filled(const Cells& cells) {
  return count_cells(cells, [](const std::string& cell) { return !cell.empty(); });
}

bool is_series_name(const std::string& cell) {
  const std::optional<Member> member = series_member(cell);
  return member && (member->is_card() || member->stem == "letter") && !is_one_number(cell);
}

// As pandas writes it: `,0,1,2,3`, above rows that each start with their number.
bool is_frame_header(const Cells& cells, std::string_view next_row) {
  const std::string start = cells.size() > 3 ? cells[1] + cells[2] + cells[3] : "";
  const bool is_above_numbers = next_row.empty() || is_digit(next_row[0]);
  return (start == "012" || start == "123") && names_row_number(cells[0]) && is_above_numbers;
}

// The start of a file, if this delimiter parts its cells.
struct Top {
  const ReadOptions* options;
  Delimiter delimiter;
  RowText header_row{};
  Cells header{};
  std::size_t names = 0;  // How many of the header's cells have a known name.
  RowText data_row{SIZE_MAX};
  Cells data{};

  bool is_name(const std::string& cell) const {
    using enum FieldRole;
    if (usual_rank(numbers, cell) || usual_rank(target, cell) || usual_rank(answer, cell))
      return true;
    for (const std::string& chosen :
         Cells{"id", options->numbers_field, options->target_field, options->answer_field}) {
      if (!chosen.empty() && same_name(cell, chosen) && !is_one_number(cell)) return true;
    }
    if (!options->wide) return false;
    const std::string stem = series_member(cell).value_or(Member{}).stem;
    return usual_rank(answer, stem) || !read_question(cell, options->digits).hand.empty();
  }

  std::size_t count_names(const Cells& cells) const {
    const std::size_t members = count_cells(cells, is_series_name);
    const std::size_t others = count_cells(cells, [&](const auto& cell) { return is_name(cell); });
    return members >= 3 ? members + others : others;
  }

  bool is_data(std::string_view line, const Cells& cells, std::size_t known) const {
    if (names > 0 && known <= names) return true;
    // Under --wide, a pupil's row may hold puzzles too.
    if (options->wide && !header.empty() && filled(cells) <= filled(header)) return true;
    if (options->wide && known > 0) return false;
    if (std::find(cells.begin(), cells.end(), "numbers") != cells.end()) return false;
    if (filled(cells) <= 1) return !is_title(line, options->digits);
    const auto is_puzzle = [&](std::string_view text) {
      return read_question(text, options->digits).is_puzzle;
    };
    if (is_puzzle(line) || count_cells(cells, is_puzzle) > 0 || is_json_object(line)) return true;
    if (known > 0) return false;
    const std::size_t numbers = count_cells(cells, is_one_number);
    return numbers >= 4 || 2 * numbers > filled(cells) ||
           split_line(line, options->digits).has_hand;
  }

  // The header is the row with the most known names, or else the last that has several cells.
  void read(const TextInput& input) {
    constexpr std::size_t most_titles = 200;
    std::vector<RowText> rows;
    Cutter().cut_lines(input, delimiter, most_titles, rows);
    Fields fields;
    for (const RowText& row : rows) {
      if (row.kind == RowText::Kind::comment || row.text.starts_with("sep=")) continue;
      fields.split_cells(row.text, delimiter);
      Cells cells;
      for (const JsonNode* cell : fields.cells) cells.emplace_back(trimmed(cell->text));
      const std::string_view next = &row == &rows.back() ? "" : (&row)[1].text;
      const bool is_frame = header.empty() && is_frame_header(cells, next);
      const std::size_t known = is_frame ? cells.size() : count_names(cells);
      if (!is_frame && is_data(row.text, cells, known)) {
        data_row = row;
        data = row.kind == RowText::Kind::row ? cells : header;
        break;
      }
      if (filled(cells) > 1 || (cells.size() > 1 && known > 0))
        *this = {options, delimiter, row, cells, known};
    }
    // A title with a comma in it does not fit the rows under it.
    const bool is_lone = data.size() == 1 && names < 2 && options->format != FileFormat::csv;
    if (is_lone || (names == 0 && filled(data) > header.size())) header = {};
  }

  bool is_spaced() const { return delimiter == gap || delimiter == space; }
  bool is_declared() const {
    return options->format == FileFormat::csv || options->format == FileFormat::tsv;
  }

  // Any text has spaces, so they part cells only under known names that fit the row.
  bool header_fits() const {
    // Under a series of cards, a row with one more is refused, and not read as a longer hand.
    const bool has_one_more = names >= 3 && data.size() == header.size() + 1;
    if (data.size() != header.size() && !has_one_more) return false;
    const std::size_t least = delimiter == gap ? 1 : std::min<std::size_t>(3, header.size());
    return names >= least || !options->numbers_field.empty();
  }

  // A line of text can say the same as most rows, and the next may say it in another way. But it
  // would take a number beside the hand for a card or a target without any doubt.
  bool reads_as_line(std::string_view line) const {
    const auto is_cards = [&](const auto& cell) {
      return count_numbers(cell, options->digits) > 2;
    };
    const bool has_cards = count_cells(data, is_cards) > 0;
    if (has_cards && count_cells(data, is_one_number) > 0 && !line.starts_with('[')) return false;
    if (split_line(line, options->digits).has_hand) return true;
    return !has_cards && delimiter == comma && read_question(line).is_puzzle;
  }

  bool is_table() const {
    const std::string_view line = trimmed(data_row.text);
    if (is_json_object(line)) return false;
    if (delimiter == tab && line.find(",\t") < line.find('\t')) return false;
    // A wide gap sets the number in `3 3 8 8     17` apart from the hand.
    const bool is_aligned = delimiter == gap && data.size() > 1 && line.find("   ") != npos;
    if (is_aligned && count_numbers(data[0]) >= 4 && is_one_number(data[1])) return true;
    if (!header.empty()) return !is_spaced() || header_fits();
    if (data.size() < 2) return delimiter == bar && line.starts_with('|');
    if (options->format == FileFormat::markdown && delimiter != bar) return false;
    const std::string chosen =
        options->numbers_field + options->target_field + options->answer_field;
    const bool are_positions =
        !chosen.empty() && chosen.find_first_not_of("0123456789,.- ") == npos;
    return are_positions || (!is_spaced() && (is_declared() || !reads_as_line(line)));
  }

  // Split at the wrong marks, a header may pass for a title, and the row under it for a header.
  auto merit() const {
    const std::size_t earliness = header.empty() ? 0 : SIZE_MAX - header_row.line;
    const bool has_names = names > 0 || options->wide;
    return std::tuple(data.size() > 1, has_names, earliness, names, data.size() == header.size());
  }
};

}  // namespace

void find_header(const TextInput& input, Layout& layout) {
  std::optional<Top> best;
  bool is_split = false;
  for (const Delimiter delimiter : {bar, tab, semicolon, comma, gap, space}) {
    if (delimiter == gap && best && best->names > 0) break;
    Top top{&layout.options, delimiter};
    top.read(input);
    // With no header, the first that parts the row counts: `1,5;2;3` has a decimal comma.
    if (top.header.empty() && is_split) continue;
    if (top.header.empty()) is_split = top.data.size() > 1;
    if (top.is_table() && (!best || top.merit() > best->merit())) best = top;
  }
  if (!best) {
    best = Top{&layout.options, none};
    best->read(input);
    if (best->is_declared()) best->delimiter = comma;
  }
  layout.delimiter = best->delimiter;
  layout.first_line = best->data_row.line;
  layout.header = best->header;
  layout.header_line = best->header.empty() ? "" : best->header_row.text;
}

}  // namespace make24::io
