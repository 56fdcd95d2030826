// Reads the text of the field Numbers, which may be half typed or hold a target too.
import { ask, EngineError } from "../engine/engine";
import type { Fields, Value } from "../engine/protocol";

export interface Hand {
  cards: Value[];
  /** The words that are no numbers. They stay in the text, for the visitor to mend. */
  unread: string[];
}

const targetAtEnd = /\s*(?:[=＝→]|->)\s*(\S.*?)\s*$/;

/** Moves the target of `3 3 8 8 = 10` to its own field, so that there is only ever one. */
export function withTargetApart({ numbers = "" }: Fields): Fields {
  const target = targetAtEnd.exec(numbers)?.[1];
  return target ? { numbers: numbers.replace(targetAtEnd, ""), target } : {};
}

async function cardsIn(numbers: string): Promise<Value[] | null> {
  try {
    return (await ask("read", { numbers })).numbers;
  } catch (error) {
    if (error instanceof EngineError && error.failure.code !== "cancelled") return null;
    throw error;
  }
}

export async function readHand(text: string): Promise<Hand> {
  const cards = await cardsIn(text);
  if (cards) return { cards, unread: [] };
  const words = text.replace(targetAtEnd, "").match(/[^\s,;，；、=]+/g) ?? [];
  const read = await Promise.all(words.map(cardsIn));
  return {
    cards: read.flatMap((values) => values ?? []),
    unread: words.filter((_, index) => !read[index]),
  };
}
