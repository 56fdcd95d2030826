#pragma once

#include <cstddef>

#include "support/meter.hpp"

namespace make24::ways {

// For memory that items hold outside their list. It is charged in lumps, and given back at the end.
class Tab {
 public:
  explicit Tab(Meter& meter) : meter_(meter) {}
  Tab(const Tab&) = delete;
  ~Tab() {
    if (charged_ != 0) meter_.release(charged_);
  }

  void add(std::size_t bytes) {
    owed_ += bytes;
    if (owed_ < lump) return;
    meter_.reserve(owed_);
    charged_ += owed_;
    owed_ = 0;
  }

 private:
  static constexpr std::size_t lump = 1 << 16;

  Meter& meter_;
  std::size_t owed_ = 0;
  std::size_t charged_ = 0;
};

}  // namespace make24::ways
