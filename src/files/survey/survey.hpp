// What the surveys of the three syntaxes share.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "files/survey/layout.hpp"

namespace make24::files {

// Enough to tell a column's content by a majority, where its name does not settle the matter.
inline constexpr std::size_t sample_rows = 20;
inline constexpr std::size_t most_heading_rows = 200;

// The first rows of the input, read when they are asked for.
class FirstRows {
 public:
  struct Row {
    std::size_t line;
    std::string text;  // Empty if the row has a fault. Padded for JSON.
  };

  FirstRows(TextInput& input, Cutter& cutter) : input_(input), cutter_(cutter) {}

  // Null past the end, or past the part of the input that may be held in memory.
  const Row* wait_for(std::size_t index) { return find(index, true); }
  // The same, but null too if the row has not been read yet.
  const Row* at_hand(std::size_t index) { return find(index, false); }

 private:
  const Row* find(std::size_t index, bool wait);

  TextInput& input_;
  Cutter& cutter_;
  std::deque<Row> rows_;
};

// Nothing if the input is not JSON.
std::optional<Layout> survey_json(TextInput& input, const ReadOptions& options);
// Nothing if the input has no columns.
std::optional<Layout> survey_table(TextInput& input, const ReadOptions& options);
Layout survey_lines(TextInput& input, const ReadOptions& options);

// Sets the roles and the kept fields from the JSON rows from `first` on.
void choose_json_roles(FirstRows& rows, std::size_t first, const ReadOptions& options,
                       Layout& layout);

// Sets the kept fields. `table` is null for lines, which have no columns.
void choose_kept(const Table* table, const ReadOptions& options, Layout& layout);

// For rows that are numbers and nothing else: refuses those that plainly start with their own
// number or are each one run of digits, and notes those that seem to end in a target.
void doubt_bare_numbers(FirstRows& rows, std::size_t first, const ReadOptions& options,
                        Layout& layout);

std::string title_note(const FirstRows::Row& row);

}  // namespace make24::files
