// Says that the engine is at work, or why there is nothing to show.
import { cancel } from "../engine/engine";
import type { Failure } from "../engine/protocol";
import type { LinkFault } from "../state/link";
import { failureText, words } from "../words/language";
import { byId, fill, h } from "./dom";

export interface Remedy {
  /** Names the change. */
  label: string;
  /** How many puzzles there then are, if that is known. */
  available?: string;
  apply: () => unknown;
}

interface Notice {
  slow: boolean;
  failure: Failure | null;
  /** The fields came from a link, and have not been touched. */
  blamesLink: boolean;
  remedy?: Remedy;
}

export function failureNote(failure: Failure, kind: string, remedy?: Remedy, more = "") {
  const button =
    remedy && h("button", { type: "button", class: "button", onclick: remedy.apply }, remedy.label);
  const advice = failure.code === "too_few_puzzles" ? words.wayToMore(remedy) : "";
  return h("p", { class: kind }, h("span", {}, failureText(failure) + advice + more), button);
}

export function drawNotice(id: string, { slow, failure, blamesLink, remedy }: Notice): void {
  if (slow) {
    const button = h("button", { class: "button", onclick: cancel }, words.labels.cancel);
    fill(id, h("p", { class: "note wait" }, words.labels.searching, button));
  } else if (failure?.code === "cancelled") {
    fill(id, h("p", { class: "note" }, words.labels.cancelled));
  } else {
    const blame = blamesLink && failure?.field ? words.labels.linkAtFault : "";
    fill(id, failure && failureNote(failure, "note bad", remedy, blame));
  }
}

export function drawLinkFault(fault: LinkFault): void {
  fill("link-fault", words.linkFault(fault));
  const mended = byId<HTMLAnchorElement>("link-mended");
  mended.hidden = fault.fault !== "escaped";
  mended.href = location.hash.replace(/&(amp;)+/g, "&");
}
