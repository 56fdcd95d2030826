// What an expression costs, and the table that keeps each value at its least cost.
#pragma once

#include <cstdint>
#include <vector>

#include "core/index.hpp"
#include "core/steps.hpp"
#include "search/shared/fraction.hpp"

namespace make24::extended {

// How hard an expression is to read: its extras (all that is not + - * /) first, then blemishes.
using Cost = std::int32_t;
inline constexpr Cost cost_of_extra = 1024;
inline constexpr Cost any_cost = INT32_MAX / 2;

constexpr Cost cost_of(Op op) {
  return (is_classic(op) ? 0 : cost_of_extra) + operator_of(op).blemish;
}

inline Cost cost_of_result(const Number& result) {
  if (!result.is_rational()) return 12;
  return (result.is_whole() ? 0 : 4) + (result.sign() < 0 ? 4 : 0) + (bits_of(result) > 10 ? 2 : 0);
}

// 0 and 1 are all that a sum or a power can take from outside its own depth of roots.
inline bool is_zero_or_one(const Number& value) { return value == 0 || value == 1; }

// Values, each with the least cost that was offered for it. They lie in layers, by how many roots
// they have, and within one in the order of their arrival.
class CostTable {
 public:
  static constexpr Cost absent = INT32_MAX;
  // The most that a value takes, with spare capacity and while the arrays move.
  static constexpr std::size_t bytes_per_value = 96;

  explicit CostTable(Meter& meter) : meter_(&meter) {}

  std::size_t size() const { return size_; }
  int depths() const { return static_cast<int>(layers_.size()); }
  std::size_t size(int depth) const { return layers_[depth].costs.size(); }
  Cost cost(int depth, std::size_t index) const { return layers_[depth].costs[index].note; }
  Number value(int depth, std::size_t index) const { return layers_[depth].value(depth, index); }

  Cost find(const Number& value) const {
    const std::optional<SmallTerms> terms = value.to_fraction();
    return terms && size_ != 0 ? layers_[0].find(*terms) : find_in_any_layer(value);
  }

  // Returns whether the value is new, or cheaper than it was.
  bool offer(const Number& value, Cost cost) {
    const int depth = BigTerms::depth(value);
    const std::optional<SmallTerms> terms =
        depth == 0 ? value.to_fraction() : BigTerms::radical(value).fraction.to_fraction();
    while (depth >= depths()) layers_.emplace_back(*meter_);
    Layer& layer = layers_[depth];
    const SmallTerms key = terms ? *terms : SmallTerms{layer.big_values.add(value, {}), 0};
    Cost& least = layer.costs.note(layer.costs.add(key, absent));
    if (cost >= least) return false;
    if (least == absent) ++size_;
    least = cost;
    return true;
  }

  // Calls visit(value, cost) until it returns true: for each value of the depths that it `takes`,
  // and always for 0 and 1.
  template <class Takes, class Visit>
  bool any_of_depths(const Takes& takes, const Visit& visit) const {
    if (!takes(0)) {
      for (const Number neutral : {0, 1}) {
        const Cost found = find(neutral);
        if (found != absent && visit(neutral, found)) return true;
      }
    }
    for (int depth = 0; depth < depths(); ++depth) {
      const Layer& layer = layers_[depth];
      const std::size_t end = takes(depth) ? layer.costs.size() : 0;
      for (std::size_t index = 0; index < end; ++index) {
        if (visit(layer.value(depth, index), layer.costs[index].note)) return true;
      }
    }
    return false;
  }

  template <class Visit>
  bool any(const Visit& visit) const {
    return any_of_depths([](int /*depth*/) { return true; }, visit);
  }

 private:
  // A value is listed under its fraction; if that does not fit, under its position among such
  // values, over 0.
  struct Layer {
    explicit Layer(Meter& meter) : costs(meter), big_values(meter) {}

    Cost find(SmallTerms key) const {
      const unsigned index = costs.find(key);
      return index == Index::absent ? absent : costs[index].note;
    }

    Number value(int depth, std::size_t index) const {
      const SmallTerms key = costs[index].key;
      if (key.denominator == 0) [[unlikely]]
        return big_values[static_cast<std::size_t>(key.numerator)].key;
      if (depth == 0) return BigTerms::from_lowest_terms(key);
      return BigTerms::from_radical({BigTerms::from_lowest_terms(key), depth});
    }

    IndexedList<SmallTerms, Cost> costs;
    IndexedList<Number, bool> big_values;
  };

  [[gnu::noinline]] Cost find_in_any_layer(const Number& value) const {
    const auto [fraction, depth] = BigTerms::radical(value);
    if (depth >= depths()) return absent;
    const Layer& layer = layers_[depth];
    const std::optional<SmallTerms> under = fraction.to_fraction();
    return layer.find(under ? *under : SmallTerms{layer.big_values.find(value), 0});
  }

  Meter* meter_;
  std::vector<Layer> layers_;
  std::size_t size_ = 0;
};

// Rules out most of the products and quotients that a table lacks, for one multiplication each,
// where calculating with roots takes several divisions.
class ProductSieve {
 public:
  ProductSieve(const CostTable& table, Meter& meter)
      : residues_(meter), bits_(std::bit_ceil(table.size()), 0, meter) {
    table.any([&](const Number& value, Cost /*cost*/) {
      meter.spend(300);
      const auto [own, inverse] = residues_.emplace_back(residues_of(value));
      for (const std::uint32_t each : {own, inverse}) bits_[place_of(each)] |= bit_of(each);
      return false;
    });
  }

  // Of the table's values, in their order.
  const Residues& operator[](std::size_t position) const { return residues_[position]; }

  // False is a proof that the table has neither the product of such values nor its reciprocal.
  bool may_have(std::uint64_t one, std::uint64_t other) const {
    const std::uint64_t product = one * other % Residues::prime;
    return product == 0 || (bits_[place_of(product)] & bit_of(product)) != 0;
  }

 private:
  std::size_t place_of(std::uint64_t residue) const { return residue / 64 & (bits_.size() - 1); }
  static std::uint64_t bit_of(std::uint64_t residue) { return std::uint64_t{1} << residue % 64; }

  ChargedVector<Residues> residues_;
  ChargedVector<std::uint64_t> bits_;
};

}  // namespace make24::extended
