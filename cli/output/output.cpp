#include "output/output.hpp"

#include <utility>

#include "output/terminal.hpp"

namespace make24::cli {

void declare_output(CommandLine& line, OutputOptions& output) {
  line.flag("--json", output.json, "One JSON object a line");
}

Output::Output(const OutputOptions& options, Mode mode)
    : options_(options),
      mode_(mode),
      json_(text_, mode == Mode::streamed ? [this] { stream(); } : std::function<void()>()) {}

FieldWriter& Output::begin_record(std::string_view id) {
  json_.open_line();
  if (!id.empty()) {
    json_.key("id");
    json_.raw(id);
  }
  return json_;
}

void Output::stream() {
  if (mode_ != Mode::streamed || text_.size() < piece_bytes) return;
  has_streamed_ = true;
  print();
  stop_if_interrupted();
}

void Output::complain(std::string message) { complaints_.push_back(std::move(message)); }

void Output::print() {
  cli::print(text_);
  text_.clear();
  for (const std::string& complaint : complaints_) cli::complain(complaint);
  complaints_.clear();
}

void append_numbers(const std::vector<Number>& numbers, std::string& out) {
  for (const Number& number : numbers) {
    if (&number != numbers.data()) out += ' ';
    out += number.to_string();
  }
}

}  // namespace make24::cli
