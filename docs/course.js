"use strict";

// Left and Right turn the page. In a block that is too wide for the window, they scroll it.
for (const block of document.querySelectorAll("pre > code, .table-wrapper, p:has(> img)")) {
  const isTooWide = () => block.scrollWidth > block.clientWidth;
  // This lets a click give it the keyboard.
  block.tabIndex = isTooWide() ? 0 : -1;
  block.addEventListener("keydown", (event) => {
    if (isTooWide() && ["ArrowLeft", "ArrowRight"].includes(event.key)) event.stopPropagation();
  });
}

// The search goes by single words, and an error is made of common ones. So a query that quotes an
// error gets that error's entries first.
{
  // A sign counts as a word, but for those that only frame a name.
  const words = (text) => text.toLowerCase().replace(/error\[([\w-]+)\]?/g, "error $1").match(/[\w-]+|[^\s`"]/g) ?? [];
  const has = (text, part) => ` ${text.join(" ")} `.includes(` ${part.join(" ")} `);

  /** Returns how the errors start that a section explains. */
  const printed = ({ id, title, body }) => {
    const page = window.search.doc_urls[id].split("#")[0];
    if (page === "mistakes.html") return words(`error ${title}`);
    // There the messages come first, so they stand before the end of the first sentence.
    if (page === "compiler-errors.html" && body.startsWith("error")) return words(body.split(/[a-z]\. /)[0]);
    return [];
  };

  /** Returns 0 unless the query quotes the error, and else the more the closer it is. */
  const closeness = (query, error) => {
    const name = query.find((word) => word !== "error");
    // The name is either a code of the compiler's, or a mistake's.
    const isNamed = /^e\d{4}$/.test(name) ? error.includes(name) : has(error, ["error", name]) && error.length === 2;
    const isQuoted = query.length >= 3 && has(error, query.slice(0, 3));
    if (!isNamed && !isQuoted) return 0;
    // Each pair of words that follow one another in both is one more point, and so is the whole query.
    return 1 + Number(has(error, query)) + query.filter((word, index) => index > 0 && has(error, [query[index - 1], word])).length;
  };

  const byWords = elasticlunr.Index.prototype.search;
  elasticlunr.Index.prototype.search = function (query, options) {
    const sections = Object.values(this.documentStore.docs);
    const entries = sections.map((doc) => ({ ref: doc.id, doc, score: closeness(words(query), printed(doc)) }));
    // The page has the general entry for an error after the special ones.
    const quoted = entries.filter((entry) => entry.score > 0).reverse().sort((one, other) => other.score - one.score);
    const others = byWords.call(this, query, options).filter(({ ref }) => !quoted.some((entry) => entry.ref === ref));
    return [...quoted, ...others];
  };
}
