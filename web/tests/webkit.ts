// Drives WebKitGTK by WebDriver, on an X display of its own.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { Browser, Driver, Key, Profile, Setup } from "./driver";

type Send = <T>(path: string, body?: object) => Promise<T>;

const binary = fileURLToPath(new URL("webkit_browser.py", import.meta.url));

/** WebDriver's characters for the keys that type none. */
const keyCodes: Partial<Record<Key, string>> = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Escape: "\uE00C",
  Space: " ",
  PageUp: "\uE00E",
  PageDown: "\uE00F",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  Delete: "\uE017",
};
const codeOf = (key: Key) => keyCodes[key] ?? key.replace("Digit", "");
const down = (value: string) => ({ type: "keyDown", value });
const up = (value: string) => ({ type: "keyUp", value });

/** A browser under automation keeps its console to itself. */
const reportErrors = `{
  const report = (...parts) => webkit.messageHandlers.error.postMessage(parts.join(" "));
  console.error = report;
  addEventListener("error", (event) => report(event.message));
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("securitypolicyviolation", (event) => report("refused", event.blockedURI));
}`;

function drive(send: Send): Driver {
  const act = (type: string, actions: object[], id = type) =>
    send("actions", { actions: [{ id, type, actions }] });
  const held = new Set<Key>();
  async function evaluate(expression: string): Promise<unknown> {
    // As JSON, since WebDriver would turn undefined into null and nodes into handles.
    const script = `return Promise.resolve((${expression})).then(JSON.stringify)`;
    const json = await send<string | null>("execute/sync", { script, args: [] });
    return json === null ? undefined : JSON.parse(json);
  }
  const paperNames = { a4: "iso_a4", letter: "na_letter" };
  return {
    evaluate,
    goto: (url) => send("url", { url }),
    reload: () => send("refresh"),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    keyDown(key) {
      // The driver drops a press of a key that is down, unless it comes from another keyboard.
      const keyboard = held.has(key) ? randomUUID() : "key";
      held.add(key);
      return act("key", [down(codeOf(key))], keyboard);
    },
    keyUp(key) {
      held.delete(key);
      return act("key", [up(codeOf(key))]);
    },
    type: (text) =>
      act(
        "key",
        [...text].flatMap((letter) => [down(letter), up(letter)]),
      ),
    resize: (width, height) => send("window/rect", { width, height }),
    bringToFront: () => evaluate("focus()"),
    async print(paper) {
      const pdf = await evaluate(
        `webkit.messageHandlers.print.postMessage("${paperNames[paper]}")`,
      );
      return Buffer.from(String(pdf), "base64");
    },
  };
}

// A port that is found free may be taken before its server binds it. So each process has a loopback
// address of its own, and counts its ports from far below those that the system hands out.
const host = [127, process.pid >> 16, (process.pid >> 8) & 255, process.pid & 255].join(".");
let lastPort = 10_000;

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, host);
  return once(socket, "connect").then(
    () => !!socket.destroy(),
    () => false,
  );
}

/** WebKitWebDriver serves one session, so each profile has a driver and a browser to itself. */
async function newProfile(display: string, setup: Setup): Promise<Profile> {
  const target = `${host}:${++lastPort}`;
  const browser = spawn(binary, [reportErrors + setup.script, setup.isDark ? "dark" : "light"], {
    env: {
      ...process.env,
      DISPLAY: display,
      NO_AT_BRIDGE: "1",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_INSPECTOR_SERVER: target,
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  createInterface(browser.stdout).on("line", (line) => {
    const [kind, text] = JSON.parse(line) as ["error" | "request", string];
    ({ error: setup.onError, request: setup.onRequest })[kind](text);
  });

  const port = ++lastPort;
  const server = spawn(
    "WebKitWebDriver",
    [`--port=${port}`, `--host=${host}`, `--target=${target}`],
    {
      stdio: ["ignore", "ignore", "inherit"],
    },
  );
  const closings = [once(browser, "close"), once(server, "close")];
  async function close(): Promise<void> {
    server.kill();
    browser.kill();
    await Promise.all(closings);
  }
  while (server.exitCode === null && !(await isListening(port))) await sleep(10);

  async function request<T>(method: string, path: string, body?: object): Promise<T> {
    const url = `http://${host}:${port}/${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  const { sessionId } = await request<{ sessionId: string }>("POST", "session", {
    capabilities: { alwaysMatch: { timeouts: { script: null } } },
  }).catch(async (error: unknown) => {
    await close(); // Or they would keep the tests from ending.
    throw error;
  });
  const session = `session/${sessionId}`;
  const send: Send = (path, body = {}) => request("POST", `${session}/${path}`, body);

  let current = await request<string>("GET", `${session}/window`);
  const unused = [{ handle: current }];
  return {
    async openWindow() {
      const { handle } = unused.pop() ?? (await send<{ handle: string }>("window/new"));
      return drive(async (path, body) => {
        if (current !== handle) await send("window", { handle });
        current = handle;
        return send(path, body);
      });
    },
    close,
  };
}

export async function launchWebKit(): Promise<Browser> {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1920x1200x24", "-noreset"]);
  const [number] = (await once(createInterface(screen.stdout), "line")) as [string];
  return {
    newProfile: (setup) => newProfile(`:${number}`, setup),
    async close() {
      screen.kill();
      await once(screen, "close");
    },
  };
}
