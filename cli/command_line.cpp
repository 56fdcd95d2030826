// The only file that includes CLI11, which is slow to compile.

#include "command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cctype>
#include <map>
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
  std::vector<std::string>* words = nullptr;
  Operands operands;
  std::map<const CLI::Option*, std::vector<std::string>> choices;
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
#if CLI11_VERSION_MAJOR * 100 + CLI11_VERSION_MINOR >= 206
  app.get_formatter()->enable_footer_formatting(false);  // It would wrap an example's line.
#endif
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

void CommandLine::one_of(std::string& word, const std::vector<std::string>& choices) {
  const auto words = std::make_shared<std::vector<std::string>>();
  const std::string list = fmt::format("{}", fmt::join(choices, "|"));
  state_->words = words.get();
  state_->operands.choices = choices;
  state_->app.name(state_->command + " " + list);
  afterwards([this, words, choices, list, &word] {
    if (words->size() != 1 || std::count(choices.begin(), choices.end(), words->front()) == 0) {
      refuse("name one of " + list);
    }
    word = words->front();
  });
}

void CommandLine::program(std::vector<std::string>& words) {
  state_->words = &words;
  state_->operands.is_program = true;
}

void CommandLine::flag(const std::string& name, bool& on, const std::string& description) {
  state_->app.add_flag(name, on, description);
}

void CommandLine::flag(const std::string& name, const std::string& description) {
  state_->app.add_flag(name)->description(description);
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of a copied std::function.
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
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

void CommandLine::real(const std::string& name, double& value, const std::string& kind,
                       const std::string& description) {
  state_->app.add_option(name, value, description)->type_name(kind);
}

void CommandLine::choice(const std::string& name, std::string& chosen,
                         const std::vector<std::string>& choices, const std::string& description) {
  CLI::Option* const option = state_->app.add_option(name, chosen, description);
  option->type_name("NAME")->check(CLI::IsMember(choices));
  state_->choices[option] = choices;
}

void CommandLine::flag_with_choice(const std::string& name, std::string& chosen,
                                   const std::vector<std::string>& choices,
                                   const std::string& description) {
  CLI::Option* const option =
      state_->app.add_flag(name + "{" + choices.front() + "}", chosen, description);
  option->check(CLI::IsMember(choices));
}

void CommandLine::reword(const std::string& name, const std::string& description) {
  state_->app.get_option(name)->description(description);
}

void CommandLine::afterwards(std::function<void()> action) {
  state_->actions.push_back(std::move(action));
}

bool CommandLine::parse(std::vector<std::string> arguments) {
  const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
  if (state_->operands.is_program && dashes != arguments.end()) {
    state_->words->assign(dashes + 1, arguments.end());
    state_->words = nullptr;  // So that a stray word before the dashes is refused.
    arguments.erase(dashes, arguments.end());
  }
  std::reverse(arguments.begin(), arguments.end());
  try {
    state_->app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    std::string help = state_->app.help();
    const std::size_t usage_end = help.find('\n', help.find(state_->command));
    if (state_->operands.is_program) help.insert(usage_end, " -- PROGRAM [ARGUMENT...]");
    print(help);
    return false;
  } catch (const CLI::ParseError& error) {
    refuse(error.what());
  }
  collect_words();
  for (const auto& action : state_->actions) action();
  return true;
}

void CommandLine::collect_words() {
  for (const std::string& word : state_->app.remaining()) {
    if (word == "--") continue;
    if (looks_like_option(word)) refuse("unknown option " + in_quotes(word));
    if (state_->numbers != nullptr) {
      *state_->numbers += word + " ";
    } else if (state_->words != nullptr) {
      state_->words->push_back(word);
    } else {
      refuse("unexpected argument " + in_quotes(word));
    }
  }
}

std::vector<CommandLine::Option> CommandLine::options() const {
  std::vector<Option> options;
  for (const CLI::Option* const option : state_->app.get_options()) {
    const bool is_flag = option->get_items_expected_max() == 0;
    const std::string kind = option->get_type_name();  // With its checks after a colon.
    options.push_back({.name = option->get_lnames().front(),
                       .letter = option->get_snames().empty() ? "" : option->get_snames().front(),
                       .kind = is_flag ? "" : kind.substr(0, kind.find(':')),
                       .description = option->get_description(),
                       .choices = state_->choices[option]});
  }
  return options;
}

CommandLine::Operands CommandLine::operands() const { return state_->operands; }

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
