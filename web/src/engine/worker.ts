// Runs the engine off the page's thread, and answers requests in the order they come.
import load from "../../out/engine.cjs";
import packed from "../../out/engine.wasm.gz";
import type { Command, Request } from "./protocol";

// WebKit refuses to read a Blob in a worker of a page that was opened from disk.
const unpacked = new Response(packed).body!.pipeThrough(new DecompressionStream("gzip"));
const engine = new Response(unpacked).arrayBuffer().then((wasmBinary) => load({ wasmBinary }));

self.onmessage = ({ data }: MessageEvent<[Command, Request]>) => {
  engine.then((binding) => self.postMessage(binding.answer(...data))).catch(reportError);
};
