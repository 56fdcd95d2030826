// The little that the tests ask of a browser. All else is done by scripts in the page.
import type { KeyInput } from "puppeteer-core";

export type Key = KeyInput;

/** Drives one window. */
export interface Driver {
  /** The value of an expression, awaited. It must be fit for JSON. */
  evaluate(expression: string): Promise<unknown>;
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  /** A key that is down already repeats. */
  keyDown(key: Key): Promise<unknown>;
  keyUp(key: Key): Promise<unknown>;
  type(text: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  bringToFront(): Promise<unknown>;
  /** A PDF, from a printer that holds the given paper. */
  print(paper: Paper): Promise<Uint8Array>;
}

export type Paper = "a4" | "letter";

export interface Setup {
  /** Runs in each document, before the page's own script. */
  script: string;
  /** Only Chromium can pretend to have this. */
  hasTouch?: boolean;
  /** Firefox stays light. */
  isDark?: boolean;
  onError: (message: string) => void;
  onRequest: (url: string) => void;
}

/** A visitor's windows, which share their storage with each other and with nobody else. */
export interface Profile {
  openWindow(): Promise<Driver>;
  close(): Promise<void>;
}

export interface Browser {
  newProfile(setup: Setup): Promise<Profile>;
  close(): Promise<void>;
}
