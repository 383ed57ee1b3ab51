// The way out through a chat model: its reply is only a restatement, which the server checks against the question.

import { $ } from "./dom.js";
import { ask, copy, hush, say } from "./server.js";
import { change, state } from "./state.js";

const MARK = "# Restated by a language model"; // the first line that the prompt asks for

const [chat, box, send] = [$("#chat"), $("#reply"), $("[data-do=send]")];
let question = null; // the words to restate, if the reader could not follow them

// The button names where the question would go, and is there only if the server has a model.
async function offerModel() {
  const { model, endpoint } = await (await fetch("api/v1/model")).json();
  send.textContent = `Send the question to ${model} at ${endpoint}`;
  send.parentElement.hidden = !model;
}

export const isReply = (text) => question !== null && text.includes(MARK);

export function drawChat(shown) {
  question = shown?.unread ?? null;
  chat.hidden = question === null;
  chat.open ||= state.pasted !== (state.reply ?? "");
  if (box.value !== state.pasted) box.value = state.pasted;
}

// `check(reply, state)` asks for the answer that follows from a reply. Gives the actions of the buttons.
export function watchChat(check) {
  const reported = (action) => () => action().catch((error) => say(error.message, { fault: true }));
  chat.addEventListener("toggle", reported(offerModel));
  box.addEventListener("input", ({ inputType }) => {
    if (inputType === "insertFromPaste") check(box.value);
    else change({ pasted: box.value }, "pasted");
  });

  async function prompt() {
    const { prompt } = await ask("api/v1/prompt", { text: question });
    await copy(prompt, "The prompt is copied. Paste it into your chat model, and its reply here.");
  }

  async function sendToModel() {
    const before = state;
    send.disabled = true;
    const { reading, reply } = await ask("api/v1/restate", { text: question }).finally(() => (send.disabled = false));
    const cause = reading.problems.find(({ message }) => message.startsWith("The model "));
    if (!reply) throw new Error(cause?.message ?? "The model was not asked, as it could not settle this.");
    if (state === before) return check(reply);
    const isSameQuestion = () => state.asked === before.asked && state.number === before.number;
    const use = () => {
      hush();
      check(reply, isSameQuestion() ? state : before);
    };
    say(`The model has replied${isSameQuestion() ? "" : " about the earlier question"}.`, {
      actions: { "Use it": use },
    });
  }

  const checkTyped = () => (state.pasted.trim() ? check(state.pasted) : box.focus());
  return { prompt: reported(prompt), send: reported(sendToModel), check: checkTyped };
}
