#include "search/ways/wider_tables.hpp"

#include "search/ways/numerals.hpp"
#include "search/wider/steps.hpp"

namespace make24::ways {

bool ValueList::contains(const Number& value) const {
  const auto matches = [&](unsigned known) { return values_[known] == value; };
  return index_.find(hash_of(value), matches) != Index::absent;
}

void ValueList::add(const Number& value) {
  const auto fresh = static_cast<unsigned>(values_.size());
  const auto matches = [&](unsigned known) { return values_[known] == value; };
  if (index_.find_or_add(hash_of(value), fresh, matches) != fresh) return;
  big_values_.add(bytes_held(value));
  values_.push_back(value);
}

std::vector<Split> WiderTables::splits_of(Mask cards) const {
  std::vector<Split> splits;
  for (int count = 1; count <= leaf_count(cards) / 2; ++count) {
    splitter_.each_split(cards, count, [&](const Split& split) { splits.push_back(split); });
  }
  meter_.spend(20 * splits.size());
  return splits;
}

const ValueList& WiderTables::values_of(Mask cards, bool is_lone) {
  const auto [entry, is_new] = lists_[is_lone ? 1 : 0].try_emplace(cards, meter_);
  ValueList& list = entry->second;
  if (!is_new) return list;
  lists_tab_.add(sizeof(ValueList) + 48);
  const auto add_numeral = [&](Numeral /*numeral*/, const Number& value) {
    list.add(value);
    return false;
  };
  if (!is_lone) {
    for (const Split& split : splits_of(cards)) add_results(split, list);
  }
  each_numeral(cards_, cards, rules_, meter_, nullptr, add_numeral);
  add_unary_results(list);
  return list;
}

void WiderTables::add_result(const Number& left, Op op, const Number& right,
                             ValueList& list) const {
  // Without a bound there are no powers or factorials, and no step needs a limit.
  const std::size_t most_bits = rules_.max_value ? wider::bits_of_terms : SIZE_MAX;
  const std::optional<Number> result = wider::result_of(left, op, right, most_bits);
  if (result && wider::is_legal(rules_, *result)) list.add(*result);
}

void WiderTables::add_results(const Split& split, ValueList& list) {
  const ChargedVector<Number>& smalls = values_of(split.small, false).values();
  const ChargedVector<Number>& larges = values_of(split.large, false).values();
  for (const Number& small : smalls) {
    for (const Number& large : larges) {
      meter_.spend(400);
      for (const Operator& row : operators) {
        if (!allows_step(rules_, row, 2)) continue;
        const Op op = row.op;
        if (split.may_lead || is_commutative(op)) add_result(small, op, large, list);
        if (split.may_follow && !is_commutative(op)) add_result(large, op, small, list);
      }
    }
  }
}

// The list grows while it is read, so results get their turn too.
void WiderTables::add_unary_results(ValueList& list) {
  for (std::size_t index = 0; index < list.values().size(); ++index) {
    meter_.spend(300);
    for (const Operator& row : operators) {
      if (allows_step(rules_, row, 1)) add_result(list.values()[index], row.op, 0, list);
    }
  }
}

}  // namespace make24::ways
