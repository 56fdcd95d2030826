// Starts the browser that MAKE24_BROWSER names: `chromium`, which is the default, or `firefox`.
import type { Browser } from "./driver";
import { launchChromium, launchFirefox } from "./puppeteer";

const launchers = { chromium: launchChromium, firefox: launchFirefox };

export const browserName = (process.env.MAKE24_BROWSER ?? "chromium") as keyof typeof launchers;
export const launch: () => Promise<Browser> = launchers[browserName];
