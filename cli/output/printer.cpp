#include "output/printer.hpp"

#include <string>

#include "output/terminal.hpp"

namespace make24::cli {

Printer::Printer(const OutputOptions& options, const Budget& budget)
    : budget_(budget), places_(Batch::most_slices(budget)) {
  for (auto& place : places_) place = std::make_unique<Place>(options);
}

void Printer::run(std::size_t count, const Work& work) {
  const auto run_slice = [&](const Batch::Slice& slice, const Budget& budget) {
    work(slice.first, slice.end, budget, places_[slice.place]->output);
  };
  const auto deliver = [&](std::span<const Batch::Slice> slices) {
    for (const Batch::Slice& slice : slices) {
      places_[slice.place]->output.print();
      done_ += slice.end - slice.first;
    }
    flush();
    if (!interrupted()) show_progress(std::to_string(done_) + " done");
  };
  batch_.run(count, budget_, run_slice, deliver);
}

}  // namespace make24::cli
