// The fields of a view's state: what each starts as, and what a link may say of it.
import type { Fields } from "../engine/protocol";

export interface Field {
  initial: string;
  /** The value that a link's text stands for, or null if it has none. */
  read(text: string): string | null;
  /** How far this visitor has got. It is in the address, but not in a copied link. */
  personal?: boolean;
}

export type Schema = Record<string, Field>;

/** Anything that can be typed. The engine judges it. */
export const text = (initial = ""): Field => ({ initial, read: (value) => value });

export const matching = (pattern: RegExp, initial = ""): Field => ({
  initial,
  read: (value) => (pattern.test(value) ? value : null),
});

/** The first value is the initial one. */
export const oneOf = (...values: string[]): Field => ({
  initial: values[0] ?? "",
  read: (value) => (values.includes(value) ? value : null),
});

export const flag: Field = {
  initial: "",
  read: (value) => (/^(on|true|yes|1)?$/.test(value) ? "on" : null),
};

export const personal = (field: Field): Field => ({ ...field, personal: true });

export const levels = ["easy", "medium", "hard", "expert"] as const;
export const games = ["classic", "krypto", "countdown"] as const;

/** The operators, and the given ones of the engine's switches. */
export function ruleFields(switches: string[]): Schema {
  const operators: Field = {
    initial: "+-*/",
    // A link reads a bare `+` as a space.
    read: (value) => (/^[-+*/ ]*$/.test(value) ? value.replaceAll(" ", "+") : null),
  };
  return { ops: operators, ...Object.fromEntries(switches.map((name) => [name, flag])) };
}

export function initialFields(schema: Schema): Fields {
  return Object.fromEntries(Object.entries(schema).map(([name, field]) => [name, field.initial]));
}

/** Those of `fields` that the schema has. */
export function only(schema: Schema, fields: Fields): Fields {
  return Object.fromEntries(Object.keys(schema).map((name) => [name, fields[name] ?? ""]));
}

/** Those that a link must give. */
export function changedFields(schema: Schema, fields: Fields): Fields {
  const changed = Object.entries(schema).filter(([name, field]) => fields[name] !== field.initial);
  return only(Object.fromEntries(changed), fields);
}

/** Those that a link for somebody else must give. */
export function sharedFields(schema: Schema, fields: Fields): Fields {
  const shared = Object.entries(schema).filter(([, field]) => !field.personal);
  return changedFields(Object.fromEntries(shared), fields);
}
