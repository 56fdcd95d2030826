#include <map>
#include <set>

#include "core/text/words.hpp"
#include "io/fields/fields.hpp"

namespace make24::io {
namespace {

using Columns = std::vector<const Column*>;
using enum FieldRole;

constexpr std::size_t classic_hand = 4;

Columns where(Columns columns, const auto& test) {
  std::erase_if(columns, [&](const Column* column) { return !test(*column); });
  return columns;
}

Columns holding(const Columns& columns, Content content) {
  return where(columns, [&](const Column& column) { return column.content == content; });
}

std::ptrdiff_t count_values(const Column& column, const auto& test) {
  return std::count_if(column.values.begin(), column.values.end(), test);
}

std::string names_of(const Columns& columns) {
  std::vector<std::string> paths;
  for (const Column* column : columns) paths.push_back(column->path);
  return quoted_list(paths);
}

bool is_past_flags(std::string_view value) { return is_whole(value, 2); }

bool lacks_target(std::string_view hand) {
  const Question question = read_question(hand);
  return question.target.empty() && question.hand.find_first_of("=>") == npos;
}

// Just digits, brackets and operators, but no date, and no share such as `2/30`.
bool is_arithmetic(std::string_view text) {
  const std::string plain = plain_text(text);
  const bool has_operator = plain.find_first_of("+*×÷", 1) != npos || plain.find("/(") != npos;
  return has_digit(plain) && has_operator &&
         plain.find_first_not_of("0123456789+-*/×÷()=. '") == npos;
}

// An operator between two operands, anywhere in the text.
bool has_arithmetic(std::string_view text) {
  std::string plain = plain_text(text);
  std::erase_if(plain, [](char byte) { return byte == ' ' || byte == '(' || byte == ')'; });
  for (const std::string_view sign : {"+", "*", "x", "×", "÷", "\\times"}) {
    for (std::size_t at = plain.find(sign, 1); at != npos; at = plain.find(sign, at + 1)) {
      if (is_digit(plain[at - 1]) && is_digit(plain[at + sign.size()])) return true;
    }
  }
  return false;
}

// A form's export repeats each question above its marks: `Q [Score]`, `Points - Q`.
bool is_about_marks(std::string_view name, const std::set<std::string_view>& names) {
  const auto follows = [&](std::string_view dash) {
    const std::size_t start = name.find(dash);
    return start != npos && names.contains(name.substr(start + dash.size()));
  };
  const bool has_remark = name.ends_with(']') && name.rfind(" [") != npos;
  return (has_remark && names.contains(name.substr(0, name.rfind(" [")))) || follows(" - ") ||
         follows(" – ");
}

// `3-3-8-8` or `Q1: 3/3/8/8`. A date has fewer numbers.
bool joins_cards(std::string name) {
  std::replace_if(
      name.begin(), name.end(), [](char mark) { return std::ispunct(mark & 0xFF); }, ' ');
  return count_numbers(read_question(name).hand) >= classic_hand;
}

// By its name, or as a first column that counts up, or starts from 1 under no name of its own.
bool numbers_rows(const Column& column, bool has_names) {
  if (!column.name.empty() && !could_be_target(column.name)) return true;
  const std::optional<std::int64_t> first = read_position(column.values[0]);
  if (column.cell > 0 || !first) return column.cell == 0 && column.name.empty();
  if (column.name.empty() || column.name == "label") {
    if (*first <= 1 || (has_names && column.name.empty())) return true;
  }
  std::int64_t next = *first;
  const auto counts_on = [&](const std::string& value) { return read_position(value) == next++; };
  return count_values(column, counts_on) == std::ssize(column.values) && next > *first + 1;
}

// `Card 1, Card 2`; or with `any_stem`, three such as `v1, v2, v3`, or letters that follow each
// other. They are in the order that their names give, if they give one.
std::vector<Columns> card_series(const Columns& columns, bool any_stem) {
  std::map<std::pair<std::string, std::string>, std::multimap<int, const Column*>> stems;
  for (const Column* column : columns) {
    const std::optional<Member> member = series_member(column->name);
    if (!member || member->is_card() == any_stem || column->content == Content::hand) continue;
    stems[{column->parent, member->stem}].emplace(member->ordinal, column);
  }
  std::vector<Columns> found;
  for (const auto& [stem, members] : stems) {
    const bool is_letters = stem.second == "letter";
    Columns series;
    for (const auto& [ordinal, column] : members) {
      if (is_letters && !series.empty() && !members.contains(ordinal - 1)) break;
      series.push_back(column);
    }
    // `x, y, z, w` is not meant to start with w.
    if (is_letters && !members.contains(1)) std::sort(series.begin(), series.end());
    const bool is_long_enough = series.size() >= (any_stem && !is_letters ? 3 : 2);
    if (is_long_enough && !holding(series, Content::number).empty()) found.push_back(series);
  }
  return found;
}

// By default pandas writes one object, `{"numbers": {"0": [3, 3, 8, 8], "1": [1, 2, 3, 4]}}`.
bool is_whole_frame(const Table& table) {
  const auto is_indexed = [](const JsonNode& field) {
    const bool is_group = field.kind == JsonNode::Kind::object && field.count > 0;
    return is_group && (read_position(field.name) || read_position((*field.begin()).name));
  };
  for (const JsonNode& field : table.row->tree[0]) {
    if (!is_indexed(field)) return false;
  }
  return !table.columns.empty();
}

class RoleChooser {
 public:
  RoleChooser(const Table& table, const ReadOptions& options) : table_(table), options_(options) {
    for (const Column& column : table.columns) open_.push_back(&column);
  }

