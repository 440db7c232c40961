// Follows a view's data-query with the browser's address.

// Safari throws beyond 100 history changes in 30 seconds, so changes draw on a small, refilling allowance.
const BURST = 20;
const REFILL_MILLIS = 400;
let allowance = BURST;
let refilled = performance.now();
/** @type {number | undefined} */
let timer;

function currentLink() {
  const link = new URL(location.href);
  link.search = document.querySelector("[data-query]")?.getAttribute("data-query") ?? link.search;
  return link.href;
}

function follow() {
  timer = undefined;
  // While the router changes page, the current history entry and the view shown do not belong together.
  if (Reflect.get(window, "Vaadin")?.Flow?.navigation) {
    return;
  }
  const now = performance.now();
  allowance = Math.min(BURST, allowance + (now - refilled) / REFILL_MILLIS);
  refilled = now;
  if (allowance < 1) {
    timer = setTimeout(follow, REFILL_MILLIS);
  } else if (currentLink() !== location.href) {
    allowance--;
    history.replaceState(history.state, "", currentLink());
  }
}

function followSoon() {
  if (timer === undefined) {
    timer = setTimeout(follow);
  }
}

new MutationObserver(followSoon).observe(document.body, { subtree: true, attributeFilter: ["data-query"] });
addEventListener("vaadin-navigated", followSoon);
addEventListener("caught-up", followSoon);
