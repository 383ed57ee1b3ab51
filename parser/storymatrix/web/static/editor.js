// The editable table. Each input writes straight into the form, and its `data-loc` is its place in the game's JSON.

import { $, element } from "./dom.js";
import { parse } from "./exact.js";
import { addStrategy, removeStrategy, setSingle } from "./form.js";

const SIDES = ["row", "column"];

export function drawEditor(holder, form, handlers) {
  const changed = () => {
    form.touched = true;
    handlers.changed();
  };
  const reshape = (change, focus) => () => {
    change();
    changed();
    const target = $(focus(), drawEditor(holder, form, handlers));
    target.focus();
    if (target.type === "text") target.select();
  };
  const relabels = []; // a cell's label holds names, which can change
  const field = (owner, key, className, label, loc) => {
    const input = element("input", { type: "text", className, value: owner[key] ?? "", dataset: { loc } });
    const fit = () => (input.size = Math.min(Math.max(input.value.length + 1, className === "number" ? 3 : 6), 24));
    const relabel = () => (input.ariaLabel = typeof label === "function" ? label() : label);
    Object.assign(input, { autocomplete: "off", spellcheck: false });
    relabels.push(relabel);
    relabel();
    if (className === "number") input.placeholder = "?";
    input.oninput = () => {
      owner[key] = input.value;
      input.ariaInvalid = null;
      if (input.matches(".name")) relabels.forEach((each) => each());
      fit();
      changed();
    };
    fit();
    return input;
  };

  const editor = element(
    "form",
    { className: "editor", noValidate: true },
    ...(form.form === "tree" ? treeParts(form, field) : matrixParts(form, field, reshape)),
    element("p", { className: "fault", role: "alert" }),
    element(
      "div",
      { className: "actions" },
      element("button", { className: "primary" }, form.form === "tree" ? "Solve this tree" : "Solve this table"),
      form.form === "tree" && button("Type a table instead", handlers.startTable),
      handlers.cancel && button("Cancel", handlers.cancel),
    ),
  );
  editor.onsubmit = (event) => {
    event.preventDefault();
    if (isComplete(editor)) handlers.solve();
  };
  holder.replaceChildren(editor);
  return editor;
}

function button(label, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, label);
}

function scrolling(head, rows) {
  const table = element("table", {}, element("thead", {}, ...head), element("tbody", {}, ...rows));
  return element("div", { className: "scroll" }, table);
}

function matrixParts(form, field, reshape) {
  const player = (side) => field(form.players[side], "name", `name side-${side}`, `The ${SIDES[side]} player`, `players.${side}`);
  const heading = (side, index) => {
    const [names, which] = [form.strategies[side], `${SIDES[side]} ${index + 1}`];
    const name = field(names[index], "name", `name side-${side}`, `Name of ${which}`, `strategies.${side}.${index}`);
    const remove = reshape(() => removeStrategy(form, side, index), () => `.add-${side}`);
    const cross = names.length > 1 && button("×", remove, { className: "remove", ariaLabel: `Remove ${which}`, title: `Remove ${which}` });
    return element("th", { scope: side ? "col" : "row" }, element("div", {}, name, cross));
  };
  const cell = (pair, row, column) => {
    const outcome = () => `${form.strategies[0][row].name}, ${form.strategies[1][column].name}`;
    const label = (side) => () => `${outcome()}: payoff of ${form.players[side].name}`;
    const inputs = (form.single ? [0] : [0, 1]).map((side) =>
      field(pair, side, "number", label(side), `payoffs.${row}.${column}.${side}`),
    );
    return element("td", {}, element("div", {}, ...inputs));
  };
  const add = (side) => {
    const last = () => `[data-loc="strategies.${side}.${form.strategies[side].length - 1}"]`;
    return button(`Add a ${SIDES[side]}`, reshape(() => addStrategy(form, side), last), { className: `add-${side}` });
  };
  const mode = (single, words) => {
    const change = () => setSingle(form, single);
    const properties = { type: "radio", name: "mode", checked: form.single === single };
    const radio = element("input", { ...properties, onchange: reshape(change, () => "[name=mode]:checked") });
    return element("label", {}, radio, words);
  };
  const labelled = (words, input) => element("label", {}, words, input);

  return [
    element("div", { className: "settings" }, labelled("Rows", player(0)), labelled("Columns", player(1))),
    scrolling(
      [element("tr", {}, element("td"), ...form.strategies[1].map((_, column) => heading(1, column)))],
      form.cells.map((cells, row) => element("tr", {}, heading(0, row), ...cells.map((pair, at) => cell(pair, row, at)))),
    ),
    element("div", { className: "actions" }, add(0), add(1)),
    element(
      "fieldset",
      {},
      element("legend", {}, "Each cell holds"),
      mode(true, "one payoff, the row player’s (a zero-sum or constant-sum game)"),
      mode(false, "two payoffs: the row player’s, then the column player’s"),
    ),
    element(
      "div",
      { className: "settings" },
      form.single && labelled("Both payoffs add up to", field(form, "total", "number", null, "total")),
      labelled("Unit, if any", field(form, "unit", "unit", null, "unit")),
    ),
  ];
}

