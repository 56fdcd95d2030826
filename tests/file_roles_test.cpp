// Which field of a file holds the cards, the target and the answer, and when that is in doubt.

#include "file_rows.hpp"

namespace make24::files_test {
namespace {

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
      {csv, "name,question,numbers,target\n#2 Bo,4 6,1 2 3 4,10\n"},
      {csv, "第,numbers,target\nx,1 2 3 4,10\n"},
      {csv, "target,d,c,b,a\n10,4,3,2,1\n"},
      {csv, "nums,numbers,target\n\"[1,2,3,4]\",1 2 3 4,10\n"},
      {csv, "3 3 8 8 [Score],numbers,target\n1,1 2 3 4,10\n"},
      {csv, "Numbers,numbers,target\n1 2 3 4,1 2 3 4,10\n"},
      {csv, "# Make 10\n,1,2,3,4\n1,1,2,3,4\n"},
      {csv, "Numbers (make 10),Note; if any\n1 2 3 4,x\n"},
      {csv, "question,by\n\"Make 10 with 1, 2, 3 and 4\",Al\n"},
      {markdown, "# Make 10\n| Numbers |\n|---|\n| 1 2 3 4 |\n"},
      {json, R"({"columns": ["nums", "goal"], "index": [0], "data": [[[1, 2, 3, 4], 10]]})"},
      {jsonl, R"({"nums": [1, 2, 3, 4], "target": 10, "truth": {"numbers": [4, 6], "target": 7}})"},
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
  expect_rows("1 2 3 4\t10\n", "1 2 3 4=10", {.target_last = true});
  expect_rows("1: 4 6\n2: 3 8\n4: 2 12\n", "4 6=24|3 8=24|2 12=24");
}

TEST(FileRoles, FollowThePlainestName) {
  expect_rows("numbers,a,b\n\"4,6\",1,2\n", "4 6=24", {.target = 24});
  expect_rows(R"({"numbers": "4,6", "log": []})", "4 6=24");
  expect_rows("numbers,solutions,response\n4 6,1,4*6\n", "4 6=24:4*6", {.answers = true});
  expect_said("Make the target\n1 2 3 4 5 6\n", "1 2 3 4 5 6=24 (", "skipped the title");
}

TEST(FileRoles, DoNotDependOnABadFirstRow) {
  EXPECT_EQ(read("numbers,n1,n2\n1 x 3,2,4\n4 6,1,1\n3 8,1,1\n", {.target = 24}),
            "2!not_a_number|4 6=24|3 8=24");
  expect_rows("numbers,goal\n4 6,1O\n4 6,10\n", "2!not_a_number|4 6=10");
  EXPECT_EQ(read("numbers,goal\n4 6,\n3 8,win\n"), "4 6=24|3 8=24");
  expect_rows("{\"model\": \"x\"}\n{\"nums\": [4, 6]}\n", "1!unclear_columns|4 6=24");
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

TEST(FileDoubt, StopsOnceAndNamesTheWayOut) {
  const std::pair<std::string, const char*> files[] = {
      {"p,r,t,v,x\n1,2,3,4,5\n", "'v' and 'x'. Say where the cards are with --numbers-field"},
      {"red,green,blue,score\n1,2,3,4\n", "--numbers-field"},
      {"q,t1,t2,t3\n4 6,1,2,3\n", "--numbers-field"},
      {"Ann,3,3,8,8,24\n", "--numbers-field"},
      {"1 3 3 8 8\n2 1 2 3 4\n3 4 7 8 8\n", "--numbers-field 2..5"},
      {"numbers,target\n3388,1\n1234,2\n", "--digits"},
      {"id,numbers\n1,1,5,5,5\n2,3,3,8,8\n", "put quotes"},
      {R"({"numbers": {"0": [4, 6], "1": [3, 8]}})", R"(orient="records")"},
      {R"({"nums": {"7": [4, 6], "2": [3, 8]}, "points": {"7": 4, "2": 6}})", "orient"},
      {R"({"0": {"nums": [4, 6]}, "1": {"nums": [3, 8]}})", "orient"},
      {"0,1,2,3\n3,3,8,8\n", "may be a header"},
      {"0\t1\t2\t3\n3\t3\t8\t8\n", "may be a header"},
      {"红,绿,蓝,黄\n1,2,3,4\n", "--numbers-field"},
      {"l1,s1,s2,s3,target\n25,1,2,3,9\n", "'l1' may be a card"},
      {"a,b,c,extra,target\n1,2,3,4,9\n", "'extra' may be a card"},
      {"numbers,cards\n4 6,3 8\n", "Choose with --numbers-field"},
      {"target (old),target,numbers\n3,10,4 6\n", "Choose with --target-field"},
      {R"({"dealt": [1, 4], "tools": []})", "'dealt' and 'tools'"},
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
  expect_said("4 6\n3 8\n", "REFUSED", "no answer", {.answers = true});
  expect_said("Name,3 3 8 8\nAnn,8*3\nBob,3*8\n", "REFUSED", "--wide", {.answers = true});
  expect_said("numbers,a\n4 6,1\n", "REFUSED", "'b' for --keep", {.keep = {"b"}});
  expect_said("0,1,2,3\n3,3,8,8\n", "REFUSED", "may be a header", {.format = csv});
  expect_said("4 6\n", "REFUSED", "unknown --encoding", {.encoding = "no such"});
  expect_rows("1 2 3 4 5\n2 3 4 5 6\n3 4 5 6 7\n", "1 2 3 4 5=24|2 3 4 5 6=24|3 4 5 6 7=24",
              {.target = 24});
}

TEST(FileTargets, AreNotAssumedBesideOtherWholeNumbers) {
  for (const char* content : {"a,b,c,d,t\n1,2,3,4,10\n",
                              "a,b,c,d,Total\n1,2,3,4,10\n",
                              "numbers,points\n4 6,1\n4 6,n/a\n4 6,24.0\n",
                              "numbers,result\n4 4,1\n4 4,2\n4 4,3\n",
                              "numbers,seed\n4 6,７\n",
                              "10,1 2 3 4\n16,1 5 5 5\n",
                              "1 2 3 4\t3\t1*2*3*4\n",
                              "10: 1 2 3 4\n",
                              "[[[1, 2, 3, 4], 10]]",
                              R"({"nums": [4, 6], "meta": {"target": 10}})",
                              R"({"nums": [4, 6], "answer": "10"})",
                              "3,3,8,8,24\n",
                              "1 2 3 4 10\n1 1 5 8 10\n2 2 3 3 10\n",
                              "3 3 8 8     7\n",
                              "25,50,75,100,3,6,952\n",
                              "952 25 50 75 100 3 6\n",
                              "3,3,8,8,1\n1,1,1,1,0\n4,7,8,8,1\n",
                              R"({"result": 10, "rows": [[4, 6]]})",
                              R"({"rows": [[4, 6]], "game": {"result": 10}})",
                              R"({"nums": [[4, 6]], "result": [10]})",
                              R"({"title": "Make 10", "rows": [[4, 6]]})"}) {
    expect_said(content, "REFUSED", "--target");
    EXPECT_EQ(read(content, {.target = 24}).find("REFUSED"), std::string::npos) << content;
  }
  // That the line is alone shows only at the end of the input.
  expect_said("1 2 3 4 10\n", "1 2 3 4 10=24REFUSED", "--target-last");
  expect_rows("Rank,numbers,student_id,ok,rate\n5,4 6,7,1,0.5\n", "4 6=24");
  expect_rows(R"({"count": 2, "target": 24, "rows": [[4, 6], [3, 8]]})", "4 6=24|3 8=24");
  expect_rows(R"({"seed": 7, "rows": ["4 6 = 10"]})", "4 6=10");
  expect_rows("0 1 2 3\n[0, 1, 2, 3]\n", "0 1 2 3=24|0 1 2 3=24");
  expect_rows("1 5 5 5 (3)\n1 5 5 5 (-3)\n", "1!unclear_target|1 5 5 5 -3=24");
  expect_rows("3 3 8 8     2/30\n", "3 3 8 8=24");
  expect_rows("1 2 3 4 5\n2 7 9 11 13\n10 11 12 13  4\n",
              "1 2 3 4 5=24|2 7 9 11 13=24|10 11 12 13 4=24");
  expect_rows("Q,numbers\n7,4 6\n8,3 8\n", "4 6=24|3 8=24");
  expect_rows("numbers,level\n4 6 = 10,3\n", "4 6=10");
  EXPECT_EQ(read("numbers,time\n4 6,4.5\n3 8,5\n2 12,0.25\n"), "4 6=24|3 8=24|2 12=24");
  expect_rows("Target,4 6\n10,4+6\n", "4 6=10:4+6<10>", {.wide = true});
  expect_rows("{\"nums\": [4, 6], \"target\": 10}\n{\"numbers\": [3, 8]}\n",
              "4 6=10|2!blank_target");
}

TEST(FileTargets, AreNotAssumedInALateRowEither) {
  std::string table = "numbers,result\n";
  std::string objects;
  for (int row = 0; row < 300; ++row) {
    table += "4 6,1\n";
    objects += "{\"nums\": [4, 6]}\n";
  }
  EXPECT_TRUE(read(table + "4 6,10\n").ends_with("=24|302!unclear_target"));
  EXPECT_TRUE(
      read(objects + R"({"nums": [4, 6], "result": 10})").ends_with("=24|301!unclear_columns"));
  const std::string late = objects + R"({"nums": [4, 6], "by": "Al"})";
  EXPECT_TRUE(read(late, {.keep_all = true}).ends_with("|301!late_field"));
  EXPECT_NE(read(late, {.keep = {"by"}, .keep_all = true}).find("<[4,6]><Al>"), std::string::npos);
}

TEST(FileDoubt, StopsASlowPipeToo) {
  const ReadOptions answers{.answers = true};
  const std::pair<const char*, ReadOptions> files[] = {
      {"1 2 3 4 10\n1 1 5 8 10\n", {}},
      {"1 2 3 4 5 10\n1 1 5 8 2 10\n", {}},
      {"numbers,time\n4 6,4.5\n3 8,10\n2 12,11\n", {}},
      {"numbers,level\n4 6 = 10,3\n3 8,11\n", {}},
      {"numbers,task\n4 6,\n3 8,Make 11\n", {}},
      {"numbers,answer,wrote\n4 6,4*6,\n3 8,3*8,3+8\n", answers}};
  for (const auto& [content, options] : files) {
    const std::string refusal = read(content, options);
    EXPECT_TRUE(refusal.starts_with("REFUSED")) << content;
    EXPECT_TRUE(read(content, options, 1).ends_with(refusal)) << content;
  }
  const std::string mixed = R"({"nums": [4, 6], "target": 24}
{"nums": [4, 6], "target": 10}
{"nums": [3, 8]}
)";
  EXPECT_TRUE(read(mixed, {}, 1).ends_with("--target"));
  const std::string misled =
      read("numbers,n1,n2\n1 x 3,2,4\n4 6,1,1\n3 8,1,1\n", {.target = 24}, 1);
  EXPECT_NE(misled.find("REFUSED"), std::string::npos);
}

TEST(FileTargets, MayStandInAHeading) {
  for (const FileFormat format : {text, markdown}) {
    const ReadOptions options{.format = format};
    expect_rows("# Make 10\n- 4 6\n## Hard\n- 2 5\n- 2 5 = 7\n# 算24点\n- 3 8\n# More\n- 4 6\n",
                "4 6=10|2 5=10|2 5=7|3 8=24|4 6=24", options);
    expect_rows("4 6\nMake 12 with these:\n2 6\n", "4 6=24|2 6=12", options);
    expect_rows("# Make 10\n4 6\n# More\n2 5\n", "4 6=10|4!unclear_target", options);
    expect_rows("# Make 3 teams\n4 6\n", "2!unclear_target", options);
    expect_rows("# Make ten\n4 6\n", "2!unclear_target", options);
    expect_rows("# Make twenty-four. You get 2 minutes.\n4 6\n", "4 6=24", options);
    expect_rows("# Week 3\n# 1 2 3 4 = 10\n4 6\n", "4 6=24", options);
  }
  expect_rows("For example, 1 2 3 4 makes 10 by adding.\n\n- 4 6\n", "4 6=24",
              {.format = markdown});
  expect_rows("# Make 10\n4 6\n", "4 6=36", {.target = 36});
}

TEST(FileTargets, AreNotTakenFromProse) {
  const ReadOptions options{.format = markdown};
  for (const std::string prose :
       {"In this game an ace equals 1.", "Every right answer gets 2.", "A算1，J算11。",
        "## 口算 20 题", "# 目标：10分钟内完成", "Jack equals 11, queen equals 12.", "# 4*6 = 24",
        "# seed = 42", "# Make 24\n\nHint: first make 12."}) {
    expect_rows(prose + "\n\n- 4 6\n", "4 6=24", options);
  }
  expect_rows("Use the cards to make 10.\n\n- 4 6\n", "4 6=10", options);
  expect_rows("Today we make 10.\n\n- 4 6\n", "3!unclear_target", options);
  expect_rows("Numbers,Your answer (must equal 10)\n4 6,4+6\n", "4 6=10");
  expect_rows("# Make seven\n- 4 6\n", "2!unclear_target", options);
  expect_rows("Target: 10\n4 6\nTarget: 12\n2 6\n", "4 6=10|2 6=12");
  expect_rows("4 6\nTarget: 10\n2 6\nTarget: 12\n", "4 6=24|3!unclear_target");
  expect_rows("numbers,Did you get 5?\n4 6,\n", "4 6=24");
}

TEST(FileTargets, AreNotAssumedWhereAnotherFieldMayHoldOne) {
  for (const char* content :
       {"Cards,Task\n1 2 3 4,Make 10\n", "Numbers;Ziel\n1 2 3 4;10,00\n", "numbers,valid\n4 6,10\n",
        R"({"prompt": "Find an equation that equals 10.", "nums": [1, 2, 3, 4]})",
        "1 2 3 4 10\n2 3 3 8 10\n"}) {
    expect_said(content, "REFUSED", "--target");
  }
  expect_rows("Numbers,Target No.,userId,Row No.\n4 6,10,7,7\n", "4 6=10");
  expect_rows("Numbers,userId,Row No.,USER_ID,Task\n4 6,7,7,7,Make 24\n", "4 6=24");
  EXPECT_EQ(read(R"({"nums": [4, 6], "target": 24}
{"nums": [4, 6], "target": 10}
{"nums": [3, 8]})"),
            "4 6=24|4 6=10|3!blank_target");
}

TEST(FileQuestions, AreReadFromAField) {
  const auto row = [](const std::string& value) {
    return read("{\"q\": " + value + "}", {.numbers_field = "q"});
  };
  EXPECT_EQ(
      row(R"("Using the numbers [44, 19, 35], create an equation that equals 98. For example <answer> (1 + 2) / 3 </answer>.")"),
      "44 19 35=98");
  EXPECT_EQ(
      row(R"([{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Reach 7 with 1, 2 and 4"}])"),
      "1 2 4=7");
  EXPECT_EQ(row(R"("Obtain 24. Input: 4 4 6 8\nAnswer: (4 + 8) * (6 - 4) = 24\nInput: 1 2 3 4")"),
            "1 2 3 4=24");
  EXPECT_EQ(row(R"("Your cards are 3, 3, 8 and 8.")"), "3 3 8 8=24");
  EXPECT_EQ(row(R"("From the cards 1, 2, 3 and 4 build 10.")"), "1!unclear_target");
  EXPECT_EQ(row(R"("Make 10 with 1, 2, 3, 4, or else make 11.")"), "1!unclear_target");
  EXPECT_EQ(row(R"("Make 7 with 1, 2, 4. For example, 1, 2, 3 make 6.")"), "1 2 4=7");
  EXPECT_EQ(row(R"("Make ten with 1, 2, 3 and 4")"), "1!unclear_target");
  EXPECT_EQ(row(R"x("Make 7 with 1, 2, 4 (e.g. 1, 2, 3 gives 6)")x"), "1 2 4=7");
  EXPECT_EQ(row(R"("Use 1, 2, 4 and signs, for example + or -, to make 7.")"), "1 2 4=7");
  for (const std::string hand :
       {"1, 2, 3 und 4", "Ace, 2, 3, 4", "3, 3, 8 and a 8", "1; 2, 3, 4"}) {
    EXPECT_TRUE(row("\"Make 10 with " + hand + '"').starts_with("1!")) << hand;
  }
  for (const std::string legend :
       {"J, Q, K count as 11, 12, 13.", "A, J, Q and K are 1, 11, 12 and 13.",
        "Jack, Queen, King = 11, 12, 13", "Letters count as 1, 11, 12, 13.", "No J, Q, K here.",
        "J、Q、K分别代表11、12、13"}) {
    EXPECT_EQ(row("\"Make 10 with 1, 2, 3, Q. " + legend + '"'), "1 2 3 12=10") << legend;
  }
  EXPECT_EQ(row(R"("Make 36 with 11, 12, 13")"), "11 12 13=36");
  EXPECT_EQ(row(R"("Input: 4 4 6 8\nMake 24. Input: 1 11 12 13")"), "1 11 12 13=24");
  EXPECT_NE(row(R"("Make 10 with .5, 2, 3, 4")"), "5 2 3 4=10");
  EXPECT_EQ(row(R"("King 2 3 4")"), "1!not_a_number");
}