  Roles choose() {
    if (options_.numbers_field.empty() && is_whole_frame(table_))
      doubt("the row is a whole table", "In pandas, save it with to_json(orient=\"records\")");
    for (const Place& card : table_.locate(options_.numbers_field, "--numbers-field"))
      roles_.numbers.push_back(take(card));
    for (const Place& place : table_.locate(options_.target_field, "--target-field"))
      roles_.target = take(place);
    for (const Column& column : table_.columns) {
      if (same_name(column.path, "id")) roles_.id = take(column);
      if (options_.assumes_rules && column.name == "make24_rules") refuse_other_rules(column);
    }
    const std::vector<Place> answers = table_.locate(options_.answer_field, "--answer-field");
    if (options_.wide) {
      take_wide(answers);
    } else if (answers.size() > 1) {
      doubt("--answer-field names several fields", "Mark one at a time");
    } else if (!answers.empty()) {
      roles_.answer = take(answers[0]);
    }
    if (roles_.numbers.empty() && !options_.wide) {
      for (const Column* card : table_.has_names ? named_cards() : unnamed_cards())
        roles_.numbers.push_back(take(*card));
    }
    if (!roles_.target) take_target();
    const bool is_given = roles_.target || options_.target || options_.target_last;
    roles_.assumes_target = !is_given && !hands_have_targets();
    if (roles_.target) roles_.has_other_targets = has_other_targets(*roles_.target);
    if (options_.wide) return roles_;
    if (roles_.assumes_target) refuse_worded_targets();
    if (!is_given) watch_whole_numbers();
    if (options_.answers && !roles_.answer) take_answer();
    return roles_;
  }

 private:
  Place take(const Place& place) {
    std::erase_if(open_, [&](const Column* column) { return column->cell == place.cell; });
    return place;
  }

  [[noreturn]] void doubt(const std::string& cause, const std::string& remedy) const {
    const bool may_be_wide = options_.answers && !options_.wide && roles_.numbers.empty();
    const std::string wide = may_be_wide ? ", or add --wide if each puzzle has a column" : "";
    refuse("unclear_columns", cause + ": " + table_.describe() + ". " + remedy + wide);
  }

  [[noreturn]] void doubt_cards() const {
    doubt("no field 'numbers'", "Say where the cards are with --numbers-field, as a name or 2..5");
  }

  // Python's dataset() writes them as JSON.
  static void refuse_other_rules(const Column& column) {
    for (const std::string& rules : column.values) {
      if (rules.empty() || rules == "{}") continue;
      refuse("unclear_columns", "the field 'make24_rules' has the rules " + printable(rules) +
                                    ". Give them as options, or by name with --rules");
    }
  }

