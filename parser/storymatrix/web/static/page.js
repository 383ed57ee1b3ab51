// Draws the page from the state, and says what each button does to the state. The server renders the answer.

import { watchCells } from "./cells.js";
import { drawChat, isReply, watchChat } from "./chat.js";
import { $, $$, button, reveal } from "./dom.js";
import { drawEditor, focusEditor, solveEditor } from "./editor.js";
import { watchFiles } from "./files.js";
import { blankForm, requestOf } from "./form.js";
import { Recent, linkTo, takeLink } from "./keeping.js";
import { MarkedText } from "./marked.js";
import { Follower, NOTICE, copy, download, hush, say } from "./server.js";
import { EMPTY, canRedo, canUndo, change, redo, state, undo, watch } from "./state.js";
import { watchTerms } from "./terms.js";

const LOOKS_LIKE_A_TABLE = /^.*(\|.*\||\t.*\t|\d {2,}\S*\d).*$/m;

const [answer, result, editor] = [$("#answer"), $("#result"), $("#editor")];
const story = new MarkedText($("#story"), typeQuestion);
const solver = new Follower("page/answer", answered);
const recent = new Recent(replace);
let arrival = null; // what to do when the answer that the user has just asked for comes
let hasPicture = false; // the picture of the question does not outlast a reload

function request() {
  const { asked, number, reply, pictured, choose, swapped, edit } = state;
  return asked === null
    ? null
    : { text: asked, number, reply, pictured, choose, swapped, edit: edit && requestOf(edit) };
}

function draw() {
  solver.follow(request());
  const shown = solver.reply;
  const stale = state.asked !== null && state.text !== state.asked;
  const marks = shown && !stale ? shown.marks : [];
  story.show(state.text, marks);
  $("#story").classList.toggle("tabular", LOOKS_LIKE_A_TABLE.test(state.text.slice(0, 5000)));
  $("#story-key").hidden = !marks.length;
  for (const key of $("#story-key").children) key.hidden = !marks.some(({ kind }) => key.matches(`.${kind}`));
  $("#stale").hidden = !stale;
  $("#picture").hidden = !state.pictured || !hasPicture;
  $("#undo").disabled = !canUndo();
  $("#redo").disabled = !canRedo();
  $("#share").disabled = !(state.text || state.edit || state.work);
  document.body.classList.toggle("stale", stale);

  drawChat(shown);
  drawEditor(shown);
  if (shown || state.asked === null) drawPaper(shown?.labels ?? []);
  if (state.asked === null) result.replaceChildren();
  if (solver.failed) result.replaceChildren("There is no answer yet. Press Solve to try again.");
  result.inert = state.asked !== null && !shown && !solver.failed;
  answer.ariaBusy = result.inert;
  result.hidden = !editor.hidden && !shown?.refused;
  $("#welcome").hidden = !editor.hidden || result.hasChildNodes();
}

// A button for each question of a whole paper.
function drawPaper(labels) {
  const choice = (label, index) => {
    const number = index + 1;
    const turn = () => {
      const { text, asked, pictured } = state;
      if (number !== state.number) askAgain({ ...EMPTY, text, asked, pictured, number });
    };
    return button(label || String(number), turn, { ariaPressed: number === Math.min(state.number, labels.length) });
  };
  $("#paper").hidden = !labels.length;
  $("#paper .tabs").replaceChildren(...labels.map(choice));
}

function answered() {
  if (solver.reply) result.innerHTML = solver.reply.html;
  draw();
  if (!solver.reply) return;
  $("#announcer").textContent = $(".verdict, .refusal h2", result)?.textContent;
  arrival?.();
}

// Shows the answer when it comes. It takes the focus, unless the user has gone on typing.
function expectAnswer(focus = "#answer") {
  const asked = state;
  solver.follow(request(), true);
  arrival = () => {
    arrival = null;
    if (state.asked === asked.asked) recent.add(state);
    if (state !== asked) return;
    if (focus) $(focus)?.focus({ preventScroll: true });
    reveal(answer);
  };
  if (solver.reply) arrival();
}

function askAgain(changes, focus) {
  const hadOwnGame = state.edit || state.work;
  change(changes);
  if (hadOwnGame && !state.edit && !state.work)
    say("Your own version of the game was set aside.", { actions: { Undo: undo }, from: NOTICE });
  expectAnswer(focus);
}

function replace(other, focus) {
  hasPicture = false;
  askAgain({ ...EMPTY, ...other }, focus);
  $("#story").scrollTop = 0;
}

function checkReply(reply, about = state) {
  askAgain({ ...about, pasted: reply, reply, choose: null, edit: null, work: null, tab: null });
  draw(); // in case the state is as it was, and a box is not
}

// A chat model's reply that is pasted over its question is checked against it, and does not replace it.
function typeQuestion(text, pastedWhole) {
  if (pastedWhole && isReply(text)) checkReply(text);
  else if (pastedWhole && text.trim()) replace({ text, asked: text }, null);
  else change({ text }, "text");
}

