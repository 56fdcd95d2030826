// What the build supplies.

/** worker.ts with the engine inside, as bundled by bundle.js. */
declare const WORKER_SOURCE: string;

/** What the engine says of its rules, asked when the page is built. */
declare const ABOUT: import("./engine/protocol").About;
