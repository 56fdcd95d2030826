import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./visit";

for (const [locale, size] of [
  ["en-GB", "21 x 30 cm"],
  ["en-US", "22 x 28 cm"],
]) {
  test(`a worksheet prints on ${size}, with the key on its own page`, async (t) => {
    const tab = await visit(t, "#worksheet?count=30&seed=7", { locale });
    const printed = await tab.printOut();
    assert.equal(printed.size, size);
    assert.deepEqual(
      printed.pages.map((page) => [
        page.match(/= *24/g)?.length,
        /Answer key/.test(page),
        /Code/.test(page),
      ]),
      [
        [20, false, true],
        [10, false, true],
        [30, true, true],
      ],
    );
    assert.doesNotMatch(printed.pages.join(), /Shuffle|Worksheet/);
  });
}

test("tall fractions stay on their page, and long answers in their column", async (t) => {
  const tab = await visit(t, "#worksheet?seed=3&count=6&cards=6&deck=100..999&target=500");
  const overruns = await tab.evaluate(() =>
    [...document.querySelectorAll(".key li")].map((item) => item.scrollWidth > item.clientWidth),
  );
  assert.deepEqual(overruns, Array(6).fill(false));
  await tab.open("#worksheet?seed=3&deck=1..9,1/2,1/3,1/4,2/3,3/4,3/2&paper=letter");
  assert.equal((await tab.printOut()).pages.length, 2);
});
