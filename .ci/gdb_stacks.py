"""Runs inside gdb. Whenever a function of the program starts, it prints the variables of all calls, as gdb reads them."""

import json
import re

import gdb

CONTAINERS = ("alloc::vec::Vec<", "alloc::collections::", "std::collections::")
CELLS = ("core::cell::RefCell<", "core::cell::Cell<", "core::cell::UnsafeCell<")


class Unreadable(Exception):
    """A ring, a `dyn` or a type of std whose `Debug` does not show its fields."""


def leaves(value, fuel):
    """Returns the numbers, characters, texts, truth values and `None`s in a value, in their order.

    Each part takes an item of `fuel`, since a variable that has no value yet can look like a huge one.
    """
    kind = value.type.strip_typedefs()
    name = kind.name or str(kind)

    def inside(parts):
        return [leaf for part in parts for leaf in leaves(part, fuel)]

    if next(fuel, None) is None or "dyn " in name.split("<")[0] or "{closure" in name:
        raise Unreadable
    if kind.code == gdb.TYPE_CODE_BOOL:
        return [str(bool(value)).lower()]
    if name == "char":
        return [chr(int(value))]
    if name == "()" or name.startswith("alloc::rc::Weak<"):
        return []
    if kind.code == gdb.TYPE_CODE_INT:
        return [str(int(value))]
    if kind.code == gdb.TYPE_CODE_ENUM:
        return []
    if kind.code == gdb.TYPE_CODE_PTR:
        return inside([value.dereference()])
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return inside(value[index] for index in range(kind.range()[1] + 1))
    if name in ("&str", "alloc::string::String"):
        text = gdb.default_visualizer(value).to_string()
        return [bytes(gdb.selected_inferior().read_memory(text.address, min(text.length, 1000))).decode() if text.length else ""]
    if name.startswith(("&[", "&mut [")):
        return inside(value["data_ptr"][index] for index in range(int(value["length"])))
    if name.startswith(CONTAINERS) and gdb.default_visualizer(value):
        return inside(part for _, part in gdb.default_visualizer(value).children())
    if name.startswith("alloc::rc::Rc<"):
        return inside([value["ptr"]["pointer"].dereference()["value"]])
    if name.startswith(CELLS):
        return inside([value["value"]])
    if name.startswith(("core::cell::Ref<", "core::cell::RefMut<")):
        return inside([value["value"]["pointer"]])
    if name.startswith("core::option::Option<") and name.endswith("::None"):
        return ["None"]
    is_own = not name.startswith(("core::", "alloc::", "std::")) or name.startswith(("core::option::", "core::result::"))
    if kind.code != gdb.TYPE_CODE_STRUCT or not is_own:
        raise Unreadable
    return inside(value[field] for field in kind.fields() if not field.artificial)


def variables(frame):
    found = {}
    block = frame.block()
    while block:
        for symbol in block:
            if (symbol.is_variable or symbol.is_argument) and symbol.name not in found:
                try:
                    found[symbol.name] = leaves(symbol.value(frame), iter(range(300)))
                except (Unreadable, gdb.error, UnicodeDecodeError, OverflowError, RecursionError, ValueError):
                    found[symbol.name] = None
        block = None if block.function else block.superblock
    return found


def stack():
    """Returns each call's function and variables, the outermost first. A closure counts as a part of its function."""
    calls = []
    in_closures = {}
    frame = gdb.newest_frame()
    while frame:
        table = frame.find_sal().symtab
        if table and table.filename.endswith("program.rs"):
            name = frame.name()
            while re.search(r"<[^<>]*>", name):
                name = re.sub(r"<[^<>]*>", "", name.replace("->", ""))
            name = name.split("::")[-1]
            if name.startswith("{closure"):
                # What is named in a closure may be another variable, so it is not compared.
                in_closures.update(dict.fromkeys(variables(frame)))
            else:
                calls.insert(0, [name, variables(frame) | in_closures])
                in_closures = {}
        frame = frame.older()
    return calls


# gdb would print a ring without end.
gdb.execute("set print max-depth 1")
with open("program.rs", encoding="utf-8") as source:
    for number, line in enumerate(source, start=1):
        if re.search(r"\bfn \w", line) and not line.rstrip().endswith(";"):
            gdb.execute(f"break program.rs:{number}", to_string=True)
gdb.execute("run < input > output")
while gdb.selected_inferior().pid:
    if "{closure" not in gdb.newest_frame().name().split("<")[0]:
        print("stack " + json.dumps(stack()))
    gdb.execute("continue", to_string=True)
