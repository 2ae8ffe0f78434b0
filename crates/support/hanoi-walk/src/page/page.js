"use strict";
const byId = (id) => document.getElementById(id);
const { source, legend, steps, pictures, mistake, hasMoves } = JSON.parse(byId("data").textContent);
const last = steps.length - 1;
/** The steps that Undo goes back to. */
const visited = [];
let at = 0;
let timer = null;
let delay = 500;
/** Right answers and all answers, while the quiz is on. */
let score = null;
/** The step that the quiz is asking about. */
let asking = null;

function element(tag, isCurrent, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  if (isCurrent) made.setAttribute("aria-current", "step");
  return made;
}

function show(index, remark = "") {
  at = index;
  asking = null;
  const step = steps[at];
  byId("title").textContent = step.title;
  byId("pictures").replaceChildren(...step.pictures.map(([caption, picture]) => {
    const figure = element("figure");
    // Only the pictures are markup. All else may be a student's text, and stays text.
    figure.innerHTML = pictures[picture];
    if (caption) figure.prepend(element("figcaption", false, caption));
    return figure;
  }));
  byId("source").replaceChildren(...source.map(([number, code], line) => {
    const isCurrent = line === step.line;
    return element("li", isCurrent, `${isCurrent ? "►" : " "}${String(number).padStart(2)} ${code}`);
  }));
  byId("frames").replaceChildren(...step.frames.map(([call, state], depth) =>
    element("li", depth === step.frames.length - 1, element("span", false, call), element("small", false, state))));
  byId("strings").replaceChildren(...step.strings.map(([name, text]) =>
    element("div", false, element("b", false, name), text)));
  say(remark ? `${remark}\n${step.narration}` : step.narration);
  try {
    history.replaceState(null, "", `#step-${at}`);
  } catch {
    // Some browsers limit how often the address may change. The step is shown all the same.
  }
}

function say(text) {
  byId("narration").textContent = text;
  byId("go").placeholder = asking === null ? "Go to move" : "Answer";
  byId("submit").textContent = asking === null ? "Go" : "Check";
  byId("box").hidden = !hasMoves && score === null;
  fit();
}

/** Brings the running line and the running call into view, and sizes the pictures' letters. */
function fit() {
  for (const current of document.querySelectorAll("[aria-current]")) {
    const pane = current.closest("section");
    const top = current.offsetTop - pane.scrollTop;
    if (top < 0 || top + current.offsetHeight > pane.clientHeight) {
      pane.scrollTop = current.offsetTop - Math.max(0, pane.clientHeight - current.offsetHeight) / 2;
    }
  }
  for (const svg of document.querySelectorAll("figure svg")) {
    const row = svg.clientHeight / svg.dataset.rows;
    svg.style.setProperty("--row", `${row}px`);
    svg.parentElement.classList.toggle("crowded", row < 11);
  }
}

function go(index, remark) {
  if (index !== at) visited.push(at);
  show(index, remark);
}

/** Goes forward to a step. In a quiz, it may ask about it first. */
function advance(index) {
  const question = score && index !== at && steps[index].question;
  if (!question) return go(index);
  play(false);
  asking = index;
  say(question.text);
}

/** With nothing typed, the class has answered aloud, and only wants to see. */
function answer(typed) {
  const question = steps[asking].question;
  if (!typed) return go(asking);
  const isRight = typed.replace(/\D/g, "") === question.digits;
  score = [score[0] + Number(isRight), score[1] + 1];
  const verdict = isRight ? `Right: ${question.answer}.` : `Not ${typed}: it is ${question.answer}.`;
  go(asking, `${verdict} You have ${score[0]} of ${score[1]}.`);
}

function goToMove(typed) {
  const index = typed === "0" ? 0 : steps.findIndex((step) => step.move === typed.replace(/[ ,]/g, ""));
  if (index >= 0) go(index);
  else if (typed) say(`This page has no step for move ${typed}.`);
}

