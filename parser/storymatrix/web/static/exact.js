// Exact numbers for the editor, as [numerator, denominator] in BigInts.

const NUMBER = /^([-+]?)(?:(\d+)\/(\d*[1-9]\d*)|(?=\.?\d)(\d*)\.?(\d*))$/;
const MOST_PLACES = 12n;

// The number that a person typed, or null.
export function parse(text) {
  const match = NUMBER.exec(
    text
      .trim()
      .replace(/[−–—]/g, "-")
      .replace(/\s*([-+/])\s*/g, "$1"),
  );
  if (!match) return null;
  const [, sign, top, bottom, whole, places] = match;
  const [n, d] = top ? [BigInt(top), BigInt(bottom)] : [BigInt(whole + places), 10n ** BigInt(places.length)];
  return [sign === "-" ? -n : n, d];
}

export const plus = ([a, b], [c, d]) => [a * d + c * b, b * d];
export const minus = (first, [c, d]) => plus(first, [-c, d]);

// A decimal where a short one is exact, otherwise a fraction in its lowest terms.
export function write([numerator, denominator]) {
  const [sign, size] = numerator < 0n ? ["-", -numerator] : ["", numerator];
  for (let places = 0n; places <= MOST_PLACES; places++) {
    if ((size * 10n ** places) % denominator) continue;
    const digits = String((size * 10n ** places) / denominator).padStart(Number(places) + 1, "0");
    return sign + (places ? `${digits.slice(0, -Number(places))}.${digits.slice(-Number(places))}` : digits);
  }
  let [a, b] = [size, denominator];
  while (b) [a, b] = [b, a % b];
  return `${sign}${size / a}/${denominator / a}`;
}
