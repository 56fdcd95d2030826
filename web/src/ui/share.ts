// Copying a link, and opening a code. A page opened from disk has no link that works for others,
// so it copies the code.
import { parseCode, toCode } from "../state/code";
import { toLink } from "../state/link";
import { sharedFields } from "../state/schema";
import type { View } from "../state/view";
import { words } from "../words/language";
import { byId, fill, onSubmit } from "./dom";

const isOnDisk = location.protocol === "file:";

async function copy(button: HTMLElement, { design, fields }: View): Promise<void> {
  const shared = sharedFields(design.schema, fields);
  const text = isOnDisk
    ? words.codeMessage(toCode(design.name, shared))
    : new URL(toLink(design.name, shared), location.href).href;
  const label = () => (isOnDisk ? words.labels.copyCode : words.labels.copyLink);
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = words.labels.copied;
    setTimeout(() => (button.textContent = label()), 2000);
  } catch {
    prompt(label(), text);
  }
}

function openCode(typed: string): void {
  // A copied message or a sheet's footer may be pasted whole.
  const link = parseCode(typed) ?? parseCode(/\w{4}(-\w{1,4})+/.exec(typed)?.[0] ?? "");
  fill("code-fault", !link && words.labels.badCode);
  if (!link) return;
  byId<HTMLDialogElement>("code-dialog").close();
  location.hash = toLink(link.view, link.fields);
  scrollTo(0, 0);
}

export function offerSharing(views: View[]): void {
  for (const view of views) {
    const button = view.element.querySelector<HTMLElement>(".share")!;
    button.dataset.text = isOnDisk ? "copyCode" : "copyLink";
    button.onclick = () => copy(button, view);
  }
  const dialog = byId<HTMLDialogElement>("code-dialog");
  const field = byId<HTMLInputElement>("code");
  for (const button of document.querySelectorAll<HTMLElement>("[data-text=enterCode]")) {
    button.onclick = () => {
      field.value = "";
      fill("code-fault");
      dialog.showModal();
    };
  }
  byId("code-cancel").onclick = () => dialog.close();
  onSubmit(dialog, () => openCode(field.value));
}
