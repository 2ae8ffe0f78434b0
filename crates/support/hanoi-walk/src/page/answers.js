// Says which answers of the quiz are right, as `question.rs` does.

/** Returns each word and each sign with a space on either side. */
function words(text) {
  for (const [pattern, replacement] of data.rewrites) text = text.replace(new RegExp(pattern, "gu"), replacement);
  const open = [];
  // A rewrite puts ⟨ for a parenthesis that does not count, and then neither does its partner.
  const counts = (word) => {
    if (word === "(" || word === "⟨") open.push(word);
    return (word === ")" ? open.pop() : word) !== "⟨";
  };
  const found = text.match(/[\p{Alphabetic}\p{N}_.]+|[^\s,"'&]/gu) ?? [];
  return ["", ...found.filter(counts), ""].join(" ");
}

function isRight(question, text) {
  const typed = words(text);
  if ([question.answer, ...question.spellings].some((right) => words(right) === typed)) return true;
  const start = words(`${question.name}(`).trimEnd();
  const given = typed.startsWith(start) && typed.endsWith(") ") ? typed.slice(start.length, -2) : typed;
  return question.given.some((right) => {
    let rest = given;
    let unnamed = "";
    for (const [name, value] of right) {
      const named = words(`${name}=${value}`);
      if (rest.includes(named)) rest = rest.replace(named, " ");
      else unnamed += ` ${value}`;
    }
    return rest === words(unnamed);
  });
}
