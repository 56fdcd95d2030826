// Where the page is opened from: its file, or a static host on this machine.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { TestContext } from "node:test";

export type Origin = "disk" | "server";

export const pageFile = new URL("../dist/index.html", import.meta.url);
export const defaultOrigin = (process.env.MAKE24_ORIGIN ?? "disk") as Origin;

/** The page's address, for as long as the test runs. */
export async function addressOn(origin: Origin, test: Pick<TestContext, "after">): Promise<string> {
  if (origin === "disk") return pageFile.href;
  const server = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html").end(readFileSync(pageFile));
  }).listen(0, "127.0.0.1");
  server.unref(); // A visit that fails must not keep the tests from ending.
  await once(server, "listening");
  test.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/24/`;
}
