#include "core/text/recurring.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

namespace make24 {
namespace {

// Takes pieces off the start of a text.
struct DigitScanner {
  std::string_view rest;

  bool take(std::initializer_list<std::string_view> spellings) {
    const auto found = std::find_if(spellings.begin(), spellings.end(),
                                    [&](std::string_view one) { return rest.starts_with(one); });
    if (found != spellings.end()) rest.remove_prefix(found->size());
    return found != spellings.end();
  }

  std::string take_digits(std::size_t most = std::string::npos) {
    const std::size_t count = std::min({rest.find_first_not_of("0123456789"), rest.size(), most});
    std::string digits(rest.substr(0, count));
    rest.remove_prefix(count);
    return digits;
  }

  // Digits that are marked as recurring; empty if the next are not.
  std::string take_marked() {
    DigitScanner ahead = *this;
    std::string digits;
    bool is_marked = false;
    if (ahead.take({"(", "\\overline{", "\\bar{", "\\dot{"})) {
      digits = ahead.take_digits();
      is_marked = ahead.take({")", "}"});
    } else {
      is_marked = ahead.take({"\\overline", "\\bar", "\\dot"});
      digits = ahead.take_digits(1);
      is_marked = is_marked || ahead.take({"\u0304", "\u0305", "\u0307", "‾", "¯"});
    }
    if (!is_marked || digits.empty()) return {};
    *this = ahead;
    return digits;
  }
};

// Where the digits start to repeat, and the shortest run that does: `1666` is `1` and `6`. If none
// is written twice, all of them recur.
std::pair<std::size_t, std::size_t> repeating_run(std::string_view digits) {
  constexpr std::size_t most_digits = 40;
  for (std::size_t used = 1; used < std::min(digits.size(), most_digits); ++used) {
    for (std::size_t period = 1; period <= used && used + period <= digits.size(); ++period) {
      if (digits.substr(used - period).starts_with(digits.substr(used)))
        return {used - period, period};
    }
  }
  return {0, digits.size()};
}

}  // namespace

std::optional<RecurringDecimal> recurring_decimal(std::string_view text) {
  DigitScanner scanner{text};
  const std::string whole = scanner.take_digits();
  if (!scanner.take({"."})) return std::nullopt;
  // Dots mark the first and the last digit that recur, and pass over those between.
  std::string behind;
  std::size_t first = std::string::npos;
  std::size_t end = 0;
  std::size_t length = 0;
  while (true) {
    const std::string marked = scanner.take_marked();
    const std::string digits = marked.empty() ? scanner.take_digits(1) : marked;
    if (digits.empty()) break;
    behind += digits;
    if (marked.empty()) continue;
    first = std::min(first, behind.size() - digits.size());
    end = behind.size();
    length = text.size() - scanner.rest.size();
    if (text[length - 1] == ')') break;
  }
  if (end == 0) {
    if (behind.empty() || !scanner.take({"...", "…", "\\ldots", "\\dots", "\\cdots"}))
      return std::nullopt;
    const auto [start, period] = repeating_run(behind);
    first = start;
    end = start + period;
    length = text.size() - scanner.rest.size();
  }
  const std::string period = behind.substr(first, end - first);
  return RecurringDecimal{whole + '.' + behind.substr(0, first) + '(' + period + ')', length};
}

}  // namespace make24
