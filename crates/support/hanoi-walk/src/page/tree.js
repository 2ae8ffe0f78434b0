// Draws the calls that have been made so far.

/** Of more calls than this, those that have returned are folded, from the lowest level up. */
const MAX_DRAWN = 48;
/** Of the calls that one call has made, only the latest are drawn. */
const MAX_SIBLINGS = 16;
/** In pixels. A tree that would need smaller letters scrolls. */
const SMALLEST_LETTER = 12;

/** `goTo` is given the index of a call that has been clicked. */
function showTree([running, made, hasReturned], goTo) {
  const calls = data.calls.slice(0, made).map(([label, result, parent, repeats, isCounted], index) =>
    ({ label, result, parent, repeats, isCounted, index, children: [], below: 0, level: 0 }));
  const top = { children: [], level: -1 };
  const counts = new Map();
  for (const call of calls) {
    const parent = calls[call.parent] ?? top;
    parent.children.push(call);
    call.level = parent.level + 1;
    if (call.repeats !== null) counts.set(call.repeats, (counts.get(call.repeats) ?? 0) + 1);
  }
  for (const call of calls.toReversed()) if (call.parent !== null) calls[call.parent].below += call.below + 1;
  // Past the steps that the page has in a row, it is not known which calls have returned.
  const isWhole = calls.length === made;
  const underWay = new Set();
  for (let call = calls[isWhole ? running : calls.length - 1]; call; call = calls[call.parent]) underWay.add(call);
  const levels = calls.map((call) => call.level).sort((one, other) => one - other);
  const foldedLevel = (levels[MAX_DRAWN] ?? Infinity) - 1;

  const box = (call) => {
    const count = counts.get(call.repeats);
    const isDone = !underWay.has(call) || (call.index === running && hasReturned);
    const result = isDone && call.result ? `= ${call.result}` : "\u00a0";
    const button = element("button", underWay.has(call) && "under-way", call.label, " ", element("small", "", result));
    button.tabIndex = -1;
    if (count > 1) {
      button.style.background = data.colours[call.repeats % data.colours.length];
      button.lastChild.append(" ", element("b", "", `${count}×`));
      button.classList.add("repeated");
      button.title = `Called ${count} times so far, with the same arguments`;
    }
    if (call.index === running) makeCurrent(button);
    button.addEventListener("click", () => goTo(call.index));
    return button;
  };
  const more = (hidden) => element("li", "", `+${hidden.reduce((sum, call) => sum + call.below + 1, 0)}`);
  const branches = (parent) => {
    const isOpen = parent === top || underWay.has(parent) || parent.level < foldedLevel;
    const hidden = isOpen ? parent.children.slice(0, -MAX_SIBLINGS) : parent.children;
    const items = parent.children.slice(hidden.length).map((call) => element("li", "", box(call), ...branches(call)));
    if (hidden.length > 0) items.unshift(more(hidden));
    return items.length > 0 ? [element("ul", "", ...items)] : [];
  };
  byId("calls").replaceChildren(...branches(top));

  const total = calls.filter((call) => call.isCounted).length;
  const repeats = [...counts.values()].reduce((sum, count) => sum + count - 1, 0);
  byId("count").textContent = `${isWhole ? "" : "The first "}${total} ${total === 1 ? "call" : "calls"}` +
    (repeats > 0 ? `, ${repeats} of them repeated` : "");
}

function fitTree() {
  const [pane, tree] = [byId("tree"), byId("calls")];
  const largest = parseFloat(getComputedStyle(pane).fontSize);
  tree.style.fontSize = "";
  const scale = Math.min(1, (pane.clientWidth - largest) / tree.offsetWidth, (pane.clientHeight - largest) / tree.offsetHeight);
  tree.style.fontSize = `${Math.max(SMALLEST_LETTER, Math.floor(largest * scale))}px`;
}
