// A view has one state, its fields. The address and the stored link are those fields written out,
// and the screen is drawn from them and from what the engine says of them.
import { cancel, EngineError, isWorking } from "../engine/engine";
import type { Failure, Fields } from "../engine/protocol";
import { byId } from "../ui/dom";
import { drawFault, writeForm } from "../ui/form";
import { drawNotice, failureNote, type Remedy } from "../ui/notice";
import { changedFields, initialFields, type Schema } from "./schema";
import { toLink } from "./link";

/** Whether a change is an entry of its own in the history, for Back to undo. */
export type Entry = "new" | "same";

export interface Design<Shown> {
  name: string;
  schema: Schema;
  /** Whether an address with no fields goes on where the view was left. */
  resumes: boolean;
  /** Whether every window that shows the view follows the one that was used last. */
  isSameInAllWindows?: boolean;
  /** Whether a failure is told in the form too, as its notice may be a screen away. */
  hasNoticeFarFromForm?: boolean;
  /** Chooses what the fields leave to chance, such as a seed. */
  complete?(fields: Fields): Fields | Promise<Fields>;
  /** Asks the engine. What it has put into `shown` is drawn even if the rest is slow or fails. */
  derive(fields: Fields, shown: Partial<Shown>): Promise<void>;
  draw(fields: Fields, shown: Partial<Shown>): void;
  /** Takes back what a failed or cancelled search was for, lest the next tap start it again. */
  withdraw?(shown: Partial<Shown>): Fields;
  /** The fields as the form shows them, if that differs. */
  inForm?(fields: Fields): Fields;
  /** The change that would mend a failure, if one is known. */
  remedy?(failure: Failure): Remedy | undefined;
}

/** Most answers take less than this, and must not flash a spinner. */
const patienceMs = 150;

/** The views share one engine, so they take turns: cancelling one's work must not end another's. */
let queue = Promise.resolve();

export class View<Shown = unknown> {
  fields: Fields;
  shown: Partial<Shown> = {};
  failure: Failure | null = null;
  /** Until the next edit: the fields of a link that the page did not write, or not in this form. */
  foreignLink: Fields | null = null;
  onchange: (entry: Entry) => void = () => {};

  private queued = 0;
  /** Counts interruptions. Work that began before the last one is no longer wanted. */
  private round = 0;
  /** Counts the presses of Cancel. Each also ends what was waiting behind the search. */
  private cancellations = 0;
  private slow = false;

  constructor(readonly design: Design<Shown>) {
    this.fields = initialFields(design.schema);
  }

  get link(): string {
    return toLink(this.design.name, changedFields(this.design.schema, this.fields));
  }

  get element(): HTMLElement {
    return byId(`${this.design.name}-view`);
  }

  /** Changes the state. Call it from an action, or use edit(). */
  set(changes: Fields, entry: Entry = "same"): void {
    this.fields = { ...this.fields, ...changes };
    this.onchange(entry);
  }

  /** Changes the state at once, whatever the engine is still doing for the old one. */
  edit(changes: Fields, entry: Entry = "same"): Promise<void> {
    this.foreignLink = null;
    this.set(changes, entry);
    this.interrupt();
    return this.act();
  }

  /**
   * Runs `action` after those before it, so that quick taps act on what the last one left, and
   * then brings the screen up to date.
   */
  act(action: () => Promise<void> | void = () => {}): Promise<void> {
    this.queued++;
    this.element.toggleAttribute("data-busy", true);
    const { round, cancellations } = this;
    queue = queue.then(async () => {
      if (cancellations === this.cancellations) await this.run(action, round).catch(reportError);
      this.queued--;
      this.element.toggleAttribute("data-busy", this.queued > 0);
    });
    return queue;
  }

  /** Shows what another tab has stored, but never repeats a search that is long or has failed. */
  catchUp(): void {
    if (!this.slow && !this.failure) void this.act();
  }

  /** Gives up the search under way. Quick work is left to end: that is sooner than a new worker. */
  interrupt(): void {
    this.round++;
    if (this.slow) cancel();
  }

  draw(): void {
    const { design, fields, failure } = this;
    const form = byId<HTMLFormElement>(`${design.name}-form`);
    const remedy = failure ? design.remedy?.(failure) : undefined;
    writeForm(form, design.inForm?.(fields) ?? fields, failure?.field);
    drawNotice(`${design.name}-notice`, {
      slow: this.slow,
      failure,
      blamesLink: this.foreignLink !== null,
      remedy,
    });
    design.draw(fields, this.shown);
    if (this.slow) return;
    const isToldInForm = design.hasNoticeFarFromForm && failure && failure.code !== "cancelled";
    drawFault(form, isToldInForm ? failureNote(failure, "note bad fault", remedy) : null);
  }

  private async run(action: () => Promise<void> | void, round: number): Promise<void> {
    const isWanted = () => round === this.round;
    const timer = setInterval(() => {
      // The engine may also be done while the action waits, as for the answer to a question.
      if (isWorking() === this.slow) return;
      if (!isWanted()) return cancel();
      this.slow = isWorking();
      this.draw();
    }, patienceMs);
    this.failure = null;
    try {
      await action();
      if (isWanted()) await this.refresh();
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (isWanted()) this.fail(error.failure);
    } finally {
      clearInterval(timer);
      this.slow = false;
    }
    if (isWanted()) this.draw();
  }

  private fail(failure: Failure): void {
    this.failure = failure;
    if (failure.code === "cancelled") this.cancellations++;
    if (this.design.withdraw) this.set(this.design.withdraw(this.shown));
  }

  private async refresh(): Promise<void> {
    const fields = this.fields;
    this.shown = {};
    const chosen = (await this.design.complete?.(fields)) ?? {};
    if (fields !== this.fields) return;
    if (Object.keys(chosen).length > 0) this.set(chosen);
    await this.design.derive(this.fields, this.shown);
  }
}
