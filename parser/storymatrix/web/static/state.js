// All that the user has typed or chosen, as one value that is never changed in place, and its one undo history.
// The page is drawn from this value. The server's replies follow from it and never write to it, so that a slow or
// failed request cannot lose anything.

import { stored } from "./dom.js";
import { isForm } from "./form.js";

export const EMPTY = {
  text: "", // what is in the question box
  asked: null, // the text that the answer is for
  number: 1, // which question, if the text is a whole paper
  pictured: false, // it was recognised in a picture
  pasted: "", // what is in the box for a chat model's reply
  reply: null, // the reply that the answer is for
  choose: null, // the answer to the reader's question, counted from 1
  swapped: false,
  edit: null, // the user's own game that the answer is for: {form} or {script}, and whether it was `swapped` since
  work: null, // the same, while it is being typed
  tab: null, // the view of the editor that the user opened
};

const MOST_STEPS = 200;
const MOST_KEPT_CHARACTERS = 1_500_000;
const PAUSE = 1000; // milliseconds without a key, after which typing starts a new step

// A state from storage or from a link, where it may have been damaged. Throws if it is not one.
export function checked(data) {
  const state = Object.fromEntries(Object.entries(EMPTY).map(([key, empty]) => [key, data[key] ?? empty]));
  const isGame = (game) => game === null || (game.form ? isForm(game.form) : typeof game.script === "string");
  const sound =
    Object.entries(EMPTY).every(([key, empty]) => empty === null || typeof state[key] === typeof empty) &&
    [state.asked, state.reply].every((text) => typeof (text ?? "") === "string") &&
    [null, "grid", "script"].includes(state.tab) &&
    [state.edit, state.work].every(isGame);
  if (!sound) throw new TypeError("not a state of the page");
  return state;
}

export function soundStates(list) {
  try {
    return list.map(checked);
  } catch {
    return [];
  }
}

const [present, steps] = ["now", "steps"].map((name) => stored("sessionStorage", `storymatrix-2-${name}`));
const kept = steps.load();
const [past, future] = [soundStates(kept?.past), soundStates(kept?.future)];
const listeners = [];
let typing = {};

export let state = soundStates([present.load()])[0] ?? EMPTY;
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;
export const watch = (listener) => listeners.push(listener);

// The nearest steps, as many as there is room for.
function nearest(states) {
  let room = MOST_KEPT_CHARACTERS;
  return states.slice(states.findLastIndex((each) => (room -= JSON.stringify(each).length) < 0) + 1);
}

function become(next, isStep) {
  state = next;
  if (!present.save(state)) {
    steps.save(null); // the present has the first claim on the room
    present.save(state);
  }
  if (isStep) steps.save({ past: nearest(past), future: nearest(future) });
  listeners.forEach((listener) => listener());
}

// Changes that are `typedIn` one field without a pause make one step.
export function change(changes, typedIn = null) {
  const next = { ...state, ...changes };
  if (Object.keys(changes).every((key) => next[key] === state[key])) return;
  const isStep = !typedIn || typedIn !== typing.field || Date.now() - typing.time > PAUSE;
  typing = { field: typedIn, time: Date.now() };
  if (isStep) past.push(state);
  past.splice(0, past.length - MOST_STEPS);
  future.length = 0;
  become(next, isStep);
}

function step(from, to) {
  if (!from.length) return;
  typing = {};
  to.push(state);
  become(from.pop(), true);
}

export const undo = () => step(past, future);
export const redo = () => step(future, past);
