"""Compares the values in walkthroughs with those that gdb reads in the plain programs. Usage: gdb_test.py HANOI_COURSE

It looks at the start of each call, at the variables of all calls that are under way.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAMS = Path("crates/support/hanoi-trace/tests/data/programs")
LEAF = re.compile(r""""((?:[^"\\]|\\.)*)"|'([^'\\]|\\.)'|(?<![\w.])(-?\d+|true|false|None)\b""")


def leaves(text):
    return [re.sub(r"\\(.)", lambda escape: escape[1].replace("n", "\n"), "".join(found)) for found in LEAF.findall(text)]


def walked(program):
    """Returns the stack at the start of each call, with the whole text of each value that is shown as current."""
    page = subprocess.run([sys.argv[1], "walk", program, "--format", "html"], input="6\n", capture_output=True, text=True, check=True)
    data = json.loads(page.stdout.split('type="application/json">')[1].split("</script>")[0])
    parts = data["parts"]

    def call(frame):
        shown = {}
        for name, value, remark, _, whole, _ in (parts[number] for number in frame["given"] + frame["locals"]):
            text = value if whole is None else parts[whole]
            if text is not None and ".." not in text and "old?" not in remark and "shadowed" not in remark:
                shown[name] = text
        return frame["name"], shown

    starts = [step for step in data["steps"] if parts[step["narration"]].startswith("A new call")]
    return [[call(parts[number]) for number in step["frames"]] for step in starts]


def debugged(program):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(program, Path(folder) / "program.rs")
        (Path(folder) / "input").write_text("6\n")
        edition = "2021" if program.stem == "older_edition" else "2024"
        subprocess.run(["rustc", "-g", "--cap-lints=allow", "--edition", edition, "program.rs"], cwd=folder, check=True)
        script = Path(__file__).resolve().with_name("gdb_stacks.py")
        said = subprocess.run(["rust-gdb", "-batch", "-x", script, "program"], cwd=folder, capture_output=True, text=True, timeout=300).stdout
    return [json.loads(line.removeprefix("stack ")) for line in said.splitlines() if line.startswith("stack ")]


def only(functions, stacks):
    # For gdb, a call is still under way while its arguments are dropped.
    stacks = [stack for stack in stacks if stack[-1][0] in functions and all(name != "drop" for name, _ in stack)]
    return [[call for call in stack if call[0] in functions] for stack in stacks]


programs = compared = waiting = wrong = 0
for program in sorted(PROGRAMS.glob("*.rs")):
    code = program.read_text()
    # gdb knows nothing of a `Debug` that is written by hand, and the walkthrough nothing of other threads.
    if "Debug for" in code or "thread::" in code:
        continue
    ours = walked(program)
    functions = {stack[-1][0] for stack in ours} & set(re.findall(r"fn (\w+)", code))
    ours, theirs = only(functions, ours), only(functions, debugged(program))
    if [[name for name, _ in stack] for stack in ours] != [[name for name, _ in stack] for stack in theirs]:
        sys.exit(f"{program.name}: gdb has seen other calls")
    programs += 1
    for number, stacks in enumerate(zip(ours, theirs)):
        for depth, ((function, shown), (_, read)) in enumerate(zip(*stacks)):
            for name, text in shown.items():
                if read.get(name) is None:
                    continue
                # A hash has no order.
                in_order = sorted if "Hash" in code and "{" in text else list
                compared += 1
                waiting += depth + 1 < len(stacks[0])
                if in_order(leaves(text)) != in_order(read[name]):
                    wrong += 1
                    print(f"{program.name}, call {number}: {function} shows {name}={text}, and gdb has {read[name]}")
print(f"{programs} programs, {compared} values compared, {waiting} of them in calls that wait, {wrong} contradicted")
sys.exit(wrong > 0 or programs < 60 or waiting < 3000)
