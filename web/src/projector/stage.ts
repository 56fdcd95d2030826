// Draws the projector's stage: big cards, the clock, what is revealed, and the teams.
import type { Fields } from "../engine/protocol";
import { fitSettings } from "../play/settings";
import { card, layOut } from "../ui/card";
import { byId, type Child, clockText, fill, h, styled } from "../ui/dom";
import { hintText } from "../ui/hints";
import { equation, math } from "../ui/math";
import { rulesText } from "../ui/rules";
import { words } from "../words/language";
import { clockOf, isTimeUp, type Shown, teamsOf } from "./state";

export function drawClock(fields: Fields): void {
  const { seconds, running } = clockOf(fields);
  const limit = Number(fields.seconds);
  const isUp = isTimeUp(fields);
  fill("stage-timer", clockText(limit > 0 ? Math.max(0, limit - seconds) : seconds));
  byId("stage-timer").classList.toggle("urgent", limit > 0 && limit - seconds <= 5);
  const stopped = seconds > 0 ? words.labels.paused : words.labels.time;
  fill("stage-clock-label", isUp ? words.labels.timeIsUp : running ? words.labels.time : stopped);
  fill("stage-clock-text", running && !isUp ? words.labels.pause : words.labels.start);
  styled(byId("stage-bar"), { used: limit > 0 ? Math.min(1, seconds / limit) : 0 });
}

function revealed(
  { reveal }: Fields,
  { hints, solutions, hasMoreSolutions }: Partial<Shown>,
): Child {
  if (solutions) {
    const items = solutions.map((solution) => h("li", {}, math(equation(solution))));
    const more = hasMoreSolutions && h("li", { class: "others" }, words.labels.andOthers);
    const longest = Math.max(...solutions.map((solution) => equation(solution).length));
    return styled(h("ul", { "data-count": items.length }, ...items, more), { length: longest });
  }
  // A puzzle of one step has no step to give but its solution.
  const step = reveal === "step" ? hints?.find((hint) => hint.step) : undefined;
  const hint = step ?? hints?.[0];
  return hint && h("p", {}, math(hintText(hint)));
}

function drawTeams(fields: Fields): void {
  const teams = teamsOf(fields);
  [...byId("teams").children].forEach((element, index) => {
    const team = teams[index];
    element.toggleAttribute("hidden", !team);
    if (!team) return;
    const usualName = words.team(index + 1);
    const name = byId<HTMLInputElement>(`team-name-${index}`);
    if (name.value !== team.name) name.value = team.name;
    name.placeholder = usualName;
    name.setAttribute("aria-label", words.nameOf(usualName));
    fill(`team-score-${index}`, String(team.score));
    byId(`team-plus-${index}`).setAttribute("aria-label", words.pointFor(team.name || usualName));
    byId(`team-minus-${index}`).setAttribute("aria-label", words.pointFrom(team.name || usualName));
  });
}

export function drawStage(fields: Fields, shown: Partial<Shown>): void {
  const { deal } = shown;
  byId("stage").dataset.game = fields.rules;
  fill("stage-round", fields.round);
  fill("stage-goal", deal ? math(deal.target) : "?");
  fill("stage-rules", rulesText(fields));
  const cards = deal?.numbers.map((value, place) => card(value, { place })) ?? [];
  layOut("stage-cards", cards, deal ? 0 : 4);
  fill("revealed", revealed(fields, shown));
  drawClock(fields);
  drawTeams(fields);
  fitSettings("projector-form", fields);
}
