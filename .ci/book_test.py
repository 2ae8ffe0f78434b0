"""Tries the book in headless Chromium. Run it in the top folder, after `mdbook build docs`."""

import re
import unittest
from pathlib import Path
from urllib.parse import urlsplit

from browser import BrowserTest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

BOOK = Path("target/book").resolve()
PAGES = [page.replace(".md", ".html") for page in re.findall(r"\]\((.*)\)", Path("docs/SUMMARY.md").read_text())]
PHONE = (360, 640)

# Returns the words of tables and of code that lie on two lines.
BROKEN_WORDS = r"""
const broken = [];
const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
while (texts.nextNode()) {
  const text = texts.currentNode;
  if (!text.parentElement.closest("td, th, code")) continue;
  for (const word of text.data.matchAll(text.parentElement.closest("code") ? /[\w-]+/g : /\w+/g)) {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    const lines = new Set([...range.getClientRects()].map((box) => box.top));
    if (lines.size > 1) broken.push(word[0]);
  }
}
return broken;
"""

# Returns the colour of each link, and the colour behind it.
LINK_COLOURS = """
const behind = (element) => {
  const colour = getComputedStyle(element).backgroundColor;
  return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : colour;
};
const links = document.querySelectorAll("main a:not(.header), main a:not(.header) code, #mdbook-searchresults a, .chapter a");
return [...links].map((link) => [getComputedStyle(link).color, behind(link)]);
"""


def contrast(*colours):
    """Returns the contrast of two colours such as "rgb(0, 0, 0)", as WCAG 2 defines it."""
    def luminance(colour):
        parts = [int(part) / 255 for part in re.findall(r"\d+", colour)]
        red, green, blue = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def quotes(page="compiler-errors"):
    """Returns each message that the page quotes, with its entry's title."""
    entries = Path(f"docs/{page}.md").read_text().split("\n### ")[1:]
    return [(quote, entry.splitlines()[0].replace("`", "")) for entry in entries for quote in re.findall(r"^> (.*?)\\?$", entry, re.M)]