function treeParts(form, field) {
  const [outcomes, chances] = [[], []];
  const row = (path, inputs) =>
    element("tr", {}, element("th", { scope: "row" }, path), ...inputs.map((input) => element("td", {}, input)));
  const head = (...names) => [element("tr", {}, ...names.map((name) => element("th", { scope: "col" }, name)))];

  (function visit(node, actions, loc) {
    const path = actions.join(" → ");
    if (node.payoffs) {
      const input = (name, at) => field(node.payoffs, at, "number", `${path}: payoff of ${name}`, `${loc}.payoffs.${at}`);
      return outcomes.push(row(path, form.players.map(input)));
    }
    node.moves.forEach((move, index) => {
      const [taken, here] = [[...actions, move.action], `${loc}.moves.${index}`];
      if (node.player === "chance") {
        const words = taken.join(" → ");
        chances.push(row(words, [field(move, "probability", "number", `${words}: probability`, `${here}.probability`)]));
      }
      visit(move.node, taken, `${here}.node`);
    });
  })(form.root, [], "root");

  const tables = [scrolling(head("Outcome", ...form.players), outcomes)];
  return chances.length ? [...tables, scrolling(head("Move of chance", "Probability"), chances)] : tables;
}

function faultOf(input, editor) {
  const text = input.value.trim();
  if (input.matches(".number")) {
    if (!text) return "Type a number in each box that shows a question mark.";
    if (parse(text)) return null;
    return `“${text}” is not a number. Write it like 8, -1.5 or 7/5, without ${text.includes(",") ? "commas" : "a unit"}.`;
  }
  if (!input.matches(".name")) return null;
  if (!text) return "Every player and strategy needs a name.";
  const group = input.dataset.loc.replace(/\d+$/, "");
  const first = [...editor.querySelectorAll(`[data-loc^="${group}"]`)].find((other) => other.value.trim() === text);
  return first === input ? null : `“${text}” is used twice. Give each a name of its own.`;
}

function isComplete(editor) {
  const faults = [...editor.querySelectorAll("input[type=text]")].map((input) => [input, faultOf(input, editor)]);
  faults.forEach(([input, fault]) => (input.ariaInvalid = fault ? "true" : null));
  const [input, fault] = faults.find(([, found]) => found) ?? [];
  showFault(editor, fault ?? "");
  input?.focus();
  return !fault;
}

export function showFault(editor, words, loc = []) {
  $(".fault", editor).textContent = words;
  const input = $(`[data-loc="${CSS.escape(loc.join("."))}"]`, editor);
  if (!input) return;
  input.ariaInvalid = "true";
  input.focus();
}
