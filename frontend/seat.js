// The browser's half of a seat in a lab: saying that it is still there, and holding text that is not yet saved.

/** @type {WeakMap<Element, number>} */
const lastBeat = new WeakMap();

// The first beat comes within seconds, because after a reload the old page's goodbye can arrive late.
setInterval(() => {
  for (const seat of document.querySelectorAll("[data-heartbeat]")) {
    if (performance.now() - (lastBeat.get(seat) ?? -Infinity) >= Number(seat.getAttribute("data-heartbeat"))) {
      lastBeat.set(seat, performance.now());
      seat.dispatchEvent(new Event("heartbeat"));
    }
  }
}, 2000);

/**
 * Listens to the data-keep-text boxes.
 * @param {string} type
 * @param {(box: Element, input: HTMLTextAreaElement, name: string, event: Event) => void} listener
 */
function onBox(type, listener) {
  document.addEventListener(type, (event) => {
    const box = event.target instanceof Element ? event.target.closest("[data-keep-text]") : null;
    const input = box?.querySelector("textarea");
    if (box && input) {
      try {
        listener(box, input, box.getAttribute("data-keep-text") ?? "", event);
      } catch {
        // Storage is turned off, and the server's draft has to do.
      }
    }
  });
}

// What is typed while the server is down would otherwise go with the reload that follows its restart.
onBox("input", (box, input, name) => {
  box.toggleAttribute("data-unsaved", true);
  sessionStorage.setItem(name, input.value);
});

onBox("text-saved", (box, input, name, event) => {
  if (event instanceof CustomEvent && event.detail === input.value) {
    box.removeAttribute("data-unsaved");
    sessionStorage.removeItem(name);
  }
});

onBox("restore-text", (_box, input, name) => {
  const unsaved = sessionStorage.getItem(name);
  if (unsaved === input.value) {
    sessionStorage.removeItem(name);
  } else if (unsaved !== null) {
    input.value = unsaved;
    input.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  }
});
