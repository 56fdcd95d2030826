// What the build supplies.

/** worker.ts with the engine inside, as bundled by bundle.js. */
declare const WORKER_SOURCE: string;

/** What the engine says of its rules, asked when the page is built. */
declare const ABOUT: import("./engine/protocol").About;

declare module "*.wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*/engine.cjs" {
  export default function load(options: {
    wasmBinary: ArrayBuffer | Uint8Array;
  }): Promise<import("./engine/protocol").Binding>;
}
