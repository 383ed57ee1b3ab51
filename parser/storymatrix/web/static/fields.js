// What the table and the tree are built from: boxes that write into the form, and say what is wrong with their text.

import { button, element } from "./dom.js";
import { parse } from "./exact.js";
import { entries } from "./form.js";

const UNFILLED = "Fill in each box that shows a question mark.";

export function numberFault(text) {
  if (parse(text)) return null;
  if (["", "?"].includes(text.trim())) return UNFILLED;
  return `“${text.trim()}” is not a number. Write it like 8, -1.5 or 7/5, without ${text.includes(",") ? "commas" : "a unit"}.`;
}

// `alone` says whether the first payoff is enough.
export function payoffsFault(text, players, alone) {
  const found = entries(text);
  const couldBeOne = alone ? /^[^\s,]+,\d+$/ : /^[-−+]?[1-9]\d{0,2},\d{3}$/;
  if (couldBeOne.test(text.trim())) {
    return `Is “${text.trim()}” one number or two? Write a number without commas, like 1500 or 1.5, and a pair with a space, like 1, 5.`;
  }
  const fault = found.length ? found.map(numberFault).find(Boolean) : UNFILLED;
  if (fault || found.length === players.length || (alone && found.length === 1)) return fault;
  const example = players.map((_, seat) => found[seat] ?? found[0]).join(", ");
  return `This needs a payoff for ${players.join(" and then one for ")}, like ${example}.`;
}

export function nameFault(names, index) {
  const name = names[index].trim();
  if (!name) return "Every player, strategy and move needs a name.";
  return names.findIndex((other) => other.trim() === name) < index
    ? `“${name}” is used twice. Give each a name of its own.`
    : null;
}

function playerFault(players, seat) {
  const isTaken = players[seat].trim().toLowerCase() === "chance";
  return isTaken ? "“chance” stands for random moves. Give this player another name." : nameFault(players, seat);
}

// `form` is the editor's own copy. `typed(loc)` reports a change of text, and `reshaped(loc)` any other change,
// after which the editor is drawn again with the focus at `loc`.
export function fieldsOf(form, { typed, reshaped }) {
  const labels = []; // a label holds names, which can change

  function field(owner, key, { kind, loc, label, fault, placeholder = "", after }) {
    const properties = {
      type: "text",
      className: kind,
      value: owner[key],
      placeholder,
      autocomplete: "off",
      spellcheck: false,
    };
    const input = element("input", { ...properties, dataset: { loc }, fault });
    const fit = () =>
      input.style.setProperty("--length", Math.min(Math.max(input.value.length, placeholder.length), 22));
    const relabel = () => (input.ariaLabel = typeof label === "function" ? label() : label);
    input.oninput = () => {
      owner[key] = input.value;
      input.ariaInvalid = null;
      after?.();
      if (kind.includes("name")) labels.forEach((each) => each());
      fit();
      typed(loc);
    };
    labels.push(relabel);
    relabel();
    fit();
    return input;
  }

  // A handler that makes a change, and then puts the focus at `loc`.
  const reshaping = (change, loc) => () => {
    change();
    reshaped(loc);
  };
  const add = (label, change, loc, properties) => button(label, reshaping(change, loc), properties);
  const remove = (label, change, loc) => add("×", change, loc, { className: "remove", ariaLabel: label, title: label });
  const player = (seat, label) =>
    field(form.players, seat, {
      kind: `name side-${seat}`,
      loc: `players.${seat}`,
      label,
      fault: () => playerFault(form.players, seat),
    });
  const unit = () =>
    element("label", {}, "Unit, if any", field(form, "unit", { kind: "unit", loc: "unit", label: null }));
  return { field, reshaping, add, remove, player, unit, labels };
}
