// Follows the keys and the buttons, and runs the quiz.

const { mistake, hasMoves, inARow } = data;
const last = steps.length - 1;
/** The steps that Undo goes back to. */
const visited = [];
let at = 0;
let timer = null;
let delay = 500;
/** While the quiz is on: each step that was asked about, and whether the first answer was right. */
let answers = null;
/** The step that the quiz is asking about. */
let asking = null;
/** What a number in the box stands for, outside a quiz. */
let unit = hasMoves ? "move" : "step";
const isNumbered = steps[0].number !== null;
const isEmbedded = window !== top;

/** Returns the number after `#step-`. Where the title has none, the first step has 0. */
const numberOf = (index) => steps[index].number ?? index;

function show(index, remark = "") {
  at = index;
  asking = null;
  byId("go").value = "";
  const step = steps[at];
  const leap = at >= inARow ? `This page has room for the first ${inARow} of ${data.allSteps} steps. A terminal shows them all.` : "";
  const total = at === last && answers?.size > 0 ? `The quiz is over. ${score()}` : "";
  say([remark, parts[step.narration], leap, total].filter(Boolean).join("\n"));
  try {
    if (!isEmbedded) history.replaceState(null, "", `#step-${numberOf(at)}`);
  } catch {
    // Some browsers limit how often the address may change. The step is shown all the same.
  }
}

function say(text) {
  byId("narration").textContent = text;
  // In a quiz the box is for answers alone.
  byId("go").placeholder = byId("go").ariaLabel = answers ? "Answer" : `Go to ${unit}`;
  byId("go").inputMode = answers ? "text" : "numeric";
  byId("go").disabled = byId("submit").disabled = answers !== null && asking === null;
  byId("submit").textContent = answers ? "Check" : "Go";
  byId("box").hidden = !hasMoves && !isNumbered && answers === null;
  document.body.classList.toggle("in-quiz", answers !== null);
  draw();
}

/** Fills the panes, once it is known how much room the narration leaves them. */
function draw() {
  const step = steps[at];
  showPanes(step);
  showMemory(parts[step.memory]);
  fitMemory(parts[step.memory]);
  if (step.tree) showTree(step.tree, (call) => go(steps.findIndex((other) => other.tree[0] === call)));
  fitPanes();
}

function go(index, remark) {
  if (index !== at) visited.push(at);
  show(index, remark);
}

/** Goes forward to a step. In a quiz, it may ask about it first. */
function advance(index) {
  const question = answers && index !== at && parts[steps[index].question];
  if (!question) return go(index);
  play(false);
  asking = index;
  byId("go").value = "";
  say(question.text);
}

function score() {
  const given = [...answers.values()].filter((wasRight) => wasRight !== null);
  return `You have ${given.filter(Boolean).length} of ${given.length}.`;
}

/** With nothing typed, the class has answered aloud, and only wants to see. */
function answer(typed) {
  const question = parts[steps[asking].question];
  const wasRight = typed ? isRight(question, typed) : null;
  const isFirst = !answers.has(asking);
  if (isFirst) answers.set(asking, wasRight);
  if (!typed) return go(asking);
  const verdict = wasRight ? `Right: ${question.answer}.` : `Not ${typed}: it is ${question.answer}.`;
  go(asking, `${verdict} ${isFirst ? score() : "You have seen this one, so it does not count."}`);
}

function goToNumber(typed) {
  const number = typed.replace(/[ ,]/g, "");
  const index = unit === "move" && number === "0" ? 0
    : steps.findIndex((step) => (unit === "move" ? step.move : String(step.number)) === number);
  const missing = `This page has no ${unit === "move" ? "step for move" : "step"} ${typed}.`;
  unit = hasMoves ? "move" : "step";
  if (index >= 0) go(index);
  else if (typed) say(missing);
}

