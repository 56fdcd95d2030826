#include "files/roles/roles.hpp"

#include <algorithm>

#include "files/roles/cards.hpp"
#include "files/roles/heading.hpp"
#include "files/roles/left_over.hpp"
#include "files/roles/names.hpp"
#include "files/rows/numbers.hpp"
#include "files/split/line.hpp"
#include "files/split/looks.hpp"
#include "make24/check.hpp"
#include "text/glyph.hpp"

namespace make24::files {
namespace {

class Chooser {
 public:
  Chooser(const Table& table, const ReadOptions& options) : table_(table), options_(options) {
    for (const Column& column : table.columns) open_.push_back(&column);
  }

  Roles choose() {
    take_chosen();
    if (options_.wide) {
      take_wide();
    } else if (table_.has_names) {
      take_by_names();
    } else {
      take_by_content();
    }
    require_answer();
    note_left_over(table_, open_, options_, roles_);
    return roles_;
  }

 private:
  Place take(const Place& place) {
    std::erase_if(open_, [&](const Column* column) {
      return column->place.cell == place.cell && same_name(column->place.path, place.path);
    });
    return place;
  }

  [[noreturn]] void refuse(const std::string& doubt, const std::string& remedy) const {
    const auto has_puzzle_on_top = [&](const Column& column) {
      if (table_.has_names || column.values.empty()) return is_puzzle_heading(column.name, false);
      return column.content != Content::hand && is_puzzle_heading(column.values[0], false);
    };
    const bool may_be_wide =
        options_.answers && !options_.wide &&
        std::any_of(table_.columns.begin(), table_.columns.end(), has_puzzle_on_top);
    throw InputError(doubt + ": " + table_.describe() + ". " + remedy +
                         (may_be_wide ? ", or add --wide if the header holds the puzzles" : ""),
                     "unclear_columns");
  }

  void take_chosen() {
    if (!options_.numbers_field.empty()) {
      roles_.numbers = table_.locate_all(options_.numbers_field, "--numbers-field");
      for (const Place& place : roles_.numbers) take(place);
      roles_.is_sure = table_.has_names;
    }
    if (!options_.target_field.empty()) {
      roles_.target = take(table_.locate(options_.target_field, "--target-field"));
    }
    if (!options_.answer_field.empty()) {
      roles_.answer = take(table_.locate(options_.answer_field, "--answer-field"));
    }
    for (const Column& column : table_.columns) {
      const bool is_id = same_name(column.name, "id") && column.parent.empty();
      if (is_id && !roles_.id) roles_.id = take(column.place);
    }
  }

  void take_cards(const CardColumns& cards) {
    if (cards.columns.empty()) {
      const auto is_first_of_column = [](const Column* column) {
        return column->name == "0" && column->content == Content::hand;
      };
      if (table_.json_row != nullptr &&
          std::any_of(open_.begin(), open_.end(), is_first_of_column)) {
        refuse("the JSON seems stored by columns", "Save it by rows, as with orient='records'");
      }
      if (table_.json_row != nullptr) refuse("no field 'numbers'", "Name it with --numbers-field");
      refuse("it is not clear where the cards are",
             "Say where they are with --numbers-field, as a name or as 2..5");
    }
    const Column& first = *cards.columns[0];
    const bool is_lone = cards.columns.size() == 1 && first.values.size() > 1;
    if (is_lone && std::all_of(first.values.begin(), first.values.end(), is_one_number)) {
      refuse("each cell of " + in_quotes(first.name) + " is one number",
             table_.has_wider_rows
                 ? "The rows have more cells than that: put quotes round each hand"
                 : "Add --digits if its digits are the cards, or else use --numbers-field");
    }
    for (const Column* column : cards.columns) roles_.numbers.push_back(take(column->place));
    roles_.is_sure = cards.by_name;
    if (!cards.is_guess) return;
    roles_.notes.push_back(quoted_list(paths_of(cards.columns)) +
                           " are all read as cards: choose or confirm them with --numbers-field");
  }

  // Those with a usual name, at the top of the row or beside the cards. The best name comes first,
  // and `target` before `target (old)`.
  Columns named(FieldRole role) const {
    const std::string_view cards =
        roles_.numbers.empty() ? "" : std::string_view(roles_.numbers[0].path);
    Columns found;
    for (const Column* column : open_) {
      const bool is_near = column->parent.empty() || cards.starts_with(column->parent + ".");
      if (is_near && usual_rank(role, column->name)) found.push_back(column);
    }
    std::stable_sort(found.begin(), found.end(), [&](const Column* left, const Column* right) {
      return std::pair(usual_rank(role, left->name), left->name.size()) <
             std::pair(usual_rank(role, right->name), right->name.size());
    });
    return found;
  }