async function solveOwn() {
  if (await solveEditor()) expectAnswer();
}

// Whether the two start and end alike, over more than half of the first.
function isRewording(before, after) {
  let [head, tail] = [0, 0];
  while (head < before.length && before[head] === after[head]) head++;
  while (tail < before.length && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return head + tail > before.length / 2;
}

// Solve is for the question if that is new, and otherwise for the game in the editor, once the user has taken that up:
// a second press must not accept a draft that was refused.
function solve() {
  const { text, asked, number, swapped, pictured } = state;
  const kept = isRewording(asked ?? "", text) && { number, swapped, pictured };
  if (text.trim() && text !== asked) askAgain({ ...EMPTY, text, asked: text, ...kept });
  else if (!editor.hidden && (state.work || state.tab)) solveOwn();
  else if (text.trim() || state.edit) expectAnswer();
  else {
    say("Paste a question first, or try an example.", { from: NOTICE });
    story.box.focus();
  }
}

function openEditor(changes, index) {
  change(changes);
  focusEditor(index);
  if (result.hidden) reveal(answer);
}

function cancel() {
  const hadWork = state.work;
  change({ work: null, tab: null });
  if (hadWork) say("What you typed was set aside.", { actions: { Undo: undo }, from: NOTICE });
  ($("[data-do=edit]", result) ?? answer).focus();
}

const actions = {
  ...watchChat(checkReply),
  solve,
  cancel,
  undo,
  redo,
  example: ({ example }) => replace({ text: example, asked: example }),
  clear: () => {
    replace({});
    story.box.focus();
  },
  open: () => $("#file").click(),
  share: async () =>
    copy(await linkTo(state), "The link is copied. It holds the question and your edits; the server keeps nothing."),
  forget: () => recent.clear(),
  locate: ({ span }) => story.select(JSON.parse(span)),
  choose: ({ number }) => askAgain({ choose: Number(number), edit: null, work: null, tab: null }),
  swap: () =>
    askAgain(
      state.edit ? { edit: { ...state.edit, swapped: !state.edit.swapped } } : { swapped: !state.swapped },
      "[data-do=swap]",
    ),
  unedit: () => askAgain({ edit: null, work: null, tab: null }),
  edit: ({ tab }) => openEditor({ tab }),
  tab: ({ tab }) => change({ tab }),
  start: ({ form }) => openEditor({ work: { form: blankForm(form) }, tab: "grid" }),
  starter: ({ script }) => openEditor({ work: { script }, tab: "script" }),
  guess: () => change({ work: { script: solver.reply.guessed }, tab: state.tab ?? "grid" }),
  print: () => print(),
  export: ({ format }) => download(`page/export?format=${format}`, request()),
  picture: ({ format, index }) => download(`page/picture?format=${format}&index=${index}`, request()),
};

document.addEventListener("click", ({ target }) => {
  const { dataset } = target.closest("[data-do]") ?? {};
  if (!dataset) return;
  if (solver.reply || state.asked === null) hush(); // while an answer is due, the status is about that
  actions[dataset.do](dataset);
});

editor.addEventListener("submit", (event) => {
  event.preventDefault();
  solveOwn();
});

// The browser's own undo knows of one box at a time, so the page's takes its place.
document.addEventListener("beforeinput", (event) => {
  const step = { historyUndo: undo, historyRedo: redo }[event.inputType];
  if (step) event.preventDefault();
  step?.();
});
document.addEventListener("keydown", (event) => {
  const inEditor = editor.contains(event.target);
  const shortcuts = {
    z: event.shiftKey ? redo : undo,
    y: redo,
    enter: inEditor ? solveOwn : event.target.id === "reply" ? actions.check : solve,
  };
  const command = (event.ctrlKey || event.metaKey) && !event.altKey && shortcuts[event.key.toLowerCase()];
  if (command) {
    event.preventDefault();
    command();
  }
  if (event.key === "Escape" && inEditor && !event.isComposing && !$("#cancel").hidden) cancel();
});

addEventListener("beforeprint", () => {
  const closed = $$("details:not([open])", result);
  closed.forEach((details) => (details.open = true));
  addEventListener("afterprint", () => closed.forEach((details) => (details.open = false)), { once: true });
});

async function followLink() {
  try {
    const linked = await takeLink();
    if (linked) replace(linked);
  } catch {
    say("This link is damaged or cut short. Ask for it again.", { fault: true });
  }
}

addEventListener("hashchange", followLink);
watchCells(result, story, (index) => openEditor({ tab: "grid" }, index));
watchTerms($("#definition"));
watchFiles((text, pictured) => {
  replace({ text, asked: text, pictured });
  hasPicture = true;
  draw();
});
watch(() => hush(NOTICE));
watch(draw);
if (story.text) change({ text: story.text }); // typed before this script had loaded
draw();
followLink();
