"""Tries the HTML export in headless Chromium. Usage: browser_test.py FOLDER_OF_THE_BINARIES"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from browser import BrowserTest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

BINARIES = Path(sys.argv.pop(1))
HANOI_VIZ = BINARIES / "hanoi-viz"
PHONES = [(390, 664), (360, 640), (375, 553)]
PHONES_ON_THEIR_SIDES = [(667, 331), (568, 320), (683, 325), (667, 375)]
FIB = "walk docs/examples/fib.rs"
QUICKSORT = "walk docs/examples/quicksort.rs"
WITH_DATA = [f"walk crates/support/hanoi-trace/tests/data/programs/{name}.rs"
             for name in ["maze", "tree_removal", "rc_ring", "search_by_bounds", "palindrome", "file_tree"]]

# Steps through the page, and returns what is out of view, or hidden behind something, at any step.
HIDDEN_PARTS = """
    const hidden = [];
    for (let step = 0; step <= last; step++) {
      const parts = "#source [aria-current], #frames [aria-current], #memory [aria-current], figure svg, .pegs, nav > :not([hidden])";
      // On a phone, the tree is a swipe away from the towers or the data.
      const inTree = !byId("data").hidden && innerWidth < 1000 ? "" : ", #tree [aria-current], .pane:not([hidden]) #count";
      for (const part of document.querySelectorAll(parts + inTree)) {
        const box = part.getBoundingClientRect();
        const isOnTop = (y) => part.contains(document.elementFromPoint(box.x + box.width / 2, y));
        if (box.height < 14 || !isOnTop(box.top + 2) || !isOnTop(box.bottom - 2)) hidden.push([step, part.textContent]);
      }
      document.querySelector("[data-key=ArrowRight]").click();
    }
    return hidden;
"""

# Steps through the page, and returns each value that is rendered otherwise than the run has it, or that has no room.
UNTRUE_VALUES = """
    const untrue = [];
    for (const step of steps) {
      const variables = step.frames.flatMap((frame) => [...parts[frame].given, ...parts[frame].locals]);
      document.querySelectorAll("#frames .variable").forEach((shown, index) => {
        const [name, value, remark, , , brief] = parts[variables[index]];
        const text = shown.innerText.slice(name.length + 1, remark ? -remark.length - 3 : undefined);
        const isTrue = text.endsWith("…") ? value.startsWith(text.slice(0, -1)) : [value ?? "", brief].includes(text);
        if (!isTrue) untrue.push([step.title, text, value]);
      });
      for (const cell of document.querySelectorAll("#memory .cell")) {
        if (cell.innerText !== cell.textContent || cell.scrollWidth > cell.clientWidth + 1) untrue.push([step.title, cell.innerText]);
      }
      document.querySelector("[data-key=ArrowRight]").click();
    }
    return untrue;
