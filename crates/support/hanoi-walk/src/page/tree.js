// Draws the calls that have been made so far.

/** Of more calls than one of these, those that have returned are folded, from the lowest level up. */
const MOST_DRAWN = [48, 32, 22, 15, 10, 6, 1];
/** Of the calls that one call has made, only the latest are drawn. */
const MAX_SIBLINGS = 16;
/** In pixels, where the page's own letters are larger. A tree that would need smaller ones folds, and then scrolls. */
const SMALLEST_LETTER = 15;

/** Draws as many calls as fit in letters that can be read. `goTo` is given the index of one that is clicked. */
function showTree(place, goTo) {
  const hadFocus = byId("calls").contains(document.activeElement);
  for (const most of MOST_DRAWN) {
    drawTree(place, most, goTo);
    if (fitTree()) break;
  }
  if (hadFocus) byId("calls").querySelector("[aria-current]")?.focus();
}

function drawTree([running, made, hasReturned], most, goTo) {
  const calls = data.calls.slice(0, made).map(([label, result, parent, repeats, isCounted, changes], index) =>
    ({ label, result, parent, repeats, isCounted, changes, index, children: [], below: 0, level: 0 }));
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
  const foldedLevel = (levels[most] ?? Infinity) - 1;

  const box = (call) => {
    const count = counts.get(call.repeats);
    const isDone = !underWay.has(call) || (call.index === running && hasReturned);
    const changes = isDone && call.changes;
    const result = isDone && call.result ? `= ${call.result}` : changes ? "" : "\u00a0";
    // A long label has its arguments under its name, which makes the tree narrower.
    const start = call.label.length > 12 ? call.label.indexOf("(") : 0;
    const name = element("span", "function", call.label.slice(0, start));
    const button = element("button", underWay.has(call) && "under-way", name, call.label.slice(start), element("small", "", result));
    button.tabIndex = call.index === running ? 0 : -1;
    if (count > 1) {
      button.style.background = data.colours[call.repeats % data.colours.length];
      button.lastChild.append(" ", element("b", "", `${count}×`));
      button.classList.add("repeated");
      button.title = `Called ${count} times so far, with the same arguments and the same result`;
    }
    if (changes) button.append(element("i", "", changes));
    if (call.index === running) makeCurrent(button);
    button.addEventListener("click", (event) => {
      // After a click of the mouse, the clicker's keys must step again.
      if (event.detail > 0) button.blur();
      goTo(call.index);
    });
    return button;
  };
  const more = (hidden) => element("li", "", `+${hidden.reduce((sum, call) => sum + call.below + 1, 0)}`);
  const branches = (parent) => {
    const isOpen = parent === top || underWay.has(parent) || parent.level < foldedLevel;
    const hidden = isOpen ? parent.children.slice(0, -Math.min(MAX_SIBLINGS, most + 1)) : parent.children;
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

/** Sizes the letters and the levels to fill the pane. Returns whether the tree is narrow enough for that. */
function fitTree() {
  const tree = byId("calls");
  const pane = tree.parentElement;
  const usual = parseFloat(getComputedStyle(pane).fontSize);
  const pages = parseFloat(getComputedStyle(document.body).fontSize);
  const smallest = Math.max(Math.min(SMALLEST_LETTER, 0.9 * pages), 0.62 * pages);
  tree.style.cssText = "";
  const across = usual * (pane.offsetWidth - 1.5 * usual) / tree.offsetWidth;
  const down = usual * (pane.offsetHeight - usual) / tree.offsetHeight;
  tree.style.fontSize = `${Math.floor(Math.max(smallest, Math.min(1.4 * usual, across, down)))}px`;
  const height = tree.offsetHeight;
  tree.style.setProperty("--drop", "2.4em");
  const share = (pane.offsetHeight - usual - height) / Math.max(1, tree.offsetHeight - height);
  tree.style.setProperty("--drop", `${0.4 + 2 * Math.max(0, Math.min(1, share))}em`);
  return across >= smallest;
}

/** Moves the focus from a call: up to its caller, down to its first call, or sideways. Returns whether `key` does that. */
function moveInTree(button, key) {
  const item = button.parentElement;
  const boxes = [...byId("calls").querySelectorAll("button")];
  const beside = boxes.filter((box) => depthOf(box) === depthOf(button));
  const next = {
    ArrowUp: item.parentElement.closest("li")?.querySelector("button"),
    ArrowDown: item.querySelector(":scope > ul button"),
    ArrowLeft: beside[beside.indexOf(button) - 1],
    ArrowRight: beside[beside.indexOf(button) + 1],
  };
  next[key]?.focus();
  return key in next;
}

function depthOf(box) {
  const list = box.parentElement.closest("ul");
  return list ? 1 + depthOf(list) : 0;
}
