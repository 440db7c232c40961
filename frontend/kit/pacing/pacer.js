// Shows the frames of a fast run at their times, on the elements that the server made. FramePacer.java is the server's
// half. Nothing is worked out here: a frame is only a list of texts, and of the slots that they go in.

/**
 * One attribute, property, class or text of each of some elements, which are given by Vaadin's numbers for them.
 * @typedef {[kind: string, name: string, ids: number[], values?: (string | null)[]]} Slots
 */

/**
 * Its time, and then its differences from the frame before, as FrameEncoder.java describes them.
 * @typedef {[number, ...(number | string)[]]} Frame
 */

/**
 * @typedef {object} Message
 * @property {number} owner the element that the run belongs to
 * @property {Slots[]} [restore] ends the run on show, and gives its slots the values that the server holds
 * @property {Slots[]} [slots] starts a run, whose slots are numbered in this order
 * @property {number} [now] the server's time, in milliseconds from the start of the run
 * @property {Frame[]} [frames] more frames, by the same clock
 */

/** @typedef {{ kind: string, name: string, element: Element | null, value: string }} Slot */
/** @typedef {{ slots: Slot[], waiting: Frame[], start: number, held: boolean, timer?: number }} Run */

/** A run may be this far behind the server, so that a message which comes a little sooner than the rest skips no frame. */
const SLACK_MILLIS = 250;

/** @type {WeakMap<Element, Run>} */
const runs = new WeakMap();

/** The text nodes that were added here, to elements that had none. Vaadin knows nothing of them. */
const ownTexts = new WeakSet();

/**
 * @param {number} id
 * @returns {Element | null}
 */
function elementOf(id) {
  const clients = Object.values(Reflect.get(window, "Vaadin").Flow.clients);
  return clients.find((client) => client.getByNodeId).getByNodeId(id) ?? null;
}

/**
 * Vaadin keeps hold of its text nodes, so they are changed and never replaced.
 * @param {Element} element
 * @param {string} text
 */
function writeText(element, text) {
  if (element.firstChild instanceof Text) {
    element.firstChild.data = text;
  } else if (text) {
    ownTexts.add(element.appendChild(new Text(text)));
  }
}

/**
 * @param {Omit<Slot, "value">} slot
 * @param {string | null} value
 */
function write({ kind, name, element }, value) {
  if (!element) {
    return;
  }
  if (kind === "TEXT") {
    writeText(element, value ?? "");
  } else if (kind === "PROPERTY") {
    Reflect.set(element, name, value);
  } else if (kind === "CLASS") {
    element.classList.toggle(name, !!value);
  } else if (value === null) {
    element.removeAttribute(name);
  } else if (element.getAttribute(name) !== value) {
    element.setAttribute(name, value);
  }
}

/** @param {Slots[]} groups */
function restore(groups) {
  for (const [kind, name, ids, values] of groups) {
    ids.map(elementOf).forEach((element, index) => {
      for (const child of [...(element?.childNodes ?? [])].filter((node) => ownTexts.has(node))) {
        child.remove();
      }
      write({ kind, name, element }, values?.[index] ?? null);
    });
  }
}

/**
 * Shows the latest frame that is due, and waits for the next.
 * @param {Run} run
 */
function play(run) {
  clearTimeout(run.timer);
  /** @type {Set<Slot>} */
  const changed = new Set();
  while (!run.held && run.waiting.length && run.start + run.waiting[0][0] <= performance.now() + 1) {
    const frame = /** @type {Frame} */ (run.waiting.shift());
    for (let i = 1; i < frame.length; i += 4) {
      const [index, head, tail] = frame.slice(i, i + 3).map(Number);
      const slot = run.slots[index];
      slot.value = slot.value.slice(0, head) + frame[i + 3] + slot.value.slice(slot.value.length - tail);
      changed.add(slot);
    }
  }
  for (const slot of changed) {
    write(slot, slot.value);
  }
  if (!run.held && run.waiting.length) {
    run.timer = setTimeout(play, run.start + run.waiting[0][0] - performance.now(), run);
  }
}

/** @param {Message} message */
function receive({ owner: id, restore: restored, slots, now = 0, frames }) {
  const owner = elementOf(id);
  if (!owner) {
    return;
  }
  if (restored) {
    clearTimeout(runs.get(owner)?.timer);
    runs.delete(owner);
    restore(restored);
  }
  if (slots) {
    runs.set(owner, {
      slots: slots.flatMap(([kind, name, ids]) =>
        ids.map((each) => ({ kind, name, element: elementOf(each), value: "" })),
      ),
      waiting: [],
      start: Number.POSITIVE_INFINITY,
      held: false,
    });
  }
  const run = runs.get(owner);
  if (run && frames) {
    // The run's clock is set by its first message. If that was slow to come, a later one puts the clock forward.
    const slack = frames[0][0] <= now ? 0 : SLACK_MILLIS;
    run.start = Math.min(run.start, performance.now() - now + slack);
    run.waiting.push(...frames);
    play(run);
  }
}

/**
 * Every button in a row with a place ends the run, so the run is held where it is, and the server is told where that is.
 * @param {MouseEvent} event
 */
function holdAtPress({ target }) {
  const buttons = target instanceof Element ? target.closest("vaadin-button")?.closest("[data-place]") : null;
  for (let holder = buttons; holder; holder = holder.parentElement) {
    const run = runs.get(holder);
    if (run) {
      run.held = true;
    }
  }
  buttons?.dispatchEvent(new CustomEvent("pause-at", { detail: buttons.getAttribute("data-place") }));
}

/** Messages wait in a list, since on a poor link the first can come before this script. */
function receiveAll() {
  Reflect.get(window, "pacedFrames")?.splice(0).forEach(receive);
}

addEventListener("paced-frames", receiveAll);
receiveAll();
// Before the button itself hears of the click, and after double-click.js has had its say.
document.addEventListener("click", holdAtPress, true);
