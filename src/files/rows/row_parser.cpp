#include <algorithm>
#include <cassert>

#include "files/roles/names.hpp"
#include "files/rows/answers.hpp"
#include "files/rows/doubts.hpp"
#include "files/rows/numbers.hpp"
#include "files/split/json.hpp"
#include "files/split/looks.hpp"
#include "files/state.hpp"
#include "text/glyph.hpp"

namespace make24 {

using namespace files;
using Kind = Node::Kind;
using Syntax = Layout::Syntax;

// All that it holds is reused from row to row, so that a good row allocates nothing.
class RowParser::Work {
 public:
  explicit Work(const FileReader::State& state)
      : state_(state), options_(state.options), layout_(state.layout), roles_(layout_.roles) {
    row_.puzzle.rules = options_.rules;
    row_.kept.resize(layout_.kept.size());
    kept_json_.resize(layout_.kept.size());
  }

  void start(std::size_t index) {
    assert(index < state_.pieces.size());
    piece_ = &state_.pieces[index];
    row_.index = state_.rows_before + index;
    given_ = 0;
    records_ = 1;
  }

  const FileRow* next() {
    if (given_ >= records_) return nullptr;
    if (row_.error) row_.error.reset();
    try {
      if (given_ == 0 && !read_piece()) {
        records_ = 0;
        return nullptr;
      }
      if (options_.answers) read_answer();
      if (!layout_.kept.empty()) read_kept();
    } catch (const InputError& error) {
      refuse_row(error);
    }
    ++given_;
    return &row_;
  }

 private:
  // Text in another encoding shows as faults of every kind, but has one remedy.
  void refuse_row(const InputError& error) {
    row_.error = is_text(piece_->text) ? error : not_text_error();
    row_.doubt.clear();
    if (row_.id && !is_text(row_.id->text)) row_.id.reset();
    for (std::size_t index = 0; index < row_.kept.size(); ++index) {
      const FileValue value = kept_value(index);
      row_.kept[index] = is_text(value.text) ? value : FileValue{};
    }
  }

  // False if the piece is no row after all.
  bool read_piece() {
    row_.line = piece_->line;
    row_.id.reset();
    row_.answer.reset();
    row_.sample.reset();
    row_.doubt.clear();
    fields_ = nullptr;
    answer_ = nullptr;
    is_cells_ = false;
    refuse_fault();
    const std::string_view text = trimmed(piece_->text);
    if (layout_.syntax == Syntax::table) return read_cells();
    if (layout_.syntax == Syntax::lines && !is_json_object(text)) return read_text_line(text);
    json_.split(text, tree_);
    if (tree_[0].kind == Kind::string) return read_text_line(tree_[0].text);
    fields_ = tree_.data();
    read_json();
    return true;
  }

  void refuse_fault() const {
    if (piece_->fault == Piece::Fault::too_long) {
      throw InputError("the row is past the limit of 4 MiB", "row_too_long");
    }
    if (piece_->fault == Piece::Fault::open_quote) {
      throw InputError("a quote opens here and is not closed, so it takes the lines after it",
                       "open_quote");
    }
  }

  bool read_text_line(std::string_view text) {
    OwnTarget own;
    const bool is_plain = !options_.digits && !options_.target_last && layout_.kept.empty() &&
                          read_plain_hand(text, row_.puzzle.numbers, own);
    if (!is_plain) {
      const LineStyle style{options_.digits, options_.answers && !options_.answer};
      const LineFields line = split_line(text, style);
      const bool is_prose = !is_hand(line.numbers, options_.digits) && looks_like_title(text);
      if (layout_.skips_prose && is_prose) return false;
      hold_line(line);
      own = read_line(line, options_, row_.puzzle.numbers);
      row_.doubt = doubt_short_hand(line.set_apart, row_.puzzle.numbers.size());
      // It may be a mistyped target, which must not become 24.
      const bool has_digit = std::any_of(line.answer.begin(), line.answer.end(), is_digit);
      if (!options_.answers && !own && has_digit && !looks_like_arithmetic(line.answer)) {
        Number::parse(line.answer);
      }
    }
    finish_puzzle(own);
    return true;
  }

  // A line's parts become fields like any others.
  void hold_line(const LineFields& line) {
    tree_.assign({{.kind = Kind::object, .size = 4, .count = 3},
                  {.name = "label", .text = line.label},
                  {.name = "numbers", .text = line.numbers},
                  {.name = "answer", .text = line.answer}});
    fields_ = tree_.data();
    is_cells_ = true;
    const bool has_answer = !line.answer.empty() || trimmed(piece_->text).ends_with(':');
    if (has_answer && !options_.answer) answer_ = &tree_.back();
  }

