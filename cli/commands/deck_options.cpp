#include "commands/deck_options.hpp"

#include <memory>

namespace make24::cli {

void declare_deck(CommandLine& line, Deck& deck) {
  struct Given {
    std::string deck = "1..13";
    int cards = 0;
    int copies = 0;
  };
  const auto given = std::make_shared<Given>();
  line.group("Deck");
  line.text("--deck", given->deck, "D", "A range (default 1..13), or countdown");
  line.whole<int>("--cards", given->cards, 2, "Cards in a hand (default 4; 6 for countdown)");
  line.whole<int>("--copies", given->copies, 1, "Copies of each card (default unlimited)");
  line.afterwards([given, &deck] { deck = Deck::parse(given->deck, given->cards, given->copies); });
}

}  // namespace make24::cli
