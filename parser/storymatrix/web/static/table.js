// The editable matrix.

import { $, element } from "./dom.js";
import { nameFault, numberFault, payoffsFault } from "./fields.js";
import { addStrategy, blockOf, entries, pasteBlock, removeStrategy, setSingle } from "./form.js";

const SIDES = ["row", "column"];
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const OR_SINGLE = " If one’s gain is the other’s loss, tick “One payoff a cell”.";

// Left and right move the caret, until it has nowhere to go.
function leaves({ selectionStart: start, selectionEnd: end, value }, key) {
  return { ArrowLeft: start === 0, ArrowRight: end === value.length }[key] ?? true;
}

export function tableParts(form, { field, reshaping, add, remove, player, unit }) {
  const single = form.total !== null;

  function heading(side, index) {
    const [names, which] = [form.strategies[side], `${SIDES[side]} ${index + 1}`];
    const loc = `strategies.${side}.${index}`;
    const name = field(names, index, {
      kind: `name side-${side}`,
      loc,
      label: `Name of ${which}`,
      fault: () => nameFault(names, index),
    });
    const cross = names.length > 1 && remove(`Remove ${which}`, () => removeStrategy(form, side, index), `add.${side}`);
    return element("th", { scope: side ? "col" : "row" }, element("div", {}, name, cross));
  }

  function cell(row, column) {
    const loc = `cells.${row}.${column}`;
    const fault = () => {
      const words = payoffsFault(input.value, form.players, single);
      return words?.startsWith("This needs") && entries(input.value).length === 1 ? words + OR_SINGLE : words;
    };
    const label = () => `${form.strategies[0][row]}, ${form.strategies[1][column]}`;
    const input = field(form.cells[row], column, {
      kind: "number payoffs",
      loc,
      label,
      fault,
      placeholder: single ? "?" : "?, ?",
    });
    input.onkeydown = (event) => {
      const step = !event.shiftKey && leaves(input, event.key) && STEPS[event.key];
      const next = step && $(`[data-loc="cells.${row + step[0]}.${column + step[1]}"]`, table);
      if (!next) return;
      event.preventDefault();
      next.focus();
      next.select();
    };
    input.onpaste = (event) => {
      const block = blockOf(event.clipboardData.getData("text/plain"));
      if (!block) return;
      event.preventDefault();
      reshaping(() => pasteBlock(form, block, row, column), loc)();
    };
    return element("td", {}, input);
  }

  const adder = (side) =>
    add(`Add a ${SIDES[side]}`, () => addStrategy(form, side), `strategies.${side}.${form.strategies[side].length}`, {
      dataset: { loc: `add.${side}` },
    });
  const labelled = (...parts) => element("label", {}, ...parts);
  const onchange = reshaping(() => setSingle(form, !single), "single");
  const total = () =>
    field(form, "total", { kind: "number", loc: "total", label: null, fault: () => numberFault(form.total) });
  const table = element(
    "table",
    {},
    element(
      "thead",
      {},
      element("tr", {}, element("td"), ...form.strategies[1].map((_, column) => heading(1, column))),
    ),
    element(
      "tbody",
      {},
      ...form.cells.map((cells, row) => element("tr", {}, heading(0, row), ...cells.map((_, at) => cell(row, at)))),
    ),
  );
  const meaning = single ? "the row player’s payoff" : "the row player’s payoff, then the column player’s, like 60, 45";

  return [
    element(
      "div",
      { className: "settings" },
      labelled("Rows", player(0, "The row player")),
      labelled("Columns", player(1, "The column player")),
    ),
    element("div", { className: "scroll" }, table),
    element("p", { className: "hint" }, `Each cell holds ${meaning}. A block of cells can be pasted.`),
    element("div", { className: "actions" }, adder(0), adder(1)),
    element(
      "div",
      { className: "settings" },
      labelled(
        element("input", { type: "checkbox", checked: single, onchange, dataset: { loc: "single" } }),
        "One payoff a cell",
      ),
      single && labelled("The two add up to", total()),
      unit(),
    ),
  ];
}
