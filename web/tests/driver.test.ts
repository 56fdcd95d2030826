// The other tests would pass in vain if a browser's driver did not do these.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./visit";

const faults = {
  "an error on the console": `console.error("oops")`,
  "an error that nothing catches": `throw new Error("oops")`,
  "a request": `fetch("missing").catch(() => {})`,
};
for (const [fault, script] of Object.entries(faults)) {
  test(`a visit fails on ${fault}`, async () => {
    const endings: (() => unknown)[] = [];
    const inner = { after: (ending: () => unknown) => endings.push(ending) };
    const before = `addEventListener("DOMContentLoaded", () => { ${script} });`;
    await visit(inner, "#solve?numbers=4+6", { before, origin: "server" });
    await assert.rejects(Promise.all(endings.map((end) => end())), assert.AssertionError);
  });
}

test("a window has the size that was asked for, and a held key repeats", async (t) => {
  const before = `window.repeats = []; onkeydown = (event) => void repeats.push(event.repeat);`;
  const tab = await visit(t, "", { width: 360, height: 640, before });
  await tab.hold("x", 3);
  assert.deepEqual(await tab.evaluate("[innerWidth, innerHeight]"), [360, 640]);
  assert.deepEqual(await tab.evaluate("repeats"), [false, true, true]);
});
