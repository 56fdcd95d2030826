// The page's side of the worker.
import type { Command, Failure, Reply, Request, Results } from "./protocol";
import { failureAsTyped, plainRequest } from "./typed";

export class EngineError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

const mostRemembered = 40;

const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
/** A view asks again for all that it shows after each change, so recent replies are kept. */
const replies = new Map<string, Reply<Command>>();
let waiting: ((reply: Reply<Command>) => void)[] = [];
let worker: Worker | null = start();

function start(): Worker {
  const started = new Worker(source);
  started.onmessage = ({ data }: MessageEvent<Reply<Command>>) => waiting.shift()?.(data);
  started.onerror = ({ message }) => stop("engine", message);
  return started;
}

function stop(code: string, message: string): void {
  if (worker) worker.onmessage = null;
  worker?.terminate();
  worker = null;
  for (const settle of waiting) settle({ error: { code, message, values: {} } });
  waiting = [];
}

function send(command: Command, request: Request): Promise<Reply<Command>> {
  worker ??= start();
  worker.postMessage([command, plainRequest(command, request)]);
  return new Promise((resolve) => waiting.push(resolve));
}

/** Rejects with an EngineError. */
export async function ask<C extends Command>(command: C, request: Request): Promise<Results[C]> {
  const question = JSON.stringify([command, request]);
  const reply = replies.get(question) ?? (await send(command, request));
  if ("error" in reply) throw new EngineError(failureAsTyped(command, request, reply.error));
  replies.delete(question);
  replies.set(question, reply);
  if (replies.size > mostRemembered) replies.delete(replies.keys().next().value!);
  return reply.result as Results[C];
}

export const isWorking = (): boolean => waiting.length > 0;

/** Ends the work under way. A busy worker reads no message, so it is replaced. */
export function cancel(): void {
  if (isWorking()) stop("cancelled", "cancelled");
}
