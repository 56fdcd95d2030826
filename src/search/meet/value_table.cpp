#include "search/meet/value_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "core/terms.hpp"
#include "search/shared/extent.hpp"

namespace make24 {
namespace {

using Doubles2 [[gnu::vector_size(16)]] = double;
using Doubles4 [[gnu::vector_size(32)]] = double;
using Keys2 [[gnu::vector_size(8)]] = std::uint32_t;
using Keys4 [[gnu::vector_size(16)]] = std::uint32_t;

// The terms of a value, without its sign.
struct Size {
  double numerator;
  double denominator;
};

// The same for a / b and b / a. A key is the two halves of this quotient, mixed.
template <class Lanes>
MAKE24_KERNEL Lanes folded(const Lanes& a, const Lanes& b) {
  return (a < b ? a : b) / (a > b ? a : b);
}

template <class Doubles>
MAKE24_KERNEL Doubles without_sign(const Doubles& value) {
  using Bits = decltype(Doubles{} < Doubles{});
  return (Doubles)((Bits)value & INT64_MAX);
}

template <class Words>
MAKE24_KERNEL Words position_of(const Words& key, int shift) {
  return key * 0x9E3779B1U >> shift;
}

template <class Words>
MAKE24_KERNEL Words bits_of(const Words& key) {
  const Words hash = key * 0x85EBCA6BU;
  const Words one = Words{} + 1;
  return one << (hash >> 27) | one << (hash >> 22 & 31) | one << (hash >> 17 & 31);
}

template <class Doubles, class Words, Kind kind>
MAKE24_KERNEL const Block* scan_blocks(const std::uint32_t* words, int shift, Size x,
                                       const Block* block, const Block* end) {
  const auto key_of = [](const Doubles& quotient) {
    using Unsigned [[gnu::vector_size(sizeof(Doubles))]] = std::uint64_t;
    return __builtin_convertvector((Unsigned)quotient ^ (Unsigned)quotient >> 32, Words);
  };
  constexpr std::size_t width = sizeof(Doubles) / sizeof(double);
  for (; block != end; ++block) {
    std::uint32_t keys[2][Block::size];
    for (std::size_t lane = 0; lane < Block::size; lane += width) {
      Doubles numerator;
      Doubles denominator;
      std::memcpy(&numerator, block->numerator + lane, sizeof numerator);
      std::memcpy(&denominator, block->denominator + lane, sizeof denominator);
      numerator = without_sign(numerator);
      const Doubles p = denominator * x.numerator;
      const Doubles q = numerator * x.denominator;
      const Doubles r = denominator * x.denominator;
      const Words first =
          key_of(kind == sum ? folded(p + q, r) : folded(numerator * x.numerator, r));
      const Words second = key_of(kind == sum ? folded(without_sign(p - q), r) : folded(p, q));
      std::memcpy(keys[0] + lane, &first, sizeof first);
      std::memcpy(keys[1] + lane, &second, sizeof second);
    }
    using Alarm [[gnu::vector_size(16)]] = std::uint64_t;
    Alarm alarm{};
    for (const auto& four : keys) {
      Keys4 key;
      std::memcpy(&key, four, sizeof key);
      const Keys4 at = position_of(key, shift);
      const Keys4 found{words[at[0]], words[at[1]], words[at[2]], words[at[3]]};
      alarm |= (Alarm)((bits_of(key) & ~found) == 0);
    }
    if ((alarm[0] | alarm[1]) != 0) break;
  }
  return block;
}

template <Kind kind>
MAKE24_WIDE const Block* scan_wide(const std::uint32_t* words, int shift, Size x,
                                   const Block* first, const Block* end) {
  return scan_blocks<Doubles4, Keys4, kind>(words, shift, x, first, end);
}

template <Kind kind>
const Block* scan_portable(const std::uint32_t* words, int shift, Size x, const Block* first,
                           const Block* end) {
  return scan_blocks<Doubles2, Keys2, kind>(words, shift, x, first, end);
}

constexpr std::uint64_t prime = (std::uint64_t{1} << 61) - 1;

std::uint64_t plus(std::uint64_t a, std::uint64_t b) {
  return a + b >= prime ? a + b - prime : a + b;
}
std::uint64_t minus(std::uint64_t a, std::uint64_t b) { return a >= b ? a - b : a + prime - b; }

std::uint64_t times(std::uint64_t a, std::uint64_t b) {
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
  std::uint64_t numerator;
  std::uint64_t denominator;
  std::uint64_t earlier;  // The product of both terms of all earlier values, leaving out zeros.
};

ResidueTerms terms_at(const ValueTable& table, std::size_t position) {
  if (table.is_narrow(position)) {
    const Fraction value = table.narrow(position);
    const auto size = static_cast<std::uint64_t>(std::abs(value.numerator));
    return {value.numerator < 0 ? prime - size : size,
            static_cast<std::uint64_t>(value.denominator), 1};
  }
  const Number::Fraction terms = BigTerms::modulo(table.number(position), prime);
  return {static_cast<std::uint64_t>(terms.numerator),
          static_cast<std::uint64_t>(terms.denominator), 1};
}

// Four bits of a word of the filter, from bits of the hash that do not choose the word.
std::uint64_t bits_of_residue(std::uint64_t hash) {
  const auto bit = [&](int place) { return std::uint64_t{1} << (hash >> place & 63); };
  return bit(10) | bit(16) | bit(22) | bit(28);
}

// Calls place(position, value) for each entry, in the table's order of kinds, and returns where
// those of both kinds lie.
template <class Entry, class Place>
ValueTable::Stretch arrange(std::span<const Entry> entries, const Place& place) {
  std::array<std::size_t, 4> counts{};
  for (const Entry& entry : entries) ++counts[entry.note];
  assert(counts[0] == 0);
  const ValueTable::Stretch both{counts[sum], entries.size() - counts[product]};
  std::array<std::size_t, 4> next{};
  next[sum | product] = both.first;
  next[product] = both.end;
  for (const Entry& entry : entries) {
    place(next[entry.note], entry.key);
    ++next[entry.note];
  }
  return both;
}

struct Side {
  const ValueTable& table;
  ValueTable::Selection selection;
};

// The inner loop of the meeting search, for the steps of one kind. Filters rule out nearly every
// pair, and the rest are settled exactly. Each value of the smaller side goes against all of the
// larger.
class Probe {
 public:
  Probe(Side xs, Side ys, const Junction& steps, Kind kind, const ValueTable& results)
      : x_is_few_(xs.selection.size() <= ys.selection.size()),
        few_(x_is_few_ ? xs : ys),
        many_(x_is_few_ ? ys : xs),
        steps_(steps),
        kind_(kind),
        results_(results) {}