  bool read_cells() {
    const std::string_view text = piece_->text;
    if (layout_.skips_prose && text.find('|') == text.npos) {
      if (!starts_with_hand(text, options_.digits)) return false;
      throw InputError("this hand stands outside the table", "outside_table");
    }
    // Files that are joined end to end repeat their header.
    if (text == layout_.header) return false;
    cells_.split(text, layout_.delimiter, tree_);
    std::size_t width = tree_.size() - 1;
    while (width > 0 && is_blank(&tree_[width])) --width;
    if (width == 0 || tree_[1].text.starts_with("# ")) return false;
    if (width == 1 && roles_.numbers.empty() && !options_.wide && !roles_.target &&
        !roles_.answer) {
      return read_text_line(trimmed(tree_[1].text));
    }
    fields_ = tree_.data();
    is_cells_ = true;
    if (roles_.id) read_id(roles_.id->in(*fields_));
    if (layout_.width != 0 && width > layout_.width) {
      throw InputError("more cells than the header has: put quotes round a cell with separators",
                       "too_many_cells");
    }
    if (options_.wide) return start_wide();
    answer_ = roles_.answer ? roles_.answer->in(*fields_) : nullptr;
    if (roles_.answer && answer_ == nullptr) answer_ = &empty_;
    const Node* const target = roles_.target ? roles_.target->in(*fields_) : nullptr;
    const OwnTarget own = read_placed_numbers(width, target);
    finish_puzzle(roles_.target ? with_field(own, target) : own);
    doubt_cells(target);
    return true;
  }

  void doubt_cells(const Node* target) {
    if (roles_.numbers.size() > 1 && roles_.numbers[0].cell != 0) refuse_totals(tree_[1].text);
    if (layout_.delimiter != Delimiter::semicolon) return;
    if (row_.doubt.empty()) row_.doubt = doubt_point(target);
    for (const CardCell& card : cards_) {
      if (row_.doubt.empty()) row_.doubt = doubt_point(card.node);
    }
  }

  bool start_wide() {
    records_ = roles_.wide.size();
    return true;
  }

  // Without places, the cards are the first `width` fields, but for those with another role.
  OwnTarget read_placed_numbers(std::size_t width, const Node* target) {
    if (roles_.numbers.size() == 1) {
      const Node* const hand = roles_.numbers[0].in(*fields_);
      return read_hand(hand != nullptr ? *hand : empty_, options_, row_.puzzle.numbers);
    }
    cards_.clear();
    for (const Place& place : roles_.numbers) {
      const std::size_t position = place.cell == Place::no_cell ? cards_.size() : place.cell;
      cards_.push_back({place.in(*fields_), position + 1});
    }
    for (std::size_t index = 0; index < width && roles_.numbers.empty(); ++index) {
      const Node* const cell = item_at(*fields_, index);
      const bool is_margin = cards_.empty() && is_blank(cell);
      if (cell != target && cell != answer_ && !is_margin) cards_.push_back({cell, index + 1});
    }
    OwnTarget own = read_cards(cards_, options_, row_.puzzle.numbers);
    if (!roles_.numbers.empty() && is_blank(cards_.back().node)) {
      row_.doubt = "only " + std::to_string(row_.puzzle.numbers.size()) + " of the " +
                   std::to_string(cards_.size()) + " columns of cards are filled";
    }
    return own;
  }

  // Rows of JSON may differ, so one that lacks the file's field may have another usual name.
  const Node* find_field(const Place* place, FieldRole role, const std::string& chosen) const {
    const Node* best = place != nullptr ? place->in(*fields_) : nullptr;
    if (best == nullptr && !chosen.empty()) refuse_missing(chosen);
    if (best != nullptr || fields_->kind != Kind::object) return best;
    std::size_t best_rank = SIZE_MAX;
    for (const Node& member : *fields_) {
      if (&member == hand_) continue;
      const std::size_t rank = usual_rank(role, member.name).value_or(SIZE_MAX);
      const bool fits =
          role == FieldRole::target ? member.kind == Kind::number : member.kind != Kind::number;
      const bool is_unwanted = role == FieldRole::answer && options_.answer;
      if (rank >= best_rank || (rank > 0 && (!fits || is_unwanted))) continue;
      best = &member;
      best_rank = rank;
    }
    return best;
  }

  [[noreturn]] static void refuse_missing(const std::string& name) {
    throw InputError("the row has no field " + in_quotes(name), "no_such_field", {{"text", name}});
  }

  void read_json() {
    const bool is_list = fields_->kind == Kind::list;
    if (!is_list) read_id(find_path(*fields_, "id"));
    if (options_.wide) {
      start_wide();
      return;
    }
    if (is_list && (!layout_.roles_are_of_lists ||
                    (roles_.numbers.empty() && !roles_.target && !roles_.answer))) {
      return finish_puzzle(read_hand(*fields_, options_, row_.puzzle.numbers));
    }
    const auto place_of = [](const std::optional<Place>& place) {
      return place ? &*place : nullptr;
    };
    hand_ = nullptr;
    const bool has_hand = roles_.numbers.size() == 1 || (roles_.numbers.empty() && !is_list);
    if (has_hand) {
      const Place* const place = roles_.numbers.empty() ? nullptr : roles_.numbers.data();
      hand_ = find_field(place, FieldRole::numbers, options_.numbers_field);
      if (hand_ == nullptr) refuse_missing("numbers");
    }
    const Node* target = nullptr;
    if (!options_.target_last || roles_.target) {
      target = find_field(place_of(roles_.target), FieldRole::target, options_.target_field);
    }
    if (options_.answers || is_list) {
      answer_ = find_field(place_of(roles_.answer), FieldRole::answer, options_.answer_field);
    }
    const OwnTarget own = has_hand ? read_hand(*hand_, options_, row_.puzzle.numbers)
                                   : read_placed_numbers(fields_->count, target);
    finish_puzzle(target != nullptr ? with_field(own, target) : own);
    if (roles_.target && !row_.has_target && !options_.target) {
      row_.doubt = "unlike the first row, this one has no target, so 24 is assumed";
    }
  }

