"""Checks that every link and picture in the built book leads somewhere. Usage: book_test.py FOLDER"""

import sys
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.redirect = set(), [], None
        self.text = path.read_text(encoding="utf-8")
        self.feed(self.text)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.ids.add(attributes.get("id"))
        self.links += [attributes[name] for name in ["href", "src"] if attributes.get(name)]
        if attributes.get("http-equiv") == "refresh":
            self.redirect = attributes["content"].split("URL=")[1]


book = Path(sys.argv[1]).resolve()
pages = {path: Page(path) for path in book.rglob("*.html") if path.name != "404.html"}
problems = [f"{path}: an include was left" for path, page in pages.items() if "{{#include" in page.text]
for path, page in pages.items():
    for link in map(urlsplit, page.links):
        if link.scheme:
            continue
        target = (path.parent / unquote(link.path)).resolve() if link.path else path
        if target in pages and pages[target].redirect:
            target = (target.parent / pages[target].redirect).resolve()
        if not (target.exists() and target.is_relative_to(book)):
            problems.append(f"{path}: no file for {link.geturl()}")
        elif link.fragment and target in pages and link.fragment not in pages[target].ids:
            problems.append(f"{path}: no heading for {link.geturl()}")
print(f"{len(pages)} pages", *problems, sep="\n")
sys.exit(bool(problems or not pages))
