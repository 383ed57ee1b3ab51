// Pointing at a cell, or focusing it, shows where it came from. The table is one tab stop; arrow keys move within it.

import { $, $$, button, element } from "./dom.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function watchCells(answer, story, edit) {
  const correct = (cell) => edit($$(".cell", answer).indexOf(cell));

  function show(cell) {
    if (!cell || cell.classList.contains("current")) return;
    $(".cell.current", answer)?.classList.remove("current");
    $('.cell[tabindex="0"]', answer).tabIndex = -1;
    cell.classList.add("current");
    cell.tabIndex = 0;
    const { outcome, working } = cell.dataset;
    const spans = document.body.classList.contains("stale") ? [] : JSON.parse(cell.dataset.spans);
    story.light(spans);
    $("#source", answer)?.replaceChildren(
      element(
        "p",
        { className: "outcome" },
        element("b", {}, outcome),
        button("Correct this", () => correct(cell), { className: "link" }),
      ),
      ...spans.map((span) => element("q", {}, story.words(span))),
      element("p", {}, working),
    );
  }

  const on = (type, handle) =>
    answer.addEventListener(type, (event) => {
      const cell = event.target.closest(".cell");
      if (cell) handle(cell, event);
    });

  on("pointermove", show);
  on("focusin", show);
  on("pointerout", (_, { relatedTarget }) => relatedTarget?.closest(".payoff") || show($(".cell:focus", answer)));
  on("click", (cell, { detail }) => (detail === 1 ? cell.focus() : correct(cell))); // 0: a key; 2: a double click
  on("keydown", (cell, event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const [row, column] = cell.dataset.at.split(",").map((index, axis) => Number(index) + step[axis]);
    $(`.cell[data-at="${row},${column}"]`, answer)?.focus();
  });
}