  std::optional<Meeting> run() {
    any_position(few_.selection, [&](std::size_t position) { return any_with(position); });
    return std::move(found_);
  }

 private:
  bool any_with(std::size_t position) {
    if (!few_.table.is_narrow(position)) return any_by_residues(position, many_.selection);
    const Fraction value = few_.table.narrow(position);
    if (kind_ == sum && is_past_both_others(value)) return false;
    if (weight_of_step(value.weight(), many_.table.heaviest()) >= limit_of_double) {
      return any_by_residues(position, many_.selection);
    }
    return any_by_filter(value) || any_by_residues(position, {{}, many_.selection.wide});
  }

  // No term of a sum is larger in size than the other two together.
  bool is_past_both_others(Fraction value) const {
    const Weight larger = std::max(many_.table.largest(), results_.largest());
    return larger != boundless && is_past(value, many_.table.largest() + results_.largest());
  }

  // A block may hold values outside the selection. They are as good as any.
  bool any_by_filter(Fraction value) {
    const ValueTable::Stretch stretch = many_.selection.narrow;
    results_.meter().spend(20 + 2 * stretch.size());
    const Block* const blocks = many_.table.blocks().data();
    const Block* const end = blocks + (stretch.end + Block::size - 1) / Block::size;
    const Lookup& lookup = results_.lookup();
    const Block* suspect = lookup.scan(kind_, value, blocks + stretch.first / Block::size, end);
    while (suspect != end) {
      for (std::size_t lane = 0; lane < Block::size; ++lane) {
        if (settle(value, (*suspect)[lane])) return true;
      }
      suspect = lookup.scan(kind_, value, suspect + 1, end);
    }
    return false;
  }

