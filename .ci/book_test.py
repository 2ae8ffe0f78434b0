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


def quotes():
    """Returns each error that the page on compiler errors quotes, with its entry's title."""
    entries = Path("docs/compiler-errors.md").read_text().split("\n### ")[1:]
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

    def test_phone_shows_the_paths_tables_whole_and_no_page_is_too_wide(self):
        for page in PAGES:
            self.open(page, PHONE)
            self.assertLessEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), PHONE[0], page)
            if re.match(r"lesson|student|exercises/(0|10|1[7-9]|2)", page):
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
