// Starts the WebAssembly engine, and passes requests to it. binding/exchange.cpp is the other side.
import packed from "./wasm.js";

export type Request = Record<string, string | string[] | undefined>;

export interface Failure {
  code: string;
  message: string;
  values: Record<string, string>;
  /** The field of the request that is at fault. */
  field?: string;
  /** Why the question is undecided. */
  cause?: "time" | "memory" | "arithmetic";
}

export interface Binding {
  answer(command: string, request: Request): { result: unknown } | { error: Failure };
}

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  open_inbox(size: number): number;
  answer_package(size: number): number;
  answer_page(size: number): number;
}

const endOfText = 0xff;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  // WebKit refuses to read a Blob in a worker of a page that was opened from disk.
  const unpacked = new Response(bytes).body!.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** Of the system the engine needs only a clock. It gets no files and no network. */
async function instantiate(): Promise<Exports> {
  const module = await (compiled ??= compile());
  const memory = () => new DataView(engine.memory.buffer);
  const system: Record<string, (...values: never[]) => unknown> = {
    clock_time_get(_clock: number, _precision: bigint, address: number): number {
      const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
      memory().setBigUint64(address, nanoseconds, true);
      return 0;
    },
    // The C library asks for environment variables as it starts. There are none.
    environ_sizes_get(countAddress: number, sizeAddress: number): number {
      memory().setUint32(countAddress, 0);
      memory().setUint32(sizeAddress, 0);
      return 0;
    },
    environ_get: () => 0,
    emscripten_notify_memory_growth(): void {},
  };
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    const crash = (): never => {
      throw new Error(`the engine of make24 stopped on a fault of its own, in ${name}`);
    };
    imports[group] = { ...imports[group], [name]: system[name] ?? crash };
  }
  const engine = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  engine._initialize();
  return engine;
}

function textsOf(command: string, request: Request): string[] {
  const texts = [command];
  for (const [field, value] of Object.entries(request)) {
    if (typeof value === "string") texts.push(field, value);
    else for (const item of value ?? []) texts.push(field, item);
  }
  return texts;
}

/** Returns how many bytes they take. */
function writeInbox(engine: Exports, texts: string[]): number {
  // A unit of UTF-16 takes up to three bytes of UTF-8.
  const capacity = texts.reduce((sum, text) => sum + 3 * text.length + 1, 0);
  const address = engine.open_inbox(capacity);
  const inbox = new Uint8Array(engine.memory.buffer, address, capacity);
  let size = 0;
  for (const text of texts) {
    // Most texts are a few characters of ASCII, and a call of the encoder costs more than they do.
    let at = 0;
    while (at < text.length && text.charCodeAt(at) < 0x80) inbox[size++] = text.charCodeAt(at++);
    if (at < text.length) size += encoder.encodeInto(text.slice(at), inbox.subarray(size)).written;
    inbox[size++] = endOfText;
  }
  return size;
}

function readOutbox(engine: Exports, address: number): string {
  const outbox = new Uint8Array(engine.memory.buffer, address);
  return decoder.decode(outbox.subarray(0, outbox.indexOf(0)));
}

/** A new engine, with the commands of binding/package.cpp or those of binding/page.cpp. */
export async function connect(user: "package" | "page"): Promise<Binding> {
  const engine = await instantiate();
  const entry = `answer_${user}` as const;
  return {
    answer(command, request) {
      const address = engine[entry](writeInbox(engine, textsOf(command, request)));
      return JSON.parse(readOutbox(engine, address)) as ReturnType<Binding["answer"]>;
    },
  };
}
