// The process's own streams and signals. All output passes here, so here it is made printable.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string_view>

namespace make24::cli {

// With no message, the reader has gone or the user has given up on it, and nothing need be said.
struct OutputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// How much output is worth a system call.
inline constexpr std::size_t piece_bytes = 1 << 16;

// Standard output, buffered. These throw OutputError, and are for the main thread only. print()
// shows each control character but the tab and the line feed as text, which leaves JSON valid.
void print(std::string_view text);
// For a format that has no escapes, such as CSV: control characters stay, except on a terminal.
void print_data(std::string_view data);
void flush();
bool output_is_terminal();

// A line on standard error, after all output so far.
void complain(std::string_view message);

// A line on standard error that each call rewrites and any output erases. It shows only on a
// terminal, and only once the program has run for a while.
void show_progress(std::string_view text);

// Makes Ctrl-C raise a flag, and a closed pipe an error, so that finished rows can be kept.
void catch_signals();
bool interrupted();
// Throws BudgetError after Ctrl-C.
void stop_if_interrupted();

}  // namespace make24::cli
