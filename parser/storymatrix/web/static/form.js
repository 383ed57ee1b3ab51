// A game as it stands in the editor, where every number is the text that was typed.
//
// A matrix has names as {name, was}, where `was` is the name in the question (null for a new one), and cells as pairs.
// With `single` set, only a cell's first number is typed, and the second is what is left of `total`.
// A tree keeps the shape of its JSON.

import { minus, parse, plus, write } from "./exact.js";

const typed = (number) => (number === null ? "" : write(parse(number)));
const tidy = (text) => (parse(text) ? write(parse(text)) : text);
const named = (name) => ({ name, was: name });
const fresh = (name) => ({ name, was: null });

export function blankForm() {
  const blank = formOf({ players: ["A", "B"], strategies: [[], []], payoffs: [], unit: null });
  return { ...blank, players: ["A", "B"].map(fresh) };
}

export function formOf(game) {
  if (game.form === "tree") return { ...game, root: mapNumbers(game.root, typed) };
  const cells = game.payoffs.flat();
  const known = cells.filter((cell) => !cell.includes(null));
  const sums = new Set(known.map(([a, b]) => write(plus(parse(a), parse(b)))));
  const [total = "0"] = sums;
  // A few cells that happen to share a sum do not make a game constant-sum.
  const settled = known.length === cells.length || total === "0" || (total === "100" && game.unit === "%");
  const form = {
    form: "matrix",
    players: game.players.map(named),
    strategies: game.strategies.map((names) => names.map(named)),
    cells: game.payoffs.map((row) => row.map((cell) => cell.map(typed))),
    unit: game.unit,
    single: sums.size <= 1 && settled && cells.every(([a, b]) => a !== null || b === null),
    total,
  };
  if (form.single) form.cells.flat().forEach((cell) => (cell[1] = ""));
  else form.total = "0";
  for (const side of [0, 1]) {
    if (!form.strategies[side].length) [0, 1].forEach(() => addStrategy(form, side));
  }
  return form;
}

function mapNumbers(node, change) {
  if (node.payoffs) return { payoffs: node.payoffs.map(change) };
  const moves = node.moves.map(({ action, probability = null, node: next }) => ({
    action,
    ...(node.player === "chance" && { probability: change(probability) }),
    node: mapNumbers(next, change),
  }));
  return { ...node, moves };
}

export function addStrategy(form, side) {
  const names = form.strategies[side];
  const stem = form.players[side].name.length === 1 ? form.players[side].name : ["Row ", "Column "][side];
  let number = names.length + 1;
  while (names.some(({ name }) => name === stem + number)) number++;
  names.push(fresh(stem + number));
  if (side === 0) form.cells.push(form.strategies[1].map(() => ["", ""]));
  else form.cells.forEach((row) => row.push(["", ""]));
}

export function removeStrategy(form, side, index) {
  form.strategies[side].splice(index, 1);
  (side === 0 ? [form.cells] : form.cells).forEach((list) => list.splice(index, 1));
}

// The cells with both numbers, as far as they follow from what was typed.
function pairs({ cells, single, total }) {
  const rest = (first) => (parse(first) && parse(total) ? write(minus(parse(total), parse(first))) : "");
  return cells.map((row) => row.map(([first, second]) => [first, single ? rest(first) : second]));
}

// Second payoffs that were typed earlier come back when the cells hold two again.
export function setSingle(form, single) {
  const implied = pairs(form);
  if (!single) form.cells.forEach((row, i) => row.forEach((cell, j) => (cell[1] ||= implied[i][j][1])));
  form.single = single;
}

export function swapped(form) {
  const cells = pairs(form);
  return {
    ...form,
    players: [...form.players].reverse(),
    strategies: [...form.strategies].reverse(),
    cells: cells[0].map((_, column) => cells.map((row) => [row[column][1], form.single ? "" : row[column][0]])),
  };
}

// The game, and for a matrix the names in the question that its own stand for.
export function toRequest(form) {
  if (form.form === "tree") return { game: { ...form, root: mapNumbers(form.root, tidy) } };
  const names = (pick) => ({ players: form.players.map(pick), strategies: form.strategies.map((side) => side.map(pick)) });
  const payoffs = pairs(form).map((row) => row.map((cell) => cell.map(tidy)));
  return {
    game: { form: "matrix", ...names(({ name }) => name.trim()), payoffs, unit: form.unit?.trim() || null },
    origin: names(({ was }) => was),
  };
}
