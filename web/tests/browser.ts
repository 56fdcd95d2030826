// Starts the browser that MAKE24_BROWSER names, `chromium` or `firefox`, from PATH.
import { execSync } from "node:child_process";
import puppeteer, { type Browser } from "puppeteer-core";

export const pageFile = new URL("../dist/index.html", import.meta.url);
export const isFirefox = process.env.MAKE24_BROWSER === "firefox";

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

export function launch(): Promise<Browser> {
  if (isFirefox) {
    return puppeteer.launch({
      browser: "firefox",
      executablePath: onPath("firefox-esr", "firefox"),
      extraPrefsFirefox: quietFirefox,
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
      timeout: 120_000,
    });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  // Chromium does not start as root with its sandbox.
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  // The shell opens a page several times as fast as the whole browser does.
  const executablePath = onPath("chromium-headless-shell", "chromium");
  const headless = executablePath.endsWith("shell") ? "shell" : true;
  return puppeteer.launch({ executablePath, headless, args, timeout: 120_000 });
}
