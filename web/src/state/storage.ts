// The one entry in localStorage. Without storage, all of it lasts until the page closes.
import { readSaved, type Saved } from "./saved";

const key = "make24";

let state = readSaved("")!;
/** The text that was last read or written. Any other comes from another tab. */
let known: string | null = null;
let isLaterVersion = false;

export function saved(): Readonly<Saved> {
  try {
    const stored = localStorage.getItem(key);
    if (stored === known) return state;
    known = stored;
    const read = readSaved(stored ?? "");
    isLaterVersion = !read;
    state = read ?? state;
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
    const text = JSON.stringify(state);
    localStorage.setItem(key, text);
    known = text;
    return true;
  } catch {
    return false;
  }
}