  // Those with a usual name, at the top of the row, or beside the cards or a copy of them.
  Columns named(FieldRole role) const {
    return where(open_, [&](const Column& column) {
      const bool is_beside =
          roles_.numbers.empty() || roles_.numbers[0].path.starts_with(column.parent + '.');
      const auto is_copy_beside = [&](const Column* other) {
        return other->parent == column.parent &&
               roles_.numbers[0].path.ends_with('.' + std::string(other->name));
      };
      if (!usual_rank(role, column.name)) return false;
      return is_beside || column.parent.empty() ||
             std::any_of(open_.begin(), open_.end(), is_copy_beside);
    });
  }

  // At most one. A field inside another, or with a name such as `question`, gives way.
  Columns only(const Columns& fitting, FieldRole role, const std::string& option) const {
    const auto rank = [&](const Column* column) {
      return std::pair(!column->parent.empty(), usual_rank(role, column->name));
    };
    Columns best;
    for (const Column* column : fitting) {
      if (!best.empty() && rank(column) < rank(best[0])) best.clear();
      // Our own tables repeat the cards as `numbers`, with spaces between them.
      const auto is_alike = [](const std::string& left, const std::string& right) {
        return left == right || (is_hand(left, false) && simple_name(left) == simple_name(right));
      };
      const bool is_copy = !best.empty() && std::equal(column->values.begin(), column->values.end(),
                                                       best[0]->values.begin(), is_alike);
      if (best.empty() || (rank(column) == rank(best[0]) && !is_copy)) best.push_back(column);
    }
    if (best.size() > 1)
      doubt(names_of(best) + " could each be the one to read", "Choose with " + option);
    return best;
  }

  // The content counts too, since `Puzzle` may be a row's number, and `Cards` how many there are.
  Columns named_cards() const {
    Columns names = named(numbers);
    Columns hands = holding(open_, Content::hand);
    if (!holding(names, Content::hand).empty())
      return only(holding(names, Content::hand), numbers, "--numbers-field");
    std::vector<Columns> series = card_series(open_, false);
    if (series.empty() && hands.empty()) series = card_series(open_, true);
    if (series.size() > 1 || (series.size() == 1 && series[0].size() > max_numbers)) doubt_cards();
    if (series.size() == 1) return whole_series(series[0]);
    const Columns questions = where(holding(names, Content::text), [](const Column& column) {
      return count_values(column, [](const auto& text) { return read_question(text).is_sentence; });
    });
    if (!questions.empty()) return only(questions, numbers, "--numbers-field");
    // In JSON, a list of numbers may be anything.
    const bool is_alone = hands.size() == 1 && holding(open_, Content::number).empty();
    if (is_alone && table_.row->syntax == Fields::Syntax::cells) return hands;
    if (names.size() != 1 || !hands.empty()) doubt_cards();
    // A spreadsheet saves a heading that spans four columns as `Cards,,,`.
    for (const Column* column : holding(open_, Content::number)) {
      if (column == names.back() + 1 && column->name.empty()) names.push_back(column);
    }
    if (names.size() == 1 && names[0]->content == Content::number) {
      // A program may pass on a user's `3388`, and then waits for that row's own error.
      const bool is_request =
          table_.row->syntax == Fields::Syntax::json && names[0]->name == "numbers";
      if (options_.rules.repeat || is_request) return names;
      doubt(names_of(names) + " holds one number",
            "Add --digits if its digits are the cards, put quotes round a hand with commas, or use "
            "--numbers-field");
    }
    // Under a plain name, each row will say what is wrong with it.
    if (usual_rank(numbers, names[0]->name) != 0U) doubt_cards();
    return names;
  }

  // Beside a short series, or under a numbered name, a whole number may be a card too.
  Columns whole_series(const Columns& cards) const {
    const auto [first, last] = std::minmax_element(cards.begin(), cards.end());
    for (const Column* other : open_) {
      const bool is_beside = other + 1 == *first || other == *last + 1;
      const bool may_belong = is_beside && (cards.size() < classic_hand || has_digit(other->name));
      if (!may_belong || numbers_rows(*other, true) || usual_rank(target, other->name)) continue;
      if (count_values(*other, is_past_flags) == 0) continue;
      doubt(names_of({other}) + " may be a card",
            "Use --numbers-field, with --target-field or --target");
    }
    return cards;
  }

