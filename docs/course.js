"use strict";

// A browser may end a line after any hyphen, which would cut a flag such as `--disks` in two.
{
  const keepWhole = (word) => {
    if (!word.includes("-")) return word;
    return Object.assign(document.createElement("span"), { className: "hyphenated", textContent: word });
  };

  /** Lets a long path or call break after a `/` or a `(`, so that it fits on a phone. */
  const layOut = (word) => {
    if (word.length <= 20) return keepWhole(word);
    const [first, ...others] = word.split(/(?<=\w[/(])(?=\w)/).map(keepWhole);
    return [first, ...others.flatMap((part) => [document.createElement("wbr"), part])];
  };

  for (const element of document.querySelectorAll(":not(pre) > code, .language-sh, .language-sh span")) {
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    for (const text of texts) text.replaceWith(...text.data.split(/(\s+)/).flatMap(layOut));
  }
}

// mdBook's button for the table of contents is a label, which the keyboard can't reach or press.
{
  const button = document.getElementById("mdbook-sidebar-toggle");
  button.tabIndex = 0;
  button.setAttribute("role", "button");
  button.addEventListener("keydown", (event) => {
    if (!["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    button.click();
    // The table comes before its button, so Tab would lead away from it.
    if (button.control.checked) document.querySelector(".chapter a.active")?.focus();
  });
}

// Left and Right turn the page. In a block that is too wide for the window, they scroll it.
for (const block of document.querySelectorAll("pre > code, .table-wrapper, p:has(> img)")) {
  const isTooWide = () => block.scrollWidth > block.clientWidth;
  // This lets a click give it the keyboard.
  block.tabIndex = isTooWide() ? 0 : -1;
  block.addEventListener("keydown", (event) => {
    if (isTooWide() && ["ArrowLeft", "ArrowRight"].includes(event.key)) event.stopPropagation();
  });
}

// The search goes by single words, and a message is made of common ones. So a query that quotes a
// message gets the entries for that message first. An entry starts with the messages that it explains.
{
  const PAGES_WITH_ENTRIES = ["compiler-errors.html", "mistakes.html", "student-guide.html"];

  const words = (text) => {
    const plain = text.toLowerCase().replace(/error\[([\w-]+)\]?/g, "error $1");
    // Types such as u8 and i64 all count as u32. A sign counts as a word, unless it only frames a name.
    return plain.replace(/\b[ui]\d+\b/g, "u32").match(/[\w-]+|[^\s`"]/g) ?? [];
  };
  const has = (text, part) => ` ${text.join(" ")} `.includes(` ${part.join(" ")} `);

  /** Returns whether the query has enough words of the messages in a row to be a quote. */
  const isQuote = (query, messages) => {
    // The code of a compiler's error, such as E0308, is enough by itself.
    if (query.some((word) => /^e\d{4}$/.test(word) && messages.includes(word))) return true;
    // Two words are enough only at the start of a message, as in "error: stack overflow".
    if (query.length < 3) return query.length === 2 && has(messages, [":", ...query]);
    const hasFourFrom = (start) => start + 4 <= query.length && has(messages, query.slice(start, start + 4));
    return has(messages, query.slice(0, 3)) || query.some((_, start) => hasFourFrom(start));
  };

  /** Returns 0 unless the section is an entry for the query. A closer entry gets a higher number. */
  const closeness = (query, { id, title, body }) => {
    const page = window.search.doc_urls[id].split("#")[0];
    // A report starts with the name of a mistake, which is the title of its entry.
    const name = query[0] === "error" ? query[1] : query.join(" ");
    if (page === "mistakes.html" && name === title) return Infinity;
    // The index has plain text only. There, prose starts with a capital and messages have no full stop.
    if (!PAGES_WITH_ENTRIES.includes(page) || !/^[a-z]/.test(body)) return 0;
    const messages = words(body.split(/[a-z]\.\s/)[0]);
    if (!isQuote(query, messages)) return 0;
    // Each pair of words that follow one another in both is one more point, and so is the whole query.
    const pairs = query.filter((word, index) => index > 0 && has(messages, [query[index - 1], word]));
    return 1 + pairs.length + Number(has(messages, query));
  };

  const byWords = elasticlunr.Index.prototype.search;
  elasticlunr.Index.prototype.search = function (query, options) {
    const sections = Object.values(this.documentStore.docs);
    const entries = sections.map((doc) => ({ ref: doc.id, doc, score: closeness(words(query), doc) }));
    // The page has the general entry for an error after the special ones.
    const quoted = entries.filter((entry) => entry.score > 0).reverse().sort((one, other) => other.score - one.score);
    const others = byWords.call(this, query, options).filter(({ ref }) => !quoted.some((entry) => entry.ref === ref));
    return [...quoted, ...others];
  };
}
