#include "files/roles/names.hpp"

#include <algorithm>
#include <charconv>

#include "text/glyph.hpp"

namespace make24 {
namespace {

using Names = std::span<const std::string_view>;

// Every name is in the form that simple_name() gives.
// clang-format off
constexpr std::string_view numbers_names[] = {
    "numbers", "nums", "puzzles", "puzzle", "cards", "hand", "hands", "tiles", "digits", "number",
    "num", "card", "problem", "problems", "question", "questions", "inputnumbers", "givennumbers",
    "数字", "题目", "牌", "手牌", "牌面", "纸牌", "扑克牌", "卡牌", "点数", "數字", "題目"};
constexpr std::string_view target_names[] = {
    "target", "targets", "goal", "goals", "targetnumber", "targetnum", "targetvalue", "goalnumber",
    "目标", "目标数", "目标值", "目标数字", "目標", "目標數", "目標值"};
// A reply comes before a solution, which may be the data set's own.
constexpr std::string_view answer_names[] = {
    "answer", "answers", "youranswer", "studentanswer", "modelanswer", "response", "responses",
    "reply", "replies", "completion", "completions", "output", "outputs", "modeloutput",
    "prediction", "predictions", "messages", "conversations", "solution", "solutions", "expression",
    "expressions", "equation", "答案", "回答", "作答", "学生答案", "解答", "算式", "解法", "表达式"};

constexpr std::string_view row_number_names[] = {
    "", "id", "no", "nr", "index", "idx", "row", "line", "rank", "unnamed0", "item", "serial",
    "序号", "编号", "题号", "序號", "編號"};
// These may be a target under another name.
constexpr std::string_view outcome_names[] = {
    "result", "results", "total", "sum", "value", "score", "label", "make", "aim", "objective",
    "expected", "truth", "groundtruth", "结果", "得数", "分数", "得分"};
constexpr std::string_view other_names[] = {
    "solvable", "solved", "correct", "valid", "ok", "difficulty", "level", "rating", "seed", "count",
    "size", "length", "solutions", "sample", "step", "steps", "epoch", "reward", "tokens", "time",
    "seconds", "timestamp", "date", "day", "week", "month", "year", "age", "class", "grade",
    "group", "round", "page", "mark", "marks", "points", "attempts", "version", "percentile",
    "难度", "有解", "班级", "学号", "年级", "时间", "用时"};
constexpr std::string_view totals_names[] = {
    "total", "totals", "subtotal", "grandtotal", "sum", "average", "mean",
    "合计", "总计", "总和", "平均", "平均值", "合計", "總計"};

constexpr std::string_view card_stems[] = {
    "", "card", "cards", "number", "numbers", "num", "nums", "n", "c", "x", "digit", "tile",
    "operand", "数", "数字", "牌", "卡", "张", "张牌", "个数", "个数字", "數", "數字"};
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

char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Such as `student_id`, `Row number`, `numSolutions` or `prompt tokens`.
bool names_id_or_count(std::string_view name) {
  const std::string simple = files::simple_name(name);
  for (const std::string_view end :
       {"id", "index", "idx", "no", "count", "tokens", "solutions", "length", "time", "seed"}) {
    if (simple.ends_with(end)) return true;
  }
  return simple == "rownumber" || simple == "puzzlenumber" || simple == "numcards";
}

}  // namespace

std::span<const std::string_view> usual_names(FieldRole role) {
  if (role == FieldRole::numbers) return numbers_names;
  if (role == FieldRole::target) return target_names;
  return answer_names;
}

std::optional<std::size_t> usual_rank(FieldRole role, std::string_view name) {
  const Names names = usual_names(role);
  const auto found = std::find(names.begin(), names.end(), files::simple_name(name));
  if (found == names.end()) return std::nullopt;
  return static_cast<std::size_t>(found - names.begin());
}

bool could_be_target(std::string_view name) {
  const std::string simple = files::simple_name(name);
  const bool is_other = has(other_names, simple) || has(numbers_names, simple);
  return !is_other && !files::names_row_number(name) && !names_id_or_count(name);
}

namespace files {

bool same_name(std::string_view left, std::string_view right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [](char one, char other) { return lower(one) == lower(other); });
}

std::string simple_name(std::string_view name) {
  std::string simple;
  for (std::size_t position = 0; position < name.size();) {
    const Glyph glyph = glyph_at(name, position);
    const char plain = lower(glyph.plain);
    if (plain == '(' && !simple.empty()) break;
    if (plain == 0) simple += name.substr(position, glyph.length);
    if (is_digit(plain) || (plain >= 'a' && plain <= 'z')) simple += plain;
    position += glyph.length;
  }
  return simple;
}

bool is_usual_name(std::string_view name) {
  const std::string simple = simple_name(name);
  return has(numbers_names, simple) || has(target_names, simple) || has(answer_names, simple) ||
         simple == "id";
}

bool plainly_names_cards(std::string_view name) {
  return has(Names(numbers_names).first(3), simple_name(name));
}

bool names_row_number(std::string_view name) { return has(row_number_names, simple_name(name)); }

bool names_no_card(std::string_view name) {
  const std::string simple = simple_name(name);
  return has(outcome_names, simple) || has(other_names, simple) || names_id_or_count(name);
}

bool names_totals(std::string_view name) { return has(totals_names, simple_name(name)); }

std::optional<std::string> series_stem(std::string_view name) {
  std::string stem = simple_name(name);
  if (has(row_number_names, stem)) return std::nullopt;
  if (stem.starts_with("第")) stem.erase(0, std::string_view("第").size());
  if (const std::size_t start = stem.find_first_of("0123456789"); start != stem.npos) {
    std::size_t end = std::min(stem.find_first_not_of("0123456789", start), stem.size());
    for (const std::string_view ending : {"st", "nd", "rd", "th"}) {
      if (start == 0 && stem.substr(end).starts_with(ending)) end += ending.size();
    }
    stem.erase(start, end - start);
    return has(tile_names, stem) ? "tile" : stem;
  }
  if (has(tile_names, stem)) return "tile";
  for (const std::string_view ordinal : ordinals) {
    if (!stem.starts_with(ordinal) && !stem.ends_with(ordinal)) continue;
    std::string rest = stem;
    rest.erase(stem.starts_with(ordinal) ? 0 : stem.size() - ordinal.size(), ordinal.size());
    if (is_card_stem(rest)) return rest;
  }
  const bool ends_in_letter = stem.size() > 3 && stem.back() >= 'a' && stem.back() <= 'l';
  if (!ends_in_letter) return std::nullopt;
  stem.pop_back();
  const char before_letter = name[name.size() - 2];
  const bool stands_apart = before_letter == ' ' || before_letter == '_';
  return stands_apart || is_card_stem(stem) ? std::optional(stem) : std::nullopt;
}

bool is_card_stem(std::string_view stem) { return has(card_stems, stem); }

std::optional<std::int64_t> read_position(std::string_view text) {
  std::int32_t position = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), position);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return position;
}

std::string quoted_list(const std::vector<std::string>& names) {
  constexpr std::size_t most = 24;
  std::string list;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index == most) return list + " and " + std::to_string(names.size() - most) + " more";
    if (index > 0) list += index + 1 == names.size() ? " and " : ", ";
    list += in_quotes(names[index]);
  }
  return list;
}

}  // namespace files
}  // namespace make24
