#pragma once

#include <cstdint>
#include <exception>

#include "core/meter.hpp"
#include "deal/source.hpp"
#include "make24/error.hpp"

namespace make24::dealing {

// A series has fewer puzzles than were asked of it. The dealer turns this into an InputError.
struct Shortage : std::exception {
  enum class Certainty {
    exact,     // The whole space was looked through.
    estimate,  // `found` is scaled up from a part of it.
    sample,    // There was none in `tries` tries.
  };

  std::int64_t found = 0;
  Certainty certainty = Certainty::exact;
  std::int64_t tries = 0;
};

// Says how many there are, and finds which choice is the cause by changing one at a time.
InputError explain_shortage(const Shortage& shortage, const Source& source, bool is_solvable,
                            std::int64_t wanted, Meter& meter);

}  // namespace make24::dealing
