// Shows the code, in colours.

/** `goTo` is given the index of a line that is clicked. */
function showSource(goTo) {
  const digits = Math.max(2, String(data.source.length).length);
  byId("source").replaceChildren(...data.source.map(([number, tokens], index) => {
    const code = tokens.map(([kind, text]) => (kind ? element("span", kind, text) : text));
    const line = element("li", "", element("span", "number", `${number.padStart(digits)} `), ...code);
    // What is folded starts a little to the right of the line's own start.
    line.style.setProperty("--hang", `${digits + 4 + Math.min(16, tokens[0]?.[1].search(/\S|$/) ?? 0)}ch`);
    line.addEventListener("click", () => getSelection().isCollapsed && goTo(index));
    return line;
  }));
}
