// A form holds no state of its own: it shows a view's fields, and reports changes to them.
import type { Fields } from "../engine/protocol";

/** What each text field was last given, to tell a new value from typing that is under way. */
const written = new WeakMap<HTMLInputElement, string>();
/** The control of each form that was changed last, until that change has worked. */
const lastEdited = new WeakMap<HTMLFormElement, HTMLInputElement>();

export function writeForm(form: HTMLFormElement, fields: Fields, faulty?: string): void {
  for (const input of form.querySelectorAll<HTMLInputElement>("input[name]")) {
    const value = fields[input.name] ?? "";
    if (input.type === "radio") {
      input.checked = value === input.value;
    } else if (input.name === "ops") {
      input.checked = value.includes(input.value);
    } else if (input.type === "checkbox") {
      // A switch that the game implies must not look as if it were off.
      const games = input.dataset.impliedBy?.split(" ") ?? [];
      input.disabled = games.includes(fields.rules ?? "classic");
      input.checked = input.disabled || value !== "";
    } else {
      const isBeingTyped = input === document.activeElement && written.get(input) === value;
      if (!isBeingTyped && input.value !== value) input.value = value;
      written.set(input, value);
      input.setAttribute("aria-invalid", String((input.dataset.askedAs ?? input.name) === faulty));
    }
  }
}

/** Puts the note under the field at fault, or else under the control whose change brought it. */
export function drawFault(form: HTMLFormElement, note: HTMLElement | null): void {
  const earlier = form.querySelector(".fault");
  const edited = lastEdited.get(form);
  const control = form.querySelector("[aria-invalid=true]") ?? edited;
  const row = control?.closest(".fields, .segments, .switch");
  if (note && earlier?.isEqualNode(note) && earlier.previousElementSibling === row) return;
  earlier?.remove();
  if (!note) lastEdited.delete(form);
  if (!note || !row) return;
  row.after(note);
  if (control === edited) note.scrollIntoView({ block: "nearest" });
}

/** Shows or hides the controls that mean something only beside other choices. */
export function showControls(within: HTMLElement, selector: string, isShown: boolean): void {
  for (const element of within.querySelectorAll<HTMLElement>(selector)) element.hidden = !isShown;
}

function readInput(input: HTMLInputElement, form: HTMLFormElement): string {
  if (input.name === "ops") return (new FormData(form).getAll("ops") as string[]).join("");
  return input.type === "checkbox" && !input.checked ? "" : input.value;
}

/** `input` reports each keystroke, and `change` only a field that has been left. */
export function onEdit(
  form: HTMLFormElement,
  moment: "input" | "change",
  handler: (changes: Fields, input: HTMLInputElement) => unknown,
): void {
  form.addEventListener(moment, ({ target }) => {
    if (target instanceof HTMLInputElement && target.name) {
      // The view has the text now, and may turn it down.
      written.delete(target);
      lastEdited.set(form, target);
      handler({ [target.name]: readInput(target, form) }, target);
    }
  });
}
