#include "output/target_text.hpp"

#include <algorithm>

namespace make24::cli {
namespace {

// Appends runs for as long as goes_on() returns true after each. Returns whether they are all.
template <class GoesOn>
bool append_runs(const TargetSet& set, bool reachable, std::string& out, const GoesOn& goes_on) {
  const auto start_of_run = reachable ? &TargetSet::next_reachable : &TargetSet::next_unreachable;
  const auto end_of_run = reachable ? &TargetSet::next_unreachable : &TargetSet::next_reachable;
  const Range range = set.range();
  std::int64_t first = (set.*start_of_run)(range.first);
  if (first > range.last) out += "none";
  while (first <= range.last) {
    const std::int64_t last = (set.*end_of_run)(first)-1;
    out += std::to_string(first);
    if (last > first) out += (last == first + 1 ? " " : "..") + std::to_string(last);
    first = (set.*start_of_run)(last + 1);
    if (first > range.last) break;
    out += ' ';
    if (!goes_on()) return false;
  }
  return true;
}

std::size_t width_of(Range range) {
  return std::max(std::to_string(range.first).size(), std::to_string(range.last).size());
}

void append_aligned(std::int64_t target, std::size_t width, std::string& out) {
  const std::string label = std::to_string(target);
  out.append(std::max(width, label.size()) - label.size(), ' ');
  out += label;
}

}  // namespace

void write_runs(const TargetSet& set, bool reachable, Output& out) {
  append_runs(set, reachable, out.text(), [&] {
    out.stream();
    return true;
  });
}

std::string first_runs(const TargetSet& set) {
  constexpr std::size_t enough = 1000;
  std::string text;
  if (!append_runs(set, true, text, [&] { return text.size() < enough; })) text += "and more";
  return text;
}

void write_expressions(const TargetSet& set, std::string_view separator, Output& out) {
  const std::size_t width = separator == "\n" ? width_of(set.range()) : 0;
  std::int64_t target = set.next_reachable(set.range().first);
  for (std::int64_t rank = 0; rank < set.count(); ++rank) {
    append_aligned(target, width, out.text());
    out.text() += " = " + set.expression(rank).to_string();
    out.text() += separator;
    out.stream();
    target = set.next_reachable(target + 1);
  }
}

void draw_map(const TargetSet& set, std::string& out) {
  constexpr std::int64_t per_line = 50;
  const Range range = set.range();
  const std::int64_t start = (Number(range.first) / per_line).floor().to_int64().value() * per_line;
  const std::size_t width = width_of({start, range.last});
  for (std::int64_t line = start; line <= range.last; line += per_line) {
    append_aligned(line, width, out);
    for (std::int64_t target = line; target < line + per_line && target <= range.last; ++target) {
      if (target % 10 == 0) out += ' ';
      const char mark = set.contains(target) ? '#' : '.';
      out += target < range.first ? ' ' : mark;
    }
    out += '\n';
  }
  out += "# " + std::to_string(set.count()) + " reachable   . " +
         std::to_string(range.size() - set.count()) + " unreachable\n";
}

}  // namespace make24::cli