  bool any_by_residues(std::size_t position, const ValueTable::Selection& others) {
    if (others.size() == 0) return false;
    Meter& meter = results_.meter();
    meter.note_use("meet by residues");
    meter.spend(20 * others.size());
    const TableResidues::Residue own = few_.table.residues()[position];
    const TableResidues& of_others = many_.table.residues();
    const TableResidues& of_results = results_.residues();
    return any_position(others, [&](std::size_t other) {
      if (!of_results.may_hold(kind_, own, of_others[other])) return false;
      meter.spend(3000);
      return settle(few_.table.number(position), many_.table.number(other));
    });
  }

  template <class Value>
  bool settle(const Value& of_few, const Value& of_many) {
    const Value& x = x_is_few_ ? of_few : of_many;
    const Value& y = x_is_few_ ? of_many : of_few;
    return steps_.any_result(x, y, [&](Form form, const auto& result) {
      if (!results_.lookup().contains(result)) return false;
      found_ = Meeting{form, as_number(x), as_number(y), as_number(result)};
      return true;
    });
  }

  bool x_is_few_;
  Side few_;
  Side many_;
  Junction steps_;
  Kind kind_;
  const ValueTable& results_;
  std::optional<Meeting> found_;
};

}  // namespace

ValueTable::ValueTable(const ValueSet& values)
    : blocks_((values.narrow.size() + Block::size - 1) / Block::size, values.meter),
      wide_(values.wide.size(), values.meter),
      held_(values.meter),
      narrow_count_(values.narrow.size()) {
  // A large hand has a million tables of a few values.
  held_.add(sizeof(ValueTable) + sizeof(Lookup));
  double largest = 0;
  const auto place_narrow = [&](std::size_t position, Fraction value) {
    Block& block = blocks_[position / Block::size];
    block.numerator[position % Block::size] = static_cast<double>(value.numerator);
    block.denominator[position % Block::size] = static_cast<double>(value.denominator);
    heaviest_ = std::max(heaviest_, value.weight());
    largest = std::max(largest, std::fabs(value.quotient()));
  };
  of_both_kinds_.narrow = arrange(values.narrow.entries(), place_narrow);
  for (std::size_t spare = narrow_count_; spare % Block::size != 0; ++spare) {
    place_narrow(spare, narrow(0));
  }
  // Rounding cannot carry a quotient below a whole number that it has reached.
  largest_ = static_cast<Weight>(largest) + 1;

  of_both_kinds_.wide = {narrow_count_, narrow_count_};
  if (wide_.empty()) return;
  const auto place_wide = [&](std::size_t at, const Number& value) {
    held_.add(bytes_held(value));
    wide_[at] = value;
  };
  const Stretch both = arrange(values.wide.entries(), place_wide);
  of_both_kinds_.wide = {narrow_count_ + both.first, narrow_count_ + both.end};
  largest_ = boundless;
}

ValueTable::Selection ValueTable::operands(const Junction& steps, Kind kind) const {
  Selection chosen = all();
  if ((steps.regrouped & kind) == 0) return chosen;
  if (kind == sum) {
    chosen.narrow.first = of_both_kinds_.narrow.end;
    chosen.wide.first = of_both_kinds_.wide.end;
  } else {
    chosen.narrow.end = of_both_kinds_.narrow.first;
    chosen.wide.end = of_both_kinds_.wide.first;
  }
  return chosen;
}

const Lookup& ValueTable::lookup() const {
  return lookup_.get([&] { return std::make_unique<Lookup>(*this); });
}

const TableResidues& ValueTable::residues() const {
  return residues_.get([&] { return std::make_unique<TableResidues>(*this); });
}

Lookup::Lookup(const ValueTable& table)
    : table_(table),
      words_(std::bit_ceil(table.all().narrow.size() + 32), table.meter()),
      shift_(32 - std::countr_zero(words_.size())),
      index_(table.meter()) {
  for (const Block& block : table.blocks()) {
    for (std::size_t lane = 0; lane < Block::size; ++lane) {
      const double quotient = folded(std::fabs(block.numerator[lane]), block.denominator[lane]);
      const auto bits = std::bit_cast<std::uint64_t>(quotient);
      const auto key = static_cast<std::uint32_t>(bits ^ bits >> 32);
      words_[position_of(key, shift_)] |= bits_of(key);
    }
  }
  table.meter().spend(5 * table.size());
  index_.rebuild(2 * table.size() / 3 + 1, table.size(), [&](std::size_t at) {
    return table.is_narrow(at) ? hash_of(table.narrow(at)) : hash_of(table.number(at));
  });
}

const Block* Lookup::scan(Kind kind, Fraction x, const Block* first, const Block* end,
                          Width width) const {
  const Size size{static_cast<double>(std::abs(x.numerator)), static_cast<double>(x.denominator)};
  const auto wide = kind == sum ? scan_wide<sum> : scan_wide<product>;
  const auto portable = kind == sum ? scan_portable<sum> : scan_portable<product>;
  return (runs_wide(width) ? wide : portable)(words_.data(), shift_, size, first, end);
}

// One inversion of the product of all terms serves them all.
TableResidues::TableResidues(const ValueTable& table)
    : residues_(table.size(), table.meter()),
      words_(std::bit_ceil(table.size() + 2), table.meter()),
      shift_(64 - std::countr_zero(words_.size())) {
  table.meter().spend(2000 + 100 * table.size());
  ChargedVector<ResidueTerms> all_terms(table.size(), table.meter());
  std::uint64_t total = 1;
  for (std::size_t position = 0; position < table.size(); ++position) {
    ResidueTerms& terms = all_terms[position];
    terms = terms_at(table, position);
    terms.earlier = total;
    const std::uint64_t both = times(terms.numerator, terms.denominator);
    if (both != 0) total = times(total, both);
  }
  std::uint64_t inverse_of_total = inverse_of(total);
  for (std::size_t position = table.size(); position-- > 0;) {
    const auto [numerator, denominator, earlier] = all_terms[position];
    const std::uint64_t both = times(numerator, denominator);
    if (both != 0) {
      const std::uint64_t inverse_of_both = times(inverse_of_total, earlier);
      inverse_of_total = times(inverse_of_total, both);
      residues_[position] = {times(times(numerator, numerator), inverse_of_both),
                             times(times(denominator, denominator), inverse_of_both)};
    }
    const std::uint64_t hash = spread_upward(residues_[position].value);
    words_[hash >> shift_] |= bits_of_residue(hash);
  }
}

inline bool TableResidues::may_hold(std::uint64_t value) const {
  const std::uint64_t hash = spread_upward(value);
  return (bits_of_residue(hash) & ~words_[hash >> shift_]) == 0;
}

bool TableResidues::may_hold(Kind kind, Residue x, Residue y) const {
  if (x.inverse == 0 || y.inverse == 0) return true;
  if (kind == sum) {
    return may_hold(plus(x.value, y.value)) || may_hold(minus(x.value, y.value)) ||
           may_hold(minus(y.value, x.value));
  }
  return may_hold(times(x.value, y.value)) || may_hold(times(x.value, y.inverse)) ||
         may_hold(times(y.value, x.inverse));
}

std::optional<Meeting> find_step(const ValueTable& xs, const ValueTable& ys, const Junction& steps,
                                 const Number& wanted) {
  const std::optional<Fraction> narrow_wanted = as_fraction(wanted);
  std::optional<Meeting> found;
  any_step(xs, ys, steps, [&](std::size_t x, std::size_t y, Form form, const auto& result) {
    if constexpr (std::is_same_v<decltype(result), const Fraction&>) {
      if (!narrow_wanted || result != *narrow_wanted) return false;
    } else if (result != wanted) {
      return false;
    }
    found = Meeting{form, xs.number(x), ys.number(y), wanted};
    return true;
  });
  return found;
}

std::optional<Meeting> meet(const ValueTable& xs, const ValueTable& ys, const Junction& steps,
                            const ValueTable& results) {
  for (const Kind kind : {sum, product}) {
    const Junction of_kind = steps.only(kind).with_any_result();
    if (of_kind.forms == 0) continue;
    Probe probe({xs, xs.all()}, {ys, ys.operands(steps, kind)}, of_kind, kind, results);
    if (std::optional<Meeting> found = probe.run()) return found;
  }
  return std::nullopt;
}

}  // namespace make24
