// The page speaks in its own labels, and reads what people plainly mean.
import assert from "node:assert/strict";
import { test } from "node:test";
import { plainRequest } from "../src/engine/typed";
import { answer, onTable, play } from "./player";
import { visit } from "./visit";

test("refusals name the page's own controls, in both languages", async (t) => {
  const tab = await visit(t, "");
  const refusals = {
    "#play?deck=5,7&cards=2": "No puzzle suits these choices.Change “Target” to",
    "#worksheet?seed=1&deck=-3..-1&cards=3&target=-6&no-negatives":
      "Turn off “No step gives a value below zero”",
    "#solve?numbers=1+2+3&no-brackets&left-to-right":
      "“Only what can be written with no brackets” does not go with “Work from left to right",
    "#solve?numbers=1+2+3&flat": "needs “Work from left to right",
    "#play?rules=countdown&cards=2&large=3": "Large tiles: a hand of 2 cards holds at most 2.",
    "#play?deck=9-1": "Deck: “9-1” runs backward",
    "#play?deck=1+1/2,2,3,4,6,8": "Deck: “1 1/2” is not a number",
    "#play?deck=1": "1 card is too few",
    "#play?targets=十": "Target: “十” is not one whole number or a range",
    "#worksheet?target=10,20": "Target: “10,20” is not one whole number or a range",
    "#worksheet?kind=targets&targets=1-10,20": "“1-10,20” is not one whole number or a range",
  };
  for (const [link, refusal] of Object.entries(refusals)) {
    await tab.open(link);
    await tab.sees("[id$=-notice]", refusal);
    await tab.tap("#language");
    assert.match(await tab.text("[id$=-notice]"), /^[^a-z]+$/);
    await tab.tap("#language");
  }
});

test("a wrong answer is told in the player's own numbers", async (t) => {
  const tab = await visit(t, "#play?numbers=3+3+8+8");
  await answer(tab, "8/(3-2.67)");
  await tab.sees("#feedback", /^2\.67 is not among the numbers/);
  await answer(tab, "I think that the answer is 3*8, or so");
  assert.doesNotMatch(await tab.text("#feedback"), /--|reply/);
  await tab.open("#solve?numbers=3+3+8+8&target=2.67");
  await tab.sees("#verdict", "No, 2.67 cannot be made");
});

test("24 with a card left says that every card must be used", async (t) => {
  const tab = await visit(t, "#play?numbers=3+8+1");
  await answer(tab, "3*8");
  await tab.sees("#feedback", "Every card must be used");
  await play(tab, "0*1");
  await tab.sees("#prompt", "You have made 24, but every card must be used");
});

test("ranges, hands and links are read as people write them", async (t) => {
  const tab = await visit(t, "#play?deck=1-3&targets=7–8");
  assert.match(`${(await onTable(tab)).join("")} ${await tab.text("#goal")}`, /^[1-3]{4} [78]$/);
  await tab.open("#solve?numbers=AJQK");
  assert.deepEqual(await tab.texts("#hand .face"), ["1", "11", "12", "13"]);
  const link = await tab.hash();
  for (const sentence of [`${link}。`, `${link}，快来玩`, "#solve?numbers=AJQK。"]) {
    await tab.open(sentence);
    assert.equal(await tab.hash(), link);
  }
});

test("text is rewritten for the engine only where its meaning is plain", () => {
  const decks = {
    "1-10": "1..10",
    "1 to 10": "1..10",
    "1到10": "1..10",
    "-9--1": "-9..-1",
    "±9": "-9..9",
    "1/2, 1-6": "1/2, 1..6",
    "1、2；3": "1,2,3",
    "1 2 -5": "1,2,-5",
    "-9..9,-1/2": "-9..9,-1/2",
    krypto: "krypto",
  };
  for (const [deck, plain] of Object.entries(decks)) {
    assert.deepEqual(plainRequest("deal", { deck }), { deck: plain });
  }
  const hands = {
    "10jqk": "10 j q k",
    "A2 34": "A 2 34",
    "3388": "3388",
    "3，8。": "3，8",
    "AS KH": "AS KH",
  };
  for (const [numbers, plain] of Object.entries(hands)) {
    assert.deepEqual(plainRequest("solve", { numbers }), { numbers: plain });
  }
});
