// Puts the styles, the font, the script, the worker and the engine into one file, dist/index.html.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { connect } from "../js/dist/binding.js";

function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: ["chrome111", "firefox121", "safari16.4"],
    loader: { ".woff2": "dataurl" },
    define,
  });
  return outputFiles[0].text;
}

const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const style = bundle("src/styles/index.css");
const script = bundle("src/main.ts", {
  WORKER_SOURCE: JSON.stringify(bundle("src/engine/worker.ts")),
  ABOUT: JSON.stringify((await connect("page")).answer("about", {}).result),
});
// The browser itself then refuses any request to the network, and any other script.
const policy =
  `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval'; style-src ${hash(style)}; ` +
  "worker-src blob:; font-src data:; img-src data:; base-uri 'none'; form-action 'none'";
const licences = ["../LICENSE", "node_modules/@fontsource-variable/outfit/LICENSE"]
  .map((path) => readFileSync(path, "utf8").replace(/-{2,}/g, ""))
  .join("\n");

const parts = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  style: `<style>${style}</style>`,
  script: `<script>${script}</script>`,
  licences: `<!-- The licences of make24 and of the font Outfit:\n\n${licences}-->`,
};
const page = readFileSync("src/index.html", "utf8").replace(
  /<!-- bundle: (\w+) -->/g,
  (_, name) => parts[name],
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", page);
console.error(`web/dist/index.html: ${Math.ceil(gzipSync(page).length / 1000)} kB gzipped`);
