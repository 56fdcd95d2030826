// Files in and tables out, through the command.

#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "command.hpp"
#include "make24/files.hpp"

namespace make24::files_command_test {
namespace {

using nlohmann::json;
using testing::has;
using testing::shell;

const std::string byte_order_mark = "\xEF\xBB\xBF";
const std::string form = " --wide -i " MAKE24_CASES "/files/form.csv";

std::vector<json> records_of(const std::string& out) {
  std::vector<json> records;
  std::istringstream lines(out);
  for (std::string line; std::getline(lines, line);) records.push_back(json::parse(line));
  return records;
}

json column(const std::string& out, const std::string& field) {
  json values = json::array();
  for (const json& record : records_of(out)) values.push_back(record.value(field, json()));
  return values;
}

TEST(Files, EveryCaseHolds) {
  std::ifstream cases(MAKE24_CASES "/files.jsonl");
  int count = 0;
  for (std::string line; std::getline(cases, line); ++count) {
    SCOPED_TRACE(line);
    const json wanted = json::parse(line);
    std::string command = "make24 " + wanted.value("command", "solve") + " --json";
    for (const json& option : wanted.value("options", json::array()))
      command += " " + option.dump();
    command += wanted.value("piped", false) ? " -i - <'" : " -i '";
    const auto outcome = shell(command + MAKE24_CASES "/files/" + wanted.value("file", "") + "'");
    json puzzles = json::array();
    bool any_bad = wanted.contains("refused");
    for (const json& record : records_of(outcome.out)) {
      const bool is_bad = record.contains("error");
      puzzles.push_back(is_bad ? json() : json{record["numbers"], record["target"]});
      any_bad = any_bad || is_bad;
    }
    EXPECT_EQ(outcome.status, any_bad ? 2 : 0);
    EXPECT_EQ(puzzles, wanted.value("puzzles", puzzles));
    const json verdicts = column(outcome.out, "verdict");
    EXPECT_EQ(verdicts, wanted.value("verdicts", json(verdicts.size(), nullptr)));
    EXPECT_PRED2(has, outcome.err, wanted.value("note", wanted.value("refused", "")));
    EXPECT_EQ(outcome.err.empty(), !any_bad && !wanted.contains("note")) << outcome.err;
  }
  EXPECT_EQ(count, 53);
}

TEST(Files, ADataSetIsNotGradedUnderRulesThatNobodyChose) {
  const auto run = [](const std::string& rules, const std::string& command) {
    const json row{{"numbers", {4, 6, 7}}, {"make24_rules", rules}, {"response", "4 * 6"}};
    return shell("make24 " + command + " -i - --format jsonl", row.dump() + "\n");
  };
  const std::string subset = R"({"subset": true})";
  EXPECT_EQ(run(subset, "check").status, 2);
  EXPECT_EQ(run(subset, "solve --nearest").status, 2);
  EXPECT_PRED2(has, run(subset, "check").err, "'make24_rules' has the rules " + subset);
  EXPECT_EQ(run(subset, "check --subset").out, "correct: the answer makes 24\n");
  EXPECT_PRED2(has, run(subset, "check --rules classic").out, "wrong_numbers");
  EXPECT_PRED2(has, run("{}", "check").out, "wrong_numbers");
}

TEST(Files, OptionsForCardsServeTheCommandLineToo) {
  EXPECT_EQ(shell("make24 --digits 3388").out, "8 / (3 - 8 / 3) = 24\n");
  EXPECT_EQ(shell("make24 --keep-order --target-last 4 6 10").out, "4 + 6 = 10\n");
  EXPECT_EQ(shell("make24 --keep-order 4♠ 6♥").out, "4 * 6 = 24\n");
}

TEST(Files, JudgeRefusesLinesOfFiveNumbers) {
  const auto five = shell("make24 judge", "3 3 8 8 24\n1 2 3 4 10\n1 1 1 1 4\n1 2 3 4 5\n");
  EXPECT_EQ(five.status, 2);
  EXPECT_EQ(five.out, "");
  EXPECT_PRED2(has, five.err, "--target-last");
  EXPECT_EQ(shell("make24 judge", "3 3 8 8 1\n2 3 4\n").err, "");
}

TEST(Files, KeptFieldsAreExactAndGiveWayToOurs) {
  EXPECT_EQ(shell("make24 --json --keep id,m.x,solvable,none -i -",
                  R"({"id": 7, "nums": [1, 1], "m": {"x": [0.10, "\u001b"]}, "solvable": 1})")
                .out,
            R"({"m.x":[0.10,"\u001B"],"input_solvable":1,"none":null,"id":7,"numbers":[1,1],)"
            R"("target":24,"solvable":false,"expression":null})"
            "\n");
  EXPECT_EQ(column(shell("make24 --json --keep Name -i -", "Name,nums\nAnn,1 x\n").out, "Name"),
            json{"Ann"});
  EXPECT_PRED2(has, shell("make24 check" + form).out, "\tPupil B\t1 2 3 4 = 10\twrong_value: ");
}

TEST(Tables, HaveTheInputsColumnsThenOurs) {
  const auto outcome = shell("make24 --csv --keep-order -i -",
                             "Name,numbers,expression\nAl,1 x,\n\"Lee, \"\"B\"\"\",4 6,old\n");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(outcome.out.starts_with(
      byte_order_mark + "Name,numbers,input_expression,target,solvable,expression,line,error\r\n" +
      "Al,1 x,,,,,2,"))
      << outcome.out;
  EXPECT_TRUE(outcome.out.ends_with("\r\n\"Lee, \"\"B\"\"\",4 6,old,24,true,4 * 6,,\r\n"))
      << outcome.out;
}

TEST(Tables, HaveColumnsThatTheFirstRowLacks) {
  const std::string head = byte_order_mark + "numbers,target,solvable,expression,";
  EXPECT_EQ(shell("make24 --csv --nearest -i -", "4 6\n1 1\n").out,
            head + "nearest.value,nearest.expression,line,error\r\n" +
                "4 6,24,true,4 * 6,,,,\r\n1 1,24,false,,2,1 + 1,,\r\n");
  EXPECT_EQ(shell("make24 --csv --fewest -i -", "1 1\n4 6 1\n").out,
            head + "cards_used,line,error\r\n1 1,24,false,,,,\r\n4 6 1,24,true,4 * 6,2,,\r\n");
  EXPECT_EQ(shell("make24 --csv --max-value 30 --keep-order -i -", "4 6\n1 1\n").out,
            head + "max_value,line,error\r\n4 6,24,true,4 * 6,30,,\r\n1 1,24,false,,30,,\r\n");
}

TEST(Tables, KeepTextAsText) {
  const auto cell_for = [](const std::string& text) {
    const json row{{"a", text}, {"nums", "1 1"}};
    const std::string out = shell("make24 --csv -t 24 -i -", row.dump()).out;
    const std::size_t start = out.find('\n') + 1;
    return out.substr(start, out.find(",1 1,") - start);
  };
  for (const std::string text : {"=8/(3-8/3)", "+1", "-1+2", "@x", "＝1", "8/3", "3-8-1", "1 1/2",
                                 "(24)", "007", "1234567890123456", "1:2", "7E1", "Mar 3"}) {
    EXPECT_EQ(cell_for(text), "'" + text);
  }
  for (const std::string text :
       {"-3", "2.5", "3 3 8 8", "8/(3-8/3)", "2026-03-02 09:14", "小明", "May", "7E"}) {
    EXPECT_EQ(cell_for(text), text);
  }
}

TEST(Tables, CanBeReadBack) {
  const std::string answers = "numbers,target,answer\n8 3,8/3,8/3\n-4 -6,24,(-4)*(-6)\n";
  const auto outcome = shell("make24 check --csv -i - | make24 check --json -i -", answers);
  EXPECT_EQ(column(outcome.out, "verdict"), (json{"correct", "correct"})) << outcome.err;
  for (const std::string options : {"-t 1..5", "-t 1..5 --count", "--first-gap"}) {
    const auto solved = shell("make24 targets 1 1 1 1 --csv " + options + " | make24 -i -");
    EXPECT_EQ(solved.out, "no solution\n") << solved.err;
  }
}

TEST(Groups, GiveAMarkForEachPupilAndEachPuzzle) {
  const std::string pupils = shell("make24 check --summary --json --group-by name" + form).out;
  EXPECT_EQ(column(pupils, "group"), (json{"Pupil A", "Pupil B"}));
  EXPECT_EQ(column(pupils, "accuracy"), (json{1.0, 0.0}));
  EXPECT_NEAR(column(pupils, "interval")[0][0].get<double>(), 0.3424, 1e-4);
  const std::string puzzles = shell("make24 check --summary --json --group-by puzzle" + form).out;
  EXPECT_EQ(column(puzzles, "group"), (json{"3 3 8 8 = 24", "1 2 3 4 = 10"}));
  EXPECT_EQ(column(puzzles, "accuracy"), (json{0.5, 0.5}));
  EXPECT_EQ(column(shell("make24 check --summary --json --group-by cards" + form).out, "group"),
            json{4});
  EXPECT_PRED2(has, shell("make24 check --summary --csv --group-by Name" + form).out,
               "interval.low,interval.high,undecided\r\nPupil A,2,2,1,");
  EXPECT_PRED2(has, shell("make24 check --group-by puzzle --keep Name" + form).err, "--keep");
}

TEST(Files, EveryUsualNameIsOnThePage) {
  std::ostringstream page;
  page << std::ifstream(MAKE24_CASES "/../../docs/files.md").rdbuf();
  for (const FieldRole role : {FieldRole::numbers, FieldRole::target, FieldRole::answer}) {
    for (const std::string_view name : usual_names(role)) {
      EXPECT_TRUE(has(page.str(), '`' + std::string(name) + '`')) << name;
    }
  }
}

TEST(Groups, TakeANameHoweverItIsSpaced) {
  const std::string rows = "who,numbers,answer\nA B,4 6,4*6\nA\u00A0B ,4 6,4+6\n";
  EXPECT_EQ(column(shell("make24 check --json --group-by who -i -", rows).out, "accuracy"),
            json{0.5});
}

TEST(Groups, KeepTheirOrderOnAnyNumberOfThreads) {
  std::string rows = "who,numbers,answer\n";
  for (int row = 0; row < 20'000; ++row) rows += std::to_string(99 - row / 200) + ",6 4,4*6\n";
  const std::string command = "make24 check --summary --json --group-by who -t 24 -i - --threads ";
  const std::string alone = shell(command + "1", rows).out;
  EXPECT_EQ(column(alone, "group")[1], "98");
  EXPECT_EQ(shell(command + "4", rows).out, alone);
}

TEST(Files, ALongDocumentTakesFlatMemory) {
  if (testing::sanitized) GTEST_SKIP() << "sanitizers need a vast address space";
  const std::string row = R"({"nums": [1, 1], "text": ")" + std::string(1000, 'x') + "\"},";
  const auto outcome = shell("{ echo '{\"rows\": ['; yes '" + row +
                             "' | head -n 100000; echo '[1, 1]]}'; } | tr -d '\\n' | "
                             "(ulimit -v 50000; make24 --threads 1 -i -) | grep -c 'no solution'");
  EXPECT_EQ(outcome.out, "100001\n") << outcome.err;
}

}  // namespace
}  // namespace make24::files_command_test
