// Clicks the button whose aria-keyshortcuts names the key pressed. Focus is left where it is.

const TYPING =
  'textarea, input:not([type="checkbox"], [type="radio"], [type="range"]), vaadin-select[opened], [role="listbox"]';
const USES_ARROWS = 'input:is([type="radio"], [type="range"]), vaadin-tabs, vaadin-grid, pre';
const USES_SPACE = 'button, summary, input:not([type="range"]), vaadin-button, vaadin-select, vaadin-tabs, vaadin-grid';

// On the window, so that every component has had its chance to claim the key.
addEventListener("keydown", (event) => {
  const { target } = event;
  if (!(target instanceof Element) || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) {
    return;
  }
  const key = event.key === " " ? "Space" : event.key;
  const isArrow = key.startsWith("Arrow");
  if (
    document.querySelector("[data-shortcuts-off]") ||
    target.closest(TYPING) ||
    (isArrow && target.closest(USES_ARROWS)) ||
    (key === "Space" && target.closest(USES_SPACE))
  ) {
    return;
  }
  const button = document.querySelector(`[aria-keyshortcuts~="${CSS.escape(key)}" i]`);
  if (button instanceof HTMLElement) {
    event.preventDefault();
    if (isArrow || !event.repeat) {
      button.click();
    }
  }
});
