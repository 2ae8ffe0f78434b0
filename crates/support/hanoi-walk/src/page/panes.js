// Fills the panes for one step. Only the pictures are markup: all else may be a user's text.
"use strict";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { parts, steps } = data;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function makeCurrent(part) {
  part?.setAttribute("aria-current", "step");
}

function showSource() {
  const digits = Math.max(2, String(data.source.length).length);
  byId("source").replaceChildren(...data.source.map(([number, code]) =>
    element("li", "", `${String(number).padStart(digits)} ${code}`)));
}

/** Returns `name=value (remark)`, with at most `room` letters of the value. */
function variable([name, value, remark, isChanged], room) {
  const cut = value?.length > room ? `${value.slice(0, room - 1)}…` : value;
  const text = [name, cut].filter((part) => part !== "" && part !== null).join("=");
  return element(isChanged ? "mark" : "span", remark && "remarked", remark ? `${text} (${remark})` : text);
}

function withCommas(items) {
  return items.flatMap((item, index) => (index > 0 ? [", ", item] : [item]));
}

/** A value that the caller has too gets little room, so that what differs stays in view. */
function frameItem(frame, caller, isRunning) {
  if (!frame.name) return element("li", "", frame.state);
  const pane = byId("stack");
  const letter = parseFloat(getComputedStyle(pane).fontSize);
  const line = pane.clientWidth / letter / 0.62;
  const ownRoom = isRunning && pane.clientHeight > 12 * letter ? 2 * line : 0.6 * line;
  const show = (number) => {
    const [name, value] = parts[number];
    const isShared = caller?.given?.some((other) => parts[other][0] === name && parts[other][1] === value);
    return variable(parts[number], Math.max(12, Math.floor(isShared ? 0.4 * line : ownRoom)));
  };
  const call = element("span", "call", `${frame.name}(`, ...withCommas(frame.given.map(show)), ")");
  const item = element("li", "", call, element("small", "", frame.state));
  if (frame.locals.length > 0) item.append(element("div", "locals", ...withCommas(frame.locals.map(show))));
  item.addEventListener("click", () => getSelection().isCollapsed && showWhole([frame]));
  if (isRunning) makeCurrent(item);
  return item;
}

/** Opens these calls, with no value cut. */
function showWhole(frames) {
  const list = (frame) => [
    element("dt", "", `${frame.name}: ${frame.state}`),
    ...[...frame.given, ...frame.locals].map((number) => element("dd", "", variable(parts[number], Infinity))),
  ];
  byId("values").replaceChildren(...frames.filter((frame) => frame.name).flatMap(list));
  byId("whole").showModal();
  byId("whole").scrollTop = 0;
}

function showPanes(step) {
  byId("title").textContent = step.title;
  byId("pictures").replaceChildren(...step.pictures.map(([caption, picture]) => {
    const figure = element("figure");
    figure.innerHTML = parts[picture];
    if (caption) figure.prepend(element("figcaption", "", caption));
    return figure;
  }));
  document.querySelector("#source [aria-current]")?.removeAttribute("aria-current");
  makeCurrent(byId("source").children[step.line]);
  byId("strings").replaceChildren(...step.strings.map((number) =>
    element("div", "", element("b", "", parts[number][0]), parts[number][1])));
  byId("output").textContent = data.prints.slice(0, step.printed).join("");
  const frames = step.frames.map((number) => parts[number]);
  byId("frames").replaceChildren(...frames.map((frame, depth) =>
    frameItem(frame, frames[depth - 1], depth === frames.length - 1)));
}

/** Returns how far to scroll for a part that lies at `start` in this much room, if it is not in view. */
function toCentre(start, size, room) {
  return start >= 0 && start + size <= room ? 0 : start - Math.max(0, room - size) / 2;
}

/** Brings all that is running into view, and sizes the pictures' letters. */
function fitPanes() {
  byId("stack").style.setProperty("--running", `${document.querySelector("#frames [aria-current]").offsetHeight}px`);
  for (const current of document.querySelectorAll("section [aria-current]")) {
    const pane = current.closest("section");
    const [inner, outer] = [current, pane].map((part) => part.getBoundingClientRect());
    pane.scrollTop += toCentre(inner.top - outer.top, inner.height, pane.clientHeight);
    pane.scrollLeft += toCentre(inner.left - outer.left, inner.width, pane.clientWidth);
  }
  byId("printed").scrollTop = byId("printed").scrollHeight;
  for (const svg of document.querySelectorAll("figure svg")) {
    const row = svg.clientHeight / svg.dataset.rows;
    svg.style.setProperty("--row", `${row}px`);
    svg.parentElement.classList.toggle("crowded", row < 11);
  }
}
