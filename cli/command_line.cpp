// The only file that includes CLI11, which is slow to compile.

#include "command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cctype>
#include <utility>

#include "make24/error.hpp"
#include "output/terminal.hpp"

namespace make24::cli {
namespace {

// Not a negative number, nor `->`.
bool looks_like_option(const std::string& word) {
  if (word.size() < 2 || word[0] != '-') return false;
  return word[1] == '-' || std::isalpha(static_cast<unsigned char>(word[1])) != 0;
}

}  // namespace

struct CommandLine::State {
  std::string command;
  CLI::App app;
  std::string* numbers = nullptr;
  std::vector<std::function<void()>> actions;
};

CommandLine::CommandLine(std::string_view command, std::string_view summary,
                         std::string_view examples)
    : state_(std::make_unique<State>()) {
  state_->command = "make24 " + std::string(command);
  CLI::App& app = state_->app;
  app.name(state_->command);
  app.description(std::string(summary) + ".");
  app.footer("Examples:\n" + std::string(examples));
  // The numbers are taken as extras: CLI11 would split `[1,5 2]` by rules of its own.
  app.allow_extras();
  app.option_defaults()->take_last();
}

CommandLine::~CommandLine() = default;

void CommandLine::group(const std::string& title) { state_->app.option_defaults()->group(title); }

void CommandLine::numbers(std::string& line) {
  state_->numbers = &line;
  state_->app.name(state_->command + " NUMBER...");
}

void CommandLine::flag(const std::string& name, bool& on, const std::string& description) {
  state_->app.add_flag(name, on, description);
}

void CommandLine::flag(const std::string& name, const std::string& description) {
  state_->app.add_flag(name)->description(description);
}

void CommandLine::value(const std::string& name, const std::string& kind,
                        const std::string& description,
                        const std::function<void(const std::string&)>& read) {
  state_->app.add_option_function<std::string>(name, read, description)->type_name(kind);
}

void CommandLine::path(const std::string& name, std::string& path, const std::string& description) {
  const std::string long_name = name.substr(name.find("--"));
  value(name, "FILE", description, [this, long_name, &path](const std::string& text) {
    if (text.empty()) refuse(long_name + " needs the name of a file, but it is empty");
    path = text;
  });
}

void CommandLine::real(const std::string& name, double& value, const std::string& kind,
                       const std::string& description) {
  state_->app.add_option(name, value, description)->type_name(kind);
}

void CommandLine::choice(const std::string& name, std::string& chosen,
                         const std::vector<std::string>& choices, const std::string& description) {
  CLI::Option* const option = state_->app.add_option(name, chosen, description);
  option->type_name("NAME")->check(CLI::IsMember(choices));
}

void CommandLine::flag_with_choice(const std::string& name, std::string& chosen,
                                   const std::vector<std::string>& choices,
                                   const std::string& description) {
  CLI::Option* const option =
      state_->app.add_flag(name + "{" + choices.front() + "}", chosen, description);
  option->check(CLI::IsMember(choices));
}

void CommandLine::afterwards(std::function<void()> action) {
  state_->actions.push_back(std::move(action));
}

bool CommandLine::parse(std::vector<std::string> arguments) {
  std::reverse(arguments.begin(), arguments.end());
  try {
    state_->app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    print(state_->app.help());
    return false;
  } catch (const CLI::ParseError& error) {
    refuse(error.what());
  }
  collect_numbers();
  for (const auto& action : state_->actions) action();
  return true;
}

void CommandLine::collect_numbers() {
  for (const std::string& word : state_->app.remaining()) {
    if (word == "--") continue;
    if (looks_like_option(word)) refuse("unknown option " + in_quotes(word));
    if (state_->numbers == nullptr) refuse("unexpected argument " + in_quotes(word));
    *state_->numbers += word + " ";
  }
}

bool CommandLine::given(const std::string& name) const {
  const CLI::Option* const option = state_->app.get_option_no_throw(name);
  return option != nullptr && option->count() > 0;
}

bool CommandLine::has_numbers() const {
  return state_->numbers != nullptr && !state_->numbers->empty();
}

void CommandLine::refuse(const std::string& cause) const {
  throw InputError(cause + " (see " + state_->command + " --help)");
}

}  // namespace make24::cli
