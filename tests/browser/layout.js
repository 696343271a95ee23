// What a person cannot read or reach on the page as it is laid out now, as a list of complaints.
() => {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = [];
  const once = (find, found = new Map()) => (element) =>
    found.get(element) ?? found.set(element, find(element)).get(element);
  const style = once((element) => {
    const { visibility, clipPath, overflowY, display, opacity } = getComputedStyle(element);
    return { visibility, clipPath, overflowY, display, opacity };
  });
  const edgeOf = once((element) => element.getBoundingClientRect().toJSON());
  const encloses = once((element) => element.matches("button, .button, .plate, .panel, th, td, label"));
  const ancestors = once((element) =>
    element === root.parentElement ? [] : [element, ...ancestors(element.parentElement)],
  );
  // The log is meant to fade out at its top, and a card's face is a picture.
  const shown = (element) =>
    !element.closest("[inert], .log, .card *, noscript, option") &&
    style(element).visibility === "visible" &&
    ancestors(element).every((one) => style(one).clipPath !== "inset(50%)");
  const beyondSides = (box, edge) => box.left < edge.left - 1 || box.right > edge.right + 1;
  const beyondEnds = (box, edge) => box.top < edge.top - 1 || box.bottom > edge.bottom + 1;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const overlap = (a, b) =>
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2 &&
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2;
  const screen = { left: 0, top: 0, right: document.documentElement.clientWidth, bottom: innerHeight };

  /** The part of a box that shows, and whether the rest is lost, rather than scrolled away. */
  function showing(element, box) {
    let [lost, scrolls, part] = [false, false, box];
    for (const one of ancestors(element)) {
      const edge = edgeOf(one);
      const { overflowY, display } = style(one);
      if (display === "inline") continue;
      if (encloses(one) && !element.matches(".card")) lost ||= beyondSides(box, edge);
      if (overflowY === "visible") continue;
      scrolls ||= overflowY === "auto";
      lost ||= beyondSides(box, edge) || (!scrolls && beyondEnds(box, edge));
      part = common(part, edge);
    }
    const fixed = element.closest(".room") && !scrolls;
    return { part, lost: lost || beyondSides(box, screen) || (fixed && beyondEnds(box, screen)) };
  }

  const words = [];
  const range = new Range();
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || !shown(element)) continue;
    // A name of up to eight letters must fit everywhere. A longer one may end in dots.
    const long = element.matches("bdi") && node.data.length > 8;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()].filter((box) => box.width > 0);
      if (boxes.length > 1 && !long && word.length < 20) faults.push(`"${word}" is broken across lines`);
      for (const { left, right, top, bottom, height } of boxes) {
        // The letters are lower than their line.
        const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        const { part, lost } = showing(element, box);
        if (lost && !long) faults.push(`"${word}" is cut`);
        words.push({ word, element, part });
      }
    }
  }

  const things = [...root.querySelectorAll("button, .button, .card, .plate, .coach, .icon, .sign, input")]
    .filter((element) => shown(element) && element.getBoundingClientRect().width > 0)
    .filter((element) => style(element).opacity !== "0")
    .map((element) => ({ element, ...showing(element, edgeOf(element)) }));
  const nameOf = (element) => element.getAttribute("class") || element.localName;
  for (const { element, lost } of things) {
    if (lost) faults.push(`${nameOf(element)} is cut`);
    if (element.matches(".middle .card") && element.clientWidth < 34) faults.push("a card is too small");
  }

  // Marks lie on the hand's cards by design, the review's board stays above its lists, and it crops its cards.
  const layered = (a, b) =>
    (a.closest(".hand") && b.closest(".hand")) ||
    (a.closest(".bubble") && b.closest(".backs")) ||
    Boolean(a.closest(".board")) !== Boolean(b.closest(".board")) ||
    Boolean(a.closest(".recall")) !== Boolean(b.closest(".recall")) ||
    b.matches(".board .card");
  for (const [place, { word, element, part }] of words.entries()) {
    for (const other of [...words.slice(place + 1), ...things]) {
      if (!overlap(part, other.part) || other.element.contains(element) || layered(element, other.element)) continue;
      faults.push(`"${word}" overlaps ${other.word ? `"${other.word}"` : nameOf(other.element)}`);
    }
  }
  return [...new Set(faults)];
}
