// The file readers: any bytes give rows or an InputError, and the same rows are cut wherever the
// reads end. The size of the input picks the options, so that a sample file is a good seed as it
// is. MAKE24_FUZZ_FORMAT, such as `csv`, keeps a run to one format.

#include "make24/files.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "io/formats/formats.hpp"

namespace {

using namespace make24;

void require(bool holds) {
  if (!holds) std::abort();
}

ByteSource in_pieces(std::string_view text, std::size_t piece) {
  return [=](char* buffer, std::size_t capacity) mutable {
    const std::size_t size = text.copy(buffer, std::min(piece, capacity));
    text.remove_prefix(size);
    return size;
  };
}

void require_sound(const FileValue& value) {
  require(io::is_utf8(value.text));
  if (value.is_json) io::Fields().parse_json(value.text);
}

// An InputError from here is a finding too.
// NOLINTNEXTLINE(bugprone-exception-escape)
void require_sound(const FileRow& row, const FileReader& reader, bool wants_answers) noexcept {
  require(row.kept.size() == reader.kept_names().size());
  for (const FileValue& value : row.kept) require_sound(value);
  if (row.id) require_sound(*row.id);
  if (row.error) return require(io::is_utf8(row.error->what()));
  require(row.puzzle.numbers.size() >= 2 && row.answer.has_value() == wants_answers);
  require(io::is_utf8(row.answer.value_or("")));
  validate(row.puzzle);
}

void read_rows(const ByteSource& source, const ReadOptions& options) try {
  FileReader reader(source, options);
  RowParser parser(reader);
  while (const std::size_t count = reader.read_block()) {
    for (std::size_t index = 0; index < count; ++index) {
      parser.start(index);
      while (const FileRow* row = parser.next()) require_sound(*row, reader, options.answers);
    }
  }
} catch (const InputError& error) {
  require(io::is_utf8(error.what()));
}

std::string cut_rows(const ByteSource& source, FileFormat format) {
  std::string seen;
  try {
    io::TextInput input(source, "");
    for (io::Cutter cutter;; input.read_more()) {
      std::vector<io::RowText> pieces;
      if (format == FileFormat::json) {
        cutter.cut_values(input, false, 1, pieces);
      } else {
        const bool is_table = format == FileFormat::csv;
        cutter.cut_lines(input, is_table ? io::Delimiter::comma : io::Delimiter::none, 1, pieces);
      }
      if (pieces.empty() && input.ended()) return seen;
      for (const io::RowText& row : pieces) {
        seen += std::to_string(row.line) + std::string(row.text);
      }
      input.replace_start(std::exchange(cutter.position, 0));
    }
  } catch (const InputError& error) {
    return seen + std::string(error.code());
  }
}

const ReadOptions option_sets[] = {
    {},
    {.answers = true, .keep_all = true},
    {.answers = true, .wide = true},
    {.target_last = true, .digits = true},
    {.numbers_field = "2..4", .target_field = "-1", .keep = {"1"}},
    {.numbers_field = "truth.0", .answer_field = "replies", .answers = true},
    {.rows_field = "results", .keep = {"label"}},
    {.numbers_field = "q", .target = 24, .keep_all = true},
    {.answer_field = "2..3", .answers = true, .wide = true, .keep_all = true},
    {.encoding = "gbk", .answers = true},
    {.encoding = "utf-16le"}};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const only_format = std::getenv("MAKE24_FUZZ_FORMAT");
  constexpr std::size_t formats = 6;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  ReadOptions options = option_sets[size % std::size(option_sets)];
  const auto drawn = static_cast<FileFormat>(size / std::size(option_sets) % formats);
  const FileFormat format = only_format != nullptr ? format_named(only_format) : drawn;
  options.format = format;
  const ByteSource whole = in_pieces(bytes, size);
  const ByteSource slow = in_pieces(bytes, 1 + size / 4);
  read_rows(whole, options);
  read_rows(slow, options);
  require(cut_rows(whole, format) == cut_rows(slow, format));
  return 0;
}
