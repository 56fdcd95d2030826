// Every name that is recognised, in the form that simple_name() gives. docs/files.md lists them.

#include "core/text/words.hpp"
#include "io/fields/fields.hpp"

namespace make24 {
namespace {

using Names = std::span<const std::string_view>;

// clang-format off
constexpr std::string_view numbers_names[] = {
    "numbers", "nums", "puzzles", "puzzle", "cards", "hand", "hands", "tiles", "digits", "number",
    "num", "card", "inputnumbers", "givennumbers", "数字", "牌", "手牌", "牌面", "纸牌", "扑克牌",
    "卡牌", "点数", "數字",
    "input", "question", "questions", "problem", "problems", "题目", "題目"};
constexpr std::string_view first_name_of_question = "input";
constexpr std::string_view target_names[] = {
    "target", "targets", "goal", "goals", "targetnumber", "targetnum", "targetvalue", "targetno",
    "goalnumber",
    "目标", "目标数", "目标值", "目标数字", "目標", "目標數", "目標值"};
constexpr std::string_view answer_names[] = {
    "answer", "answers", "youranswer", "studentanswer", "modelanswer", "response", "responses",
    "reply", "replies", "completion", "completions", "output", "outputs", "modeloutput",
    "prediction", "predictions", "messages", "conversations", "solution", "solutions", "expression",
    "expressions", "equation", "答案", "回答", "作答", "学生答案", "解答", "算式", "解法", "表达式"};
constexpr std::string_view row_number_names[] = {
    "", "nr", "row", "line", "rank", "item", "serial", "rownumber", "puzzlenumber", "unnamed0"};
// What our own `targets` writes beside a hand.
constexpr std::string_view result_names[] = {"reachable", "unreachable", "count", "firstgap"};
constexpr std::string_view id_words[] = {"id", "uid", "uuid", "qid", "index", "idx", "no"};
constexpr std::string_view totals_names[] = {
    "total", "totals", "subtotal", "grandtotal", "sum", "average", "overallaverage", "mean",
    "合计", "总计", "总和", "平均", "平均值", "合計", "總計"};
constexpr std::string_view card_stems[] = {
    "", "n", "c", "x", "digit", "tile", "operand", "数", "數", "卡", "张", "张牌", "个数", "个数字"};
// Countdown's two kinds of tile are one hand.
constexpr std::string_view tile_names[] = {"large", "big", "small"};
constexpr std::string_view ordinals[] = {
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "一", "二", "三", "四", "五", "六", "七", "八", "九", "十"};
// clang-format on

bool has(Names names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

}  // namespace

std::span<const std::string_view> usual_names(FieldRole role) {
  if (role == FieldRole::numbers) return numbers_names;
  if (role == FieldRole::target) return target_names;
  return answer_names;
}

std::optional<std::size_t> usual_rank(FieldRole role, std::string_view name) {
  const Names names = usual_names(role);
  const auto found = std::find(names.begin(), names.end(), io::simple_name(name));
  if (found == names.end()) return std::nullopt;
  return found >= std::find(names.begin(), names.end(), first_name_of_question) ? 1 : 0;
}

// A number under `Puzzle` or `Question` says which one it is.
bool could_be_target(std::string_view name) {
  return !io::names_row_number(name) && !usual_rank(FieldRole::numbers, name) &&
         !has(result_names, io::simple_name(name));
}

namespace io {

std::string simple_name(std::string_view name) {
  std::string simple;
  for (std::size_t position = 0; position < name.size();) {
    const auto [plain, length] = glyph_at(name, position);
    if (plain == '(' && !simple.empty()) break;
    if (plain == 0) simple += name.substr(position, length);
    if (is_digit(plain) || is_letter(plain)) simple += lower(plain);
    position += length;
  }
  return simple;
}

bool names_row_number(std::string_view name) {
  // The last word of `student_id` or `studentId`, so that `valid` is no id.
  const std::string_view words = name.substr(0, name.find_last_not_of(". #") + 1);
  std::size_t start = words.size();
  while (start > 0 && is_letter(words[start - 1])) {
    --start;
    if (words[start] <= 'Z' && start > 0 && words[start - 1] >= 'a') break;
  }
  const std::string simple = simple_name(name);
  return has(row_number_names, simple) || has(id_words, simple_name(words.substr(start))) ||
         simple.ends_with("号") || simple.ends_with("號");
}

bool names_totals(std::string_view name) { return has(totals_names, simple_name(name)); }

bool Member::is_card() const { return has(card_stems, stem) || has(numbers_names, stem); }

std::optional<Member> series_member(std::string_view name) {
  std::string stem = simple_name(name);
  if (has(row_number_names, stem)) return std::nullopt;
  if (stem.starts_with("第")) stem.erase(0, std::string_view("第").size());
  const std::size_t start = std::min(stem.find_first_of("0123456789"), stem.size());
  if (start < stem.size() || has(tile_names, stem)) {
    std::size_t end = std::min(stem.find_first_not_of("0123456789", start), stem.size());
    const auto ordinal =
        static_cast<int>(read_position(stem.substr(start, end - start)).value_or(0));
    for (const std::string_view ending : {"st", "nd", "rd", "th"}) {
      if (start == 0 && stem.substr(end).starts_with(ending)) end += ending.size();
    }
    stem.erase(start, end - start);
    return has(tile_names, stem) ? Member{"tile"} : Member{stem, ordinal};
  }
  for (const std::string_view& word : ordinals) {
    if (!stem.starts_with(word) && !stem.ends_with(word)) continue;
    Member member{stem, static_cast<int>(&word - ordinals) % 10 + 1};
    member.stem.erase(stem.starts_with(word) ? 0 : stem.size() - word.size(), word.size());
    if (member.is_card()) return member;
  }
  if (stem.empty() || stem.back() < 'a' || stem.back() > 'z') return std::nullopt;
  const Member member{stem.substr(0, stem.size() - 1), stem.back() - 'a' + 1};
  if (stem.size() == 1) return Member{"letter", member.ordinal};
  name = trimmed(name);
  const bool stands_apart = name[name.size() - 2] == ' ' || name[name.size() - 2] == '_';
  const bool is_lettered = stands_apart || (stem.size() > 3 && member.is_card());
  return is_lettered && stem.back() <= 'l' ? std::optional(member) : std::nullopt;
}

}  // namespace io
}  // namespace make24
