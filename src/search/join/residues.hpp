#pragma once

#include "search/join/table.hpp"

namespace make24 {

// The values of a table modulo the prime 2^61 - 1, which filter the steps that are too heavy for
// doubles. A true equation stays true modulo a prime that divides none of its denominators and
// divisors, and a value with such a term is never ruled out.
class Residues {
 public:
  struct Residue {
    std::uint64_t value;
    std::uint64_t inverse;  // 0 if the prime divides a term.
  };

  explicit Residues(const Table& table);

  Residue operator[](std::size_t position) const { return residues_[position]; }

  // False is a proof that no step of this kind on x and y gives a value of the table.
  bool may_hold(Kind kind, Residue x, Residue y) const;

 private:
  bool holds(std::uint64_t value) const;

  ChargedVector<Residue> residues_;
  Slots slots_;
};

}  // namespace make24
