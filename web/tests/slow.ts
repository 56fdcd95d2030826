// Makes any search a slow one, on any machine.

/** A script that keeps the page's requests from the engine, until `releaseEngine()` is called. */
export const holdEngine = `{
  const post = Worker.prototype.postMessage;
  const held = [];
  Worker.prototype.postMessage = function (message) { held.push(() => post.call(this, message)); };
  window.releaseEngine = () => {
    Worker.prototype.postMessage = post;
    for (const send of held) send();
  };
}`;