  // None if the whole row is the hand.
  Columns unnamed_cards() {
    Columns hands = holding(open_, Content::hand);
    Columns cards = holding(open_, Content::number);
    if (hands.size() == 1 && open_.size() > 1) return hands;
    const bool has_text = !holding(open_, Content::text).empty();
    // With too few numbers to be the cards, each row will say what is wrong with it.
    const bool is_whole_row =
        !has_text || (cards.size() < classic_hand && open_.size() <= classic_hand);
    if (is_whole_row && hands.size() <= 1 && (roles_.target || roles_.answer)) return open_;
    if (is_whole_row && hands.size() <= 1) return open_ = {};
    // Beside text, a fifth number may as well be a row's number or a target.
    const bool fit = cards.size() == classic_hand || (!cards.empty() && options_.target_last);
    if (!hands.empty() || !fit || cards.back() - cards[0] + 1 != std::ssize(cards)) doubt_cards();
    return cards;
  }

  void take_target() {
    // A `goal` may be a text.
    Columns found = holding(named(target), Content::number);
    if (found.empty()) {
      found = where(named(target), [](const Column& column) {
        return column.content != Content::text || count_values(column, has_digit) > 0 ||
               simple_name(column.name) == "target";
      });
    }
    // The last number may have a cell of its own, beside the hand.
    if (options_.target_last)
      found = table_.has_names || roles_.numbers.size() != 1 ? Columns()
                                                             : holding(open_, Content::number);
    for (const Column* column : only(found, target, "--target-field"))
      roles_.target = take(*column);
  }

  bool hands_have_targets() const {
    const std::size_t cell = roles_.numbers.empty() ? Place::no_cell : roles_.numbers[0].cell;
    return cell != Place::no_cell && count_values(table_.columns[cell], lacks_target) == 0;
  }

  bool has_other_targets(const Place& target) const {
    const auto is_other = [](const std::string& text) { return text != "24" && text != "24.0"; };
    return target.cell == Place::no_cell || count_values(table_.columns[target.cell], is_other) > 0;
  }

  void refuse_worded_targets() const {
    if (table_.row->syntax == Fields::Syntax::line) return;
    for (const Column* column : holding(open_, Content::text)) {
      const bool is_reply = ends_with_any(simple_name(column->name), usual_names(answer));
      if (is_reply || column->name == "reason") continue;
      if (count_values(*column, names_other_target) == 0) continue;
      doubt("the words in " + names_of({column}) + " may name a target",
            "Read the puzzle from there with --numbers-field, or give --target, such as 24");
    }
  }

  void watch_whole_numbers() {
    for (const Column* column : open_) {
      const auto wholes = count_values(*column, [](const auto& text) { return is_whole(text); });
      const auto filled = count_values(*column, [](const auto& text) { return !text.empty(); });
      // A measure such as 4.4 is whole only now and then.
      if (2 * wholes < filled || numbers_rows(*column, table_.has_names)) continue;
      if (table_.row->syntax == Fields::Syntax::line && column->name == "answer") continue;
      if (!options_.answers || !usual_rank(answer, column->name)) roles_.watched.push_back(*column);
      if (!roles_.assumes_target || count_values(*column, is_past_flags) == 0) continue;
      doubt("the whole numbers in " + names_of({column}) + " may be targets",
            "Name the target with --target-field, or give one with --target, such as 24");
    }
  }

