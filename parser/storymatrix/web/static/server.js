// Requests, and the line of status that reports on them.

import { $, button, element } from "./dom.js";

const SLOW = 2500; // milliseconds
const HUNG = 20_000;

export const NOTICE = "notice"; // words that go when the state next changes

const status = $("#status");
let speaker = null;

// `from` names who speaks, so that they can take back their own words and nobody else's.
export function say(words, { fault = false, actions = {}, extra = null, from = null } = {}) {
  const links = Object.entries(actions).map(([label, run]) => button(label, run, { className: "link" }));
  const close = button("×", () => hush(), { className: "remove", ariaLabel: "Dismiss" });
  status.replaceChildren(element("p", { className: fault ? "fault" : "" }, words, ...links, extra), close);
  speaker = from;
}

export function hush(from = speaker) {
  if (from === speaker) status.replaceChildren();
}

// The body is a file, or data. A long wait is put into words, with a way to stop it.
export async function post(path, body, control = new AbortController()) {
  const wellFormed = (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value);
  const [type, content] = body instanceof Blob ? ["octet-stream", body] : ["json", JSON.stringify(body, wellFormed)];
  const request = {
    method: "POST",
    headers: { "Content-Type": `application/${type}` },
    body: content,
    signal: control.signal,
  };
  const waiting = (words) => () => say(words, { actions: { Stop: () => control.abort() }, from: control });
  const timers = [
    setTimeout(waiting("Still working on it…"), SLOW),
    setTimeout(waiting("The server has not answered yet. The work may be long, or the server stuck."), HUNG),
  ];
  let response, blob;
  try {
    response = await fetch(path, request);
    blob = await response.blob();
  } catch {
    throw new Error(control.signal.aborted ? "Stopped." : "The server did not answer. Is storymatrix still running?");
  } finally {
    timers.forEach(clearTimeout);
    hush(control);
  }
  if (response.ok) return { blob, headers: response.headers };
  const fault = await blob
    .text()
    .then(JSON.parse)
    .catch(() => null);
  const words =
    fault?.detail?.[0]?.msg?.replace(/^Value error, /, "") ?? `the server answered with status ${response.status}`;
  throw new Error(words[0].toUpperCase() + words.slice(1).replace(/\.?$/, "."));
}

export const ask = async (...request) => JSON.parse(await (await post(...request)).blob.text());

// Keeps up with a request that changes. `reply` is the answer to the latest request, or null while there is none.
export class Follower {
  reply = null;
  failed = false;
  settled = Promise.resolve();
  #key = "null";
  #control = null;

  constructor(path, onSettled, delay = 0) {
    Object.assign(this, { path, onSettled, delay });
  }

  follow(body, again = false) {
    const key = JSON.stringify(body);
    if (key === this.#key && !(again && this.failed)) return;
    this.#control?.abort();
    hush(this);
    [this.#key, this.reply, this.failed] = [key, null, false];
    this.#control = body && new AbortController();
    if (body) this.settled = this.#fetch(body, this.#control);
  }

  async #fetch(body, control) {
    await new Promise((resolve) => setTimeout(resolve, this.delay));
    const reply = await ask(this.path, body, control).catch((error) => error);
    if (control !== this.#control) return;
    this.failed = reply instanceof Error;
    if (this.failed) {
      const actions = { "Try again": () => this.follow(body, true) };
      say(`${reply.message} Nothing you typed is lost.`, { fault: true, actions, from: this });
    } else this.reply = reply;
    this.onSettled();
  }
}

export async function download(path, body) {
  try {
    const { blob, headers } = await post(path, body);
    const name = /filename="(.+)"/.exec(headers.get("Content-Disposition"))[1];
    const link = element("a", { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    say(`Nothing was downloaded. ${error.message}`, { fault: true });
  }
}

// A browser lends its clipboard only to https and to localhost. Elsewhere the words are shown, to be copied by hand.
export async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    say(done, { from: NOTICE });
  } catch {
    const extra = element("textarea", { value: text, readOnly: true, ariaLabel: "Text to copy" });
    say("Copy this:", { extra });
    extra.select();
  }
}
