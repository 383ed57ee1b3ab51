// A term explains itself when pointed at, tapped or focused. Escape puts the explanation away.

const MARGIN = 8;

export function watchTerms(tip) {
  let current = null;

  function show(term) {
    if (term === current) return;
    current?.removeAttribute("aria-describedby");
    current = term;
    tip.hidden = !term;
    if (!term) return;
    term.setAttribute("aria-describedby", tip.id);
    tip.textContent = term.dataset.meaning;
    tip.style.left = "0";
    const { left, top, bottom } = term.getClientRects()[0];
    const room = document.documentElement.clientWidth - tip.offsetWidth - MARGIN;
    const fitsBelow = bottom + tip.offsetHeight + MARGIN < innerHeight;
    tip.style.left = `${Math.max(MARGIN, Math.min(left, room))}px`;
    tip.style.top = `${scrollY + (fitsBelow ? bottom : top - tip.offsetHeight)}px`;
  }

  for (const type of ["mousemove", "focusin", "click"]) {
    document.addEventListener(type, ({ target }) => target === tip || show(target.closest(".term")));
  }
  document.addEventListener("keydown", ({ key }) => key === "Escape" && show(null));
}
