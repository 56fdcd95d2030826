// Which search finds a puzzle's easiest solution.

#include "explain/easiest.hpp"

#include <cassert>
#include <utility>

#include "explain/scoring.hpp"
#include "explain/traits.hpp"
#include "explain/unfitted.hpp"
#include "search/listing/four_steps.hpp"
#include "search/listing/last_steps.hpp"

namespace make24::explain {
namespace {

struct Finding {
  std::optional<Easiest> easiest{};
  bool gave_up = false;
};

template <class Steps>
Finding score_with(const Puzzle& puzzle, Meter& meter) {
  Scoring<Steps> scoring(puzzle, meter);
  std::optional<Easiest> easiest = scoring.run();
  return {std::move(easiest), scoring.gave_up()};
}

// The puzzle as read_backward() takes it.
Puzzle readable(Puzzle puzzle) {
  if (is_wider(puzzle.rules)) puzzle.rules = without_extras(puzzle.rules);
  return listing::arranged(std::move(puzzle));
}

Finding read_backward(const Puzzle& puzzle, Meter& meter, Path path) {
  if (path == Path::fastest && listing::FourSteps::fits(puzzle)) {
    return score_with<listing::FourSteps>(puzzle, meter);
  }
  if (path == Path::fastest && listing::fits_fraction(puzzle)) {
    return score_with<listing::LastSteps<Fraction>>(puzzle, meter);
  }
  return score_with<listing::LastSteps<Number>>(puzzle, meter);
}

// People turn to fractions only when nothing else works, and to extras just before that.
std::optional<Easiest> search(const Puzzle& puzzle, Meter& meter, Path path) {
  int most_cards = static_cast<int>(puzzle.numbers.size());
  if (puzzle.rules.fewest) {
    const std::optional<Expression> shortest = first_solution(puzzle, meter);
    if (!shortest) return std::nullopt;
    most_cards = cards_used(*shortest);
  }
  const auto is_legal = [&](const Expression& solution) {
    if (puzzle.rules.fewest && cards_used(solution) > most_cards) return false;
    return has_legal_shape(solution, puzzle.rules);
  };
  const bool is_readable = puzzle.numbers.size() <= most_cards_read_backward;
  Puzzle classic = readable(puzzle);
  for (const bool fractions : {false, true}) {
    if (fractions && !puzzle.rules.fractions) break;
    classic.rules.fractions = fractions;
    Finding finding = is_readable ? read_backward(classic, meter, path) : Finding();
    if (finding.easiest && is_legal(finding.easiest->solution)) return std::move(finding.easiest);
    const bool is_settled = is_readable && !finding.gave_up && !is_wider(puzzle.rules);
    if (is_settled) continue;

    meter.note_use("rating_by_engine");
    Puzzle stage{classic.numbers, puzzle.target, puzzle.rules};
    stage.rules.fractions = fractions;
    std::optional<Expression> solution = first_solution(stage, meter);
    if (!solution || !is_legal(*solution)) continue;
    const double score = score_of(*solution, stage) + (finding.gave_up ? unfitted::giving_up : 0);
    return Easiest{*std::move(solution), difficulty_of(score), 0, score};
  }
  return std::nullopt;
}

}  // namespace

Easiest find_easiest(const Puzzle& puzzle, Meter& meter, Path path) {
  std::optional<Easiest> easiest = search(puzzle, meter, path);
  assert(easiest);
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): it throws if the contract is broken.
  return std::move(easiest).value();
}

std::optional<Easiest> easiest_if_any(const Puzzle& puzzle, Meter& meter) {
  // The engine says no far sooner. In a large hand, its yes may take longer than the whole rating.
  const bool is_small = puzzle.numbers.size() <= most_cards_in_full;
  if (is_small && !is_wider(puzzle.rules) && !is_solvable(puzzle, meter)) return std::nullopt;
  return search(puzzle, meter, Path::fastest);
}

std::optional<Expression> easiest_in_sight(const Puzzle& puzzle, Meter& meter) {
  if (puzzle.numbers.size() > most_cards_read_backward) return std::nullopt;
  Finding finding = read_backward(readable(puzzle), meter, Path::fastest);
  if (!finding.easiest) return std::nullopt;
  if (!has_legal_shape(finding.easiest->solution, puzzle.rules)) return std::nullopt;
  return std::move(finding.easiest->solution);
}

}  // namespace make24::explain
