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

/** Takes the named arguments out of the `typed` words. The others must be what is left. */
function areGiven(all, typed) {
  let rest = typed;
  const unnamed = [];
  for (const argument of all) {
    const [name, spellings] = argument;
    const named = spellings.map((value) => words(`${name}=${value}`)).find((named) => rest.includes(named));
    if (named) rest = rest.replace(named, " ");
    else unnamed.push(argument);
  }
  return areInOrder(unnamed, rest);
}

function areInOrder([first, ...others], typed) {
  if (!first) return typed === " ";
  const [, spellings, isAsked] = first;
  const comesFirst = (value) => typed.startsWith(value) && areInOrder(others, typed.slice(value.length - 1));
  return spellings.map(words).some(comesFirst) || (!isAsked && areInOrder(others, typed));
}
