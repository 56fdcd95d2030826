// Drives Chromium and Firefox, which it finds on PATH.
import { execSync } from "node:child_process";
import puppeteer, { type LaunchOptions, type Page } from "puppeteer-core";
import type { Browser, Driver, Setup } from "./driver";

const timeout = 120_000;

const onPath = (...names: string[]) =>
  execSync(names.map((name) => `command -v ${name}`).join(" || "), { encoding: "utf8" }).trim();

/** Firefox must not reach for the network by itself. */
const quietFirefox = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

async function drive(page: Page, setup: Setup): Promise<Driver> {
  const { script, hasTouch, isDark, onError, onRequest } = setup;
  page.setDefaultTimeout(timeout);
  page.on("console", (message) => message.type() === "error" && onError(message.text()));
  page.on("pageerror", (error) => onError(String(error)));
  page.on("request", (request) => onRequest(request.url()));
  if (isDark) await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  await page.evaluateOnNewDocument(script);
  return {
    evaluate: (expression) => page.evaluate(expression),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (x, y) => page.mouse.click(x, y),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    type: (text) => page.keyboard.type(text),
    resize: (width, height) => page.setViewport({ width, height, ...(hasTouch && { hasTouch }) }),
    bringToFront: () => page.bringToFront(),
    // The printer's own margins are wrong for every sheet.
    print: (format) =>
      page.pdf({ preferCSSPageSize: true, format, margin: { top: "2cm", bottom: "2cm" } }),
  };
}

/** `fixed` is what this browser cannot be made to change. */
async function launch(options: LaunchOptions, fixed: Partial<Setup> = {}): Promise<Browser> {
  const browser = await puppeteer.launch({ ...options, timeout });
  return {
    async newProfile(setup) {
      const context = await browser.createBrowserContext();
      return {
        openWindow: async () => drive(await context.newPage(), { ...setup, ...fixed }),
        close: () => context.close(),
      };
    },
    close: () => browser.close(),
  };
}

export function launchFirefox(): Promise<Browser> {
  const options: LaunchOptions = {
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    extraPrefsFirefox: quietFirefox,
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  };
  return launch(options, { hasTouch: false, isDark: false });
}

export function launchChromium(): Promise<Browser> {
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  // Chromium does not start as root with its sandbox.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  // The shell opens a page several times as fast as the whole browser does.
  const executablePath = onPath("chromium-headless-shell", "chromium");
  return launch({
    executablePath,
    args,
    headless: executablePath.endsWith("shell") ? "shell" : true,
  });
}
