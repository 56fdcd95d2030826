#include <algorithm>
#include <utility>

#include "files/roles/names.hpp"
#include "files/state.hpp"
#include "text/glyph.hpp"

namespace make24 {
namespace {

constexpr std::pair<std::string_view, FileFormat> formats[] = {
    {"text", FileFormat::text},    {"csv", FileFormat::csv},           {"tsv", FileFormat::tsv},
    {"md", FileFormat::markdown},  {"markdown", FileFormat::markdown}, {"jsonl", FileFormat::jsonl},
    {"ndjson", FileFormat::jsonl}, {"json", FileFormat::json}};

std::optional<FileFormat> find_format(std::string_view name) {
  for (const auto& [known, format] : formats) {
    if (files::same_name(name, known)) return format;
  }
  return std::nullopt;
}

ReadOptions with_format_of(const std::string& path, ReadOptions options) {
  if (!options.format) options.format = format_of_path(path);
  return options;
}

}  // namespace

FileFormat format_named(std::string_view name) {
  if (const std::optional<FileFormat> format = find_format(name)) return *format;
  throw InputError("unknown format " + in_quotes(name) + ": use text, csv, tsv, md, jsonl or json",
                   "unknown_format", {{"text", std::string(name)}});
}

FileFormat format_of_path(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  if (dot == path.npos) return FileFormat::text;
  return find_format(path.substr(dot + 1)).value_or(FileFormat::text);
}

FileReader::FileReader(const std::string& path, ReadOptions options)
    : FileReader(files::open_file(path), with_format_of(path, std::move(options))) {}

FileReader::FileReader(ByteSource source, ReadOptions options) {
  validate(Puzzle{{1, 1}, options.target.value_or(24), options.rules});
  files::TextInput input(std::move(source), options.encoding);
  if (options.wide) options.answers = true;
  state_ = std::make_unique<State>(State{std::move(options), std::move(input)});
  files::Layout& layout = state_->layout;
  layout = files::survey(state_->input, state_->options);
  if (layout.target_last) state_->options.target_last = true;
  state_->rows_to_skip = layout.heading_rows;
  for (const files::KeptField& field : layout.kept) {
    if (!files::is_text(field.name)) throw files::not_text_error();
    state_->kept_names.push_back(field.name);
  }
  if (!state_->options.note) return;
  for (const std::string& note : layout.roles.notes) state_->options.note(note);
}

FileReader::~FileReader() = default;

const std::vector<std::string>& FileReader::kept_names() const { return state_->kept_names; }

std::size_t FileReader::read_block() {
  // So that a survey's long look ahead does not become one huge block.
  constexpr std::size_t most_rows = 1 << 15;
  State& state = *state_;
  files::Cutter& cutter = *state.layout.cutter;
  state.rows_before += state.pieces.size();
  state.pieces.clear();
  while (true) {
    cutter.cut(state.input.window(), state.input.ended(), most_rows, state.pieces);
    const bool has_cut = !state.pieces.empty();
    const std::size_t skipped = std::min(state.rows_to_skip, state.pieces.size());
    state.pieces.erase(state.pieces.begin(),
                       state.pieces.begin() + static_cast<std::ptrdiff_t>(skipped));
    state.rows_to_skip -= skipped;
    if (!state.pieces.empty()) break;
    if (has_cut) continue;
    if (cutter.failure()) throw InputError(*cutter.failure());
    if (state.input.ended()) {
      if (!state.has_rows && state.options.note) state.options.note("the input has no puzzle");
      break;
    }
    state.input.drop(cutter.release());
    state.input.read_more();
  }
  state.has_rows = true;
  return state.pieces.size();
}

}  // namespace make24
