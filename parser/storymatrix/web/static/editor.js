// The user's own game, in two views. The one that was typed in last is the state's `work`; the server derives the other.

import { $, $$, button, element } from "./dom.js";
import { fieldsOf } from "./fields.js";
import { blankForm, formOf, requestOf } from "./form.js";
import { MarkedText } from "./marked.js";
import { Follower } from "./server.js";
import { change, state } from "./state.js";
import { colours } from "./syntax.js";
import { tableParts } from "./table.js";
import { treeParts } from "./tree.js";

const TYPING_DELAY = 200; // milliseconds
const MOST_ERRORS = 6;

const [editor, grid, preview] = [$("#editor"), $("#grid"), $("#preview")];
const script = new MarkedText($("#script"), (text) => change({ work: { script: text }, tab: "script" }, "script"));
const mirror = new Follower("page/draft", () => drawEditor(shown), TYPING_DELAY);
let shown = null; // the server's reply about the question
let drawn = null; // the form in the grid, as JSON
let faulted = null; // the state that the fault on show is about

// The game that the editor holds: what is being typed, or else what the answer is for.
function source() {
  if (state.work) return state.work;
  if (state.edit && !state.edit.swapped)
    return state.edit.form ? { form: state.edit.form } : { script: state.edit.script };
  return { script: shown?.script ?? "" };
}

// Undefined while the server has yet to say, and null if there is no grid for the script.
function currentForm() {
  if (source().form) return source().form;
  const from = state.work ? mirror.reply : (shown ?? {});
  if (!from) return undefined;
  if (from.game) return formOf(from.game, from.script ?? "", !from.refused);
  return source().script.trim() ? null : blankForm("matrix");
}

export function currentTab() {
  const game = source();
  return (
    state.tab ??
    (game.script && (state.work || state.edit || !shown?.game || game.script === state.asked) ? "script" : "grid")
  );
}

function drawGrid(form) {
  grid.inert = form === undefined;
  if (grid.inert || drawn === JSON.stringify(form)) return;
  drawn = JSON.stringify(form);
  if (!form)
    return grid.replaceChildren(
      element("p", { className: "hint" }, "There is no grid for this script: it has errors, or is too large."),
    );
  const [own, focused] = [
    structuredClone(form),
    grid.contains(document.activeElement) && document.activeElement.dataset.loc,
  ];
  const report = (typedIn) => change({ work: { form: structuredClone(own) }, tab: "grid" }, typedIn);
  const fields = fieldsOf(own, {
    typed(loc) {
      drawn = JSON.stringify(own); // the grid shows it already
      report(loc);
    },
    reshaped(loc) {
      report();
      focusField(loc);
    },
  });
  grid.replaceChildren(...(own.root ? treeParts : tableParts)(own, fields));
  if (focused) focusField(focused);
}

function focusField(target) {
  const field = typeof target === "string" ? $(`[data-loc="${target}"]`, grid) : target;
  field?.focus();
  field?.select?.();
}

function drawScript(text) {
  $("#script").inert = text === undefined;
  if (text === undefined) return;
  const problems = text.trim() && mirror.reply?.script === text ? mirror.reply.problems : [];
  const isLocal = ({ span }) => ![...text].slice(...span).includes("\n");
  script.show(text, [...colours(text), ...problems.filter(isLocal).map(({ span }) => ({ kind: "problem", span }))]);
  const line = ({ message, suggestion, span }) =>
    element(
      "li",
      {},
      button(message, () => script.select(span), { className: "quote" }),
      ` ${suggestion}`,
    );
  const isListedAbove = shown?.refused && text === state.asked;
  if (mirror.reply) $("#errors").replaceChildren(...problems.slice(0, isListedAbove ? 0 : MOST_ERRORS).map(line));
}

export function drawEditor(reply) {
  shown = reply;
  const isNeeded = Boolean(shown?.refused && !shown.asks);
  const hasGame = state.work || state.asked === null || shown;
  editor.hidden = !(hasGame && (state.tab || state.work || isNeeded));
  mirror.follow(editor.hidden ? null : requestOf(source()));
  if (editor.hidden) return preview.replaceChildren();
  const [tab, form] = [currentTab(), currentForm()];
  for (const pane of $$("[data-pane]", editor)) pane.hidden = !pane.dataset.pane.includes(tab);
  for (const each of $$("[data-do=tab]", editor)) each.ariaPressed = each.dataset.tab === tab;
  if (form !== undefined) $("[data-tab=grid]", editor).textContent = form?.root ? "Tree" : "Table";
  $("h2", editor).textContent = shown?.refused ? "Finish the game here" : "Your game";
  $("#unsure").hidden = !(shown?.refused && shown.game);
  $("#guesses").hidden = Boolean(state.work) || !shown?.guessed;
  $("#cancel").hidden = isNeeded && !state.work;
  if (tab === "grid") drawGrid(form);
  if (tab === "script") drawScript(source().script ?? mirror.reply?.script);
  if (mirror.reply?.html.trim() || !source().script?.trim())
    preview.innerHTML = mirror.reply?.html ?? preview.innerHTML;
  preview.classList.toggle("behind", Boolean(mirror.reply) && !mirror.reply.html.trim());
  preview.hidden ||= tab === "grid" && !form?.root;
  $$(".cell", preview).forEach((cell) => (cell.disabled = true));
  if (faulted !== state) showFault("");
}

// With the number of a cell or an end, the focus goes to its payoffs.
export function focusEditor(index = 0) {
  if (currentTab() === "script") script.box.focus();
  else focusField($$("input.payoffs", grid)[index]);
}

function showFault(words) {
  $("[role=alert]", editor).textContent = words;
  faulted = state;
}

function gridFault() {
  const faults = $$("input", grid).map((input) => [input, input.fault?.()]);
  faults.forEach(([input, fault]) => (input.ariaInvalid = fault ? "true" : null));
  const [input, fault] = faults.find(([, found]) => found) ?? [];
  input?.focus();
  return fault;
}

// The editor's game becomes the one that is answered, if it is whole. Gives whether it did.
export async function solveEditor() {
  const [before, game] = [state, source()];
  if (game.form && currentTab() === "script") drawGrid(game.form);
  const fault = (game.form || (currentTab() === "grid" && !grid.inert)) && gridFault();
  if (fault) return showFault(fault);
  mirror.follow(requestOf(game), true);
  await mirror.settled;
  if (state !== before || !mirror.reply) return;
  const [problem] = mirror.reply.problems;
  if (problem && currentTab() === "script" && $("#errors li")) {
    script.select(problem.span);
    return showFault("Mend the script first.");
  }
  if (problem) return showFault(`${problem.message.replace(/^Line \d+, column \d+: /, "")} ${problem.suggestion}`);
  const own = (state.work || shown?.refused) && { edit: game, swapped: state.swapped !== Boolean(state.edit?.swapped) };
  change({ asked: state.asked ?? "", ...own, work: null, tab: null });
  return true;
}