"""


class Page(BrowserTest):
    pages = {}

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))

    def open(self, args, fragment="", size=(1280, 720)):
        path = self.folder / "page.html"
        program = BINARIES / "hanoi-course" if args.startswith("walk") else HANOI_VIZ
        if args not in self.pages:
            self.pages[args] = subprocess.check_output([program, *args.split(), "--format", "html"])
        path.write_bytes(self.pages[args])
        self.load(path.as_uri() + fragment, size)

    def press_until(self, words, key=Keys.PAGE_DOWN):
        for _ in range(100):
            if words in self.text("#narration"):
                return
            self.press(key)
        self.fail(f"no step says {words}")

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
        self.assertEqual(self.text("#strings"), "help_sol1\n1 --> 2\nmy_move\n1 --> 3\nhelp_sol2\n2 --> 3")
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

    def test_line_call_and_towers_are_in_view_at_every_step(self):
        for args in ["4 --lesson string", "4", "walk --source docs/broken/pegs-unchanged.rs --disks 3", FIB,
                     "walk docs/examples/queens.rs", "walk --source solutions/19-merge-sort/src/lib.rs", QUICKSORT, *WITH_DATA]:
            sizes = PHONES + PHONES_ON_THEIR_SIDES + [(910, 433), (1024, 768), (1920, 1080)]
            for size in [(360, 640), (1024, 768), (1920, 1080)] if args in WITH_DATA else sizes:
                self.open(args, size=size)
                self.assertEqual(self.browser.execute_script(HIDDEN_PARTS), [], (args, size))
                page = self.browser.execute_script("return [document.body.scrollWidth, document.body.scrollHeight]")
                self.assertEqual(tuple(page), size, args)

    def cells(self, selector="#memory .cell"):
        return self.browser.execute_script("return [...document.querySelectorAll(arguments[0])].map((cell) => cell.innerText)", selector)

    def test_each_value_is_rendered_as_the_run_has_it(self):
        for args in [QUICKSORT, *WITH_DATA]:
            for size in [(360, 640), (1920, 1080)]:
                self.open(args, size=size)
                self.assertEqual(self.browser.execute_script(UNTRUE_VALUES), [], (args, size))

    def test_maze_is_a_grid_that_keeps_its_spaces(self):
        self.open(WITH_DATA[0], size=(1920, 1080))
        self.press_until("row=1, column=3")
        self.assertEqual("".join(self.cells()), "#######" "#oo  ##" "# ### #" "#    X#" "#######")
        self.assertIn(r'plan="#######\n#    ##', self.cells("#frames .variable")[0])
        self.assertEqual(self.cells("#memory .held"), [" "])

    def test_slice_is_marked_in_the_list_as_that_is_now(self):
        self.open(QUICKSORT)
        self.press_until("sort(part=[1, 3, 2]")
        self.assertEqual(self.cells(), list("13248976"))
        self.assertEqual(self.cells("#memory .held"), list("132"))

    def test_key_or_button_gives_one_pane_the_whole_screen(self):
        self.open(QUICKSORT, "#step-40", size=(1920, 1080))
        contents = {"c": "source", "d": "memory", "t": "calls", "k": "frames"}
        for key, content in contents.items():
            self.press(key)
            shown = [name for name in contents.values() if self.browser.find_element(By.ID, name).is_displayed()]
            letter = self.browser.find_element(By.ID, content).value_of_css_property("font-size")
            self.assertEqual((shown, float(letter.removesuffix("px")) >= 32), ([content], True))
        self.browser.find_element(By.CSS_SELECTOR, "[data-key=k]").click()
        self.assertTrue(self.browser.find_element(By.ID, "memory").is_displayed())

    def test_tree_works_by_keyboard(self):
        self.open(FIB)
        self.press("e", Keys.TAB, Keys.TAB, Keys.DOWN, Keys.DOWN, Keys.RIGHT, Keys.ENTER)
        self.assertEqual(self.texts("#frames .call"), ["main()", "fib(n=6)", "fib(n=4)"])
        self.press(Keys.UP, Keys.ENTER)
        self.assertEqual(self.texts("#frames .call"), ["main()", "fib(n=6)"])

    def test_code_has_colours_and_all_its_text(self):
        self.open(QUICKSORT)
        colours = [self.browser.find_element(By.CSS_SELECTOR, f"#source .{kind}").value_of_css_property("color")
                   for kind in ["comment", "keyword", "type", "literal", "function"]]
        self.assertEqual(len(set(colours)), 5)
        lines = [line[3:] for line in self.cells("#source li")]
        self.assertEqual(lines, Path("docs/examples/quicksort.rs").read_text().splitlines())

    def test_lesson_1s_join_is_shown_whole(self):
        moves = subprocess.check_output([BINARIES / "hanoi-string", "4"], text=True).splitlines()
        for size in PHONES + [(667, 375), (1920, 1080)]:
            self.open("4 --lesson string", size=size)
            self.press("e")
            self.assertEqual([line for line in self.text("#strings").splitlines() if "-->" in line], moves)
            cut_off = "const pane = byId('strings'); return pane.scrollHeight - pane.clientHeight"
            self.assertLessEqual(self.browser.execute_script(cut_off), 1, size)

    def test_pegs_labels_stay_readable_for_64_disks(self):
        for size in [(375, 553), (1920, 1080)]:
            self.open("64 --depth 2", size=size)
            self.assertGreaterEqual(self.browser.find_element(By.CSS_SELECTOR, ".pegs b").size["height"], 14)

    def test_box_lets_the_clicker_go_and_has_a_button(self):
        self.open("3")
        for number, key in enumerate([Keys.ESCAPE, Keys.ENTER], start=1):
            self.press("g", key, " ")
            self.assertTrue(self.browser.current_url.endswith(f"#step-{number}"))
        self.press("g", Keys.PAGE_DOWN, " ")
        self.assertTrue(self.browser.current_url.endswith("#step-4"))
        self.press("g", "5")
        self.browser.find_element(By.ID, "submit").click()
        self.assertIn("move 5 of 7", self.text("h1"))

    def test_help_explains_the_words_and_undo_takes_a_jump_back(self):
        self.open("4")
        self.press("ooo")
        self.browser.find_element(By.CSS_SELECTOR, "[data-key=Backspace]").click()
        self.assertIn("move 0 of 15", self.text("h1"))
        self.press("?")
        for words in ["spr is the spare", "Runs a whole call", "Finishes the running call"]:
            self.assertIn(words, self.text("#help"))

    def test_quiz_asks_before_it_shows(self):
        self.open("3")
        self.press("z   ")
        self.assertIn("What is the next call?", self.text("#narration"))
        self.press("2 1 3 2", Keys.ENTER)
        self.assertIn("Right: hanoi(2, src=1, spr=3, dst=2)", self.text("#narration"))
        self.press("m", "12", Keys.ENTER)
        self.assertIn("Not 12: it is 1 --> 3. You have 1 of 2", self.text("#narration"))
        self.press("m", Keys.PAGE_DOWN)
        self.assertIn("move 2 of 7", self.text("h1"))

    def test_quiz_takes_any_value_counts_it_once_and_gives_a_total(self):
        self.open("walk --source solutions/21-exact-change/src/lib.rs")
        self.press("z")
        self.press_until("Type coins, amount, chosen")
        self.press("chosen=[2], amount: 6, coins=[5,3]", Keys.ENTER)
        self.assertIn("Right: pay(coins=[5, 3] (at 1..3), amount=6, chosen=[2]). You have 1 of 1", self.text("#narration"))
        self.press(Keys.LEFT, Keys.RIGHT, "[5, 3] -6 [2]", Keys.ENTER)
        self.assertRegex(self.text("#narration"), "^Not .* does not count")
        self.press_until("What does pay(coins=[]")
        self.press("true", Keys.ENTER, "e")
        self.assertIn("The quiz is over. You have 1 of 2.", self.text("#narration"))

    def test_each_answer_in_the_list_of_cases_gets_its_verdict(self):
        self.open("3")
        for case in json.loads(Path("crates/support/hanoi-walk/tests/data/answers.json").read_text(encoding="utf-8")):
            question = {"name": "", "given": [], "spellings": [], **case}
            for typed in case["right"] + case["wrong"]:
                is_right = self.browser.execute_script("return isRight(...arguments)", question, typed)
                self.assertEqual(is_right, typed in case["right"], typed)

    def test_quiz_forgets_what_was_left_in_the_box_hides_the_expressions_and_ends_on_z(self):
        self.open(FIB, "#step-40")
        self.assertIn("= 2 + fib(2)", self.text("#frames"))
        self.press("z")
        self.assertNotIn("fib(2)", self.text("#frames"))
        self.press_until("What does")
        self.press("7")
        self.browser.find_element(By.CSS_SELECTOR, "[data-key=ArrowLeft]").click()
        self.browser.find_element(By.CSS_SELECTOR, "[data-key=u]").click()
        self.assertEqual(self.browser.find_element(By.ID, "go").get_property("value"), "")
        self.press_until("Type n")
        self.press("z")
        self.assertEqual(self.browser.find_element(By.ID, "quiz").get_attribute("aria-pressed"), "false")

    def test_question_that_takes_the_place_of_another_starts_with_an_empty_box(self):
        self.open("3")
        self.press("z   ", "2 1")
        self.assertIn("What is the next call?", self.text("#narration"))
        self.browser.find_element(By.CSS_SELECTOR, "[data-key=m]").click()
        self.assertIn("Which move", self.text("#narration"))
        self.assertEqual(self.browser.find_element(By.ID, "go").get_property("value"), "")

    def test_first_line_of_code_keeps_clear_of_its_panes_button_on_a_phone(self):
        self.open(FIB, size=(360, 640))
        button = self.browser.find_element(By.CSS_SELECTOR, "[data-key=c]")
        line = self.browser.find_element(By.CSS_SELECTOR, "#source li")
        room = line.rect["width"] - float(line.value_of_css_property("padding-right").removesuffix("px"))
        self.assertLessEqual(line.rect["x"] + room, button.rect["x"])

    def test_step_has_one_number_in_the_title_the_link_the_box_and_the_flag(self):
        for args, fragment, keys in [(FIB, "#step-81", ""), (FIB, "", "g81" + Keys.ENTER), (FIB + " --step 81", "", "")]:
            self.open(args, fragment)
            self.press(keys)
            self.assertIn("step 81 of", self.text("h1"))
            self.assertTrue(self.browser.current_url.endswith("#step-81"))

    def test_click_on_a_line_goes_to_its_next_run(self):
        self.open(FIB)
        for line, call in [(6, "fib(n=6)"), (6, "fib(n=5)"), (4, "fib(n=1)"), (4, "fib(n=0)"), (10, "main()")]:
            self.browser.find_elements(By.CSS_SELECTOR, "#source li")[line - 1].click()
            self.assertEqual((self.text("#source [aria-current] .number").strip(), self.texts("#frames .call")[-1]), (str(line), call))
        self.assertIn("no later run of line 10", self.text("#narration"))

    def test_box_does_not_go_to_a_move_in_a_quiz(self):
        self.open("3")
        self.press("z", "g", "5")
        self.assertFalse(self.browser.find_element(By.ID, "go").is_enabled())
        self.assertIn("move 0 of 7", self.text("h1"))

    def test_lesson_1_asks_for_the_move_of_the_call_that_it_names(self):
        self.open("2 --lesson string")
        self.press("z")
        self.press_until("Which move does hanoi(2, fr=1, to=3, h=2) write itself?")
        self.press("13", Keys.ENTER)
        self.assertIn("Right: 1 --> 3", self.text("#narration"))

    def test_every_frame_has_the_memo_as_it_is_now_and_a_print_comes_at_its_step(self):
        self.open("walk docs/examples/memo.rs")
        self.press_until("Now memo={2: 1}")
        frames = self.texts("#frames li")
        self.assertEqual([("memo={2: 1}" in frame, "old?" in frame) for frame in frames], [(True, False)] * 6)
        self.assertEqual(self.texts("#frames mark"), ["memo={2: 1}"])
        self.press("e", Keys.LEFT, Keys.LEFT)
        self.assertEqual(self.text("#output"), "It is 8.")
        self.assertEqual(self.texts("#tree button").count("fib(4, memo)\n= 3 2×"), 2)
        self.assertIn("println!", self.text("#source [aria-current]"))
        self.press(Keys.LEFT)
        self.assertEqual(self.text("#output"), "")

    def test_long_value_opens_whole(self):
        self.open("walk docs/examples/memo.rs", size=(360, 640))
        self.press("e")
        self.assertNotIn("6: 8", self.text("#frames"))
        self.browser.find_element(By.CSS_SELECTOR, "#frames [aria-current]").click()
        self.assertIn("memo={2: 1, 3: 2, 4: 3, 5: 5, 6: 8}", self.text("#whole"))

    def test_tree_grows_colours_equal_calls_and_leads_to_a_call(self):
        self.open(FIB, size=(1920, 1080))
        self.assertEqual(len(self.texts("#tree button")), 1)
        self.press("e")
        calls = self.browser.find_elements(By.CSS_SELECTOR, "#tree button")
        looks = {(call.text.split()[0], call.value_of_css_property("background-color")) for call in calls if "×" in call.text}
        self.assertEqual((len(calls), len(looks), len({colour for _, colour in looks})), (26, 5, 5))
        self.assertIn("fib(1)\n= 1 8×", self.texts("#tree button"))
        [call for call in calls if call.text.startswith("fib(4)")][1].click()
        self.assertEqual(self.texts("#frames .call"), ["main()", "fib(n=6)", "fib(n=4)"])
        self.assertIn("fib(4)", self.text("#tree [aria-current]"))

    def test_large_tree_folds_and_loses_no_call(self):
        self.open(FIB + " --call fib(10)")
        self.press("e")
        folded = self.browser.execute_script("return [...byId('calls').querySelectorAll('li:not(:has(*))')].map((li) => Number(li.textContent))")
        drawn = len(self.texts("#tree button"))
        self.assertEqual((drawn <= 48, drawn + sum(folded)), (True, 177))

    def test_page_has_its_own_title_and_no_word_of_moves_that_it_lacks(self):
        self.open(FIB, size=(1024, 768))
        self.assertIn("fib.rs", self.browser.title)
        size = self.browser.find_element(By.ID, "source").value_of_css_property("font-size")
        self.assertGreaterEqual(float(size.removesuffix("px")), 16)
        self.press("m?")
        self.assertTrue(self.browser.current_url.endswith("#step-1"))
        self.assertNotIn("move", (self.text("#help") + self.text("nav")).lower())
        self.assertIn("Over o", self.text("#help"))

    def test_code_scrolls_by_keyboard(self):
        self.open("walk docs/examples/queens.rs")
        code = self.browser.find_element(By.ID, "code")
        before = code.get_property("scrollTop")
        while self.browser.switch_to.active_element != code:
            self.press(Keys.TAB)
        self.press(Keys.UP)
        WebDriverWait(self.browser, 60).until(lambda _: code.get_property("scrollTop") < before)
        self.assertTrue(self.browser.current_url.endswith("#step-1"))

    def test_students_page_goes_to_the_bug_and_keeps_their_text_as_text(self):
        source = self.folder / "answer.rs"
        comment = "// </script><img src=x onerror=alert(1)>"
        source.write_text(Path("docs/broken/second-call.rs").read_text() + comment)
        self.open(f"walk --source {source}")
        self.browser.find_element(By.CSS_SELECTOR, "[data-key=x]").click()
        self.assertIn("hanoi(n - 1, spr, dst, src)", self.text("#source [aria-current]"))
        self.assertIn("error[second-call]", self.text("#narration"))
        self.assertIn(comment, self.browser.find_element(By.ID, "source").get_attribute("textContent"))

    def test_it_asks_for_nothing_but_itself(self):
        self.open("3")
        self.press("e")
        events = [json.loads(entry["message"])["message"] for entry in self.browser.get_log("performance")]
        requests = [it["params"]["request"]["url"] for it in events if it["method"] == "Network.requestWillBeSent"]
        self.assertEqual(requests, [(self.folder / "page.html").as_uri()])


unittest.main()
