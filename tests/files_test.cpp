// The file readers, through their public interface.

#include "make24/files.hpp"

#include <gtest/gtest.h>

#include <random>

namespace make24::files_test {
namespace {

using enum FileFormat;

// Each row as `3 3 8 8=24:answer` or `line!code`, then each note as `(note)`. A file that is
// refused ends in `REFUSED message`.
std::string read(std::string_view text, ReadOptions options = {}, std::size_t piece = SIZE_MAX) {
  std::string rows;
  std::string notes;
  options.note = [&](std::string_view note) { notes += " (" + std::string(note) + ")"; };
  const ByteSource source = [&](char* buffer, std::size_t capacity) {
    const std::size_t size = text.copy(buffer, std::min(piece, capacity));
    text.remove_prefix(size);
    return size;
  };
  const auto describe = [](const FileRow& row) {
    if (row.error) return std::to_string(row.line) + "!" + std::string(row.error->code());
    std::string seen;
    for (const Number& number : row.puzzle.numbers) seen += number.to_string() + " ";
    seen.back() = '=';
    seen += row.puzzle.target.to_string();
    if (row.sample) seen += "#" + std::to_string(*row.sample);
    if (row.answer) seen += ":" + std::string(*row.answer);
    for (const FileValue& value : row.kept) seen += "<" + std::string(value.text) + ">";
    return row.doubt.empty() ? seen : seen + "?";
  };
  try {
    FileReader reader(source, options);
    RowParser parser(reader);
    while (const std::size_t count = reader.read_block()) {
      for (std::size_t index = 0; index < count; ++index) {
        parser.start(index);
        while (const FileRow* row = parser.next())
          rows += (rows.empty() ? "" : "|") + describe(*row);
      }
    }
  } catch (const InputError& error) {
    return rows + "REFUSED " + error.what();
  }
  return rows + notes;
}

// The same however the bytes arrive.
void expect_rows(const std::string& text, const std::string& rows,
                 const ReadOptions& options = {}) {
  EXPECT_EQ(read(text, options), rows) << text;
  EXPECT_EQ(read(text, options, 1), rows) << text;
}

void expect_said(const std::string& text, const std::string& start, const std::string& part,
                 const ReadOptions& options = {}) {
  const std::string seen = read(text, options);
  EXPECT_TRUE(seen.starts_with(start) && seen.find(part, start.size()) != seen.npos)
      << text << " gave " << seen;
}

TEST(FileRoles, AreTheSameInEveryFormatAndInAPipe) {
  const std::pair<FileFormat, const char*> files[] = {
      {csv, "No.,Card 1,Card 2,Card 3,Card 4,Goal,Solvable\r\n1,1,2,3,4,10,1\r\n"},
      {csv, "sep=;\nid;Hand;Target (whole)\n7;1,2,3,4;10\n"},
      {csv, "numbers,target\n[1, 2, 3, 4],10\n"},
      {csv, "Cards,,,,Target\n1,2,3,4,10\n"},
      {csv, "Unnamed: 0,0,1,2,3,target\n0,1,2,3,4,10\n"},
      {csv, "Number,w,x,y,z,goal\n9,1,2,3,4,10\n"},
      {csv, "Puzzle,Cards,Tiles,Target\n9,4,1 2 3 4,10\n"},
      {csv, "big,small1,small2,small3,target\n1,2,3,4,10\n"},
      {csv, "Zahl A,Zahl B,Zahl C,Zahl D,target\n1,2,3,4,10\n"},
      {csv, "id,input,target\n7,1 2 3 4,10\n"},
      {csv, "name,numbers (old),numbers,target\n#2 Bo,4 6,1 2 3 4,10\n"},
      {csv, "姓名,第一张,第二张,第三张,第四张,目标数\n小明,1,2,3,4,10\n"},
      {csv, "name,large1,small1,small2,small3,target\nMary Ann Lee Smith,1,2,3,4,10\n"},
      {tsv, "#\tNumbers\tNote, if any\tTarget\n1\t1, 2, 3, 4\t\"a\n\"\"b\"\"\"\t10\n"},
      {markdown, "Some prose.\n\n| Cards | Goal |\n|:-|-:|\n| `1 2 3 4` | **10** |\n\nThe end.\n"},
      {text, "Card 1  Card 2  Card 3  Card 4  Goal\n1       2       3       4       10\n"},
      {text, "a  b  c  d  target\n1 2 3 4 10\n"},
      {text, "numbers target\n1 2 3 4 10\n"},
      {text, "Card 1 Card 2 Card 3 Card 4 Target\n1 2 3 4 10\n"},
      {jsonl, R"({"a": 1, "b": 2, "c": 3, "d": 4, "Goal": 10.0, "score": NaN})"},
      {jsonl, R"({"prompt": [{"role": "user"}], "truth": {"nums": [1, 2, 3, 4], "target": 10}})"},
      {json, "[\n {\"cards\": [\"A\", 2, 3, 4],\n  \"target\": \"10\"}\n]\n"},
      {json, R"({"tags": ["a"], "data": {"rows": ["1 2 3 4 = 10"]}, "size": [1, 2]})"},
      {json, "{\n \"nums\": [1, 2, 3, 4],\n \"steps\": [{}],\n \"target\": 10\n}\n"}};
  for (const auto& [format, content] : files) {
    expect_rows(content, "1 2 3 4=10", {.format = format});
    expect_rows(content, "1 2 3 4=10");
  }
}

TEST(FileRoles, ComeFromTheContentWithoutAHeader) {
  expect_rows("Ann,3,3,8,8\nBob,1,2,3,4\n", "3 3 8 8=24|1 2 3 4=24");
  expect_rows("1\t3 3 8 8\n2\t1 2 3 4\n", "3 3 8 8=24|1 2 3 4=24");
  expect_rows("Ann,4 6,4*6\n", "4 6=24:4*6", {.answers = true});
  expect_rows("1 2 3 4\t10\t1+2+3+4\n", "1 2 3 4=10:1+2+3+4", {.answers = true});
  // A count of solutions, which no answer makes.
  expect_said("1 2 3 4\t3\t1*2*3*4\n", "1 2 3 4=24 (", "--target-field");
  expect_said("1 2 3 4\t10\n", "1 2 3 4=10 (", "taken as the target");
  expect_said("[[[1, 2, 3, 4], 10]]", "1 2 3 4=10 (", "taken as the target");
}

TEST(FileRoles, FollowThePlainestName) {
  expect_rows("numbers,a,b\n\"4,6\",1,2\n", "4 6=24", {.target = 24});
  expect_rows(R"({"numbers": "4,6", "log": []})", "4 6=24");
  expect_said("target (old),target,numbers\n3,10,4 6\n", "4 6=10 (", "not from 'target (old)'");
  expect_said("Make the target\n1 2 3 4 5\n", "1 2 3 4 5=24 (", "skipped the title");
}

TEST(FileRoles, DoNotDependOnABadFirstRow) {
  expect_rows("numbers,n1,n2\n1 x 3,2,4\n4 6,1,1\n", "2!not_a_number|4 6=24", {.target = 24});
  expect_rows("numbers,goal\n4 6,1O\n4 6,10\n", "2!not_a_number|4 6=10");
  expect_rows("numbers,goal\n4 6,\n3 8,win\n", "4 6=24|3 8=24");
}

TEST(FileRoles, CanBeChosen) {
  expect_rows("9 1 2 3 4 10\n", "1 2 3 4=10", {.numbers_field = "2..5", .target_field = "-1"});
  expect_rows("x,2,p,q\n5,6,7,8\n", "7 8=6", {.numbers_field = "p..q", .target_field = "2"});
  expect_rows("1,2,3,4,10\n", "1 2 3 4=10", {.format = csv, .target_field = "5"});
  expect_rows(R"({"t": [[4, 6], 10]})", "4 6=10", {.numbers_field = "T.0", .target_field = "t.-1"});
  expect_rows("[[1, 2, 3, 4, 10]]", "1 2 3 4=10", {.target_last = true});
  expect_rows("0123 10\nA23K = 7\n", "0 1 2 3=10|1 2 3 13=7",
              {.target_last = true, .digits = true});
  expect_rows(R"({"a": [[3, 8]], "b": [[4, 6]]})", "4 6=24", {.rows_field = "b"});
}

TEST(FileLines, MayHaveMarkersLabelsAndTargets) {
  for (const char* line :
       {"7) 1 2 3 4 = 10", "（3）1 2 3 4：10", "1、1 2 3 4 -> 10", "① [1, 2, 3, 4] 10",
        "- **1 2 3 4** | 10", "([1, 2, 3, 4], 10)", "Puzzle 2: 1 2 3 4 = 10",
        "A♠ ♥2 3♦️ 4♣ = 10", "Numbers: 1, 2, 3, 4, Target: 10",
        "数字：1、2、3、4，目标：10", "(1) (2) (3) (4) = 10", "1、2、3、4 = 10", "as 2h 3d 4c: 10",
        "Make 10: 1 2 3 4", "Target = 10: 1 2 3 4", "1 2 3 4, 10", "1 2 3 4; 10",
        "[1, 2, 3, 4], 10,"}) {
    expect_rows(std::string("4 6\n") + line, "4 6=24|1 2 3 4=10");
  }
  expect_rows("4 6\n1 2 3 4: 1O\n1 2 3 4d\n1 x 3: 4 6\n4 6 = 1: 2\n",
              "4 6=24|2!not_a_number|3!not_a_number|4!not_a_number|4 6=1");
  expect_rows("4 6 -> 4*6\n4 6 = 10: 4+6\n4 6:\n4 6: 24\n4 6\n",
              "4 6=24:4*6|4 6=10:4+6|4 6=24:|4 6=24:24|5!no_such_field", {.answers = true});
  expect_rows("Do these.\n\n1. 4 6\n\nThen 2 more:\n* 3 8\n", "4 6=24|3 8=24",
              {.format = markdown});
}

TEST(FileDoubt, StopsOnceAndNamesTheWayOut) {
  const std::pair<std::string, const char*> files[] = {
      {"p,r,t,v,x\n1,2,3,4,5\n", "'v' and 'x'. Say where they are with --numbers-field"},
      {"red,green,blue,score\n1,2,3,4\n", "--numbers-field"},
      {"q,t1,t2,t3\n4 6,1,2,3\n", "--numbers-field"},
      {"Ann,3,3,8,8,24\n", "--numbers-field"},
      {"1 3 3 8 8\n2 1 2 3 4\n3 4 7 8 8\n", "--numbers-field 2..5"},
      {"numbers,target\n3388,1\n1234,2\n", "--digits"},
      {"id,numbers\n1,1,5,5,5\n2,3,3,8,8\n", "put quotes"},
      {R"({"numbers": {"0": [4, 6], "1": [3, 8]}})", "by columns"},
      {R"({"train": [[3, 8]], "test": [[4, 6]]})", "('train' and 'test')"},
      {R"({"puzzles": [[3, 8]], "target": 11})", "--target"},
      {std::string("PK\3\4\0\0\0", 7), "xlsx"},
      {"PAR1\x15", "Parquet"},
      {std::string("4\0 \0"
                   "6\0",
                   6),
       "--encoding"}};
  for (const auto& [content, remedy] : files) expect_said(content, "REFUSED", remedy);
  expect_said("numbers,reply 1\n4 6,4*6\n", "REFUSED", "--answer-field", {.answers = true});
  expect_said("4 6\n3 8\n", "REFUSED", "no answers", {.answers = true});
  expect_said("Name,3 3 8 8\nAnn,8*3\nBob,3*8\n", "REFUSED", "--wide", {.answers = true});
  expect_said("numbers,a\n4 6,1\n", "REFUSED", "'b' for --keep", {.keep = {"b"}});
  expect_said("4 6\n", "REFUSED", "unknown --encoding", {.encoding = "no such"});
  expect_rows("1 2 3 4 5\n2 3 4 5 6\n3 4 5 6 7\n", "1 2 3 4 5=24|2 3 4 5 6=24|3 4 5 6 7=24",
              {.target = 24});
}

TEST(FileDoubt, IsNotedWhere24IsAssumed) {
  expect_said("a,b,c,d,t\n1,2,3,4,10\n", "1 2 3 4=24 (", "'t'");
  expect_said(R"({"nums": [4, 6], "meta": {"target": 10}})", "4 6=24 (", "'meta.target'");
  expect_said("3,3,8,8,24\n", "3 3 8 8 24=24 (", "--target-last");
  expect_said("25,50,75,100,3,6,952\n", "25 50 75 100 3 6 952=24 (", "--target-last");
  expect_said("952 25 50 75 100 3 6\n", "952 25 50 75 100 3 6=24 (", "the first is the target");
  expect_said("3,3,8,8,1\n1,1,1,1,0\n4,7,8,8,1\n", "3 3 8 8 1=24|", "a label");
  expect_said(R"({"columns": ["a", "b", "goal"], "data": [[4, 6, 10]]})", "4 6 10=24 (", "0..3");
  expect_said("1,5,5,5,0.5\n", "1 5 5 5 1/2=24 (", "a score");
  expect_said("1 5 5 5 (3)\n", "1 5 5 5 3=24 (", "a score");
  expect_said("10,1 2 3 4\n16,1 5 5 5\n", "1 2 3 4=24|1 5 5 5=24 (", "--target-field");
  expect_said("Zahl A,Zahl B,Zahl C,Ziel\n1,2,3,6\n", "1 2 3=24 (", "'Ziel'");
  expect_said("Target,4 6\n10,4+6\n", "4 6=24:4+6<10> (", "'Target'", {.wide = true});
  expect_rows("Target,4 6\n10,4+6\n", "4 6=10:4+6<10>", {.target_field = "target", .wide = true});
  expect_said("10: 1 2 3 4\n", "1 2 3 4=24 (", "not as a target");
  expect_rows("a,b,c,d,t\n1,2,3,4,10\n", "1 2 3 4=24", {.target = 24});
  expect_rows("Rank,numbers,student_id,time,rate\n5,4 6,7,8,0.5\n", "4 6=24");
  expect_rows("{\"nums\": [4, 6], \"target\": 10}\n{\"numbers\": [3, 8]}\n", "4 6=10|3 8=24?");
}

TEST(FileDoubt, IsNotedWhereTheCardsOrAnswersMayBeOthers) {
  expect_said("红,绿,蓝,黄\n1,2,3,4\n", "1 2 3 4=24 (", "all read as cards");
  expect_said("red,green,blue,gold,pink,goal\n1,2,3,4,5,9\n", "1 2 3 4 5=9 (", "all read as cards");
  expect_said("l1,s1,s2,s3,target\n25,1,2,3,9\n", "25 1 2 3=9 (", "all read as cards");
  expect_said("a,b,c,extra,target\n1,2,3,4,9\n", "1 2 3=9 (", "'extra' are not read");
  expect_rows("4 6\n[1,2,3],4\n(1) 2 3 4\n1 2 3\t4\n(2) 1 2 3 4\n2) 4 6\n",
              "4 6=24|1 2 3=4?|2 3 4=24?|1 2 3=4?|1 2 3 4=24|4 6=24");
  expect_said("Puzzle,Answer,Pupil wrote\n4 6,4*6,4+6\n", "4 6=24:4*6 (", "'Pupil wrote'",
              {.answers = true});
  expect_rows("Day,Puzzle,Answer\n2026-03-02,4 6,4*6\n", "4 6=24:4*6", {.answers = true});
}

TEST(FileRows, OfJsonMayBringNewFields) {
  expect_rows("{\"nums\": \"4 6\"}\n{\"nums\": \"3 8\", \"by\": \"Al\"}\n",
              "4 6=24<4 6><null>|3 8=24<3 8><Al>", {.keep_all = true});
  expect_rows("{\"4 6\": \"x\"}\n{\"3 8\": \"y\"}\n", "4 6=24:x|3 8=24:|4 6=24:|3 8=24:y",
              {.wide = true});
}

TEST(FileRows, MayComeAfterMoreCommentsThanASurveyReads) {
  const std::string comment = "#" + std::string(1 << 20, 'x') + "\n";
  std::string comments;
  for (int line = 0; line < 13; ++line) comments += comment;
  EXPECT_EQ(read(comments + "Al: 4 6\n", {.keep = {"label"}}), "4 6=24<Al>");
}

TEST(FileDoubt, IsRaisedByRowsThatOnlyLookLikeHands) {
  expect_rows("4 6\n[[3, 3, 8, 8], [1, 2, 3, 4]]\n(1, 2, 3), (4, 5, 6)\n[25, 50] [1, 2, 3]\n",
              "4 6=24|2!several_hands|3!several_hands|25 50 1 2 3=24");
  expect_rows("name,n1,n2\nAnn,4,6\nTotal:,4,6\n合计,4,6\n",
              "4 6=24|3!row_of_totals|4!row_of_totals");
  expect_rows("n1;n2;target\n4;6;1.000\n2.500;6;1\n0.125;1.5;1\n", "4 6=1?|5/2 6=1?|1/8 3/2=1");
}

TEST(FileRows, OfADocumentAreFoundAmongCommentsAndFences) {
  for (const std::string document : {"[[4, 6], [3, 8]]", "{\"rows\": [\n[4, 6],\n[3, 8]\n]\n}",
                                     "{\"nums\": [4, 6]}\n{\"nums\": [3, 8]}"}) {
    expect_rows("```json\n" + document + "\n```\n", "4 6=24|3 8=24");
    expect_rows("// Set [1]\n# {}\n" + document, "4 6=24|3 8=24", {.format = json});
  }
}

TEST(FileRows, ABlankTargetIsBadUnlessOneIsGiven) {
  for (const char* content : {"numbers,target\n4 6,\n", "\n{\"nums\": [4, 6], \"target\": null}"}) {
    expect_rows(content, "2!blank_target");
    expect_rows(content, "4 6=10", {.target = 10});
  }
  expect_rows("numbers,target\n4 6 = 10,\n4 6 = 10,11\n", "4 6=10|3!two_targets");
}

TEST(FileRows, AnOpenQuoteIsReportedWhereItOpens) {
  expect_rows("numbers,a,b\n4 6,\"x\ny\",\"z\n3 8,,\n", "3!open_quote");
  expect_rows("numbers,a\n4 6,\"x\n3 8,\"y\"\n2 12,z\n", "2!open_quote|2 12=24");
}

TEST(FileRows, MustBeValidJson) {
  for (const char* rest : {"", "} x", ",}", R"(, "a": 04})", R"(, "a": tru})", R"(, "a": [1 2]})",
                           R"(, "a": {"b": 1})", R"(, "a": "\x"})", R"(, "a": [1}})"}) {
    expect_rows(std::string(R"({"nums": [3, 8])") + rest + "\n{\"nums\": [4, 6]}\n",
                "1!bad_json|4 6=24", {.format = jsonl});
  }
  expect_said("[[4, 6],\n[3, 8]", "4 6=24|3 8=24REFUSED", "cut short");
  expect_said("[[4, 6]\n[3, 8]]", "4 6=24REFUSED line 2", "comma");
}

TEST(FileRows, PastALimitAreRefusedAlone) {
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  const std::string huge = '"' + std::string(5 << 20, 'x') + '"';
  EXPECT_EQ(read("[\n[4, 6],\n" + deep + ",\n" + huge + ",\n[3, 8]]"),
            "4 6=24|3!too_deep|4!row_too_long|3 8=24");
  EXPECT_EQ(read("3 8\n4," + std::string(300'000, ' ') + "1/2\n"), "3 8=24|4 1/2=24");
}

TEST(FileEncodings, LoseOnlyTheRowsThatAreNotText) {
  const std::string latin =
      "name,numbers,answer\nZo\xEB,4 6,4*6\nAl,4 6,4\xD7"
      "6\n";
  expect_rows(latin, "4 6=24:4*6|3!not_text", {.answers = true});
  expect_rows(latin, "2!not_text|4 6=24<Al>", {.keep = {"name"}});
  expect_rows(latin, "4 6=24:4*6<Zoë>|4 6=24:4×6<Al>",
              {.encoding = "latin1", .answers = true, .keep = {"name"}});
  // Half of a surrogate pair, and half a character at the end.
  const std::string damaged(
      "4\0 \0"
      "6\0\n\0"
      "1\0 \0\0\xD8\n\0"
      "3\0 \0"
      "8\0\n\0"
      "1",
      25);
  expect_rows(damaged, "4 6=24|2!not_text|3 8=24|4!not_text", {.encoding = "utf-16le"});
}

TEST(FileAnswers, MayBeListsOrChats) {
  const std::string chat = R"([{"role": "assistant", "content": "old"}, {"role": "assistant",)"
                           R"( "content": [{"text": "4*"}, {"text": "6"}]}, {"role": "user"}])";
  const std::pair<std::string, std::string> answers[] = {
      {R"(["a", null, "b"])", "4 6=24#0:a|4 6=24#1:|4 6=24#2:b"},
      {chat, "4 6=24:4*6"},
      {"[" + chat + "," + chat + "]", "4 6=24#0:4*6|4 6=24#1:4*6"},
      {R"([{"role": "user", "content": "4*6"}])", "4 6=24:"},
      {"[]", "4 6=24:"}};
  for (const auto& [answer, rows] : answers) {
    const std::string row = R"({"nums": [4, 6], "responses": )" + answer + "}";
    expect_rows(row, rows, {.answers = true});
    expect_rows(row, "4 6=24");
    expect_rows(row, "4 6=24:given", {.answers = true, .answer = "given"});
  }
  expect_rows("Name,4 6,Q2: 3 8 = 11,Class\nAnn,4*6,,5b\n", "4 6=24:4*6<Ann><5b>|3 8=11:<Ann><5b>",
              {.wide = true});
}

TEST(FileAnswers, MayStandUnderQuestionsInWords) {
  const ReadOptions wide{.wide = true};
  const auto form = [](const std::string& heading) { return "Name,\"" + heading + "\"\nAl,x\n"; };
  for (const char* heading :
       {"Make 10 with 1, 2, 3 and 4", "Q2. 1 2 3 4 = 10", "Make 10: 1 2 3 4",
        "Question 7: Use A, 2, 3, 4 to get 10.", "3) Can you make 10 from (1, 2, 3, 4)?",
        "第2题：用1、2、3、4算10点", "2、用1、2、3、4算出10", "Q1 1 2 3 4 = 10", "#4 1 2 3 4 = 10",
        "Question 4 - 1 2 3 4 = 10", "Puzzle 3 (1 2 3 4) = 10", "1, 2, 3, 4 = 10 (3 marks)"}) {
    expect_rows(form(heading), "1 2 3 4=10:x<Al>", wide);
  }
  expect_rows(form("Q2. -1, 1/2, 1.5 and K"), "-1 1/2 3/2 13=24:x<Al>", wide);
  for (const char* heading : {"Make 10 or 11 with 1 2 3 4", "Turn 1 2 3 4 into 10", "Answer 1",
                              "1 2 3 4 (10)", "Q1. 1 2 3 4 [10]"}) {
    expect_said(form(heading), "REFUSED", "no header is a puzzle", wide);
  }
  expect_said("Turn 1 2 3 into 6,4 6\nx,y\n", "4 6=24:y<x> (", "is not marked", wide);
  expect_rows("Q1. 1 2 3,Q1. 1 2 3 [Score],Points - Q1. 1 2 3\nx,1,2\n", "1 2 3=24:x<1><2>", wide);
}

TEST(FileReading, NeverWaitsForTheRowAfterAClearOne) {
  for (const std::string start : {"1 2 3 4 5\n", "a,b,c,d\n3,3,8,8\n", "{\"nums\": [4, 6]}\n",
                                  "[4, 6]\n", "numbers\ttarget\n4 6\t10\n", "1 x 3\n"}) {
    int reads = 0;
    FileReader reader([&](char* buffer, std::size_t capacity) {
      ++reads;
      return reads == 1 ? start.copy(buffer, capacity) : 0;
    });
    EXPECT_EQ(reader.read_block(), 1U) << start;
    EXPECT_EQ(reads, 1) << start;
  }
}

TEST(FileReading, GivesTheSameRowsInEveryFormatAcrossBlocks) {
  std::mt19937 random(24);
  std::string rows;
  std::string lines;
  std::string table = "target,a,b,c\r\n";
  std::string objects;
  std::string document = "{\"rows\": [";
  for (int row = 0; row < 12'000; ++row) {
    const auto draw = [&] { return std::to_string(random() >> (random() % 32)); };
    const std::string cards[] = {draw(), draw(), draw()};
    const std::string target = draw();
    const auto joined = [&](const char* gap) { return cards[0] + gap + cards[1] + gap + cards[2]; };
    const std::string object = "{\"nums\": [" + joined(", ") + "], \"target\": " + target + "}";
    rows += (row == 0 ? "" : "|") + joined(" ") + "=" + target;
    lines += joined(" ") + " = " + target + "\r";
    table += '"' + target + "\"," + joined(",") + "\r\n";
    objects += object + "\n";
    document += (row == 0 ? "" : ",") + object;
  }
  for (const std::string& content : {lines, table, objects, document + "]}"}) {
    EXPECT_TRUE(read(content) == rows) << content.substr(0, 80);
    EXPECT_TRUE(read(content, {}, 1021) == rows) << content.substr(0, 80);
  }
}

}  // namespace
}  // namespace make24::files_test