class Book(BrowserTest):
    def open(self, page, size=(1280, 720)):
        self.load(f"{BOOK.as_uri()}/{page}", size)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def start_search(self):
        self.open("index.html")
        self.press("s", "hanoi")
        WebDriverWait(self.browser, 60).until(lambda _: self.all("#mdbook-searchresults a"))

    def first_found(self, query):
        """Pastes the query, and returns the page and the title of the first result."""
        self.browser.execute_script("document.activeElement.value = arguments[0]", query)
        self.press(Keys.END)
        self.assertIn(query, self.text("#mdbook-searchresults-header"))
        link = self.browser.find_element(By.CSS_SELECTOR, "#mdbook-searchresults a")
        return Path(urlsplit(link.get_attribute("href")).path).name, link.text.split(" » ")[-1]

    def test_each_mistake_finds_its_entry_first(self):
        self.start_search()
        names = re.findall(r"^### (.*)", Path("docs/mistakes.md").read_text(), re.M)
        self.assertGreater(len(names), 20)
        for name in names:
            for query in [f"error[{name}]", f"error[{name}]: the second smaller call asks for the wrong thing"]:
                self.assertEqual(self.first_found(query), ("mistakes.html", name), query)

    def test_each_code_and_each_message_finds_an_entry_for_it_first(self):
        self.start_search()
        codes = {code for quote, _ in quotes() for code in re.findall(r"E\d{4}", quote)}
        self.assertGreater(len(codes), 15)
        for query in [*codes, *(f"error[{code}]" for code in codes), *(quote for quote, _ in quotes())]:
            titles = [title for quote, title in quotes() if query in quote]
            page, title = self.first_found(query)
            self.assertTrue(page == "compiler-errors.html" and title in titles, (query, title))

    def test_message_with_the_students_own_names_finds_its_entry(self):
        self.start_search()
        for query, title in [
            ("use of moved value: `ring`", "A value that was given away is gone"),
            ("error[E0382]: borrow of moved value: `indent`", "A value that was given away is gone"),
            ("cannot find value `from` in this scope", "A name is not known"),
            ("expected `Result<(), RuleError>`, found `()`", "Success is returned as Ok(())"),
        ]:
            self.assertEqual(self.first_found(query), ("compiler-errors.html", title))
        self.assertEqual(self.first_found("trust the smaller solution")[0], "lesson-1-string.html")

    def test_missing_result_is_found_for_each_usual_type(self):
        self.start_search()
        for name in ["u64", "u32", "i32", "usize", "bool", "String", "Vec<u32>", "Vec<String>", "Vec<(u8, u8)>"]:
            self.assertEqual(self.first_found(f"expected `{name}`, found `()`")[1], "The result is missing", name)

    def test_message_of_a_failed_run_finds_its_entry_first(self):
        self.start_search()
        for query, title in [
            ("stack overflow", "endless-recursion"),
            ("has overflowed its stack", "endless-recursion"),
            ("thread 'tests::empty' (4711) has overflowed its stack", "endless-recursion"),
            ("attempt to subtract with overflow", "endless-recursion"),
            ("error[panic]: your code panicked: attempt to subtract with overflow", "panic"),
            ("attempt to add with overflow", "panic"),
            ("thread 'main' panicked at src/main.rs:12:20: attempt to add with overflow", "panic"),
            ("index out of bounds", "panic"),
            ("called `Option::unwrap()` on a `None` value", "panic"),
            ("not yet implemented", "not-started"),
            *quotes("mistakes"),
        ]:
            self.assertEqual(self.first_found(query), ("mistakes.html", title), query)
        self.assertNotEqual(self.first_found("what is a base case")[1], "endless-recursion")

    def test_message_of_a_faulty_setup_finds_the_guide_first(self):
        self.start_search()
        for query, title in [
            ("command not found", "Cargo is not found"),
            ("linker not found", "The linker is missing"),
            ("could not find Cargo.toml", "You are in the wrong folder"),
            *quotes("student-guide"),
        ]:
            self.assertEqual(self.first_found(query), ("student-guide.html", title), query)

    def test_page_that_shows_an_exercises_answer_is_not_in_the_index(self):
        self.start_search()
        indexed = {address.split("#")[0] for address in self.browser.execute_script("return search.doc_urls")}
        answers = {page.stem + ".html" for page in Path("docs").glob("*.md") if "Read this after [exercise" in page.read_text()}
        self.assertIn("lesson-2-towers.html", answers)
        self.assertEqual(set(PAGES) - indexed, answers)

    def test_nothing_that_is_folded_away_is_in_the_index_and_all_of_it_opens(self):
        index = next(BOOK.glob("searchindex*.js")).read_text().replace("\\", "")
        self.assertIn("Write draw(towers, n)", index)
        count = 0
        for page in PAGES:
            self.open(page)
            for folded in self.all("main details"):
                self.browser.execute_script("arguments[0].open = true", folded)
                paragraphs = [paragraph.text for paragraph in folded.find_elements(By.TAG_NAME, "p")]
                self.assertTrue(paragraphs and all(text and text[:50] not in index for text in paragraphs), page)
                count += 1
        self.assertGreater(count, 22 * 3)

    def test_copy_button_gives_one_command(self):
        count = 0
        for page in ["lesson-1-string.html", "student-guide.html", "lectures.html", "grading.html", "hanoi-check.html"]:
            self.open(page)
            self.browser.execute_script("addEventListener('copy', () => { window.copied = document.activeElement.value })")
            for button in self.all("pre:has(.language-sh) .clip-button"):
                self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'}); window.copied = ''", button)
                button.click()
                self.assertRegex(self.browser.execute_script("return copied").strip(), r"\A(cargo|docker|hanoi-|mdbook|HANOI|\$env)[^\n]+\Z")
                count += 1
            for buttons in self.all("pre:has(.language-console) > .buttons"):
                self.assertEqual(buttons.value_of_css_property("display"), "none")
        self.assertGreater(count, 30)

    def test_copied_tip_stands_at_its_button(self):
        for size in [(1280, 720), PHONE]:
            self.open("student-guide.html", size)
            button = self.all("pre:has(.language-sh) .clip-button")[0]
            self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
            button.click()
            [tip] = self.all(".tooltipped .tooltiptext")
            self.assertEqual(tip.text, "Copied!")
            self.assertLess(abs(tip.rect["x"] - button.rect["x"]), tip.rect["width"])
            self.assertLessEqual(tip.rect["x"] + tip.rect["width"], size[0])

    def test_keyboard_opens_the_table_of_contents_in_a_narrow_window(self):
        for key in [Keys.ENTER, Keys.SPACE]:
            self.open("index.html", PHONE)
            self.press(Keys.TAB, key)
            WebDriverWait(self.browser, 60).until(lambda _: self.all("#mdbook-sidebar")[0].rect["x"] == 0 and self.text(".chapter a"))
            # The first Tab goes to the open page's own section.
            self.press(Keys.TAB, Keys.TAB, Keys.ENTER)
            WebDriverWait(self.browser, 60).until(lambda _: self.browser.current_url.endswith("student-guide.html"))

    def test_links_have_a_contrast_of_4_5_in_every_theme(self):
        self.open("student-guide.html?search=hanoi")
        WebDriverWait(self.browser, 60).until(lambda _: self.all("#mdbook-searchresults a"))
        self.press(Keys.DOWN)  # The chosen result has a background of its own.
        self.addCleanup(self.browser.execute_script, "localStorage.clear()")
        lowest = {}
        for theme in self.all("button.theme"):
            self.browser.execute_script("arguments[0].click()", theme)
            colours = self.browser.execute_script(LINK_COLOURS)
            lowest[theme.get_property("textContent")] = min(contrast(*pair) for pair in colours)
        self.assertGreaterEqual(min(lowest.values()), 4.5, lowest)

    def test_phone_breaks_no_word_of_a_table_and_no_flag(self):
        broken = []
        for page in PAGES:
            self.open(page, PHONE)
            broken += [(page, word) for word in self.browser.execute_script(BROKEN_WORDS)]
        self.assertEqual(broken, [])

    def test_phone_shows_the_paths_tables_whole_and_no_page_is_too_wide(self):
        for page in PAGES:
            self.open(page, PHONE)
            self.assertLessEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), PHONE[0], page)
            if re.match(r"lesson|student|exercises/(0|10|1[7-9]|[25-7])", page):
                hidden = [table.get_property("scrollWidth") - table.get_property("clientWidth") for table in self.all(".table-wrapper")]
                self.assertFalse(any(hidden), page)

    def test_phone_shows_the_pictures_text_at_11_pixels_or_more(self):
        for page, font_size in [("lesson-1-call-stack.html", 15), ("lesson-4-recipe.html", 14)]:
            self.open(page, PHONE)
            [picture] = self.all("main img")
            self.assertGreaterEqual(font_size * picture.size["width"] / picture.get_property("naturalWidth"), 11)

    def test_example_that_does_not_compile_says_so(self):
        self.open("lesson-2-stack.html")
        labels = self.browser.execute_script("return [...document.querySelectorAll('pre')].map((pre) => getComputedStyle(pre, '::before').content)")
        self.assertEqual([label for label in labels if label != "none"], ['"✗ This does not compile"'])

    def test_right_scrolls_a_wide_block_and_elsewhere_turns_the_page(self):
        self.open("lesson-2-towers.html", PHONE)
        block = self.all("pre > code")[1]
        block.click()
        self.press(Keys.RIGHT)
        WebDriverWait(self.browser, 60).until(lambda _: block.get_property("scrollLeft") > 0)
        self.browser.execute_script("document.activeElement.blur()")
        self.press(Keys.RIGHT)
        WebDriverWait(self.browser, 60).until(lambda _: self.browser.current_url.endswith("lesson-3-viz.html"))

    def test_each_walkthrough_works_on_a_phone_and_takes_the_keys_only_with_the_focus(self):
        for page, count in [("lesson-1-call-stack.html", 1), ("lesson-2-towers.html", 1), ("lesson-4-recipe.html", 4),
                            ("lesson-5-linked-data.html", 3), ("lesson-6-choices-and-grids.html", 2)]:
            self.open(page, PHONE)
            self.assertEqual(len(self.all("iframe")), count)
            for frame in self.all("iframe"):
                self.browser.execute_script("arguments[0].scrollIntoView({block: 'end'})", frame)
                self.press("e")
                self.browser.switch_to.frame(frame)
                start = self.browser.execute_script("return at")
                self.assertLess(start, 6, page)
                self.browser.find_element(By.CSS_SELECTOR, "[data-key=ArrowRight]").click()
                self.press(Keys.RIGHT)
                size = self.browser.execute_script("return [at, document.body.scrollWidth <= innerWidth, document.body.scrollHeight <= innerHeight]")
                self.assertEqual(size, [start + 2, True, True], page)
                self.browser.switch_to.default_content()
                self.browser.execute_script("document.activeElement.blur(); focus()")
            self.assertEqual(self.browser.current_url, f"{BOOK.as_uri()}/{page}")

    def test_each_exercise_has_its_two_commands(self):
        for page in [page for page in PAGES if page.startswith("exercises/")]:
            self.open(page)
            self.assertEqual(self.texts("pre:has(.clip-button) > .language-sh")[:2], [f"cd {Path(page).parent.as_posix()}", "cargo test"])

    def test_last_link_leads_on_and_a_walkthrough_leads_back(self):
        self.open("lesson-1-string.html")
        for _ in range(5):
            self.all("main a")[-1].click()
        for lesson in ["lesson-1-call-stack.html", "lesson-2-towers.html"]:
            self.browser.find_element(By.LINK_TEXT, "the walkthrough").click()
            self.browser.find_element(By.ID, "back").click()
            self.assertEqual(self.browser.current_url, f"{BOOK.as_uri()}/{lesson}")
            self.open("lesson-2-towers.html")


unittest.main()
