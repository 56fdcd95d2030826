// Shows the view that the address names, and keeps the address and the tabs in step with it.
import { byId } from "../ui/dom";
import { drawLinkFault } from "../ui/notice";
import { speak, words, type Label } from "../words/language";
import { type LinkFault, parseLink, storedFields, toLink } from "./link";
import { changedFields, type Schema } from "./schema";
import { save, saved } from "./storage";
import type { Entry, View } from "./view";

const retryMs = 500;

const whereLeft = ({ design: { name, schema } }: View) =>
  storedFields(saved().links[name], name, schema);

export class Router {
  /** A link that cannot be read shows no view. */
  private showing: View | LinkFault = { fault: "unknown_view", text: "" };
  /** A link's language holds until the visitor chooses one. So does a choice that cannot be stored. */
  private languageInAddress: string | undefined;
  private hasChosenLanguage = false;
  private retry: number | undefined;
  private readonly schemas: Record<string, Schema>;

  constructor(private readonly views: View[]) {
    this.schemas = Object.fromEntries(views.map(({ design }) => [design.name, design.schema]));
    for (const view of views) view.onchange = (entry) => this.record(view, entry);
  }

  get view(): View | null {
    return "fault" in this.showing ? null : this.showing;
  }

  follow(): void {
    this.view?.interrupt();
    const link = parseLink(location.hash, this.schemas);
    if ("fault" in link) {
      this.showing = link;
    } else {
      if (!this.hasChosenLanguage) this.languageInAddress = link.language ?? this.languageInAddress;
      const view = this.views.find(({ design }) => design.name === link.view)!;
      this.showing = view;
      const resumes = link.origin === "bare" && view.design.resumes;
      void view.edit((resumes && whereLeft(view)) || link.fields);
      if (link.origin === "other") view.foreignLink = link.fields;
    }
    this.drawFrame();
  }

  /** Shows what another window has stored. */
  catchUp(): void {
    for (const view of this.views) {
      const { name, isSameInAllWindows } = view.design;
      const link = saved().links[name];
      const fields = isSameInAllWindows && link !== view.link && whereLeft(view);
      if (view === this.view) void (fields ? view.edit(fields) : view.catchUp());
      else if (fields) byId(`${name}-tab`).setAttribute("href", link!);
    }
  }

  chooseLanguage(tag: string): void {
    const isStored = save((state) => (state.language = tag));
    this.languageInAddress = isStored ? undefined : tag;
    this.hasChosenLanguage = true;
    if (this.view) this.record(this.view, "same");
    this.drawFrame();
    this.view?.draw();
  }

  private record(view: View, entry: Entry): void {
    const { name, schema } = view.design;
    save((state) => (state.links[name] = view.link));
    byId(`${name}-tab`).setAttribute("href", view.link);
    if (view !== this.view) return;
    const fields = changedFields(schema, view.fields);
    if (this.languageInAddress) fields.lang = this.languageInAddress;
    const address = toLink(name, fields);
    if (address === location.hash) return;
    try {
      history[entry === "new" ? "pushState" : "replaceState"](null, "", address);
    } catch {
      // Firefox and Safari refuse after many changes in a few seconds, as from a key held down.
      clearTimeout(this.retry);
      this.retry = window.setTimeout(() => this.record(view, entry), retryMs);
    }
  }

  private drawFrame(): void {
    const { showing } = this;
    speak([this.languageInAddress ?? saved().language, ...navigator.languages]);
    for (const view of this.views) {
      const tab = byId(`${view.design.name}-tab`);
      view.element.hidden = view !== showing;
      tab.setAttribute("aria-current", view === showing ? "page" : "false");
    }
    byId("link-view").hidden = !("fault" in showing);
    if ("fault" in showing) drawLinkFault(showing);
    const title = words.labels[(this.view?.design.name ?? "brokenLink") as Label];
    document.title = `${title} · ${words.labels.title}`;
    byId("language").lang = words.otherTag;
  }
}
