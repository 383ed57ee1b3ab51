// Small helpers. Text reaches the document only as text nodes and properties, never as markup.

export const $ = (selector, within = document) => within.querySelector(selector);

export function element(tag, { dataset, ...properties } = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  Object.assign(made.dataset, dataset);
  made.append(...children.filter((child) => child !== null && child !== false));
  return made;
}

// Kept for as long as the tab is open. A browser may forbid storage, or have no room; the page works without it.
export const store = {
  load() {
    try {
      return JSON.parse(sessionStorage.getItem("storymatrix-1"));
    } catch {
      return null;
    }
  },
  save(state) {
    try {
      sessionStorage.setItem("storymatrix-1", JSON.stringify(state));
    } catch {}
  },
};
