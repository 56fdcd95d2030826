#include <algorithm>
#include <cmath>
#include <numeric>

#include "make24/check.hpp"
#include "make24/error.hpp"

namespace make24 {

void Summary::add(const Puzzle& puzzle, Verdict verdict) {
  std::vector<Number> numbers = puzzle.numbers;
  if (!puzzle.rules.keep_order) std::sort(numbers.begin(), numbers.end());
  std::string key = puzzle.target.to_string();
  for (const Number& number : numbers) key += ' ' + number.to_string();
  Tally& tally = tallies_[key];
  ++tally.answers;
  tally.correct += verdict == Verdict::correct ? 1 : 0;
  ++counts_[static_cast<std::size_t>(verdict)];
}

std::int64_t Summary::answers() const {
  return std::accumulate(counts_.begin(), counts_.end(), std::int64_t{0});
}

double Summary::accuracy() const {
  if (tallies_.empty()) return 0;
  return static_cast<double>(count(Verdict::correct)) / static_cast<double>(answers());
}

Summary::Interval Summary::interval() const {
  if (tallies_.empty()) return {};
  constexpr double z = 1.959963984540054;  // 95% of a normal distribution lies within ±z.
  const auto n = static_cast<double>(answers());
  const auto right = static_cast<double>(count(Verdict::correct));
  const double centre = (right + z * z / 2) / (n + z * z);
  const double radius = z * std::sqrt(right * (n - right) / n + z * z / 4) / (n + z * z);
  // At the two ends the formula gives exactly 0 or 1, which rounding would miss.
  return {right == 0 ? 0 : centre - radius, right == n ? 1 : centre + radius};
}

double Summary::pass_at(std::int64_t k) const {
  if (k < 1) throw InputError("pass@k needs a k of 1 or more");
  double total = 0;
  for (const auto& [puzzle, tally] : tallies_) {
    double all_wrong = 1;
    for (std::int64_t drawn = 0; drawn < std::min(k, tally.answers) && all_wrong > 0; ++drawn) {
      all_wrong *= static_cast<double>(tally.answers - tally.correct - drawn) /
                   static_cast<double>(tally.answers - drawn);
    }
    total += 1 - all_wrong;
  }
  return tallies_.empty() ? 0 : total / static_cast<double>(tallies_.size());
}

std::vector<std::int64_t> Summary::usual_ks() const {
  std::int64_t most = 0;
  for (const auto& [puzzle, tally] : tallies_) most = std::max(most, tally.answers);
  std::vector<std::int64_t> ks;
  for (std::int64_t k = 1; most > 1 && k <= most; ++k) {
    if ((k & (k - 1)) == 0 || k == 5 || k == 10 || k == 100 || k == most) ks.push_back(k);
  }
  return ks;
}

}  // namespace make24
