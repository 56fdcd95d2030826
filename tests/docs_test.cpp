// The manual: its commands print what it shows, and its links lead somewhere.
//
// In a ```console block, a command starts with `$ ` and is followed by all that it prints. A `…`
// there stands for any text. One shell runs the commands of a page in order, in a new folder.
// `cat FILE`, where there is no such file yet, creates it from the text shown.

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <regex>
#include <vector>

#include "command.hpp"

namespace make24::docs_test {
namespace {

namespace fs = std::filesystem;
using testing::has;
using Lines = std::vector<std::string>;

fs::path root() { return fs::canonical(MAKE24_CASES "/../.."); }

Lines split(std::string text, const std::string& separator) {
  Lines parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string::npos;) {
    parts.push_back(text.substr(0, end));
    text.erase(0, end + separator.size());
  }
  parts.push_back(text);
  return parts;
}

std::string replaced(const std::string& text, const char* pattern, const char* replacement) {
  return std::regex_replace(text, std::regex(pattern), replacement);
}

// The examples of the manual page come back as a console block.
Lines lines_of(const fs::path& file) {
  std::ostringstream stream;
  stream << std::ifstream(root() / file).rdbuf();
  std::string text = stream.str();
  if (file.extension() == ".1") {
    text = replaced(replaced(text, R"(\n\.EX)", "\n```console"), R"(\n\.EE)", "\n```");
    text = replaced(replaced(text, R"(\\-)", "-"), R"(\\\(aq)", "'");
  }
  return split(text, "\n");
}

Lines pages() {
  Lines found = {"docs/make24.1"};
  const auto take = [&](const fs::path& file) {
    if (file.extension() == ".md") found.push_back(file.lexically_relative(root()));
  };
  for (const char* folder : {"", "docs", "js"}) {
    for (const auto& file : fs::directory_iterator(root() / folder)) take(file);
  }
  for (const auto& file : fs::recursive_directory_iterator(root() / "src")) take(file);
  std::sort(found.begin(), found.end());
  return found;
}

struct Block {
  std::string language;
  Lines lines;
};

// A page is prose, with code blocks between.
std::vector<Block> blocks_of(const fs::path& page, const std::string& language) {
  std::vector<Block> blocks = {{"prose", {}}};
  std::size_t indent = 0;
  for (const std::string& line : lines_of(page)) {
    const std::size_t start = std::min(line.find_first_not_of(' '), line.size());
    if (line.compare(start, 3, "```") != 0) {
      blocks.back().lines.push_back(line.substr(std::min(start, indent)));
    } else {
      const bool opens = blocks.back().language == "prose";
      indent = opens ? start : 0;
      blocks.push_back({opens ? line.substr(start + 3) : "prose", {}});
    }
  }
  std::erase_if(blocks, [&](const Block& block) { return block.language != language; });
  return blocks;
}

struct Example {
  std::string command;
  std::string shown;
};

// Whether a command goes on in the next line: after a backslash, or in a here-document.
bool goes_on(const std::string& command) {
  static const std::regex here_document(R"(<< ?['"]?(\w+))");
  std::smatch word;
  if (!std::regex_search(command, word, here_document)) return command.ends_with('\\');
  return !command.ends_with("\n" + word.str(1));
}

std::vector<Example> examples_of(const fs::path& page) {
  std::vector<Example> examples;
  for (const auto& [language, lines] : blocks_of(page, "console")) {
    for (auto line = lines.begin(); line != lines.end();) {
      EXPECT_TRUE(line->starts_with("$ ")) << page << ": a block must start with `$ `: " << *line;
      Example example = {replaced(*line++, R"(^\$ )", ""), ""};
      while (line != lines.end() && goes_on(example.command)) example.command += "\n" + *line++;
      while (line != lines.end() && !line->starts_with("$ ")) example.shown += *line++ + "\n";
      examples.push_back(example);
    }
  }
  return examples;
}

// What each command prints. The folder starts with `./run`, which does not build, and `examples`.
Lines run(const std::vector<Example>& examples) {
  const std::string mark = "--end-of-example--";
  std::ostringstream script;
  script << R"sh(exec 2>&1; folder=$(mktemp -d) || exit; trap 'rm -r "$folder"' EXIT; )sh"
         << R"sh(cd "$folder"; ln -s "$(command -v make24)" run; )sh"
         << "ln -s " << root() / "examples"
         << " examples\n";
  for (const auto& [command, shown] : examples) {
    if (std::regex_match(command, std::regex(R"(cat [\w.-]+)"))) {
      const std::string file = command.substr(4);
      script << "[ -e " << file << " ] || cat >" << file << " <<'" << mark << "'\n"
             << shown << mark << '\n';
    }
    // The next command may be `echo $?`.
    script << command << "\nlast_status=$?; printf %s " << mark << "; (exit $last_status)\n";
  }
  const testing::TemporaryFile file("page.sh", script.str());
  Lines printed = split(testing::shell("sh " + file.path()).out, mark);
  printed.resize(examples.size(), "(the shell ended before this command)");
  return printed;
}

