// Follows a view's data-query with the browser's address, and copies links and listings.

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

new MutationObserver(() => {
  timer ??= setTimeout(follow);
}).observe(document.body, { subtree: true, attributeFilter: ["data-query"] });

/** @param {string} text */
async function copy(text) {
  if (navigator.clipboard) {
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => copyByCommand(text),
    );
  }
  return copyByCommand(text);
}

/**
 * The only way on plain HTTP, which is common on an intranet.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

// data-copy is "link", or the selector of the element whose text to copy.
document.addEventListener("click", async (event) => {
  const button = event.target instanceof Element ? event.target.closest("[data-copy]") : null;
  const source = button?.getAttribute("data-copy");
  const status = button?.nextElementSibling;
  if (button && source && status) {
    const copied = await copy(source === "link" ? currentLink() : (document.querySelector(source)?.textContent ?? ""));
    status.textContent = button.getAttribute(copied ? "data-copied" : "data-not-copied");
    setTimeout(() => status.replaceChildren(), 3000);
  }
});