TEST(FileAnswers, AreNeverChosenAmongTwo) {
  for (const char* header :
       {"answer,response", "solution,reply", "Answer,Pupil wrote", "answer,llm_output"}) {
    const std::string content = "numbers," + std::string(header) + "\n4 6,4*6,4+6\n";
    expect_said(content, "REFUSED", "--answer-field", {.answers = true});
    expect_rows(content, "4 6=24:4+6", {.answer_field = "3", .answers = true});
    expect_rows(content, "4 6=24");
  }
  for (const std::string reply :
       {R"("generation": "So it is <answer>4 + 6</answer>")", R"("wrote": "4 x 6")",
        R"("choices": [{"text": "It is (4)+6"}])"}) {
    const std::string row = R"({"nums": [4, 6], "solution": "4*6", )" + reply + "}";
    expect_said(row, "REFUSED", "--answer-field", {.answers = true});
  }
  expect_rows(R"({"nums": [4, 6], "answer": "4*6", "prompt": "As in 1 + 2."})", "4 6=24:4*6",
              {.answers = true});
  expect_said("Puzzle,Al,Bo\n4 6,4*6,4+6\n", "REFUSED", "one at a time",
              {.answer_field = "2..3", .answers = true});
  expect_rows("Day,Phone,Puzzle,Answer\n2026-03-02,(555) 123-4567,4 6,4*6\n", "4 6=24:4*6",
              {.answers = true});
  expect_rows("numbers,reply,extract\n4 6,It is 4*6.,4*6\n", "4 6=24:It is 4*6.",
              {.answers = true});
}

