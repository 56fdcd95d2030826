// A code, such as `0F3K-9QRT-2M4A`, is a link in a form that can be printed and typed again. It
// holds the fields themselves, so it works in any copy of the page. It is Crockford's base 32 of
// a list of entries and a check. An entry is the number of a phrase and, if that ends in `=`, a
// value; phrase 0 is followed by a whole `field=value`.
import type { Fields } from "../engine/protocol";

/** Printed codes depend on the positions: only ever add at the end, up to 63 in all. */
const phrases = `= view=solve view=play view=worksheet view=projector seed= count= target=
  targets= numbers= deck= cards= week= weeks= ops= deck=1..9 deck=1..13 difficulty=easy
  difficulty=medium difficulty=hard difficulty=expert difficulty=rising fitted=on fractions=any
  fractions=needs no-negatives=on no-fractions=on subset=on keep-order=on left-to-right=on
  no-brackets=on powers=on factorials=on roots=on unary-minus=on join=on decimal-point=on
  needs-wider=on kind=targets kind=cards rules=krypto rules=countdown rules=four-fours daily=
  deck=1..25 deck=-9..9 deck=1..9,1/2,1/3,1/4,2/3,3/4,3/2 cards=3 cards=5 cards=6
  double-factorials=on recurring=on irrational=on rational=on must-calculate=on rules=year-game
  rules=tchisla rules=friedman start= large=`.split(/\s+/);
const phraseBits = 6;

/** A value takes four bits a character. After `rare` come the 16 bits of any other. */
const common = "0123456789. ,-";
const [rare, endOfValue] = [14, 15];

const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const checkLength = 2;
/** A prime, so that one wrong or two swapped symbols always change the check. */
const checkModulus = 1021;

const toBits = (value: number, width: number) => value.toString(2).padStart(width, "0");

function valueBits(value: string): string {
  const characters = value.split("").map((character) => {
    const index = common.indexOf(character);
    return index >= 0 ? toBits(index, 4) : toBits(rare, 4) + toBits(character.charCodeAt(0), 16);
  });
  return characters.join("") + toBits(endOfValue, 4);
}

function entryBits([name, value]: [string, string]): string {
  const whole = phrases.indexOf(`${name}=${value}`);
  if (whole > 0 && value) return toBits(whole, phraseBits);
  const start = phrases.indexOf(`${name}=`);
  if (start > 0) return toBits(start, phraseBits) + valueBits(value);
  return toBits(0, phraseBits) + valueBits(`${name}=${value}`);
}

function checkOf(symbols: string): string {
  let sum = 1;
  for (const symbol of symbols) sum = (sum * 32 + alphabet.indexOf(symbol)) % checkModulus;
  return toSymbols(toBits(sum, 5 * checkLength));
}

function toSymbols(bits: string): string {
  const groups = bits.match(/.{1,5}/g) ?? [];
  return groups.map((group) => alphabet[parseInt(group.padEnd(5, "0"), 2)]).join("");
}

export function toCode(view: string, fields: Fields): string {
  const entries = Object.entries({ view, ...fields });
  const symbols = toSymbols(entries.map(entryBits).join(""));
  return (symbols + checkOf(symbols)).replace(/.{4}(?!$)/g, "$&-");
}

class BitReader {
  constructor(public bits: string) {}

  take(width: number): number {
    const taken = this.bits.slice(0, width);
    this.bits = this.bits.slice(width);
    return parseInt(taken, 2);
  }

  value(): string {
    let value = "";
    while (this.bits) {
      const index = this.take(4);
      if (index === endOfValue) break;
      value += index === rare ? String.fromCharCode(this.take(16)) : common.charAt(index);
    }
    return value;
  }
}

/** Nothing if the code is mistyped. */
export function parseCode(code: string): { view: string; fields: Fields } | null {
  const plain = code.normalize("NFKC").toUpperCase();
  const typed = plain
    .replace(/[\s\p{Pd}]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  const symbols = typed.slice(0, -checkLength);
  const isSpelled = [...typed].every((symbol) => alphabet.includes(symbol));
  if (!isSpelled || typed !== symbols + checkOf(symbols)) return null;

  const reader = new BitReader([...symbols].map((s) => toBits(alphabet.indexOf(s), 5)).join(""));
  const entries: [string, string][] = [];
  while (reader.bits.length >= phraseBits) {
    const index = reader.take(phraseBits);
    const phrase = phrases[index];
    if (phrase === undefined) return null;
    const entry = (index === 0 ? "" : phrase) + (phrase.endsWith("=") ? reader.value() : "");
    const equals = entry.indexOf("=");
    entries.push([entry.slice(0, equals), entry.slice(equals + 1)]);
  }
  const { view, ...fields } = Object.fromEntries(entries);
  return view ? { view, fields } : null;
}
