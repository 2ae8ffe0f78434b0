// Draws the data. It has been laid out in columns and rows, and is only scaled here.

/** The size of a column and of a row, in letters. `lines.rs` has the same. */
const COLUMN = 0.62;
const ROW = 1.7;
/** In pixels. A picture that would need smaller letters scrolls. */
const SMALLEST_CELL_LETTER = 12;

/** The columns and the rows that are enough for every step. */
const largestPicture = [0, 1].map((axis) => steps.reduce((most, step) => Math.max(most, parts[step.memory].size[axis]), 0));

function showMemory({ size, rows, paths, focus }) {
  const lines = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  lines.setAttribute("viewBox", `0 0 ${size[0] * COLUMN * 100} ${size[1] * ROW * 100}`);
  lines.style.width = `${size[0] * COLUMN}em`;
  for (const path of parts[paths]) lines.appendChild(document.createElementNS(lines.namespaceURI, "path")).setAttribute("d", path);
  const items = rows.map((number) => parts[number]).flatMap(([y, row]) => row.map(([x, width, className, text]) => {
    const item = element("div", className, text);
    Object.assign(item.style, { left: `${x * COLUMN}em`, top: `${y * ROW}em`, width: `${width * COLUMN}em` });
    if (x === focus?.[0] && y === focus[1]) makeCurrent(item);
    return item;
  }));
  byId("memory").replaceChildren(lines, ...items);
}

/** Where it can, it keeps one scale for the whole run, so that a part keeps its place. */
function fitMemory({ size }) {
  const picture = byId("memory");
  const pane = picture.parentElement;
  const usual = parseFloat(getComputedStyle(pane).fontSize);
  const fitting = ([columns, rows]) =>
    Math.min(2 * usual, pane.offsetWidth / (columns * COLUMN + 1.5), pane.offsetHeight / (rows * ROW + 1));
  const room = fitting(largestPicture) >= 0.8 * usual ? largestPicture : size;
  picture.style.fontSize = `${Math.max(SMALLEST_CELL_LETTER, 0.6 * usual, Math.floor(fitting(room)))}px`;
  picture.style.width = `${room[0] * COLUMN}em`;
  picture.style.height = `${room[1] * ROW}em`;
}
