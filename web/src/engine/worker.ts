// Runs the engine off the page's thread, and answers requests in the order they come.
import { connect } from "../../../js/dist/binding.js";
import type { Command, Request } from "./protocol";

const engine = connect("page");

self.onmessage = ({ data }: MessageEvent<[Command, Request]>) => {
  engine.then((binding) => self.postMessage(binding.answer(...data))).catch(reportError);
};
