#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "make24/batch.hpp"
#include "output/output.hpp"

namespace make24::cli {

// Works on many items by many threads, and prints their output in order, as it is ready.
class Printer {
 public:
  // Does the items from `first` up to `end`, writing whole rows. Called by many threads.
  using Work = std::function<void(std::size_t first, std::size_t end, const Budget&, Output&)>;

  Printer(const OutputOptions& options, const Budget& budget);

  // If `work` throws, the rows before that are printed and the exception goes on.
  void run(std::size_t count, const Work& work);

 private:
  // On cache lines of its own, since each thread writes to one all the time.
  struct alignas(128) Place {
    explicit Place(const OutputOptions& options) : output(options, Output::Mode::held) {}
    Output output;
  };

  const Budget& budget_;
  Batch batch_;
  std::vector<std::unique_ptr<Place>> places_;
  std::size_t done_ = 0;
};

}  // namespace make24::cli