/** Empties the box, and gives the keys back to the clicker. */
function takeTyped() {
  const typed = byId("go").value.trim();
  byId("go").value = "";
  document.activeElement.blur();
  return typed;
}

function nextMove(direction) {
  let index = at + direction;
  while (steps[index] && steps[index].move === null) index += direction;
  return index;
}

function play(on) {
  clearInterval(timer);
  timer = on ? setInterval(() => (at === last ? play(false) : advance(at + 1)), delay) : null;
  byId("play").textContent = on ? "Pause" : "Play";
}

const NEXT = ["ArrowRight", "ArrowDown", "PageDown", " ", "Enter"];
const BACK = ["ArrowLeft", "ArrowUp", "PageUp", "b"];

/** Returns the step that a key leads to. A call that this page leaves out is one step. */
function target(key) {
  if (NEXT.includes(key)) return at + 1;
  if (BACK.includes(key)) return at - 1;
  switch (key) {
    case "o": return steps[at].over[1] ?? at + 1;
    case "O": return steps[at].over[0] ?? at - 1;
    case "u": return steps[at].out[1] ?? at + 1;
    case "U": return steps[at].out[0] ?? at - 1;
    case "m": return nextMove(1);
    case "M": return nextMove(-1);
    case "x": return mistake;
    case "s": case "Home": return 0;
    case "e": case "End": return last;
    default: return null;
  }
}

/** Returns whether the key meant anything. */
function press(key) {
  if (asking !== null && NEXT.includes(key)) {
    answer(takeTyped());
  } else if (key === "Escape" || (asking !== null && BACK.includes(key))) {
    takeTyped();
    show(at);
  } else if (key === "p") {
    play(timer === null);
  } else if (key === "+" || key === "-") {
    delay = Math.max(125, Math.min(2000, key === "+" ? delay / 2 : delay * 2));
    play(timer !== null);
  } else if (key === "g") {
    byId("go").focus();
  } else if (key === "z") {
    score = score ? null : [0, 0];
    byId("quiz").setAttribute("aria-pressed", score !== null);
    show(at, score ? "The quiz is on: Next asks before it shows." : "");
  } else if (key === "?") {
    byId("help").showModal();
  } else if (key === "Backspace") {
    play(false);
    show(visited.pop() ?? at);
  } else if (target(key) !== null) {
    play(false);
    const index = Math.max(0, Math.min(last, target(key)));
    if (NEXT.includes(key) || key === "o" || key === "m") advance(index);
    else go(index);
  } else {
    return false;
  }
  return true;
}

function followLink() {
  show(Math.min(last, Number(/^#step-(\d+)$/.exec(location.hash)?.[1] ?? 0)));
}

addEventListener("keydown", (event) => {
  if (byId("help").open || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target === byId("go")) {
    // A clicker has no Escape, so its keys leave the box too.
    if (!["Escape", "PageDown", "PageUp"].includes(event.key)) return;
    if (asking === null) takeTyped();
  } else if (asking !== null && /^\d$/.test(event.key)) {
    return byId("go").focus();
  } else if ([" ", "Enter"].includes(event.key) && event.target.matches("button")) {
    // They press a button that was reached with Tab.
    return;
  }
  if (press(event.key)) event.preventDefault();
});
for (const button of document.querySelectorAll("[data-key]")) {
  button.addEventListener("click", (event) => {
    // After a click of the mouse, the clicker's Space must mean "next" again.
    if (event.detail > 0) button.blur();
    press(button.dataset.key);
  });
}
byId("box").addEventListener("submit", (event) => {
  event.preventDefault();
  play(false);
  if (asking === null) goToMove(takeTyped());
  else answer(takeTyped());
});
for (const paragraph of document.querySelectorAll(".legend")) paragraph.textContent = legend;
document.querySelector("[data-key=x]").hidden = mistake === null;
document.querySelector("[data-key=m]").hidden = !hasMoves;
addEventListener("hashchange", followLink);
addEventListener("resize", fit);
followLink();
