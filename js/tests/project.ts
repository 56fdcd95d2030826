// A user's project outside the checkout, in which js/test has installed the tarball.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const project = process.env.MAKE24_PROJECT!;

/** Returns the path of the file. */
export function addFile(name: string, text: string): string {
  const path = join(project, name);
  writeFileSync(path, text);
  return path;
}

const entry = pathToFileURL(addFile("entry.js", `export * from "make24";`));
export const make24 = (await import(entry.href)) as typeof import("../dist/index.js");
export const engine = await make24.load();
