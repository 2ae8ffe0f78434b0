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
  return question.given.length > 0 && areGiven(question.given, given);
}

/** The first argument stands anywhere after its name, or else at the start. */
function areGiven([first, ...others], typed) {
  if (!first) return typed === " ";
  const [name, spellings, isAsked] = first;
  return spellings.some((value) => {
    const named = words(`${name}=${value}`);
    if (typed.includes(named) && areGiven(others, typed.replace(named, " "))) return true;
    return typed.startsWith(words(value)) && areGiven(others, typed.slice(words(value).length - 1));
  }) || (!isAsked && areGiven(others, typed));
}
