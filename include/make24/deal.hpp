#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "make24/deck.hpp"
#include "make24/explain.hpp"

namespace make24 {

/// What `DealOptions::exclude` keeps out.
enum class ExcludeBy {
  puzzle,  ///< Those numbers with that target.
  hand,    ///< Those numbers with any target.
};

/// Reads `puzzle` or `hand`. Throws InputError.
ExcludeBy parse_exclude_by(std::string_view text);

/// What a user chose in place of a game's own deck, hand or targets.
struct GameChanges {
  /// As Deck::parse() reads it. Only a named deck brings its own size of hand.
  std::optional<std::string> deck{};
  std::optional<Range> cards{};
  int copies = 0;  ///< Of each card; 0 keeps the deck's own.
  std::optional<Range> targets{};
};

struct DealOptions {
  Deck deck{};
  Range targets{};
  Rules rules{};
  std::uint64_t seed = 0;

  /// Only puzzles of this level, on the classic game's scale.
  std::optional<Level> level{};
  /// By rank of difficulty among the puzzles that the other options leave, within 0..100: {0, 25}
  /// is their easiest quarter. The ranks do not depend on the seed.
  std::optional<Range> percentile{};
  /// Only puzzles that cannot be solved without at least one of these, such as `*/`. Under the
  /// rules that allow them, `^`, `!` and `√` count too.
  std::string needs{};
  /// If true, only puzzles that cannot be solved without a fraction on the way; if false, only
  /// those that can.
  std::optional<bool> needs_fractions{};

  /// Never the same puzzle at two indexes. The order of the cards counts only under `keep_order`.
  bool unique = false;
  /// The share of impossible puzzles, from 0 to 1. `level`, `percentile`, `needs` and
  /// `needs_fractions` bind the others.
  double unsolvable = 0;
  /// Never these hands, or by `exclude_by` just these puzzles. Their own rules are ignored.
  std::vector<Puzzle> exclude{};
  ExcludeBy exclude_by = ExcludeBy::hand;

  /// In place of `targets`: the target is one more card off the deck.
  bool target_from_deck = false;
  /// Never a target that is among the cards.
  bool target_not_in_hand = false;
  /// Exactly so many of the four large tiles: 25, 50, 75 and 100. It needs the Countdown deck.
  std::optional<int> large{};

  /// The rules, deck, hand and targets of one of game_names(). Throws InputError.
  static DealOptions game(std::string_view name, const GameChanges& changes = {});
};

/// `classic`, `krypto`, `countdown` and `make10`. Later releases may add some.
std::span<const std::string_view> game_names();

/// For a request that names rules but no game. Throws InputError if a game has that name and
/// nothing is changed, since its rules alone would deal four cards for 24.
void require_game(std::string_view rules_name, const GameChanges& changes);

/// The puzzle for `options.exclude`, from numbers that name no target. Throws InputError where a
/// guess could let it through: the last number may be the target, or the target matters and is
/// open.
Puzzle puzzle_to_exclude(const std::vector<Number>& numbers, const DealOptions& options);

struct Deal {
  std::int64_t index = 0;
  Puzzle puzzle{};
  /// As rate() gives them; all three are empty for an impossible puzzle.
  std::optional<Expression> solution{};
  std::optional<double> difficulty{};
  std::optional<Level> level{};
};

/// A numbered series of puzzles that depends on the options alone (docs/deal.md). A seed keeps
/// dealing the same puzzles in every release, and a choice by level follows the difficulty
/// model. Safe to call from many threads, and cheap to copy.
class Dealer {
 public:
  /// Throws InputError on options that are malformed or contradict each other.
  explicit Dealer(DealOptions options);

  /// The puzzle at `index`, counted from 0. Throws InputError if the options leave no such puzzle;
  /// its values say which choice is the cause, and what would work. With `unique` the dealer first
  /// looks through the earlier ones, so keep one dealer and ask in roughly rising order.
  Deal deal(std::int64_t index, const Budget& budget = {}) const;

  /// As deal(index).puzzle, but sooner, as it is not rated unless the options choose by difficulty.
  Puzzle puzzle(std::int64_t index, const Budget& budget = {}) const;

  /// Throws InputError now if `count` puzzles from index `start` are more than the options leave.
  /// It finds the first of them on the way, so deal(start) then costs nothing more.
  void require(std::int64_t start, std::int64_t count, const Budget& budget = {}) const;

  /// The `count` puzzles from index `start`, easiest first and impossible ones last.
  std::vector<Deal> rising(std::int64_t start, std::int64_t count, const Budget& budget = {}) const;

 private:
  class State;
  std::shared_ptr<const State> state_;
};

}  // namespace make24