  void take_answer() {
    // `solutions` may be a count.
    Columns found = where(named(answer),
                          [](const Column& column) { return column.content != Content::number; });
    if (found.empty() || options_.answer) {
      found = where(named(answer),
                    [](const Column& column) { return simple_name(column.name) == "answer"; });
    }
    if (!table_.has_names && !options_.answer && !roles_.numbers.empty()) {
      found = where(holding(open_, Content::text),
                    [&](const Column& column) { return column.cell > roles_.numbers[0].cell; });
      const Columns sums =
          where(found, [](const Column& column) { return count_values(column, is_arithmetic); });
      if (!sums.empty()) found = sums;
    }
    if (found.empty() && !options_.answer)
      doubt("the row has no answer", "Say where the answers are with --answer-field");
    for (const Column* column : only(found, answer, "--answer-field"))
      roles_.answer = take(*column);
    // A data set's `solution` is its key wherever replies stand beside it, however poor they are.
    if (roles_.answer && simple_name(roles_.answer->path) == "solution") {
      const Columns replies = where(open_, [](const Column& column) {
        const std::string name = simple_name(column.name);
        return ends_with_any(name, usual_names(answer)) && name.find("solution") == npos;
      });
      if (!replies.empty())
        doubt("'solution' may be the key to " + names_of(replies), "Choose with --answer-field");
    }
    // The usual name may be the key's, while the replies stand under another.
    for (const Column* other : options_.answer ? Columns() : holding(open_, Content::text)) {
      const Column& chosen = table_.columns[roles_.answer->cell];
      const std::string name = simple_name(other->name);
      const bool is_beside = other->parent == chosen.parent;
      const bool is_named = is_beside && ends_with_any(name, usual_names(answer));
      // Beside a bare expression, prose that calculates is a reply, unless it is the question.
      const bool may_be_reply =
          !usual_rank(numbers, name) && !is_among(name, "prompt instruction reason steps");
      const auto is_rival = [&](const std::string& text) {
        const std::string& reply =
            chosen.values[static_cast<std::size_t>(&text - other->values.data())];
        if (reply.size() > text.size() && reply.find(text) != npos)
          return false;  // It only quotes.
        if (is_named) return has_digit(text);
        if (text == reply && !is_beside) return false;
        return (is_beside && is_arithmetic(text)) ||
               (may_be_reply && is_arithmetic(reply) && has_arithmetic(text));
      };
      if (count_values(*other, is_rival) == 0) continue;
      doubt(names_of({&chosen, other}) + " both hold answers", "Choose with --answer-field");
    }
  }

  // A form has each question as a header, and a quiz has columns `Question 1, Response 1`.
  void take_wide(const std::vector<Place>& chosen) {
    std::map<int, Place> questions;
    std::set<std::string_view> names;
    for (const Column* column : open_) {
      names.insert(column->name);
      const Member member = series_member(column->name).value_or(Member{});
      if (usual_rank(numbers, member.stem)) questions[member.ordinal] = *column;
    }
    const bool is_quiz = !questions.empty();
    for (const Column* column : open_) {
      const std::string& name = column->name;
      const bool is_chosen = std::count(chosen.begin(), chosen.end(), *column) > 0;
      if (chosen.empty() ? is_about_marks(name, names) : !is_chosen) continue;
      const Member member = series_member(name).value_or(Member{});
      const Question header = read_question(name, options_.digits);
      const bool is_clear = is_chosen ? header.is_sentence : header.is_puzzle;
      if (is_clear && (!header.is_unclear || options_.target)) {
        roles_.wide.push_back({*column, header});
      } else if (header.hand.empty() && is_quiz && (is_chosen || usual_rank(answer, member.stem))) {
        const auto question = questions.extract(member.ordinal);
        if (!question)
          doubt(names_of({column}) + " has no question of its own",
                "Choose the columns with --answer-field");
        roles_.wide.push_back({*column, {}, question.mapped()});
      } else if (!header.hand.empty() || is_chosen || joins_cards(name)) {
        doubt("the header " + names_of({column}) + " is no clear puzzle",
              "Word it as in Make 10 with 1 2 3 4, or choose the columns with --answer-field 3..5");
      }
    }
    if (roles_.wide.empty())
      doubt("no header is a puzzle",
            "--wide needs one such as 3 3 8 8, or Question 1 with Response 1");
  }

  const Table& table_;
  const ReadOptions& options_;
  Columns open_;  // Those without a role so far.
  Roles roles_;
};

}  // namespace

Roles choose_roles(const Table& table, const ReadOptions& options) {
  try {
    return RoleChooser(table, options).choose();
  } catch (const InputError& error) {
    return {.refusal = error};
  }
}

}  // namespace make24::io
