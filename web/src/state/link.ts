// A link is `#view?field=value&…`. Those that the page writes open with `v=2` and close with
// `end`, so that one that was cut short cannot pass for another.
import type { Fields } from "../engine/protocol";
import { flag, initialFields, type Schema } from "./schema";

export interface Link {
  view: string;
  /** Every field of the view. */
  fields: Fields;
  /** `bare` has no fields; `own` is as the page writes them; `other` could be incomplete. */
  origin: "bare" | "own" | "other";
  language?: string;
}

export interface LinkFault {
  fault: "cut_short" | "escaped" | "unknown_view" | "unknown_field" | "bad_value";
  text: string;
}

export function toLink(view: string, fields: Fields): string {
  const query = new URLSearchParams(fields).toString();
  return query ? `#${view}?v=2&${query}&end` : `#${view}`;
}

/** A link within a sentence may take the punctuation with it, and in Chinese the next words too. */
function withoutSentence(hash: string): string {
  const escapedMarks = [..."。，、；：！？）】》」”"].map(encodeURIComponent).join("|");
  // Two points are the start of a range, where the link was cut.
  const closingMarks = new RegExp(`(?:${escapedMarks}|[,;!)]|(?<!\\.)\\.(?!\\.))+$`, "i");
  return hash.replace(/&end(?![\w=&]).*$/s, "&end").replace(closingMarks, "");
}

export function parseLink(hash: string, schemas: Record<string, Schema>): Link | LinkFault {
  const [, name, query = ""] = /^#?([^?]*)\??(.*)$/s.exec(withoutSentence(hash)) ?? [];
  const view = name || "solve";
  const schema = Object.hasOwn(schemas, view) && schemas[view];
  if (!schema) return { fault: "unknown_view", text: view };
  if (query.includes("&amp;")) return { fault: "escaped", text: "&amp;" };

  const given = new URLSearchParams(query);
  const isOwn = given.has("v");
  const isCut = isOwn ? !given.has("end") : stopsMidway(query, schema);
  if (isCut) return { fault: "cut_short", text: query.slice(query.lastIndexOf("&") + 1) };
  const language = given.get("lang") ?? undefined;
  for (const marker of ["v", "end", "lang"]) given.delete(marker);

  const fields = initialFields(schema);
  let origin: Link["origin"] = "bare";
  for (const [key, text] of given) {
    const field = Object.hasOwn(schema, key) && schema[key];
    if (!field) return { fault: "unknown_field", text: key };
    const value = field.read(text);
    if (value === null) return { fault: "bad_value", text: `${key}=${text}` };
    fields[key] = value;
    origin = isOwn ? "own" : "other";
  }
  return { view, fields, origin, language };
}

/** The fields of a link that the page has stored. Nothing if there is none, or it is damaged. */
export function storedFields(link: string | undefined, view: string, schema: Schema) {
  const parsed = link ? parseLink(link, { [view]: schema }) : undefined;
  return parsed && "fields" in parsed ? parsed.fields : undefined;
}

/** Whether the query ends in an escape, or where a field or a value is due. */
function stopsMidway(query: string, schema: Schema): boolean {
  if (/(&|%\w?)$/.test(query)) return true;
  const valueless = /(?:^|&)([\w-]+)=?$/.exec(query)?.[1];
  return valueless !== undefined && valueless !== "ops" && schema[valueless] !== flag;
}
