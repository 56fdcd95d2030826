// FileReader: blocks of rows, and the headings between them.

#include "core/text/words.hpp"
#include "io/layout.hpp"

namespace make24 {
namespace {

using io::RowText;

constexpr std::pair<std::string_view, FileFormat> formats[] = {
    {"text", FileFormat::text},    {"csv", FileFormat::csv},           {"tsv", FileFormat::tsv},
    {"md", FileFormat::markdown},  {"markdown", FileFormat::markdown}, {"jsonl", FileFormat::jsonl},
    {"ndjson", FileFormat::jsonl}, {"json", FileFormat::json}};

std::optional<FileFormat> find_format(std::string_view name) {
  for (const auto& [known, format] : formats) {
    if (io::same_name(name, known)) return format;
  }
  return std::nullopt;
}

ReadOptions with_format_of(const std::string& path, ReadOptions options) {
  if (!options.format) options.format = format_of_path(path);
  return options;
}

// Whether prose that names a target sets the task. It is full of `an ace equals 1` and `first make
// 12`, and `Target: 10` may also end the puzzle above it.
bool sets_task(const std::string& name, const std::string& target, bool is_first,
               bool is_under_rows) {
  if (starts_with_any(name, "make 算 凑")) return true;
  if (starts_with_any(name, "target goal 目标")) return !is_first || !is_under_rows;
  const bool ends_in_task =
      name.ends_with("tomake" + target) || name.ends_with("targetis" + target);
  return ends_in_task && is_first && !is_under_rows;
}

bool speaks_of_target(const std::string& name) {
  const auto has = [&](const char* word) { return name.find(word) != npos; };
  return has("mak") || has("target") || has("goal") || has("目标");
}

// `# Make 10` holds until a heading names another target. After one that may end its section and
// names none, the target is unclear.
void follow_heading(std::string_view line, std::size_t number, bool is_under_rows,
                    std::vector<io::Section>& sections) {
  const std::size_t level = std::min(line.find_first_not_of('#'), line.size());
  const std::string_view text = trimmed(line.substr(line.starts_with("//") ? 2 : level));
  const io::Question question = io::read_question(text);
  if (!question.hand.empty()) return;  // It is an example, or a row that is put out of use.
  const std::string name = io::simple_name(text);
  if (question.target.empty() && !question.is_unclear) {
    const bool ends_section = level > 0 && !sections.empty() && level <= sections.back().level;
    if (ends_section && sections.back().target != "24") sections.push_back({number, level});
  } else if (level > 0 || sets_task(name, question.target, sections.empty(), is_under_rows)) {
    sections.push_back({number, level, question.target});
  } else if (sections.empty() && question.target != "24" && speaks_of_target(name)) {
    sections.push_back({number});
  }
}

void take_heading(const RowText& piece, const io::Layout& layout,
                  std::vector<io::Section>& sections) {
  const bool is_under_rows = piece.line > layout.first_line;
  if (piece.text != layout.header_line)
    return follow_heading(trimmed(piece.text), piece.line, is_under_rows, sections);
  // Under --wide, each puzzle speaks of its column.
  if (layout.options.wide || is_under_rows) return;
  // `Numbers (make 10)` is as good as a heading.
  for (const std::string& name : layout.header) {
    const bool has_role =
        usual_rank(FieldRole::numbers, name) || usual_rank(FieldRole::answer, name);
    follow_heading(has_role ? '#' + name : name, piece.line, false, sections);
  }
}

}  // namespace

FileFormat format_named(std::string_view name) {
  if (const std::optional<FileFormat> format = find_format(name)) return *format;
  io::refuse("unknown_format",
             "unknown format " + in_quotes(name) + ": use text, csv, tsv, md, jsonl or json", name);
}

FileFormat format_of_path(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  return find_format(dot == path.npos ? "" : path.substr(dot + 1)).value_or(FileFormat::text);
}

FileReader::FileReader(const std::string& path, ReadOptions options)
    : FileReader(io::open_file(path), with_format_of(path, std::move(options))) {}

FileReader::FileReader(ByteSource source, ReadOptions options) {
  validate(Puzzle{{1, 1}, options.target.value_or(24), options.rules});
  if (options.wide) options.answers = true;
  io::TextInput input(std::move(source), options.encoding);
  io::Layout layout = io::survey(input, options);
  state_.reset(new State{std::move(input), std::move(layout)});
}

FileReader::~FileReader() = default;

const std::vector<std::string>& FileReader::kept_names() const { return state_->layout.kept_names; }

std::size_t FileReader::read_block() {
  auto& [input, layout, cutter, pieces, sections, rows_before] = *state_;
  // The rows of a document come parsed, and so take more of the cache.
  const std::size_t most_rows = layout.has_values ? 1 << 12 : 1 << 15;
  const auto is_no_row = [&state = *state_](const RowText& piece) {
    if (state.layout.is_row(piece)) return false;
    take_heading(piece, state.layout, state.sections);
    return true;
  };
  rows_before += pieces.size();
  for (pieces.clear(); pieces.empty();) {
    if (sections.size() > 1) sections.erase(sections.begin(), sections.end() - 1);
    layout.cut(cutter, input, most_rows, pieces);
    if (!pieces.empty()) {
      std::erase_if(pieces, is_no_row);
    } else if (cutter.is_at_bracket && !layout.opening.empty()) {
      close_document(input, layout, cutter);
      layout.opening.clear();
    } else if (input.ended()) {
      if (rows_before == 0 && layout.options.note) layout.options.note("the input has no puzzle");
      break;
    } else if (layout.is_provisional) {
      input.read_more();
      review(input, layout);
    } else {
      input.replace_start(std::exchange(cutter.position, 0));
      input.read_more();
    }
  }
  return pieces.size();
}

}  // namespace make24
