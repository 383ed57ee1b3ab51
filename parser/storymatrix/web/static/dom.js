// Small helpers. Text reaches the document only as text nodes and properties, never as markup.

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

export function element(tag, { dataset, ...properties } = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  Object.assign(made.dataset, dataset);
  made.append(...children.filter(Boolean));
  return made;
}

export const button = (label, onclick, properties = {}) =>
  element("button", { type: "button", onclick, ...properties }, label);

// Scrolls only if the top of the target is out of sight, or so low that little of it shows.
export function reveal(target) {
  const { top } = target.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) target.scrollIntoView({ block: "start" });
}

// A browser may forbid storage, or have no room; the page works without it.
export const stored = (area, key) => ({
  load() {
    try {
      return JSON.parse(window[area].getItem(key));
    } catch {
      return null;
    }
  },
  save(value) {
    try {
      window[area].removeItem(key);
      if (value !== null) window[area].setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
});
