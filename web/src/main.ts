import { playView } from "./play/view";
import { projectorView } from "./projector/view";
import { solveView } from "./solve/view";
import { Router } from "./state/router";
import { byId } from "./ui/dom";
import { offerSharing } from "./ui/share";
import { words } from "./words/language";
import { worksheetView } from "./worksheet/view";

const views = [solveView, playView, worksheetView, projectorView];
const router = new Router(views);

offerSharing(views);
byId("language").onclick = () => router.chooseLanguage(words.otherTag);
addEventListener("hashchange", () => {
  // A question about the state that was left goes unanswered.
  document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  router.follow();
});
// Another tab may have played, or given a point.
function catchUp(): void {
  if (!document.hidden) router.catchUp();
}
addEventListener("storage", catchUp);
document.addEventListener("visibilitychange", catchUp);
router.follow();