TEST(FileAnswers, MayStandBesideTheirQuestions) {
  const ReadOptions wide{.wide = true, .keep = {"Name"}};
  expect_rows(
      "Name,Question 1,Response 1,Right answer 1,Question 2,Response 2\nAl,Make 10 with 4 and "
      "6,-,4+6,3 8,3*8\nBo,3 8,8*3,3*8,-,-\n",
      "4 6=10:<Al>|3 8=24:3*8<Al>|3 8=24:8*3<Bo>|3!not_a_number", wide);
  expect_rows(
      "Name;Question 1;Response 1\nAl;Make 6 with 1, 2 and 3;1+2+3\nBo;Make 6 with 1, 2 and 3;6\n",
      "1 2 3=6:1+2+3<Al>|1 2 3=6:6<Bo>", wide);
  for (const std::string header : {"Name,Numbers,Answer", "Name,Frage 1,Antwort 1"}) {
    expect_said(header + "\nAl,4 6,4*6\nBo,4 6,6*4\n", "REFUSED", "no header is a puzzle", wide);
  }
}

TEST(FileDoubt, IsRaisedByRowsThatOnlyLookLikeHands) {
  expect_rows("4 6\n[[3, 3, 8, 8], [1, 2, 3, 4]]\n(1, 2, 3), (4, 5, 6)\n[25, 50] [1, 2, 3]\n",
              "4 6=24|2!several_hands|3!several_hands|25 50 1 2 3=24");
  expect_rows("name,n1,n2\nAnn,4,6\nTotal:,4,6\n合计,4,6\n",
              "4 6=24|3!row_of_totals|4!row_of_totals");
}