  OwnTarget with_field(const OwnTarget& own, const Node* target) const {
    if (!is_blank(target)) return same_target(own, read_number(*target));
    if (own || options_.target) return own;
    throw InputError("the target is blank: fill it in, or give one for such rows with --target",
                     "blank_target");
  }

  void finish_puzzle(const OwnTarget& own) {
    Puzzle& puzzle = row_.puzzle;
    row_.has_target = own.has_value();
    puzzle.target = own ? *own : usual_target_;
    // Each number was held to its limit as it was read, and the options when the file was opened.
    if (puzzle.numbers.size() < 2 || puzzle.numbers.size() > max_numbers) refuse_count(puzzle);
  }

  FileValue value_of(const Node* node, std::string& storage) const {
    if (node == nullptr) return is_cells_ ? FileValue{"", false} : FileValue{};
    if (!node->is_container()) return {node->text, node->kind != Kind::string};
    storage.clear();
    append_json(*node, storage);
    return {storage, true};
  }

  // The JSON parser has checked all of its text. Of other rows, only the fields in use must be
  // text.
  void require_text(std::string_view text) const {
    if (is_cells_ && !is_text(text)) throw not_text_error();
  }

  void read_id(const Node* id) {
    if (id == nullptr && !is_cells_) return;
    row_.id = value_of(id, id_json_);
    require_text(row_.id->text);
  }

  void read_answer() {
    if (options_.wide) {
      if (given_ >= roles_.wide.size() || fields_ == nullptr) refuse_missing("answer");
      const WideColumn& column = roles_.wide[given_];
      const Node* const cell = column.place.in(*fields_);
      answer_ = cell != nullptr ? cell : &empty_;
      row_.puzzle.numbers = column.numbers;
      const bool is_in_row = roles_.target && !column.target;
      finish_puzzle(is_in_row ? with_field({}, roles_.target->in(*fields_)) : column.target);
    } else if (answer_ != nullptr && is_answer_list(*answer_)) {
      records_ = answer_->count;
      sample_ = given_ == 0 ? answer_ + 1 : sample_ + sample_->size;
      row_.sample = given_;
    }
    if (answer_ == nullptr && !options_.answer) {
      throw InputError("the row has no answer (see --answer-field)", "no_such_field",
                       {{"text", "answer"}});
    }
    if (answer_ == nullptr) {
      row_.answer = *options_.answer;
      return;
    }
    std::string_view text = answer_text(row_.sample ? *sample_ : *answer_, answer_text_);
    // As a table for a spreadsheet marks `=8*3` or `8/3` as text.
    if (is_cells_ && text.starts_with('\'') && !text.ends_with('\'')) text.remove_prefix(1);
    row_.answer = text;
    require_text(text);
  }

  FileValue kept_value(std::size_t index) {
    const std::optional<Place>& place = layout_.kept[index].place;
    const Node* const node = place && fields_ != nullptr ? place->in(*fields_) : nullptr;
    // Of a list of answers, each record keeps its own.
    const bool is_answer = !place || (row_.sample && node == answer_);
    if (is_answer && row_.answer) return {*row_.answer, false};
    return value_of(node, kept_json_[index]);
  }

  void read_kept() {
    for (std::size_t index = 0; index < row_.kept.size(); ++index) {
      row_.kept[index] = kept_value(index);
      require_text(row_.kept[index].text);
    }
  }

  const FileReader::State& state_;
  const ReadOptions& options_;
  const Layout& layout_;
  const Roles& roles_;
  const Number usual_target_ = options_.target.value_or(24);
  const Node empty_;

  const Piece* piece_ = nullptr;
  std::size_t records_ = 0;  // That the piece holds, as far as is known.
  std::size_t given_ = 0;
  FileRow row_;

  JsonSplitter json_;
  CellSplitter cells_;
  Tree tree_;
  const Node* fields_ = nullptr;  // The tree, if the piece could be split.
  bool is_cells_ = false;         // It is not of JSON.
  const Node* hand_ = nullptr;
  const Node* answer_ = nullptr;
  const Node* sample_ = nullptr;
  std::vector<CardCell> cards_;
  std::string answer_text_;
  std::string id_json_;
  std::vector<std::string> kept_json_;
};

RowParser::RowParser(const FileReader& reader) : work_(std::make_unique<Work>(*reader.state_)) {}
RowParser::~RowParser() = default;

void RowParser::start(std::size_t index) { work_->start(index); }
const FileRow* RowParser::next() { return work_->next(); }

}  // namespace make24
