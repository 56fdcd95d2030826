#pragma once

#include <optional>

#include "search/join/whole_values.hpp"

namespace make24 {

// A list of all whole values, which is built in instalments between searches for single targets. It
// only saves time, so it is given up for good when memory is short, for either of the two.
class OptionalList {
 public:
  // `hands` must outlive this.
  OptionalList(const SubHands& hands, Meter& meter) : hands_(hands), meter_(meter) {}

  // Goes on with the list, or starts one for this aim. Once `allowance` pays for all of it, it
  // shows the values to `visit`, forgets them and returns true.
  bool list(Aim aim, std::uint64_t allowance, const std::function<void(const Number&)>& visit) {
    if (is_given_up_) return false;
    bool is_listed = false;
    is_given_up_ = !fits_memory([&] {
      if (!values_) values_.emplace(hands_, aim, meter_);
      if (!values_->prepare(allowance)) return;
      values_->list(visit);
      is_listed = true;
    });
    if (is_given_up_ || is_listed) values_.reset();
    return is_listed;
  }

  // Returns search(), which gets the list's memory if it needs it.
  template <class Search>
  std::optional<Plan> give_way_to(const Search& search) {
    if (!values_) return search();
    std::optional<Plan> plan;
    if (fits_memory([&] { plan = search(); })) return plan;
    values_.reset();
    is_given_up_ = true;
    return search();
  }

 private:
  const SubHands& hands_;
  Meter& meter_;
  std::optional<WholeValues> values_;
  bool is_given_up_ = false;
};

}  // namespace make24