  void take_named(FieldRole role, std::optional<Place>& place) {
    const bool is_answer = role == FieldRole::answer;
    Columns found = named(role);
    const auto needs_more_rows = [&](const Column* column) {
      return usual_rank(role, column->name) != 0U && column->content != Content::number;
    };
    if (!is_answer && !place && !found.empty() && needs_more_rows(found[0])) roles_.is_sure = false;
    // Only the first name is sure whatever the content: `solutions` may be a count, `goal` a text.
    std::erase_if(found, [&](const Column* column) {
      if (usual_rank(role, column->name) == 0U) return false;
      if (is_answer) return options_.answer.has_value() || column->content == Content::number;
      return column->content == Content::text || column->content == Content::hand;
    });
    if (place || found.empty()) return;
    place = take(found[0]->place);
    if (found.size() == 1 || is_answer) return;
    roles_.notes.push_back("the target is taken from " + in_quotes(place->path) + ", not from " +
                           in_quotes(found[1]->place.path) + ": see --target-field");
  }

  void take_by_names() {
    if (roles_.numbers.empty()) {
      Columns candidates = open_;
      std::erase_if(candidates, [](const Column* column) {
        return usual_rank(FieldRole::target, column->name) ||
               usual_rank(FieldRole::answer, column->name);
      });
      const bool has_target = roles_.target || !named(FieldRole::target).empty();
      take_cards(find_named_cards(table_, candidates, has_target));
    }
    if (!options_.target_last) take_named(FieldRole::target, roles_.target);
    take_named(FieldRole::answer, roles_.answer);
  }

  void take_by_content() {
    const auto has = [&](Content content) {
      return std::count_if(open_.begin(), open_.end(),
                           [&](const Column* column) { return column->content == content; });
    };
    if (roles_.numbers.empty()) {
      const bool is_one_hand = has(Content::hand) == 1 && has(Content::number) == 0;
      const bool only_cards = has(Content::text) == 0 && (has(Content::hand) == 0 || is_one_hand);
      // Too few numbers for cards beside other columns: each row will say what is wrong with it.
      const bool is_unreadable = has(Content::hand) == 0 && has(Content::number) < 4;
      if (only_cards || (is_unreadable && table_.columns.size() <= 4)) {
        roles_.is_sure = only_cards;
        open_.clear();
        return;
      }
      take_cards(find_unnamed_cards(open_, options_.target_last));
    }
    take_unnamed_answer();
    take_unnamed_target();
  }

  // The first column after the cards that has arithmetic, or else the last that has text.
  void take_unnamed_answer() {
    const Column* const last_card = table_.column_at(roles_.numbers.back());
    if (roles_.answer || options_.answer || last_card == nullptr) return;
    const Column* best = nullptr;
    for (const Column* column : open_) {
      if (column < last_card || column->content != Content::text) continue;
      best = column;
      if (std::any_of(column->values.begin(), column->values.end(), looks_like_arithmetic)) break;
    }
    if (best != nullptr) roles_.answer = take(best->place);
  }

  bool some_answer_makes(const Column& targets) const {
    const Column* const answers = roles_.answer ? table_.column_at(*roles_.answer) : nullptr;
    for (std::size_t row = 0; answers != nullptr && row < answers->values.size(); ++row) {
      // Only the answer's value matters, so any small hand serves.
      const std::optional<Number> value = check(answers->values[row], Puzzle{{1, 1}}).value;
      if (value && value->to_string() == trimmed(targets.values[row])) return true;
    }
    return false;
  }

  // The number after a hand, if nothing else follows or an answer makes it: it may be a count.
  void take_unnamed_target() {
    const Column* const hand =
        roles_.numbers.size() == 1 ? table_.column_at(roles_.numbers[0]) : nullptr;
    if (roles_.target || options_.target_last || hand == nullptr) return;
    Columns after;
    for (const Column* column : open_) {
      if (column > hand && column->content != Content::blank) after.push_back(column);
    }
    if (after.empty() || after[0] != hand + 1 || after[0]->content == Content::text) return;
    const bool is_last = after.size() == 1 && !roles_.answer;
    if (!is_last && !some_answer_makes(*after[0])) return;
    roles_.target = take(after[0]->place);
    if (!is_last) return;
    roles_.notes.push_back(
        "the number after the cards is taken as the target; a header can name it");
  }

  void take_wide() {
    for (const Column* column : Columns(open_)) {
      const std::string line = puzzle_of_heading(column->name, options_.digits);
      if (line.empty() && may_be_question(column->name)) {
        roles_.notes.push_back("the column " + in_quotes(column->name) +
                               " is not marked: if it is a puzzle, head it as in 1 2 3 4 = 10");
      }
      if (line.empty()) continue;
      WideColumn& wide = roles_.wide.emplace_back();
      wide.place = take(column->place);
      wide.target = read_line(split_line(line, {options_.digits}), options_, wide.numbers);
    }
    if (roles_.wide.empty()) refuse("no header is a puzzle", "--wide needs one such as 3 3 8 8");
    roles_.is_sure = true;
  }

  void require_answer() const {
    if (!options_.answers || options_.answer || options_.wide || roles_.answer) return;
    // The row's one cell may be a line with an answer.
    if (roles_.numbers.empty() && table_.columns.size() <= 1) return;
    refuse("no field 'answer'", "Say where the answers are with --answer-field");
  }

  const Table& table_;
  const ReadOptions& options_;
  Columns open_;  // Those without a role so far.
  Roles roles_;
};

}  // namespace

Roles choose_roles(const Table& table, const ReadOptions& options) {
  return Chooser(table, options).choose();
}

}  // namespace make24::files
