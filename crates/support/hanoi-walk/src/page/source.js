// Shows the code, in colours.

/** `goTo` is given the index of a line that is clicked. */
function showSource(goTo) {
  const digits = Math.max(2, String(data.source.length).length);
  byId("source").replaceChildren(...data.source.map(([number, text, tokens], index) => {
    const line = element("li", "", element("span", "number", `${String(number || "").padStart(digits)} `));
    let done = 0;
    for (const [kind, length] of tokens) {
      const token = text.slice(done, done + length);
      line.append(kind ? element("span", kind, token) : token);
      done += length;
    }
    // What is folded starts a little to the right of the line's own start.
    line.style.setProperty("--hang", `${digits + 4 + Math.min(16, text.search(/\S|$/))}ch`);
    line.addEventListener("click", () => getSelection().isCollapsed && goTo(index));
    return line;
  }));
}
