// The examples of the installed README, run as a user would run them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { launch } from "../../web/tests/browser";
import { addFile, project } from "./project";

const installed = (name: string) =>
  readFileSync(join(project, "node_modules/make24", name), "utf8");
const readme = installed("README.md");

function examples(language: string): string {
  const blocks = [...readme.matchAll(new RegExp("```" + language + "\n(.*?)```", "gs"))];
  assert.ok(blocks.length > 0);
  return blocks.map(([, code]) => code).join("");
}

function run(command: string, ...words: string[]): string {
  const { status, stdout, stderr } = spawnSync(command, words, { cwd: project, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

test("each example gives the result that it shows", () => {
  const checks = examples("js").replace(/^(.*); \/\/ => (.*)$/gm, "expect($1, $2);");
  const script = `import assert from "node:assert/strict";
    const expect = (result, shown) => { assert.deepEqual(result, shown); console.log("ok"); };
    ${checks}`;
  const passed = run("node", addFile("examples.js", script));
  assert.equal(passed, "ok\n".repeat(readme.split("// =>").length - 1));
});

test("the types accept the examples, and refuse mistakes", () => {
  const mistakes = [
    `engine.solve([3, 3, 8, 8], { fraction: false });`,
    `engine.deal(1, { level: "harder" });`,
    `engine.solve([3, 3, 8, 8]).expression.length;`,
    `engine.check("4 * 6", [4, 6]).verdict === "right";`,
  ];
  const refused = mistakes.map((line) => `// @ts-expect-error\n${line}\n`).join("");
  const file = addFile("typed.ts", examples("js") + refused);
  run("tsc", "--noEmit", "--strict", "--module", "nodenext", "--lib", "es2022", file);
});

test("the reference names every option of the types", () => {
  const options = [...installed("dist/options.d.ts").matchAll(/\*\/\s+(\w+)\?:/g)];
  assert.ok(options.length > 40);
  for (const [, name] of options) assert.ok(readme.includes(`\`${name}\``), name);
});

test("the package has the project's version and licence, and brings no other package", () => {
  const { version } = JSON.parse(installed("package.json")) as { version: string };
  assert.equal(run(process.env.MAKE24!, "--version").trim().split(" ").at(-1), version);
  assert.ok(readme.includes(`make24-${version}.tgz`));
  assert.match(installed("LICENSE"), /^MIT License/);
  assert.equal(run("ls", "node_modules"), "make24\n");
});

/** Serves the project's folder, and returns its address. */
async function serve(t: TestContext): Promise<string> {
  const server = createServer(({ url = "" }, response) => {
    response.setHeader("Content-Type", url.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(url === "/favicon.ico" ? "" : readFileSync(join(project, url)));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

test("the page works in a browser, as it stands and through a bundler", async (t) => {
  const page = examples("html");
  const script = /<script type="module">(.*)<\/script>/s.exec(page)![1]!;
  addFile("plain.html", page);
  addFile("app.js", script.replace(/"\S*index\.js"/, `"make24"`));
  run("esbuild", "app.js", "--bundle", "--format=esm", "--outfile=bundle.js");
  addFile("bundled.html", `<output></output><script type="module" src="bundle.js"></script>`);

  const address = await serve(t);
  const browser = await launch();
  t.after(() => browser.close());
  const faults: string[] = [];
  const profile = await browser.newProfile({
    script: "",
    onError: (message) => faults.push(message),
    onRequest: (url) => url.startsWith(address) || faults.push(`requested ${url}`),
  });
  const window = await profile.openWindow();
  for (const name of ["plain.html", "bundled.html"]) {
    await window.goto(address + name);
    const shown = await window.evaluate(`new Promise((resolve) => {
      const output = document.querySelector("output");
      setInterval(() => output.textContent && resolve(output.textContent), 10);
      setTimeout(resolve, 30000, "nothing");
    })`);
    assert.deepEqual([shown, faults], ["8 / (3 - 8 / 3)", []], name);
  }
});
