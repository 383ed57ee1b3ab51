// The colours of a script. They are only a reading aid: the compiler on the server says what is right.

const KEYWORDS = `players zero-sum constant-sum unit rows unknown ranks let repeat times until end then after also otherwise
  if else and or not from to step secretly chooses? picks? learns? gets? pays? because each chance me my other mod`;
const TOKEN = new RegExp(
  String.raw`(?<comment>#.*)|(?<quoted>"(?:[^"\\\n]|\\.)*"?)|(?<hole>\?)|(?<numeral>(?<![\w.])-?\d[\d./]*)|` +
    String.raw`(?<keyword>\b(?:I|lower is better|as a (?:matrix|tree)|in set|is (?:even|odd)|${KEYWORDS.split(/\s+/).join("|")})\b)`,
  "g",
);
const LONGEST_COLOURED = 30_000;

export function colours(script) {
  if (script.length > LONGEST_COLOURED) return [];
  const byCodePoint = script.replace(/[\u{10000}-\u{10ffff}]/gu, "_");
  return [...byCodePoint.matchAll(TOKEN)].map(({ groups, index, 0: words }) => ({
    kind: Object.keys(groups).find((kind) => groups[kind]),
    span: [index, index + words.length],
  }));
}
