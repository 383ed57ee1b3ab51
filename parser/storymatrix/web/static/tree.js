// The editable tree, as an outline: a line for each move, with what follows it.

import { $$, element } from "./dom.js";
import { nameFault, numberFault, payoffsFault } from "./fields.js";
import { CHANCE, entries, freshName, newMove, nodesOf } from "./form.js";

const END = "end";

function become(node, other) {
  Object.keys(node).forEach((key) => delete node[key]);
  Object.assign(node, other);
}

function setMover(node, mover) {
  if (mover === END) become(node, { payoffs: "" });
  else if (node.moves) Object.assign(node, { mover: Number(mover), set: "" });
  else {
    const moves = ["Left", "Right"].map(newMove);
    moves[0].node.payoffs = node.payoffs;
    become(node, { mover: Number(mover), set: "", moves });
  }
}

function addPlayer(form) {
  form.players.push(freshName("Player ", form.players));
  for (const node of nodesOf(form.root)) if (node.payoffs) node.payoffs += ", ?";
}

// The game then ends wherever that player was to move.
function removePlayer(form, seat) {
  form.players.splice(seat, 1);
  for (const node of nodesOf(form.root)) {
    if (node.mover === seat) setMover(node, END);
    else if (node.mover > seat) node.mover--;
    else if (node.payoffs) node.payoffs = entries(node.payoffs).toSpliced(seat, 1).join(", ");
  }
}

export function treeParts(form, { field, reshaping, add, remove, player, unit, labels }) {
  // The nodes of an information set have the same moves, so a change to the moves of one is made to all.
  const alike = (node) =>
    [...nodesOf(form.root)].filter(
      (other) =>
        other === node || (node.set.trim() && other.mover === node.mover && other.set.trim() === node.set.trim()),
    );
  const actionBoxes = new Map();

  function chooser(node, loc, place) {
    const options = [
      [END, () => "ends with"],
      ...form.players.map((_, seat) => [seat, () => `${form.players[seat]} chooses`]),
      [CHANCE, () => "chance picks"],
    ];
    const select = element("select", { dataset: { loc } }, ...options.map(([value]) => element("option", { value })));
    const relabel = () => {
      select.ariaLabel = `${place()}: who moves`;
      $$("option", select).forEach((option, index) => (option.textContent = options[index][1]()));
    };
    labels.push(relabel);
    relabel();
    select.value = node.moves ? node.mover : END;
    select.onchange = reshaping(() => setMover(node, select.value), loc);
    return select;
  }

  function moveLine(node, index, loc, path) {
    const move = node.moves[index];
    const here = () => [...path(), move.action];
    const rename = () => {
      for (const twin of alike(node).map((other) => other.moves[index])) {
        if (twin && twin !== move) actionBoxes.get(twin).value = twin.action = move.action;
      }
    };
    const fault = () =>
      nameFault(
        node.moves.map(({ action }) => action),
        index,
      );
    const label = () => `Name of ${[...path(), `move ${index + 1}`].join(" → ")}`;
    const name = field(move, "action", { kind: "name", loc: `${loc}.${index}.action`, label, fault, after: rename });
    actionBoxes.set(move, name);
    const odds = {
      kind: "number",
      loc: `${loc}.${index}.odds`,
      placeholder: "?",
      fault: () => numberFault(move.probability),
    };
    const chance =
      node.mover === CHANCE &&
      field(move, "probability", { ...odds, label: () => `${here().join(" → ")}: probability` });
    const drop = () => alike(node).forEach((other) => other.moves.length > 1 && other.moves.splice(index, 1));
    const cross = node.moves.length > 1 && remove(`Remove ${here().join(" → ")}`, drop, loc);
    return element(
      "li",
      {},
      ...branch(move.node, `${loc}.${index}`, here, [name, chance, element("span", { ariaHidden: true }, "→")], cross),
    );
  }

  function branch(node, loc, path, lead = [], cross = null) {
    const place = () => path().join(" → ") || "At the start";
    const line = (...rest) => element("div", { className: "move" }, ...lead, chooser(node, loc, place), ...rest, cross);
    if (!node.moves) {
      const placeholder = form.players.map(() => "?").join(", ");
      const fault = () => payoffsFault(node.payoffs, form.players, false);
      return [
        line(
          field(node, "payoffs", {
            kind: "number payoffs",
            loc: `${loc}.payoffs`,
            label: () => `${place()}: payoffs`,
            fault,
            placeholder,
          }),
        ),
      ];
    }
    const set = { kind: "set", loc: `${loc}.set`, label: () => `${place()}: information set` };
    const grow = () => {
      const action = freshName(
        "Move ",
        node.moves.map((move) => move.action),
      );
      alike(node).forEach((other) => other.moves.push(newMove(action)));
    };
    const more = add("+ move", grow, `${loc}.${node.moves.length}.action`, {
      className: "link",
      ariaLabel: `${place()}: add a move`,
    });
    return [
      line(node.mover !== CHANCE && node !== form.root && element("label", {}, "set", field(node, "set", set)), more),
      element("ul", {}, ...node.moves.map((_, index) => moveLine(node, index, loc, path))),
    ];
  }

  const seatOf = (name, seat) =>
    element(
      "span",
      {},
      player(seat, `Player ${seat + 1}`),
      form.players.length > 1 && remove(`Remove player ${seat + 1}`, () => removePlayer(form, seat), "add.player"),
    );
  const more = add("+ player", () => addPlayer(form), `players.${form.players.length}`, {
    className: "link",
    ariaLabel: "Add a player",
    dataset: { loc: "add.player" },
  });
  return [
    element("div", { className: "settings players" }, "Players", ...form.players.map(seatOf), more),
    element("div", { className: "scroll outline" }, ...branch(form.root, "root", () => [])),
    element(
      "p",
      { className: "hint" },
      "Payoffs go in the order of the players, like 3, 2. Give the same set to points that the player cannot tell apart.",
    ),
    element("div", { className: "settings" }, unit()),
  ];
}
