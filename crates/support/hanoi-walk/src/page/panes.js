// Fills the panes for one step. Only the pictures are markup: all else may be a user's text.
"use strict";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("run").textContent);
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

/** Returns `name=value (remark)`, with `text` for the value. */
function variable([name, , remark, isChanged], text) {
  const named = [name, text].filter((part) => part !== "" && part !== null).join("=");
  return element(isChanged ? "mark" : "span", "variable", named, remark && element("i", "", ` (${remark})`));
}

function withCommas(items) {
  return items.flatMap((item, index) => (index > 0 ? [", ", item] : [item]));
}

/** Each long value is cut by itself, so that none pushes out a short one. The picture shows more of it. */
function frameItem(frame, isRunning) {
  if (!frame.name) return element("li", "", frame.state);
  const pane = byId("stack");
  const letter = parseFloat(getComputedStyle(pane).fontSize);
  const line = pane.clientWidth / letter / COLUMN;
  const isRoomy = pane.parentElement.clientHeight > 13 * letter && line > 45;
  const room = Math.max(12, Math.floor(line * (isRoomy ? 0.55 : 0.3)));
  const show = (number) => {
    const [, value, , , , brief] = parts[number];
    const letters = [...(value ?? "")];
    return variable(parts[number], letters.length > room ? brief ?? `${letters.slice(0, room - 1).join("")}…` : value);
  };
  const call = element("span", "call", element("b", "", frame.name), "(", ...withCommas(frame.given.map(show)), ")");
  const item = element("li", "", element("div", "heading", call), element("small", "", frame.state));
  // The call's own result follows it, as in an equation.
  const place = frame.expression.startsWith("=") ? item.firstChild : item;
  if (frame.expression) place.append(element("div", "expression", frame.expression));
  if (frame.locals.length > 0) item.append(element("div", "locals", ...withCommas(frame.locals.map(show))));
  item.addEventListener("click", () => getSelection().isCollapsed && showWhole([frame]));
  if (isRunning) makeCurrent(item);
  return item;
}

/** Opens these calls, with no value cut. */
function showWhole(frames) {
  const whole = (number) => {
    const text = parts[parts[number][4]] ?? parts[number][1];
    // A value of several lines starts on a line of its own, so that they line up.
    return element("dd", "", variable(parts[number], text?.includes("\n") ? `\n${text}` : text));
  };
  const list = (frame) => [
    element("dt", "", `${frame.name}: ${frame.state}`),
    ...[...frame.given, ...frame.locals].map(whole),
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
  byId("frames").replaceChildren(...frames.map((frame, depth) => frameItem(frame, depth === frames.length - 1)));
}

/** Returns how far to scroll for a part that lies at `start` in this much room, if it is not in view. */
function toCentre(start, size, room) {
  return start >= 0 && start + size <= room ? 0 : start - Math.max(0, room - size) / 2;
}

/** Brings all that is running into view, and sizes the pictures' letters. */
function fitPanes() {
  byId("stack").style.setProperty("--call", `${document.querySelector("#frames [aria-current]").offsetHeight}px`);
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

/** Gives the pane of this id the whole screen, or else all panes their places again. */
function toggleAlone(id) {
  const pane = byId(id)?.closest(".pane");
  const isAlone = Boolean(pane) && !pane.hidden && !pane.classList.contains("alone");
  for (const other of document.querySelectorAll(".pane")) {
    other.classList.toggle("alone", isAlone && other === pane);
    other.querySelector("header button").setAttribute("aria-pressed", isAlone && other === pane);
  }
}
