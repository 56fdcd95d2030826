#pragma once

#include "command_line.hpp"
#include "make24/deck.hpp"

namespace make24::cli {

void declare_deck(CommandLine& line, Deck& deck);

}  // namespace make24::cli
