// A game as it stands in the grid, where every name and number is the text that was typed.
//
// A matrix is {players, strategies, cells, unit, total}. A cell is a pair such as "60, 45", or, if `total` is not null,
// it may be the row player's payoff alone. A tree is {players, root, unit}. Its node is {payoffs}, or {mover, set, moves}
// with a player's index or CHANCE, and each move is {action, probability, node}.

import { minus, parse, plus, write } from "./exact.js";

export const CHANCE = -1;

const typed = (number) => (number ? write(parse(number)) : "?");
const listed = (numbers) => (numbers.some(Boolean) ? numbers.map(typed).join(", ") : "");
export const exact = (text) => (parse(text) ? write(parse(text)) : null);

// The entries of a cell such as "(60, 45)", "60; 45" or "60 45".
export function entries(cell) {
  const bare = cell
    .trim()
    .replace(/^\((.*[,; ].*)\)$/, "$1")
    .trim();
  if (/[,;]/.test(bare)) return bare.split(/[,;]/).map((entry) => entry.trim());
  return parse(bare) ? [bare] : bare.split(/\s+/).filter(Boolean);
}

// Both payoffs of a cell, each null unless it is known.
export function pair(cell, total) {
  const [first = "", second] = entries(cell);
  if (second !== undefined || total === null) return [exact(first), exact(second ?? "")];
  return [exact(first), parse(first) && parse(total) ? write(minus(parse(total), parse(first))) : null];
}

export function* nodesOf(node) {
  yield node;
  for (const move of node.moves ?? []) yield* nodesOf(move.node);
}

// A name that ends in the first number from `start` that is free.
export function freshName(stem, taken, start = taken.length + 1) {
  return taken.includes(stem + start) ? freshName(stem, taken, start + 1) : stem + start;
}

export const newMove = (action) => ({ action, probability: "", node: { payoffs: "" } });

export function blankForm(kind, players = ["A", "B"]) {
  if (kind === "tree") return { players, unit: "", root: { mover: 0, set: "", moves: ["Left", "Right"].map(newMove) } };
  return {
    players,
    unit: "",
    total: null,
    strategies: [
      ["A1", "A2"],
      ["B1", "B2"],
    ],
    cells: [
      ["", ""],
      ["", ""],
    ],
  };
}

