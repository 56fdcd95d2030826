// Reads a printed PDF with Poppler's tools.
import { execFileSync } from "node:child_process";

export interface Printout {
  /** As `21 x 30 cm`. */
  size: string;
  /** The text of each page. */
  pages: string[];
  /** The words of each page, with their middles as shares of the paper's width and height. */
  words: { text: string; x: number; y: number }[][];
}

const pointsPerCm = 72 / 2.54;

const numbersIn = (text: string) => text.match(/-?[\d.]+/g)!.map(Number);

export function readPdf(input: Uint8Array): Printout {
  const read = (form: string) =>
    String(execFileSync("pdftotext", [form, "-", "-"], { input, maxBuffer: Infinity }));
  const [, ...boxed] = read("-bbox").split("<page ");
  const [width = 0, height = 0] = numbersIn(boxed[0]!);
  const wordsOn = (page: string) =>
    [...page.matchAll(/<word (.*?)>(.*)<\/word>/g)].map(([, box = "", text = ""]) => {
      const [left = 0, top = 0, right = 0, bottom = 0] = numbersIn(box);
      return { text, x: (left + right) / 2 / width, y: (top + bottom) / 2 / height };
    });
  return {
    size: `${Math.round(width / pointsPerCm)} x ${Math.round(height / pointsPerCm)} cm`,
    pages: read("-layout").split("\f").slice(0, -1),
    words: boxed.map(wordsOn),
  };
}