/** Goes to where the line with this index next starts to run. */
function goToLine(line) {
  const onLine = [...steps.keys()].filter((index) => steps[index].line === line);
  const starts = onLine.filter((index) => steps[index].starts);
  const runs = starts.length > 0 ? starts : onLine.filter((index) => steps[index - 1]?.line !== line);
  const next = runs.find((index) => index > at);
  const name = `line ${data.source[line][0]}`;
  play(false);
  if (next !== undefined) go(next);
  else if (runs.length > 0) go(runs[0], `This page has no later run of ${name}, so this is its first.`);
  else if (data.source[line][0]) show(at, `This page has no step on ${name}.`);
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

/** The key that gives each pane the whole screen. */
const PANES = { c: "code", d: "data", t: "tree", k: "stack" };
const NEXT = ["ArrowRight", "ArrowDown", "PageDown", " ", "Enter"];
const BACK = ["ArrowLeft", "ArrowUp", "PageUp", "b"];

/** Returns the step that Over or Out leads to. A call that this page leaves out is one step. */
function jump(targets, direction) {
  const index = at < inARow ? targets[direction > 0 ? 1 : 0] : null;
  return index === null ? at + direction : Math.min(index, inARow);
}

/** Returns the step that a key leads to. */
function target(key) {
  if (NEXT.includes(key)) return at + 1;
  if (BACK.includes(key)) return at - 1;
  switch (key) {
    case "o": return jump(steps[at].over, 1);
    case "O": return jump(steps[at].over, -1);
    case "u": return jump(steps[at].out, 1);
    case "U": return jump(steps[at].out, -1);
    case "m": return hasMoves ? nextMove(1) : null;
    case "M": return hasMoves ? nextMove(-1) : null;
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
    if (asking === null) toggleAlone(null);
    if (asking === null && isEmbedded) parent.focus();
    takeTyped();
    show(at);
  } else if (key in PANES) {
    toggleAlone(PANES[key]);
    draw();
  } else if (key === "p") {
    play(timer === null);
  } else if (key === "+" || key === "-") {
    delay = Math.max(125, Math.min(2000, key === "+" ? delay / 2 : delay * 2));
    play(timer !== null);
  } else if (key === "g" || key === "G") {
    unit = hasMoves && (key === "g" || !isNumbered) ? "move" : "step";
    say(byId("narration").textContent);
    byId("go").focus();
  } else if (key === "z") {
    answers = answers ? null : new Map();
    byId("quiz").setAttribute("aria-pressed", answers !== null);
    show(at, answers ? "The quiz is on: Next asks before it shows." : "");
  } else if (key === "f" && document.fullscreenEnabled) {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  } else if (key === "v") {
    showWhole(steps[at].frames.map((number) => parts[number]).reverse());
  } else if (key === "?") {
    byId("help").showModal();
    byId("help").scrollTop = 0;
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
  const number = /^#step-(\d+)$/.exec(location.hash)?.[1];
  const index = steps.findIndex((_, index) => numberOf(index) >= Number(number));
  show(number === undefined ? data.start : index < 0 ? last : index);
}

addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "z" && asking !== null && !byId("go").value && !parts[steps[asking].question].takesZ) {
    takeTyped();
  } else if (event.target === byId("go")) {
    // A clicker has no Escape, so its keys leave the box too.
    if (!["Escape", "PageDown", "PageUp"].includes(event.key)) return;
    if (asking === null) takeTyped();
  } else if (asking !== null && /^\S$/u.test(event.key)) {
    return byId("go").focus();
  } else if (event.target.matches("#calls button") && moveInTree(event.target, event.key)) {
    return event.preventDefault();
  } else if (["ArrowUp", "ArrowDown"].includes(event.key) && event.target.matches("section")) {
    // They scroll the pane that has the focus, if it has more than it shows.
    if (event.target.scrollHeight > event.target.clientHeight) return;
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
  if (asking === null) goToNumber(takeTyped());
  else answer(takeTyped());
});
for (const paragraph of document.querySelectorAll(".legend")) paragraph.textContent = data.legend;
const has = {
  mistake: mistake !== null,
  moves: hasMoves,
  numbers: isNumbered,
  frame: isEmbedded && document.fullscreenEnabled,
  tree: data.calls.length > 0,
  prints: data.prints.length > 0,
  memory: largestPicture[0] > 0,
  data: largestPicture[0] > 0 || steps[0].pictures.length > 0,
};
document.body.classList.toggle("has-tree", has.tree);
for (const part of document.querySelectorAll("[data-needs]")) part.hidden = !has[part.dataset.needs];
addEventListener("hashchange", followLink);
addEventListener("resize", draw);
document.body.classList.toggle("embedded", isEmbedded);
addEventListener("focus", () => document.body.classList.add("has-focus"));
addEventListener("blur", () => document.body.classList.remove("has-focus"));
showSource(goToLine);
followLink();
byId("views").scrollLeft = 0;
