#include "stress/slips.hpp"

#include <algorithm>
#include <bit>
#include <type_traits>

#include "search/reference/methods.hpp"

namespace make24 {
namespace {

struct SlipText {
  std::string_view name;
  std::string_view description;
};

// In the order of Slip.
constexpr SlipText slip_texts[] = {
    {"one_shape", "It tries only one bracket shape, ((a ? b) ? c) ? d."},
    {"no_two_groups", "It never tries the bracket shape (a ? b) ? (c ? d)."},
    {"no_group_on_right", "It never tries a bracket shape such as a / (b - c / d)."},
    {"starts_at_zero",
     "Its running result starts at 0: 0 * a throws a card away, and one bracket shape is tried."},
    {"works_backward",
     "It works back from the target a card at a time, so it tries only one bracket shape."},
    {"one_order", "It tries the numbers only in the order given."},
    {"exact_doubles",
     "It compares floating-point values exactly, or with too small a tolerance: 8/3 is rounded."},
    {"truncating_division", "Its whole-number division drops the remainder, so 7 / 2 is 3."},
    {"no_fractions", "It allows only whole-number division, so it never passes a fraction."}};

// A bit for each Slip.
using Slips = unsigned;

bool has(Slips slips, Slip slip) { return (slips >> static_cast<int>(slip) & 1) != 0; }

// The recursive search as a solver with some slips would do it, on exact values or on doubles.
template <class Value>
class SlippingSearch {
 public:
  SlippingSearch(Slips slips, const Number& target, const Rules& rules, Meter& meter)
      : slips_(slips), target_(value_of(target)), rules_(rules), meter_(meter) {
    for (const Slip slip : {Slip::one_shape, Slip::starts_at_zero, Slip::works_backward}) {
      if (has(slips, slip)) rules_.left_to_right = true;
    }
    if (has(slips, Slip::one_order)) rules_.keep_order = true;
    if (has(slips, Slip::no_fractions)) rules_.fractions = false;
  }

  bool says_yes(const std::vector<Number>& cards) {
    return each_choice(cards.size(), rules_, [&](const std::vector<Plan::Slot>& chosen) {
      Entries table;
      if (has(slips_, Slip::starts_at_zero)) table = {{Value(), true}};
      if (has(slips_, Slip::works_backward)) table = {{target_, true}};
      for (const Plan::Slot card : chosen) table.push_back({value_of(cards[card]), false});
      return search(table);
    });
  }

 private:
  struct Entry {
    Value value;
    bool is_result;
  };
  using Entries = std::vector<Entry>;  // The values on the table.

  static Value value_of(const Number& number) {
    if constexpr (std::is_same_v<Value, double>) {
      const Number::Fraction terms = number.to_fraction().value();
      return static_cast<double>(terms.numerator) / static_cast<double>(terms.denominator);
    } else {
      return number;
    }
  }

  bool search(const Entries& table) {
    if (table.size() == 2 && has(slips_, Slip::works_backward)) {
      return table.front().value == table.back().value;
    }
    if (table.size() == 1) return table.front().value == target_;
    for (std::size_t left = 0; left < table.size(); ++left) {
      for (std::size_t right = 0; right < table.size(); ++right) {
        if (may_combine(table, left, right) && combine(table, left, right)) return true;
      }
    }
    return false;
  }

  bool may_combine(const Entries& table, std::size_t left, std::size_t right) const {
    if (left == right || (rules_.keep_order && right != left + 1)) return false;
    if (rules_.left_to_right) {
      const auto is_result = [](const Entry& entry) { return entry.is_result; };
      return table[left].is_result || std::none_of(table.begin(), table.end(), is_result);
    }
    if (!table[right].is_result) return true;
    return !has(slips_, table[left].is_result ? Slip::no_two_groups : Slip::no_group_on_right);
  }

  bool combine(const Entries& table, std::size_t left, std::size_t right) {
    meter_.spend(400);
    Entries smaller = table;
    smaller.erase(smaller.begin() + static_cast<std::ptrdiff_t>(right));
    for (const Op op : all_ops) {
      const std::optional<Value> result = step(table[left].value, op, table[right].value);
      if (!result) continue;
      smaller[left < right ? left : left - 1] = {*result, true};
      if (search(smaller)) return true;
    }
    return false;
  }

  std::optional<Number> step(const Number& left, Op op, const Number& right) const {
    if (op != Op::divide || right == 0 || !has(slips_, Slip::truncating_division)) {
      return apply(rules_, left, op, right);
    }
    const Number quotient = left / right;
    const Number cut = magnitude(quotient).floor() * quotient.sign();
    return apply(rules_, cut, Op::divide, 1);  // The rules still have their say.
  }

  std::optional<double> step(double left, Op op, double right) const {
    if (!rules_.ops.contains(op) || (op == Op::divide && right == 0)) return std::nullopt;
    const double results[] = {left + right, left - right, left * right, left / right};
    const double result = results[static_cast<int>(op)];
    if (result < 0 && !rules_.negatives) return std::nullopt;
    return result;
  }

  Slips slips_;
  Value target_;
  Rules rules_;
  Meter& meter_;
};

}  // namespace

std::string_view name(Slip slip) { return slip_texts[static_cast<int>(slip)].name; }
std::string_view describe(Slip slip) { return slip_texts[static_cast<int>(slip)].description; }

std::vector<Slip> find_slips(std::vector<SolverVerdict> verdicts, const Number& target,
                             const Rules& rules, const Budget& budget) {
  // The wrong verdicts go first, since they rule out most slips at once.
  const auto is_wrong = [](const SolverVerdict& verdict) {
    return verdict.said_yes != verdict.solvable;
  };
  const auto right_ones = std::partition(verdicts.begin(), verdicts.end(), is_wrong);
  if (right_ones == verdicts.begin() || is_wider(rules)) return {};
  // With more cards, one search for one set of slips would take seconds.
  constexpr std::size_t most_cards = 5;
  if (verdicts.front().numbers.size() > most_cards) return {};

  const auto explains = [&](Slips slips) {
    // Where every step is whole, doubles are exact.
    const bool in_doubles = has(slips, Slip::exact_doubles) && rules.fractions;
    return std::all_of(verdicts.begin(), verdicts.end(), [&](const SolverVerdict& verdict) {
      Meter meter(budget);
      const bool says_yes =
          in_doubles
              ? SlippingSearch<double>(slips, target, rules, meter).says_yes(verdict.numbers)
              : SlippingSearch<Number>(slips, target, rules, meter).says_yes(verdict.numbers);
      return says_yes == verdict.said_yes;
    });
  };

  constexpr int most_slips = 3;
  constexpr int kinds = std::size(slip_texts);
  std::vector<Slips> fitting;
  for (int count = 1; count <= most_slips && fitting.empty(); ++count) {
    for (Slips slips = 1; slips < 1U << kinds; ++slips) {
      // Unless values are rounded, working backward cannot be told from one shape.
      const bool is_twin = has(slips, Slip::works_backward) && !has(slips, Slip::exact_doubles);
      if (std::popcount(slips) == count && !is_twin && explains(slips)) fitting.push_back(slips);
    }
  }
  // On a small deck several may fit, and a guess would send the student the wrong way.
  std::vector<Slip> found;
  for (int kind = 0; kind < kinds && fitting.size() == 1; ++kind) {
    if (has(fitting[0], static_cast<Slip>(kind))) found.push_back(static_cast<Slip>(kind));
  }
  return found;
}

}  // namespace make24
