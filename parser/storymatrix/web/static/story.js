// The question box: a plain textarea over a copy of its text, which carries the marks.
// Spans count code points, as the server does, where JavaScript strings count UTF-16 units.

import { $, element } from "./dom.js";

const LOOKS_LIKE_A_TABLE = /^.*(\|.*\||\t.*\t|\d {2,}\S*\d).*$/m;

export class Story {
  onInput = () => {};
  onSubmit = () => {};
  #marks = [];
  #lit = [];

  constructor(frame) {
    this.frame = frame;
    this.box = $("textarea", frame);
    this.copy = $(".copy", frame);
    let replacesAll = false;
    this.box.addEventListener("beforeinput", ({ inputType }) => {
      const kept = this.text.slice(0, this.box.selectionStart) + this.text.slice(this.box.selectionEnd);
      replacesAll = inputType === "insertFromPaste" && !kept.trim();
    });
    this.box.addEventListener("input", () => this.onInput(this.text, replacesAll));
    this.box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.onSubmit();
    });
  }

  get text() {
    return this.box.value;
  }

  set text(text) {
    this.box.value = text;
  }

  focus() {
    this.box.focus();
  }

  // Each mark is {kind, span}.
  mark(marks) {
    this.#marks = marks;
    this.#lit = [];
    $("#story-key").hidden = !marks.length;
    for (const key of $("#story-key").children) key.hidden = !marks.some(({ kind }) => key.matches(`.${kind}`));
    this.#draw();
  }

  light(spans) {
    this.#lit = spans.map((span) => ({ kind: "lit", span }));
    this.#draw();
    const [first, scroller] = [$(".lit", this.copy), this.frame.parentElement];
    if (!first) return;
    const top = first.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    if (top < 0 || top > scroller.clientHeight - 60) scroller.scrollTop += top - scroller.clientHeight / 3;
  }

  words([start, end]) {
    return [...this.text].slice(start, end).join("");
  }

  select([start, end]) {
    this.box.focus({ preventScroll: true });
    this.box.setSelectionRange(this.words([0, start]).length, this.words([0, end]).length);
    this.light([[start, end]]);
    ($(".lit", this.copy) ?? this.box).scrollIntoView({ block: "center" });
  }

  #draw() {
    this.frame.classList.toggle("tabular", LOOKS_LIKE_A_TABLE.test(this.text.slice(0, 5000)));
    const marks = [...this.#marks, ...this.#lit];
    const pieces = document.createDocumentFragment();
    const points = marks.length ? [...this.text] : [this.text];
    const edges = marks.flatMap(({ kind, span }) => [[span[0], kind, 1], [span[1], kind, -1]]);
    const open = {};
    let done = 0;
    for (const [at, kind, change] of [...edges.sort((a, b) => a[0] - b[0]), [points.length, "", 0]]) {
      if (at > done) {
        const className = open.lit > 0 ? "lit" : Object.keys(open).filter((name) => open[name] > 0).join(" ");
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
