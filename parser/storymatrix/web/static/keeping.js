// What outlasts the tab: a link that holds the state in its fragment, which no server sees, and the recent questions.

import { $, $$, button, element, stored } from "./dom.js";
import { EMPTY, checked, soundStates } from "./state.js";

const PREFIX = "#q=";
const MOST_LINKED_BYTES = 4_000_000;
const MOST_RECENT = 12;

const piped = (data, ...stages) =>
  new Response(stages.reduce((from, to) => from.pipeThrough(to), new Blob([data]).stream()));

export async function linkTo(state) {
  const said = Object.fromEntries(Object.entries(state).filter(([key, value]) => value !== EMPTY[key]));
  const bytes = new Uint8Array(await piped(JSON.stringify(said), new CompressionStream("deflate")).arrayBuffer());
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return location.href.split("#")[0] + PREFIX + code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

// The state in the address, or null. It is taken out of the address, so that a reload keeps what is typed afterwards.
export async function takeLink() {
  if (!location.hash.startsWith(PREFIX)) return null;
  const code = location.hash.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  history.replaceState(null, "", location.href.split("#")[0]);
  let room = MOST_LINKED_BYTES;
  const bounded = new TransformStream({
    transform: (chunk, out) => ((room -= chunk.length) < 0 ? out.error() : out.enqueue(chunk)),
  });
  const bytes = Uint8Array.from(atob(code), (character) => character.charCodeAt(0));
  return checked(await piped(bytes, new DecompressionStream("deflate"), bounded).json());
}

const recent = stored("localStorage", "storymatrix-2-recent");

function title({ asked, number, edit }) {
  const words =
    asked?.trim() || edit?.script || `Your ${edit?.form?.root ? "tree" : "table"}: ${edit?.form?.players.join(", ")}`;
  return (number > 1 ? `Question ${number} of: ` : "") + words.slice(0, 160);
}

export class Recent {
  constructor(open) {
    this.open = open;
    addEventListener("storage", () => this.#draw());
    this.#draw();
  }

  // A question is listed once, as it was last answered.
  add(state) {
    const entry = { ...state, text: state.asked, work: null, tab: null };
    if (!state.edit && $$("[data-example]").some(({ dataset }) => dataset.example === state.asked)) return;
    const same = (other) => other.asked === entry.asked && title(other) === title(entry);
    const list = [entry, ...soundStates(recent.load()).filter((other) => !same(other))].slice(0, MOST_RECENT);
    while (list.length && !recent.save(list)) list.pop();
    this.#draw();
  }

  clear() {
    recent.save(null);
    this.#draw();
  }

  #draw() {
    const list = soundStates(recent.load());
    $("#recent").hidden = !list.length;
    $("#recent ul").replaceChildren(
      ...list.map((entry) =>
        element(
          "li",
          {},
          button(title(entry), () => this.open(entry)),
        ),
      ),
    );
  }
}
