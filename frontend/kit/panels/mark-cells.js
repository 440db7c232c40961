// The cells of one array of marks. MarkCells.java describes the three attributes from which they are made.

class MarkCells extends HTMLElement {
  static observedAttributes = ["data-lines", "data-looks", "data-labels"];

  attributeChangedCallback() {
    const [lines, looks, labels] = MarkCells.observedAttributes.map(
      (name) => this.getAttribute(name)?.split("|") ?? [],
    );
    // Cells are kept from step to step, so that one which has the focus keeps it.
    lines.forEach((entry, place) => {
      const cell = this.children[place] ?? this.appendChild(this.newCell(place));
      const [line, index] = entry.split("=");
      const [state, holder] = looks[place]?.split("=") ?? [];
      const wanted = { "data-line": line, "data-index": index, "data-state": state, "data-holder": holder };
      for (const [name, value = ""] of Object.entries({ ...wanted, "aria-label": labels[place] })) {
        if (cell.getAttribute(name) !== value) {
          cell.setAttribute(name, value);
        }
      }
    });
  }

  /** @param {number} place */
  newCell(place) {
    return Object.assign(document.createElement("div"), { role: "listitem", tabIndex: place === 0 ? 0 : -1 });
  }
}

if (!customElements.get("mark-cells")) {
  customElements.define("mark-cells", MarkCells);
}
