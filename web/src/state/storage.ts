// The entry in localStorage. Without storage, all of it lasts until the page closes.
import { readSaved, type Saved } from "./saved";

const key = "make24";
/** Holds an entry that was damaged, or of an earlier version, as it was found. */
const originalKey = "make24-original";

let state = readSaved("")!;
/** The text that was last read or written. Any other comes from another tab. */
let known: string | null = null;
let isLaterVersion = false;
/** The stored text, while writing `state` over it would lose any of it. */
let original: string | null = null;

export function saved(): Readonly<Saved> {
  try {
    const stored = localStorage.getItem(key);
    if (stored === known) return state;
    known = stored;
    const read = readSaved(stored ?? "");
    isLaterVersion = !read;
    state = read ?? state;
    original = JSON.stringify(state) === stored ? null : stored;
  } catch {
    // Refused: play on.
  }
  return state;
}

/** Returns whether the change will outlast the page. */
export function save(change: (state: Saved) => void): boolean {
  change(saved());
  // What a later release wrote is left as it is.
  if (isLaterVersion) return false;
  try {
    if (original) localStorage.setItem(originalKey, original);
    original = null;
    const text = JSON.stringify(state);
    // Writing the same text again could undo what another window has stored since.
    if (text !== known) localStorage.setItem(key, text);
    known = text;
    return true;
  } catch {
    return false;
  }
}
