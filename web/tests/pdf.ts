// Reads a printed PDF with Poppler's tools.
import { execFileSync } from "node:child_process";

export interface Printout {
  /** As `21 x 30 cm`. */
  size: string;
  /** The text of each page. */
  pages: string[];
}

const pointsPerCm = 72 / 2.54;

export function readPdf(input: Uint8Array): Printout {
  const [width, height] = /Page size: +([\d.]+) x ([\d.]+)/
    .exec(String(execFileSync("pdfinfo", ["-"], { input })))!
    .slice(1)
    .map((points) => Math.round(Number(points) / pointsPerCm));
  const text = String(execFileSync("pdftotext", ["-layout", "-", "-"], { input }));
  return { size: `${width} x ${height} cm`, pages: text.split("\f").slice(0, -1) };
}
