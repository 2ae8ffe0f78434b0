"""Tries the HTML export in headless Chromium. Usage: browser_test.py PATH_TO_HANOI_VIZ"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

HANOI_VIZ = sys.argv.pop(1)


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update"]:
            options.add_argument("--" + flag)
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.add_argument("--no-sandbox")  # Chromium refuses to start as root without it.
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def open(self, args, fragment="", size=(1280, 720)):
        path = self.folder / "page.html"
        subprocess.run([HANOI_VIZ, *args.split(), "--format", "html", "-o", path], check=True)
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.browser.get("about:blank")
        self.browser.get_log("performance")
        self.browser.get(path.as_uri() + fragment)

    def text(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector).text

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def test_clicker_keys_step_forwards_and_back(self):
        self.open("3")
        for forward, back in [(Keys.RIGHT, Keys.LEFT), (Keys.DOWN, Keys.UP),
                              (Keys.PAGE_DOWN, Keys.PAGE_UP), (" ", "b")]:
            self.press(forward)
            self.assertIn("if n > 1", self.text("#source [aria-current]"))
            self.press(back)
            self.assertIn("pub fn hanoi", self.text("#source [aria-current]"))

    def test_over_out_and_go_to(self):
        self.open("4")
        self.press("ooo")
        self.assertIn("move 7 of 15", self.text("h1"))
        self.press("g", "13", Keys.ENTER)
        self.assertIn("hanoi(1, src=1, spr=3, dst=2)", self.text("#frames [aria-current]"))
        self.press("uu")
        self.assertIn("move 15 of 15", self.text("h1"))
        self.press("g", "16", Keys.ENTER)
        self.assertIn("no step for move 16", self.text("#narration"))

    def test_moves_are_those_of_the_step_printer(self):
        self.open("3 --from 2 --to 1")
        printed = subprocess.check_output([HANOI_VIZ, *"3 --from 2 --to 1 --format json".split()])
        for step in map(json.loads, printed.splitlines()[1:]):
            self.press("m")
            self.assertIn("ring {disk} moves, {from} --> {to}".format(**step), self.text("#narration"))

    def test_buttons_work_and_leave_space_to_the_clicker(self):
        self.open("2 --lesson string")
        self.browser.find_element(By.CSS_SELECTOR, "[data-key=e]").click()
        self.assertIn(r'"1 --> 2\n1 --> 3\n2 --> 3\n"', self.text("#narration"))
        self.browser.find_element(By.CSS_SELECTOR, "[data-key=s]").click()
        self.press(" ")
        self.assertTrue(self.browser.current_url.endswith("#step-1"))

    def test_link_opens_its_step(self):
        for fragment, title in [("#step-4", "move 9223372036854775808 of"), ("#nonsense", "move 0 of")]:
            self.open("64 --depth 1", fragment)
            self.assertIn(title, self.text("h1"))

    def test_it_plays_to_the_end_and_stops(self):
        self.open("1")
        self.press("++p")
        WebDriverWait(self.browser, 60).until(lambda _: self.text("#play") == "Play")
        self.assertIn("This call is done", self.text("#narration"))

    def test_it_fits_a_phone_and_a_projector(self):
        for lesson in ["string", "towers"]:
            for size, may_scroll_down in [((360, 740), True), ((1024, 768), False), ((1920, 1080), False)]:
                self.open("4 --lesson " + lesson, size=size)
                self.press("mmm")
                width, height = self.browser.execute_script(
                    "return [document.body.scrollWidth, document.body.scrollHeight]")
                self.assertLessEqual(width, size[0], (lesson, size))
                self.assertTrue(may_scroll_down or height <= size[1], (lesson, size, height))

    def test_it_asks_for_nothing_but_itself(self):
        self.open("3")
        self.press("e")
        events = [json.loads(entry["message"])["message"] for entry in self.browser.get_log("performance")]
        requests = [it["params"]["request"]["url"] for it in events if it["method"] == "Network.requestWillBeSent"]
        self.assertEqual(requests, [(self.folder / "page.html").as_uri()])


unittest.main()
