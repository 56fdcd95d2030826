// Starts the browser that MAKE24_BROWSER names: `chromium`, the default, `firefox` or `webkit`.
import type { Browser } from "./driver";
import { launchChromium, launchFirefox } from "./puppeteer";
import { launchWebKit } from "./webkit";

const launchers = { chromium: launchChromium, firefox: launchFirefox, webkit: launchWebKit };

export const browserName = (process.env.MAKE24_BROWSER ?? "chromium") as keyof typeof launchers;
export const launch: () => Promise<Browser> = launchers[browserName];