// The sum of every cell. Unless all are known for sure, only the script can say: they may share a sum by chance.
function totalOf(cells, script, isSure = true) {
  const sums = new Set(cells.filter(([a, b]) => a && b).map(([a, b]) => write(plus(parse(a), parse(b)))));
  if (sums.size > 1) return null;
  if (isSure && cells.every(([a, b]) => a && b)) return [...sums][0];
  const declared = /^\s*(?:zero-sum|constant-sum\s+(\S+))\s*(?:#.*)?$/m.exec(script);
  return declared && cells.every(([a, b]) => a || !b) ? exact(declared[1] ?? "0") : null;
}

export function formOf(game, script, isSure) {
  const { players, strategies } = game;
  const unit = game.unit ?? "";
  if (game.form === "matrix") {
    const total = totalOf(game.payoffs.flat(), script, isSure);
    const cells = game.payoffs.map((row) => row.map((cell) => listed(total === null ? cell : cell.slice(0, 1))));
    return { players, unit, total, strategies, cells };
  }
  const all = [...nodesOf(game.root)];
  const isShared = (node) =>
    all.some((other) => other !== node && other.player === node.player && other.infoset === node.infoset);
  const move = ({ action, probability, node }) => ({ action, probability: listed([probability]), node: convert(node) });
  const convert = (node) =>
    node.moves?.length
      ? { mover: players.indexOf(node.player), set: isShared(node) ? node.infoset : "", moves: node.moves.map(move) }
      : { payoffs: listed(node.payoffs ?? []) };
  return { players, unit, root: convert(game.root) };
}

// The draft that the server takes, with null for whatever is not a number yet.
export function gameOf(form) {
  const names = (list) => list.map((name) => name.trim());
  const common = { players: names(form.players), unit: form.unit.trim() || null };
  if (!form.root) {
    const payoffs = form.cells.map((row) => row.map((cell) => pair(cell, form.total)));
    return { form: "matrix", ...common, strategies: form.strategies.map(names), payoffs };
  }
  const labels = [...nodesOf(form.root)].map(({ set }) => set?.trim());
  const sets = new Set();
  const convert = ({ payoffs, mover, set, moves }) => {
    if (!moves) return { payoffs: form.players.map((_, seat) => exact(entries(payoffs)[seat] ?? "")) };
    const infoset = set.trim() || freshName("", labels, sets.size + 1);
    labels.push(infoset);
    sets.add(`${mover} ${infoset}`);
    const move = ({ action, probability, node }) => ({
      action: action.trim(),
      probability: mover === CHANCE ? exact(probability) : null,
      node: convert(node),
    });
    return { player: common.players[mover] ?? "chance", infoset, moves: moves.map(move) };
  };
  return { form: "tree", ...common, root: convert(form.root) };
}

// The user's game as the server takes it.
export const requestOf = ({ form, ...rest }) => (form ? { game: gameOf(form), ...rest } : rest);

export function isForm(form) {
  try {
    const { strategies, payoffs } = gameOf(form);
    return (
      !payoffs ||
      (payoffs.length === strategies[0].length && payoffs.every((row) => row.length === strategies[1].length))
    );
  } catch {
    return false;
  }
}

// From pairs to one payoff a cell, or back. What is not a number yet stays as it was typed.
export function setSingle(form, single) {
  const pairs = form.cells.flat().map((cell) => pair(cell, form.total));
  const retyped = (cell) => {
    const [first, second] = pair(cell, form.total);
    if (single) return first ?? cell;
    return first && second ? `${first}, ${second}` : cell;
  };
  const known = pairs.filter(([a, b]) => a && b);
  form.cells = form.cells.map((row) => row.map(retyped));
  form.total = single ? (totalOf(known, "") ?? "0") : null;
}

export function addStrategy(form, side) {
  const names = form.strategies[side];
  names.push(freshName(/^(\D+)\d+$/.exec(names.at(-1))?.[1] ?? ["Row ", "Column "][side], names));
  if (side === 0) form.cells.push(form.strategies[1].map(() => ""));
  else form.cells.forEach((row) => row.push(""));
}

export function removeStrategy(form, side, index) {
  form.strategies[side].splice(index, 1);
  (side === 0 ? [form.cells] : form.cells).forEach((list) => list.splice(index, 1));
}

// The rows of a block from a spreadsheet or from text, or null if the text is one cell.
export function blockOf(text) {
  const lines = text.split(/\r\n|[\r\n]/).filter((line) => !/^[\s|:-]*$/.test(line));
  const cut = (line) => {
    if (line.includes("\t")) return line.split("\t");
    if (line.includes("|"))
      return line
        .trim()
        .replace(/^\||\|$/g, "")
        .split("|");
    return line.match(/\([^)]*\)|[^\s,]+(?:\s*,\s*[^\s,]+)*/g) ?? [line];
  };
  const rows = lines.map((line) => cut(line).map((cell) => cell.trim()));
  return rows.length > 1 || (rows[0]?.length > 1 && /[\t|,]/.test(text)) ? rows : null;
}

// Puts a block at a cell, and grows the table to hold it. A first row or column of words gives the names.
export function pasteBlock(form, block, top, left) {
  const areWords = (cells) => cells.some(Boolean) && cells.every((cell) => !cell || /^\p{L}/u.test(cell));
  const hasHead = block.length > 1 && (areWords(block[0]) || (!block[0][0] && block[0].length > 2));
  const body = block.slice(hasHead ? 1 : 0);
  const hasSide = body[0].length > 1 && (areWords(body.map((row) => row[0])) || (hasHead && !block[0][0]));
  const rows = body.map((row) => row.slice(hasSide ? 1 : 0));
  const width = Math.max(...rows.map((row) => row.length));
  while (form.strategies[0].length < top + rows.length) addStrategy(form, 0);
  while (form.strategies[1].length < left + width) addStrategy(form, 1);
  rows.forEach((row, i) => row.forEach((cell, j) => (form.cells[top + i][left + j] = cell)));
  if (hasHead) block[0].slice(-width).forEach((name, j) => (form.strategies[1][left + j] = name));
  if (hasSide) body.forEach(([name], i) => (form.strategies[0][top + i] = name));
}
