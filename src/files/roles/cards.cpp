#include "files/roles/cards.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "files/roles/names.hpp"

namespace make24::files {
namespace {

constexpr std::size_t classic_hand = 4;

Columns with_content(const Columns& columns, Content content) {
  Columns found;
  for (const Column* column : columns) {
    if (column->content == content) found.push_back(column);
  }
  return found;
}

// The column with the best of the usual names, and at the top of the row if there is one there.
// Of `numbers (old)` and `numbers`, it is the shorter.
const Column* best_named(const Columns& columns) {
  const Column* best = nullptr;
  std::tuple<bool, std::size_t, std::size_t> best_rank;
  for (const Column* column : columns) {
    const std::optional<std::size_t> rank = usual_rank(FieldRole::numbers, column->name);
    if (!rank) continue;
    const std::tuple ranked(!column->parent.empty(), *rank, column->name.size());
    if (best != nullptr && best_rank <= ranked) continue;
    best = column;
    best_rank = ranked;
  }
  return best;
}

// `Card 1, Card 2`, or with `any_stem` three or more such as `v1, v2, v3`.
Columns longest_series(const Columns& columns, bool any_stem) {
  std::map<std::pair<std::string, std::string>, Columns> series;
  for (const Column* column : columns) {
    const std::optional<std::string> stem = series_stem(column->name);
    if (!stem || names_no_card(*stem) || (!any_stem && !is_card_stem(*stem))) continue;
    series[{column->parent, *stem}].push_back(column);
  }
  Columns longest;
  bool tied = false;
  for (const auto& [stem, members] : series) {
    if (members.size() >= longest.size()) tied = members.size() == longest.size();
    if (members.size() > longest.size()) longest = members;
  }
  return !tied && longest.size() >= (any_stem ? 3 : 2) ? longest : Columns{};
}

// `a, b, c, d` or `x, y, z, w`: single letters that follow each other in the alphabet.
Columns letter_series(const Columns& columns) {
  std::map<char, const Column*> letters;
  for (const Column* column : columns) {
    const std::string name = simple_name(column->name);
    if (name.size() == 1 && name[0] >= 'a' && column->parent.empty()) letters[name[0]] = column;
  }
  Columns run;
  Columns longest;
  for (const auto& [letter, column] : letters) {
    if (!letters.contains(static_cast<char>(letter - 1))) run.clear();
    run.push_back(column);
    if (run.size() > longest.size()) longest = run;
  }
  std::sort(longest.begin(), longest.end());  // They lie in one vector, in the table's order.
  return longest.size() >= 2 ? longest : Columns{};
}

// A spreadsheet saves a heading that spans four columns as `Cards,,,`.
Columns under_spanning_name(const Column* named, const Columns& open) {
  Columns spanned{named};
  for (const Column* column : open) {
    const bool is_next = column == spanned.back() + 1;
    if (is_next && column->name.empty() && column->content == Content::number) {
      spanned.push_back(column);
    }
  }
  return spanned;
}

// `red, green, blue, gold`: numbers and nothing more, under names that give them no other meaning.
Columns all_that_is_left(const Table& table, const Columns& open) {
  if (table.json_row != nullptr) return {};
  Columns left;
  for (const Column* column : open) {
    if (names_row_number(column->name)) continue;
    if (column->content != Content::number || names_no_card(column->name)) return {};
    left.push_back(column);
  }
  return left.size() >= 2 ? left : Columns{};
}

// `x1, x2, y1, y2`.
bool are_several_series(const Columns& columns) {
  std::set<std::string> stems;
  for (const Column* column : columns) {
    const std::optional<std::string> stem = series_stem(column->name);
    if (!stem) return false;
    stems.insert(*stem);
  }
  return stems.size() > 1;
}

// A card in each of several columns, where no column holds a hand.
CardColumns find_spread_cards(const Table& table, const Columns& open, bool has_target) {
  const Columns numbers = with_content(open, Content::number);
  const Columns letters = letter_series(numbers);
  if (letters.size() >= 3 && letters.size() == letter_series(open).size()) return {letters, true};
  if (Columns series = longest_series(numbers, true); !series.empty()) return {series};
  const Columns left = all_that_is_left(table, open);
  const bool all_letters = std::all_of(left.begin(), left.end(), [](const Column* column) {
    return simple_name(column->name).size() == 1;
  });
  // A fifth number is most often the target.
  const bool are_few = left.size() <= classic_hand || has_target;
  if (!left.empty() && are_few && (all_letters || best_named(left) == nullptr)) {
    return {.columns = left, .is_guess = left != letters};
  }
  return {letters.empty() ? Columns{} : letter_series(open)};
}

}  // namespace

CardColumns find_named_cards(const Table& table, const Columns& open, bool has_target) {
  const Columns hands = with_content(open, Content::hand);
  const Columns numbers = with_content(open, Content::number);
  // The content counts too, since `Puzzle` may be a row's number, and `Cards` how many there are.
  if (const Column* named = best_named(hands)) return {{named}, true};
  const Column* const named = best_named(open);
  const bool is_plain_name =
      named != nullptr && named->parent.empty() && plainly_names_cards(named->name);
  const Columns series = longest_series(open, false);
  if (const Columns left = all_that_is_left(table, open);
      series.size() < 3 && are_several_series(left)) {
    return {.columns = left, .is_guess = true};
  }
  CardColumns cards;
  if (!with_content(series, Content::number).empty()) {
    cards = {series, true};
  } else if (hands.empty()) {
    cards = find_spread_cards(table, open, has_target);
  }
  // The hands may be there after all, in the rows after a bad one.
  if (is_plain_name && named->content != Content::number) cards.by_name = false;
  if (!cards.columns.empty()) return cards;
  // Its rows will say what is wrong with them. A name such as `question` says too little for that.
  if (named != nullptr && named->content == Content::number && hands.empty()) {
    return {under_spanning_name(named, open)};
  }
  if (is_plain_name) return {{named}};
  // In JSON, one row is too little to tell a hand from another list.
  const bool is_alone = hands.size() == 1 && numbers.empty() && table.json_row == nullptr;
  return {is_alone ? hands : Columns{}};
}

CardColumns find_unnamed_cards(const Columns& open, bool target_last) {
  const Columns hands = with_content(open, Content::hand);
  if (!hands.empty()) return hands.size() == 1 ? CardColumns{hands} : CardColumns{};
  // Beside text, a fifth number may as well be a row's number or a target.
  const Columns numbers = with_content(open, Content::number);
  if (numbers.size() < classic_hand || (numbers.size() > classic_hand && !target_last)) return {};
  const auto span = static_cast<std::size_t>(numbers.back() - numbers.front() + 1);
  return span == numbers.size() ? CardColumns{numbers} : CardColumns{};
}

}  // namespace make24::files
