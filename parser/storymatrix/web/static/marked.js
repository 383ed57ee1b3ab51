// A box of text with marks: a plain textarea over a copy of its text, which carries them.
// The server's spans count code points, where JavaScript strings count UTF-16 units.

import { $, element } from "./dom.js";

export class MarkedText {
  #marks = [];
  #lit = [];

  // `onInput` is given the text, and whether it was pasted over all that was there.
  constructor(frame, onInput) {
    this.frame = frame;
    this.box = $("textarea", frame);
    this.copy = $(".copy", frame);
    let replacesAll = false;
    this.box.addEventListener("beforeinput", ({ inputType }) => {
      const kept = this.text.slice(0, this.box.selectionStart) + this.text.slice(this.box.selectionEnd);
      replacesAll = inputType === "insertFromPaste" && !kept.trim();
    });
    this.box.addEventListener("input", () => onInput(this.text, replacesAll));
    this.box.addEventListener("scroll", () => this.box.scrollTo(0, 0)); // the frame scrolls, with the copy
  }

  get text() {
    return this.box.value;
  }

  // Each mark is {kind, span}. If the text is another, as after Undo, the caret goes to where the difference ends.
  show(text, marks) {
    const before = this.text;
    if (text !== before) {
      let same = 0;
      while (same < text.length && text.at(-1 - same) === before.at(-1 - same)) same++;
      this.box.value = text;
      if (this.box === document.activeElement) this.box.setSelectionRange(text.length - same, text.length - same);
    }
    [this.#marks, this.#lit] = [marks, []];
    this.#draw();
  }

  light(spans) {
    this.#lit = spans.map((span) => ({ kind: "lit", span }));
    this.#draw();
    const first = $(".lit", this.copy);
    if (!first) return;
    const top = first.getBoundingClientRect().top - this.frame.getBoundingClientRect().top;
    if (top < 0 || top > this.frame.clientHeight - 60) this.frame.scrollTop += top - this.frame.clientHeight / 3;
  }

  words([start, end]) {
    return [...this.text].slice(start, end).join("");
  }

  select([start, end]) {
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(this.words([0, start]).length, this.words([0, end]).length);
    this.light([[start, end]]);
    ($(".lit", this.copy) ?? this.box).scrollIntoView({ block: "nearest" });
  }

  #draw() {
    const marks = [...this.#marks, ...this.#lit];
    const pieces = document.createDocumentFragment();
    const points = marks.length ? [...this.text] : [this.text];
    const edges = marks.flatMap(({ kind, span }) => [
      [span[0], kind, 1],
      [span[1], kind, -1],
    ]);
    const open = {};
    let done = 0;
    for (const [at, kind, change] of [...edges.sort((a, b) => a[0] - b[0]), [points.length, "", 0]]) {
      if (at > done) {
        const className =
          open.lit > 0
            ? "lit"
            : Object.keys(open)
                .filter((name) => open[name] > 0)
                .join(" ");
        const words = points.slice(done, at).join("");
        if (className && pieces.lastChild?.className === className) pieces.lastChild.append(words);
        else pieces.append(className ? element("span", { className }, words) : words);
        done = at;
      }
      open[kind] = (open[kind] ?? 0) + change;
    }
    this.copy.replaceChildren(pieces, "\n");
  }
}
