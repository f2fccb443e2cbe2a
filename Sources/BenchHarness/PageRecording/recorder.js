// Runs in a recorded page before the page's own scripts. It gives the actions their `step`, and keeps the page from
// noticing that it is measured.
(() => {
  const { stringify } = JSON, onFrame = requestAnimationFrame.bind(window);
  const observers = new Set();
  let waiting = null, failure, hasEnded = false, hasDrawn = false, mutesScrolling = false;

  const { observe, takeRecords } = MutationObserver.prototype;
  MutationObserver.prototype.observe = function (...options) {
    observers.add(this);
    return observe.apply(this, options);
  };
  addEventListener("layoutbench-measured", () => {
    for (const observer of observers) takeRecords.call(observer);
    // Measuring scrolls to the start and back, which the page would hear of in its next frame.
    mutesScrolling = true;
  });
  for (const name of ["scroll", "scrollend"]) {
    addEventListener(name, event => mutesScrolling && event.stopImmediatePropagation(), { capture: true });
  }

  function step(options) {
    if (waiting) throw new Error("step() was called again before it had ended. Write `await step()`, in a plain loop.");
    const width = options?.width;
    if (width !== undefined && !Number.isFinite(width)) throw new Error("the width of a step must be a number.");
    return new Promise(resume => waiting = { resume, width });
  }

  Object.defineProperty(window, "layoutbenchRecorder", { value: {
    start(actions) {
      actions(step).then(() => hasEnded = true, error => failure = { text: String(error), stack: String(error?.stack) });
    },
    state: () => stringify({ isAtStep: waiting != null, width: waiting?.width, hasEnded, hasDrawn, failure }),
    askForFrame() {
      hasDrawn = false;
      onFrame(() => hasDrawn = true);
    },
    resume() {
      const { resume } = waiting;
      [waiting, mutesScrolling] = [null, false];
      resume();
    },
  } });
})();
