#include "files/roles/left_over.hpp"

#include <algorithm>

#include "files/roles/names.hpp"
#include "files/split/looks.hpp"
#include "make24/check.hpp"
#include "text/glyph.hpp"

namespace make24::files {
namespace {

bool counts_rows(const Column& column) {
  if (column.values.size() < 2) return false;
  const std::optional<std::int64_t> first = read_position(trimmed(column.values[0]));
  for (std::size_t row = 0; first && row < column.values.size(); ++row) {
    const std::int64_t wanted = *first + static_cast<std::int64_t>(row);
    if (read_position(trimmed(column.values[row])) != wanted) return false;
  }
  return first.has_value();
}

// Whole numbers that neither their name nor their place explains.
bool is_unexplained(const Table& table, const Column& column) {
  const bool is_whole = std::any_of(column.values.begin(), column.values.end(), is_whole_number);
  if (!is_whole || column.content == Content::text) return false;
  if (!column.name.empty()) return could_be_target(column.name);
  // Under a header, a first column without a name is a data frame's index.
  const bool is_first = &column == table.columns.data();
  return !is_first || !(table.has_names || counts_rows(column));
}

bool assumes_24(const Table& table, const ReadOptions& options, const Roles& roles) {
  if (roles.target || options.target || options.target_last) return false;
  if (options.wide) {
    return std::any_of(roles.wide.begin(), roles.wide.end(),
                       [](const WideColumn& column) { return !column.target; });
  }
  const Column* const cards = roles.numbers.empty() ? nullptr : table.column_at(roles.numbers[0]);
  if (cards == nullptr || cards->values.empty()) return true;
  return cards->values[0].find_first_of("=>") == std::string::npos;
}

Columns possible_targets(const Table& table, Columns left, const Roles& roles) {
  // Some data sets call the value to reach their answer.
  const Column* const answer = roles.answer ? table.column_at(*roles.answer) : nullptr;
  if (answer != nullptr) left.push_back(answer);
  // A form asks for many numbers about a pupil, so there only the name counts.
  std::erase_if(left, [&](const Column* column) {
    if (!roles.wide.empty() && !usual_rank(FieldRole::target, column->name)) return true;
    return !is_unexplained(table, *column);
  });
  return left;
}

Columns possible_cards(const Table& table, Columns left, const Roles& roles) {
  if (roles.numbers.size() < 2) return {};
  const Column* const first = table.column_at(roles.numbers.front());
  const Column* const last = table.column_at(roles.numbers.back());
  std::erase_if(left, [&](const Column* column) {
    const bool is_beside = column + 1 >= first && column <= last + 1;
    return !is_beside || !is_unexplained(table, *column);
  });
  return left;
}

// Not a date or a share such as `2/30`.
bool is_expression(const std::string& text) {
  if (text.find_first_not_of("0123456789-/.: ") == text.npos) return false;
  return looks_like_arithmetic(text) && check(text, Puzzle{{1, 1}}).value.has_value();
}

Columns possible_answers(Columns left) {
  std::erase_if(left, [](const Column* column) {
    if (column->content == Content::number) return true;
    if (column->parent.empty() && usual_rank(FieldRole::answer, column->name)) return false;
    return std::none_of(column->values.begin(), column->values.end(), is_expression);
  });
  return left;
}

}  // namespace

void note_left_over(const Table& table, const Columns& left, const ReadOptions& options,
                    Roles& roles) {
  const auto note = [&](const std::string& start, const Columns& columns, const char* end) {
    if (!columns.empty()) roles.notes.push_back(start + quoted_list(paths_of(columns)) + end);
  };
  if (assumes_24(table, options, roles)) {
    note("the target 24 is assumed, beside the numbers in ", possible_targets(table, left, roles),
         ": name a target with --target-field, or confirm with --target 24");
  } else if (options.numbers_field.empty() && !options.target) {
    note("the numbers in ", possible_cards(table, left, roles),
         " are not read as cards: choose or confirm the cards with --numbers-field");
  }
  if (roles.answer && options.answers && options.answer_field.empty() && !options.answer) {
    note("the answers are taken from " + in_quotes(roles.answer->path) + ", not from ",
         possible_answers(left), ": if that marks the answer key, use --answer-field");
  }
}

}  // namespace make24::files