TEST(FileAnswers, MayBeListsOrChats) {
  const std::string chat = R"([{"role": "assistant", "content": "old"}, {"role": "assistant",)"
                           R"( "content": [{"text": "4*"}, {"text": "6"}]}, {"role": "user"}])";
  const std::pair<std::string, std::string> answers[] = {
      {R"(["a", null, "b"])", "4 6=24#0:a|4 6=24#1:|4 6=24#2:b"},
      {chat, "4 6=24:4*6"},
      {R"({"body": {"choices": [{"message": {"content": "4*6"}}]}})", "4 6=24:4*6"},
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
        "Question 4 - 1 2 3 4 = 10", "Puzzle 3 (1 2 3 4) = 10", "1, 2, 3, 4 = 10 (3 marks)",
        "Make 10: 1, 2, 3, 4 (2 points)"}) {
    expect_rows(form(heading), "1 2 3 4=10:x<Al>", wide);
  }
  expect_rows(form("Q2. -1, 1/2, 1.5 and K"), "-1 1/2 3/2 13=24:x<Al>", wide);
  for (const char* heading :
       {"Make 10 or 11 with 1 2 3 4", "Build 10 of 1 2 3 4", "Answer 1", "1 2 3 4 (10)",
        "Q1. 1 2 3 4 [10]", "Puzzle 3 3 8 8", "Q1. 3 3 8 x"}) {
    expect_said(form(heading), "REFUSED", "puzzle", wide);
  }
  for (const std::string heading : {"3-3-8-8", "Q1: 3/3/8/8", "A_2_3_4"}) {
    expect_said("4 6," + heading + "\nx,y\n", "REFUSED", "no clear puzzle", wide);
  }
  expect_rows("4 6,2026-03-02\nx,y\n", "4 6=24:x<y>", wide);
  expect_rows("4 6,4 6 [Punktzahl],Punkte – 4 6\nx,1,2\n", "4 6=24:x<1><2>", wide);
  expect_rows("Name,4 6\nAl,x\nTotal,1\n", "4 6=24:x<Al>|3!row_of_totals", wide);
  const std::string rated = "How hard was it (1 2 3)?,4 6\n2,y\n";
  expect_said(rated, "REFUSED", "--answer-field", wide);
  expect_rows(rated, "4 6=24:y<2>", {.answer_field = "2", .wide = true});
  expect_rows("Q1. 1 2 3,Q1. 1 2 3 [Score],Points - Q1. 1 2 3\nx,1,2\n", "1 2 3=24:x<1><2>", wide);
}

TEST(FileAnswers, OfTwoModelsInOneRowAreNotChosenInSilence) {
  const std::string row = R"({"one": {"numbers": [4, 6], "response": "4*6"},)"
                          R"( "two": {"numbers": [4, 6], "response": "4+6"}})"
                          "\n";
  expect_said(row, "REFUSED", "--answer-field", {.answers = true});
  expect_rows(row, "4 6=24:4+6", {.answer_field = "two.response", .answers = true});
}

}  // namespace
}  // namespace make24::files_test
