// Prints to PDF, and compares what comes out with the preview.
import assert from "node:assert/strict";
import { test } from "node:test";
import { browserName } from "./browser";
import type { Paper } from "./driver";
import type { Printout } from "./pdf";
import type { Tab } from "./tab";
import { phone, visit } from "./visit";

const sizes = { a4: "21 x 30 cm", letter: "22 x 28 cm" };
/** As a share of the paper. A printer's margins move a word by less. */
const leeway = 0.05;

/** A PDF keeps no order of reading, and signs such as a root's are drawn, not written. */
const lettersOf = (text: string) =>
  text
    .normalize("NFKC")
    .match(/[a-z\d]/gi)
    ?.sort()
    .join("");

/** Each page's text, where its code is, and whatever runs out of its place. */
function preview(tab: Tab) {
  return tab.evaluate(() =>
    [...document.querySelectorAll(".page")].map((page) => {
      const paper = page.getBoundingClientRect();
      const code = page.querySelector(".code")!.getClientRects()[0]!;
      const items = [...page.querySelectorAll("li")];
      const footerTop = page.querySelector("footer")!.getBoundingClientRect().top;
      const overruns = items.filter(
        (item) =>
          item.scrollWidth > item.clientWidth || item.getBoundingClientRect().bottom > footerTop,
      );
      return {
        text: page.textContent + items.map((item) => item.dataset.number).join(""),
        codeY: (code.y + code.height / 2 - paper.y) / paper.height,
        overruns: overruns.map((item) => item.textContent),
      };
    }),
  );
}

async function assertPrintsAsPreviewed(tab: Tab, printer: Paper): Promise<Printout> {
  const shown = await preview(tab);
  const printed = await tab.printOut(printer);
  assert.deepEqual(
    printed.pages.map(lettersOf),
    shown.map(({ text }) => lettersOf(text)),
  );
  for (const [index, { codeY, overruns }] of shown.entries()) {
    assert.deepEqual(overruns, []);
    const words = printed.words[index]!;
    const { y } = words.find(({ text }) => text === "Code")!;
    assert.ok(Math.abs(y - codeY) < leeway, `the footer is at ${y}, not ${codeY}`);
    const atTheEdge = words.filter(({ x, y }) => Math.min(x, y, 1 - x, 1 - y) < 0.03);
    assert.deepEqual(atTheEdge, []);
  }
  return printed;
}

const sheets: Record<string, [fields: string, pages: number]> = {
  "puzzles and their key": ["count=30", 3],
  "cards to cut": ["kind=cards&count=24&no-negatives", 3],
  "tall fractions": ["deck=1..9,1/2,1/3,1/4,2/3,3/4,3/2", 2],
  "long answers": ["count=6&cards=6&deck=100..999&target=500", 2],
  "a key with many targets left out": ["kind=targets&numbers=2+3&targets=0..1000", 4],
};

for (const paper of ["a4", "letter"] as const) {
  test(`on ${paper} paper, the print is the preview`, async (t) => {
    const tab = await visit(t, "");
    for (const [name, [fields, pages]] of Object.entries(sheets)) {
      await t.test(name, async () => {
        await tab.open(`#worksheet?seed=3&${fields}&paper=${paper}`);
        const printed = await assertPrintsAsPreviewed(tab, paper);
        assert.deepEqual([printed.size, printed.pages.length], [sizes[paper], pages]);
      });
    }
  });
}

for (const [locale, paper, printer] of [
  ["en-GB", "a4", "letter"],
  ["en-US", "letter", "a4"],
] as const) {
  test(`a phone's sheet in ${locale} is ${paper}, and fits a printer of ${printer}`, async (t) => {
    const tab = await visit(t, "#worksheet?count=30&seed=7", { ...phone, locale });
    const { size, pages } = await assertPrintsAsPreviewed(tab, printer);
    // WebKit takes the printer's paper, whatever a page asks for.
    assert.equal(size, sizes[browserName === "webkit" ? printer : paper]);
    assert.equal(await tab.count(`.paper.${paper}`), 3);
    assert.deepEqual(
      pages.map((page) => [page.match(/= *24/g)?.length, page.includes("Answer key")]),
      [
        [20, false],
        [10, false],
        [30, true],
      ],
    );
  });
}

test("neither a note nor a dialog is printed", async (t) => {
  const tab = await visit(t, "#worksheet?count=5&target=10&difficulty=easy&seed=3");
  await tab.sees("#sheet-notes", "have been revised");
  await tab.tap("#sheet-actions [data-text=enterCode]");
  assert.equal((await assertPrintsAsPreviewed(tab, "a4")).pages.length, 2);
});

test("the key names every target that is left out, however many and long", async (t) => {
  const targets = Array.from({ length: 1000 }, (_, index) => String(1e12 + 1 + index));
  const link = `#worksheet?seed=1&kind=targets&numbers=${1e6}+${1e6}&paper=letter`;
  const tab = await visit(t, `${link}&targets=${1e12}..${targets.at(-1)}`);
  const { pages } = await assertPrintsAsPreviewed(tab, "letter");
  assert.deepEqual(
    pages
      .slice(2)
      .join()
      .match(/\d{13}/g),
    targets,
  );
});
