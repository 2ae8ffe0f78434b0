// Shows the code, in colours.

const KEYWORDS = "as break const continue crate dyn else enum false fn for if impl in let loop match mod move mut " +
  "pub ref return self static struct super trait true type use where while";

/** Each group's name is the class of what it finds. */
const TOKENS = new RegExp([
  String.raw`(?<comment>//.*|/\*[^]*?\*/)`,
  String.raw`(?<literal>\bb?r(#*)"[^]*?"\3|"(?:[^"\\]|\\[^])*"|'(?:[^'\\\n]|\\.[^'\n]*)'|\b\d\w*)`,
  String.raw`(?<keyword>\b(?:${KEYWORDS.replaceAll(" ", "|")})\b)`,
  String.raw`(?<type>\b(?:[A-Z]\w*|[uif](?:8|16|32|64|128|size)|bool|char|str)\b)`,
  String.raw`(?<function>\b\w+!?(?=\()|\b\w+!(?=\[))`,
].join("|"), "gu");

function showSource() {
  const digits = Math.max(2, String(data.source.length).length);
  const lines = data.source.map(([number, text]) => {
    const line = element("li", "", element("span", "number", `${String(number).padStart(digits)} `));
    // What is folded starts a little to the right of the line's own start.
    line.style.setProperty("--hang", `${digits + 4 + Math.min(16, text.search(/\S|$/))}ch`);
    return line;
  });
  const code = data.source.map(([, text]) => text).join("\n");
  let line = 0;
  // A comment or a text can go on over several lines.
  const add = (text, className) => text.split("\n").forEach((part, index) => {
    if (index > 0) line += 1;
    if (part) lines[line].append(className ? element("span", className, part) : part);
  });
  let done = 0;
  for (const token of code.matchAll(TOKENS)) {
    add(code.slice(done, token.index));
    add(token[0], Object.keys(token.groups).find((name) => token.groups[name] !== undefined));
    done = token.index + token[0].length;
  }
  add(code.slice(done));
  byId("source").replaceChildren(...lines);
}
