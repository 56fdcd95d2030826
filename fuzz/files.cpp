// The file readers: any bytes give rows or an InputError, and the same rows wherever the reads are
// cut. The size of the input picks the options, so that a sample file is a good seed as it is.

#include "make24/files.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "files/cut/text_input.hpp"

namespace {

using namespace make24;

void require(bool holds) {
  if (!holds) std::abort();
}

std::string describe(const FileRow& row, const FileReader& reader, bool wants_answers) {
  std::string seen = "\n" + std::to_string(row.line) + ": ";
  require(row.kept.size() == reader.kept_names().size());
  for (const FileValue& value : row.kept) seen += std::string(value.text) + ",";
  if (row.id) seen += row.id->text;
  if (row.error) return seen + row.error->what();
  require(row.puzzle.numbers.size() >= 2 && row.answer.has_value() == wants_answers);
  for (const Number& number : row.puzzle.numbers) seen += number.to_string() + " ";
  seen += row.puzzle.target.to_string() + row.doubt + std::string(row.answer.value_or(""));
  // Only an escape in JSON can bring a NUL this far.
  std::replace(seen.begin(), seen.end(), '\0', ' ');
  require(files::is_text(seen));
  return seen;
}

// Nothing for a refusal that only the rows at hand can show.
std::optional<std::string> rows_of(std::string_view text, const ReadOptions& options,
                                   std::size_t piece) {
  const ByteSource source = [&](char* buffer, std::size_t capacity) {
    const std::size_t size = text.copy(buffer, std::min(piece, capacity));
    text.remove_prefix(size);
    return size;
  };
  std::string seen;
  try {
    FileReader reader(source, options);
    RowParser parser(reader);
    while (const std::size_t count = reader.read_block()) {
      for (std::size_t index = 0; index < count; ++index) {
        parser.start(index);
        while (const FileRow* row = parser.next()) seen += describe(*row, reader, options.answers);
      }
    }
  } catch (const InputError& error) {
    if (error.code() == "bare_rows") return std::nullopt;
    seen += error.what();
  }
  return seen;
}

const ReadOptions option_sets[] = {
    {},
    {.answers = true, .keep_all = true},
    {.answers = true, .wide = true},
    {.target_last = true, .digits = true},
    {.numbers_field = "2..4", .target_field = "-1", .keep = {"1"}},
    {.numbers_field = "truth.0", .answer_field = "replies", .answers = true},
    {.rows_field = "results", .keep = {"label"}},
    {.encoding = "gbk", .answers = true},
    {.encoding = "utf-16le"}};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using enum FileFormat;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  ReadOptions options = option_sets[size % std::size(option_sets)];
  for (const FileFormat format :
       {text, size % 2 == 0 ? csv : jsonl, size % 5 == 0 ? tsv : markdown}) {
    options.format = format;
    const std::optional<std::string> at_once = rows_of(bytes, options, size);
    const std::optional<std::string> in_pieces = rows_of(bytes, options, 1 + size / 16);
    require(!at_once || !in_pieces || at_once == in_pieces);
  }
  return 0;
}
