// The page's state, its requests, and what the buttons do. The server renders the answer; the editor is drawn here.

import { watchCells } from "./cells.js";
import { $, element, store } from "./dom.js";
import { drawEditor, showFault } from "./editor.js";
import { blankForm, formOf, swapped, toRequest } from "./form.js";
import { Story } from "./story.js";
import { watchTerms } from "./terms.js";

const EMPTY = {
  text: "", // what is in the box
  asked: null, // the text that the answer is for
  rowPlayer: null,
  edit: null, // the corrected table that the answer is for
  form: null, // the table being typed, while the editor is open
};

let state = { ...EMPTY, ...store.load() };
let shown = null; // the server's last reply
let waiting = null; // aborts the request under way

const story = new Story($("#story"));
const answer = $("#answer");
const welcome = answer.innerHTML;

function update(changes) {
  state = { ...state, ...changes };
  store.save(state);
  const stale = Boolean(shown && state.asked) && state.text !== state.asked;
  $("#stale").hidden = !stale;
  document.body.classList.toggle("stale", stale);
  story.mark(shown && !stale ? shown.marks : []);
}

function say(words, { fault = false, action = null } = {}) {
  const button = action && element("button", { type: "button", className: "link", onclick: action.run }, action.label);
  $("#status").replaceChildren(words, ...(button ? [" ", button] : []));
  $("#status").classList.toggle("fault", fault);
  if (fault) $("#status").scrollIntoView({ block: "nearest" });
}

async function post(path, body, signal) {
  const wellFormed = (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value);
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, signal };
  const response = await fetch(path, { ...request, body: JSON.stringify(body, wellFormed) }).catch(() => {
    throw new Error("The server did not answer. Is storymatrix still running?");
  });
  if (response.ok) return response;
  const fault = (await response.json().catch(() => null))?.detail?.[0];
  const words = fault?.msg ?? `the server answered with status ${response.status}`;
  throw Object.assign(new Error(words[0].toUpperCase() + words.slice(1).replace(/\.?$/, ".")), { loc: fault?.loc });
}

function pageRequest({ asked, rowPlayer, edit }) {
  return { text: asked, row_player: rowPlayer, ...(edit && toRequest(edit)) };
}

// The changes take effect only once the server has answered, so a failed request loses nothing.
async function ask(changes, { focus = "#answer", undo = null } = {}) {
  waiting?.abort();
  const mine = (waiting = new AbortController());
  answer.ariaBusy = "true";
  try {
    shown = await (await post("page/answer", pageRequest({ ...state, ...changes }), mine.signal)).json();
    update(changes);
    answer.innerHTML = shown.html;
    if (state.form || shown.refused) openEditor(state.form);
    offer(undo);
    $("#announcer").textContent = $("[data-announce]", answer).textContent;
    if (focus) reveal($(focus) ?? answer);
  } catch (error) {
    if (mine.signal.aborted) return;
    const inEditor = state.form && changes.edit && $(".editor", answer);
    if (inEditor) showFault(inEditor, error.message, error.loc?.slice(2));
    else say(`${error.message} Nothing you typed is lost.`, { fault: true, action: retry(changes, { focus, undo }) });
  } finally {
    if (waiting === mine) answer.ariaBusy = "false";
  }
}

function retry(changes, options) {
  return { label: "Try again", run: () => ask(changes, options) };
}

function reveal(target) {
  target.focus({ preventScroll: true });
  const { top } = target.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) target.scrollIntoView({ block: target === answer ? "start" : "nearest" });
}

function restore(earlier) {
  waiting?.abort();
  shown = null;
  answer.innerHTML = welcome;
  story.text = earlier.text;
  update(earlier);
  say("");
  if (state.form) openEditor(state.form);
  if (state.asked !== null) ask({}, { focus: null });
}

const hasTypedTable = () => Boolean(state.edit || state.form?.touched);
const undoOfEdits = () => (hasTypedTable() ? { words: "Your edits to the table were set aside.", state } : null);

function offer(undo) {
  say(undo?.words ?? "", { action: undo && { label: "Undo", run: () => restore(undo.state) } });
}

function solve(options = {}) {
  if (!state.text.trim()) {
    say("Paste a question first, or try an example.");
    return story.focus();
  }
  ask({ asked: state.text, rowPlayer: null, edit: null, form: null }, { undo: undoOfEdits(), ...options });
}

function replaceText(text) {
  const isExample = [...document.querySelectorAll("[data-example]")].some((b) => b.dataset.example === state.text);
  const worthKeeping = hasTypedTable() || (state.text.trim() && !isExample);
  const undo = worthKeeping ? { words: `Your question was ${text ? "replaced" : "cleared"}.`, state } : null;
  restore({ ...EMPTY, text });
  offer(undo);
  if (text) ask({ asked: text }, { undo });
  else story.focus();
}

function openEditor(form, place = null) {
  update({ form: form ?? structuredClone(state.edit) ?? (shown?.game ? formOf(shown.game) : blankForm()) });
  const editor = drawEditor($("#editor", answer), state.form, {
    changed: () => store.save(state),
    solve: () => ask({ asked: state.asked ?? "", edit: structuredClone(state.form), form: null }),
    startTable: () => openEditor(blankForm(), "players"),
    cancel: shown?.refused ? null : closeEditor,
  });
  answer.firstElementChild.classList.add("editing");
  if (place !== null) ($(`input[data-loc^="${place}"]`, editor) ?? $("input", editor)).select();
}

function closeEditor() {
  update({ form: null });
  $("#editor", answer).replaceChildren();
  answer.firstElementChild.classList.remove("editing");
  $("[data-do=edit]", answer)?.focus();
}

async function download(path, body) {
  try {
    const response = await post(path, body);
    const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition"))[1];
    const link = element("a", { href: URL.createObjectURL(await response.blob()), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    say(error.message, { fault: true });
  }
}

const actions = {
  example: ({ example }) => replaceText(example),
  clear: () => replaceText(""),
  solve: () => solve(),
  edit: ({ place }) => openEditor(null, place ?? "payoffs"),
  print: () => print(),
  locate: ({ span }) => story.select(JSON.parse(span)),
  unedit: () => ask({ edit: null }, { undo: undoOfEdits() }),
  swap: () => {
    const rowPlayer = state.edit ? state.edit.players[1].was : shown.game.players[1];
    ask({ rowPlayer, edit: state.edit && swapped(state.edit) }, { focus: "[data-do=swap]" });
  },
  export: ({ format }) => {
    const body = state.edit ? { game: shown.game } : { text: state.asked, row_player: state.rowPlayer };
    download(`api/v1/export?format=${format}`, body);
  },
  picture: ({ format, index }) => download(`page/picture?format=${format}&index=${index}`, { game: shown.game }),
};

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-do]");
  if (button) actions[button.dataset.do](button.dataset);
});

story.onInput = (text, pastedWhole) => {
  update({ text });
  if (pastedWhole) solve({ focus: null });
};
story.onSubmit = solve;
watchCells(answer, story, (place) => openEditor(null, place));
watchTerms($("#definition"));

addEventListener("beforeprint", () => {
  const closed = answer.querySelectorAll("details:not([open])");
  closed.forEach((details) => (details.open = true));
  addEventListener("afterprint", () => closed.forEach((details) => (details.open = false)), { once: true });
});

restore({ ...state, text: story.text || state.text });
