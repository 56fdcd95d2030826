// Reads a file through the public interface, and shows its rows as one line of text.
#pragma once

#include <gtest/gtest.h>

#include "make24/files.hpp"

namespace make24::files_test {

using enum FileFormat;

// Each row as `3 3 8 8=24:answer` or `line!code`, then each note as `(note)`. A file that is
// refused ends in `REFUSED message`.
inline std::string read(std::string_view text, ReadOptions options = {},
                        std::size_t piece = SIZE_MAX) {
  std::string rows;
  std::string notes;
  options.note = [&](std::string_view note) { notes += " (" + std::string(note) + ")"; };
  const ByteSource source = [&](char* buffer, std::size_t capacity) {
    const std::size_t size = text.copy(buffer, std::min(piece, capacity));
    text.remove_prefix(size);
    return size;
  };
  const auto describe = [](const FileRow& row) {
    if (row.error) return std::to_string(row.line) + "!" + std::string(row.error->code());
    std::string seen;
    for (const Number& number : row.puzzle.numbers) seen += number.to_string() + " ";
    seen.back() = '=';
    seen += row.puzzle.target.to_string();
    if (row.sample) seen += "#" + std::to_string(*row.sample);
    if (row.answer) seen += ":" + std::string(*row.answer);
    for (const FileValue& value : row.kept) seen += "<" + std::string(value.text) + ">";
    return row.doubt.empty() ? seen : seen + "?";
  };
  try {
    FileReader reader(source, options);
    RowParser parser(reader);
    while (const std::size_t count = reader.read_block()) {
      for (std::size_t index = 0; index < count; ++index) {
        parser.start(index);
        while (const FileRow* row = parser.next())
          rows += (rows.empty() ? "" : "|") + describe(*row);
      }
    }
  } catch (const InputError& error) {
    return rows + "REFUSED " + error.what();
  }
  return rows + notes;
}

// The same however the bytes arrive.
inline void expect_rows(const std::string& text, const std::string& rows,
                        const ReadOptions& options = {}) {
  EXPECT_EQ(read(text, options), rows) << text;
  EXPECT_EQ(read(text, options, 1), rows) << text;
}

inline void expect_said(const std::string& text, const std::string& start, const std::string& part,
                        const ReadOptions& options = {}) {
  const std::string seen = read(text, options);
  EXPECT_TRUE(seen.starts_with(start) && seen.find(part, start.size()) != seen.npos)
      << text << " gave " << seen;
}

}  // namespace make24::files_test