// Without what a page cannot show: a byte order mark, carriage returns and final blank lines.
std::string visible(const std::string& text) { return replaced(text, "\uFEFF|\r|[\r\n]+$", ""); }

bool matches(const std::string& shown, const std::string& printed) {
  const Lines parts = split(shown, "…");
  if (parts.size() == 1) return printed == shown;
  if (!printed.starts_with(parts.front())) return false;
  std::size_t position = 0;
  for (const std::string& part : parts) {
    position = printed.find(part, position);
    if (position == std::string::npos) return false;
    position += part.size();
  }
  return printed.ends_with(parts.back());
}

// The words of shell code, one space apart, without its comments.
std::string words_of(const Lines& lines) {
  std::string words = " ";
  for (const std::string& line : lines) words += replaced(line, R"((^|\s)#.*|\\$)", "") + " ";
  return replaced(words, R"([\s;()]+)", " ");
}

// GitHub's name for the place of a heading.
std::string anchor_of(const std::string& heading) {
  std::string anchor;
  for (const char letter : replaced(heading, "^#+ ", "")) {
    const auto byte = static_cast<unsigned char>(letter);
    if (letter == ' ' || letter == '-') anchor += '-';
    if (std::isalnum(byte) || letter == '_' || byte >= 0x80) {
      anchor += static_cast<char>(std::tolower(byte));
    }
  }
  return anchor;
}

bool has_anchor(const fs::path& page, const std::string& anchor) {
  for (const Block& block : blocks_of(page, "prose")) {
    for (const std::string& line : block.lines) {
      if (line.starts_with('#') && anchor_of(line) == anchor) return true;
    }
  }
  return false;
}

class Page : public ::testing::TestWithParam<std::string> {};

TEST_P(Page, ShowsWhatEachCommandPrints) {
  const std::vector<Example> examples = examples_of(GetParam());
  const Lines printed = run(examples);
  for (std::size_t index = 0; index < examples.size(); ++index) {
    const std::string shown = visible(examples[index].shown);
    const std::string output = visible(printed[index]);
    if (!matches(shown, output)) {
      EXPECT_EQ(shown, output) << GetParam() << ": $ " << examples[index].command;
    }
  }
}

// A ```sh block installs, builds or measures, which takes too long here. So a script of the CI
// must hold each of its commands word for word, or name the page, to run the blocks themselves.
TEST_P(Page, LeavesEachSlowCommandToTheCi) {
  std::string scripts;
  for (const char* script : {".github/workflows/ci.yml", ".ci/run", "run-tests", "python/test",
                             "python/test-trainer", "js/test", "web/test"}) {
    scripts += words_of(lines_of(script));
  }
  if (has(scripts, " " + GetParam() + " ")) return;
  for (const Block& block : blocks_of(GetParam(), "sh")) {
    Lines command;
    for (const std::string& line : block.lines) {
      command.push_back(line);
      if (line.ends_with('\\')) continue;
      const std::string words = words_of(command);
      EXPECT_TRUE(has(scripts, words)) << GetParam() << ": no script of the CI runs" << words;
      command.clear();
    }
  }
}

TEST_P(Page, LinksToFilesAndHeadingsThatExist) {
  const fs::path page = root() / GetParam();
  const std::regex link(R"(\]\(([^)#: ]*)(?:#([^)]*))?\))");
  for (const Block& block : blocks_of(page, "prose")) {
    for (const std::string& line : block.lines) {
      for (std::sregex_iterator found(line.begin(), line.end(), link), end; found != end; ++found) {
        const fs::path file = found->length(1) == 0 ? page : page.parent_path() / found->str(1);
        EXPECT_TRUE(fs::exists(file) && (found->length(2) == 0 || has_anchor(file, found->str(2))))
            << GetParam() << ": a broken link: " << found->str();
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Docs, Page, ::testing::ValuesIn(pages()),
                         [](const auto& page) { return replaced(page.param, R"(\W)", "_"); });

TEST(Docs, HaveCommandsToRun) {
  for (const char* page : {"README.md", "docs/command-line.md", "docs/make24.1"}) {
    EXPECT_FALSE(examples_of(page).empty()) << page;
  }
}

TEST(Docs, LeaveOutOnlyWhatAnEllipsisStandsFor) {
  EXPECT_TRUE(matches("a…c\n…e", "abc\nd\ne"));
  EXPECT_FALSE(matches("ab", "abc"));
  EXPECT_FALSE(matches("b…", "abc"));
  EXPECT_FALSE(matches("…b", "abc"));
  EXPECT_FALSE(matches("ab…bc", "abc"));
}

}  // namespace
}  // namespace make24::docs_test
