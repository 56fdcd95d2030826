#include "search/ways/numerals.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "model/digits.hpp"

namespace make24::ways {
namespace {

// The digits from the first that is not 0 to the last that is not 0.
std::string significant(std::string text) {
  std::erase(text, '.');
  text.erase(0, text.find_first_not_of('0'));
  text.erase(text.find_last_not_of('0') + 1);
  return text;
}

struct Speller {
  const std::vector<Number>& cards;
  const Rules& rules;
  Meter& meter;
  const Number* only;
  const std::function<bool(Numeral, const Number&)>& visit;
  std::string wanted{};  // The significant digits of `only`.
  std::vector<WrittenCard> written{};

  // Sets `wanted`, or returns false if these cards have too few places for `only`.
  bool aim(Mask chosen) {
    Number shifted = *only;
    for (Mask rest = chosen; rest != 0 && !shifted.is_whole(); rest ^= lowest(rest)) {
      if (!rules.decimal_point) return false;
      const std::size_t places = cards[first_card(rest)].to_string().size();
      for (std::size_t place = 0; place < places; ++place) shifted = shifted * 10;
    }
    if (!shifted.is_whole() || shifted.sign() < 0) return false;
    wanted = significant(shifted.to_string());
    return true;
  }

  bool spell(const Digits& start, Mask left) {
    if (left == 0) {
      return (only == nullptr || start.value() == *only) && visit(written, start.value());
    }
    const Number* previous = nullptr;
    for (Mask rest = left; rest != 0; rest ^= lowest(rest)) {
      const unsigned position = first_card(rest);
      if (previous != nullptr && *previous == cards[position]) continue;
      previous = &cards[position];
      if (write(start, {position, false}, left)) return true;
      if (rules.decimal_point && write(start, {position, true}, left)) return true;
      if (rules.keep_order) break;
    }
    return false;
  }

  bool write(const Digits& start, WrittenCard card, Mask left) {
    meter.spend(300);
    const std::optional<Digits> longer = start.then(cards[card.position], card.follows_point);
    if (!longer) return false;
    if (only != nullptr && !wanted.starts_with(significant(longer->text()))) return false;
    written.push_back(card);
    const bool stopped = spell(*longer, left ^ 1U << card.position);
    written.pop_back();
    return stopped;
  }
};

}  // namespace

bool each_numeral(const std::vector<Number>& cards, Mask chosen, const Rules& rules, Meter& meter,
                  const Number* only, const std::function<bool(Numeral, const Number&)>& visit) {
  Speller speller{cards, rules, meter, only, visit};
  if (is_single(chosen)) {
    // Any card is a number, also one that has no digits to join.
    const WrittenCard bare[] = {{first_card(chosen), false}};
    const Number& card = cards[first_card(chosen)];
    if ((only == nullptr || card == *only) && visit(bare, card)) return true;
    // A point before a lone 0 does nothing.
    if (card.sign() == 0) return false;
    if (!rules.decimal_point || (only != nullptr && !speller.aim(chosen))) return false;
    return speller.write(Digits(), {first_card(chosen), true}, chosen);
  }
  if (!rules.join || (only != nullptr && !speller.aim(chosen))) return false;
  return speller.spell(Digits(), chosen);
}

}  // namespace make24::ways
