#include "search/join/residues.hpp"

#include "model/big_terms.hpp"

namespace make24 {
namespace {

constexpr std::uint64_t prime = (std::uint64_t{1} << 61) - 1;

std::uint64_t plus(std::uint64_t a, std::uint64_t b) {
  return a + b >= prime ? a + b - prime : a + b;
}
std::uint64_t minus(std::uint64_t a, std::uint64_t b) { return a >= b ? a - b : a + prime - b; }

std::uint64_t times(std::uint64_t a, std::uint64_t b) {
  __extension__ using Wide = unsigned __int128;
  const Wide whole = Wide{a} * b;
  return plus(static_cast<std::uint64_t>(whole & prime), static_cast<std::uint64_t>(whole >> 61));
}

// By Fermat's little theorem.
std::uint64_t inverse_of(std::uint64_t value) {
  std::uint64_t power = 1;
  for (std::uint64_t exponent = prime - 2; exponent != 0; exponent /= 2) {
    if (exponent % 2 != 0) power = times(power, value);
    value = times(value, value);
  }
  return power;
}

struct ResidueTerms {
  std::uint64_t above;
  std::uint64_t below;
  std::uint64_t earlier;  // The product of both terms of all earlier values, leaving out zeros.
};

ResidueTerms terms_at(const Table& table, std::size_t position) {
  if (table.is_narrow(position)) {
    const Fraction value = table.narrow(position);
    const auto size = static_cast<std::uint64_t>(std::abs(value.above));
    return {value.above < 0 ? prime - size : size, static_cast<std::uint64_t>(value.below), 1};
  }
  const Number::Fraction terms = BigTerms::modulo(table.number(position), prime);
  return {static_cast<std::uint64_t>(terms.numerator),
          static_cast<std::uint64_t>(terms.denominator), 1};
}

}  // namespace

// One inversion of the product of all terms serves them all.
Residues::Residues(const Table& table)
    : residues_(table.size(), table.meter()), slots_(table.meter()) {
  table.meter().spend(2000 + 100 * table.size());
  ChargedVector<ResidueTerms> all_terms(table.size(), table.meter());
  std::uint64_t total = 1;
  for (std::size_t position = 0; position < table.size(); ++position) {
    ResidueTerms& terms = all_terms[position];
    terms = terms_at(table, position);
    terms.earlier = total;
    const std::uint64_t both = times(terms.above, terms.below);
    if (both != 0) total = times(total, both);
  }
  slots_.reset(4 * table.size() + 1);
  std::uint64_t inverse_of_total = inverse_of(total);
  for (std::size_t position = table.size(); position-- > 0;) {
    const auto [above, below, earlier] = all_terms[position];
    const std::uint64_t both = times(above, below);
    if (both != 0) {
      const std::uint64_t inverse_of_both = times(inverse_of_total, earlier);
      inverse_of_total = times(inverse_of_total, both);
      residues_[position] = {times(times(above, above), inverse_of_both),
                             times(times(below, below), inverse_of_both)};
    }
    slots_.add(spread_upward(residues_[position].value), position);
  }
}

bool Residues::holds(std::uint64_t value) const {
  return slots_.contains(spread_upward(value),
                         [&](std::size_t position) { return residues_[position].value == value; });
}

bool Residues::may_hold(Kind kind, Residue x, Residue y) const {
  if (x.inverse == 0 || y.inverse == 0) return true;
  if (kind == sum) {
    return holds(plus(x.value, y.value)) || holds(minus(x.value, y.value)) ||
           holds(minus(y.value, x.value));
  }
  return holds(times(x.value, y.value)) || holds(times(x.value, y.inverse)) ||
         holds(times(y.value, x.inverse));
}

}  // namespace make24
