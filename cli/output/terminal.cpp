#include "output/terminal.hpp"

#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <chrono>
#include <climits>
#include <csignal>
#include <cstring>
#include <string>

#include "make24/error.hpp"
#include "make24/text.hpp"

namespace make24::cli {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr std::string_view erase_line = "\r\033[K";

std::string pending;
std::atomic<bool> interrupt_seen = false;
bool progress_shown = false;
Clock::time_point next_progress = Clock::now() + milliseconds(500);

// After Ctrl-C, finished rows still go to a reader that takes them, but the waiting has an end.
bool has_room_soon(int stream) {
  static Clock::duration patience = milliseconds(100);
  const Clock::time_point start = Clock::now();
  const auto wait = std::chrono::duration_cast<milliseconds>(patience).count();
  pollfd request{.fd = stream, .events = POLLOUT, .revents = 0};
  const bool room = poll(&request, 1, wait > 0 ? static_cast<int>(wait) : 0) > 0;
  patience -= Clock::now() - start;
  return room;
}

// Returns 0, or the system's number of the error.
int write_all(int stream, std::string_view text) {
  while (!text.empty()) {
    std::string_view piece = text;
    if (interrupted()) {
      if (!has_room_soon(stream)) return EINTR;
      piece = text.substr(0, PIPE_BUF);  // More could block again.
    }
    const ssize_t written = write(stream, piece.data(), piece.size());
    if (written < 0 && errno != EINTR) return errno;
    if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
  }
  return 0;
}

void write_output(std::string_view text) {
  if (progress_shown) write_all(STDERR_FILENO, erase_line);
  progress_shown = false;
  const int error = write_all(STDOUT_FILENO, text);
  if (error == 0) return;
  pending.clear();
  throw OutputError(error == EPIPE || error == EINTR ? "" : std::strerror(error));
}

void print_bytes(std::string_view bytes) {
  if (pending.size() + bytes.size() > piece_bytes) flush();
  if (bytes.size() > piece_bytes) return write_output(bytes);
  pending += bytes;
}

// Nearly all output is. With no early exit, the compiler can use vectors.
bool is_lines_of_ascii(std::string_view text) {
  unsigned char others = 0;
  for (const char character : text) {
    const bool visible = static_cast<unsigned char>(character - ' ') <= '~' - ' ';
    others |= static_cast<unsigned char>(!visible & (character != '\n'));
  }
  return others == 0;
}

}  // namespace

void print(std::string_view text) {
  if (is_lines_of_ascii(text)) return print_bytes(text);
  print_bytes(printable(text, "\t\n"));
}

void print_data(std::string_view data) { output_is_terminal() ? print(data) : print_bytes(data); }

void flush() {
  write_output(pending);
  pending.clear();
}

bool output_is_terminal() {
  static const bool terminal = isatty(STDOUT_FILENO) != 0;
  return terminal;
}

void complain(std::string_view message) {
  flush();
  write_all(STDERR_FILENO, "make24: " + printable(message) + "\n");
}

void show_progress(std::string_view text) {
  static const bool terminal = isatty(STDERR_FILENO) != 0;
  if (!terminal || Clock::now() < next_progress) return;
  next_progress = Clock::now() + milliseconds(100);
  flush();
  write_all(STDERR_FILENO, std::string(erase_line) + "make24: " + printable(text));
  progress_shown = true;
}

void catch_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  // Without SA_RESTART, so that a wait to read or write ends too. A second Ctrl-C is not caught.
  struct sigaction action {};
  action.sa_handler = [](int) { interrupt_seen = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
}

bool interrupted() { return interrupt_seen; }

void stop_if_interrupted() {
  if (interrupted()) throw BudgetError(BudgetError::Cause::cancelled, "cancelled");
}

}  // namespace make24::cli
