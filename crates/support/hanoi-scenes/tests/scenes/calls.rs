//! How calls are named, and which of them count as repeats.

use hanoi_cli::keys::KeyCode;
use hanoi_cli::look::Look;
use hanoi_scenes::{RecordedRun, TracedPlace, Walkthrough, write_calls};
use hanoi_walk::Walk;
use hanoi_walk::screen::{self, Buffer, Screen};
use ratatui::layout::Rect;

use crate::run::{run, run_of, scenes};

fn text(run: &RecordedRun) -> String {
    let mut out = Vec::new();
    write_calls(&mut out, &Walkthrough::new(run, None), Look::default()).unwrap();
    String::from_utf8(out).unwrap()
}

#[track_caller]
fn assert_has(text: &str, words: &str) {
    assert!(text.contains(words), "no {words:?} in:\n{text}");
}

#[test]
fn call_is_a_repeat_only_if_it_does_the_same_again() {
    let run = run("
        use std::collections::{HashMap, HashSet};
        fn with_memo(n: u8, memo: &mut HashMap<u8, u8>) -> u8 { *memo.entry(n).or_insert(n + 1) }
        fn with_set(n: u8, seen: &mut HashSet<u8>) -> u8 { seen.insert(n); n }
        fn with_flags(n: usize, seen: &mut [bool]) -> bool { seen[n] = true; false }
        fn with_log(log: &mut Vec<u8>) -> u8 { log.push(1); 1 }
        fn tick(cell: &std::cell::Cell<u8>) { cell.set(1) }
        fn clear(list: &mut [u8]) { list.fill(0) }
        fn counter() -> u8 { thread_local!(static COUNT: std::cell::Cell<u8> = 0.into()); COUNT.replace(COUNT.get() + 1) }
        fn main() {
            let (mut memo, mut set, mut flags) = (HashMap::new(), HashSet::new(), [false]);
            let (mut lists, mut log, cells) = ([[1], [1]], vec![], [0.into(), 0.into()]);
            for round in 0..2 {
                with_memo(1, &mut memo);
                with_set(1, &mut set);
                with_flags(0, &mut flags);
                clear(&mut lists[round]);
                with_log(&mut log);
                tick(&cells[round]);
                counter();
                let is_small = |n: usize| n + round < 9;
                is_small(1);
            }
        }");
    assert_has(&text(&run), "16 calls, 1 of them repeated:\n    2 times with_memo(n=1, memo)\n");
}

#[test]
fn label_has_a_nodes_own_fields_and_what_the_call_has_changed() {
    let tree = text(&run_of("generic_tree.rs"));
    assert_has(
        &tree,
        r#"put(self=node "tower", key="ring") leaves self.root.smaller.root=Node "ring""#,
    );
    assert_has(&text(&run_of("search_tree.rs")), "key=3) leaves self=Node 5(2(None, 3), 8)\n");
    let maze = text(&run_of("maze.rs"));
    assert_has(&maze, "escape(maze=[5 rows], row=3, column=4) leaves maze[3][4]='o', returns true");
}

#[test]
fn change_is_told_through_any_pointer() {
    let text = text(&run(r#"
        fn grow(text: &mut String) { text.pop(); text.push_str("bc"); }
        fn skip(input: &mut &str) { *input = &input[1..]; }
        fn renew(number: &mut Box<u8>) { *number = Box::new(9); }
        fn push(list: &std::cell::RefCell<Vec<u8>>) { list.borrow_mut().push(1); }
        fn main() { grow(&mut "a".into()); skip(&mut "ab"); renew(&mut Box::new(1)); push(&Default::default()); }"#));
    for left in [r#"text="bc""#, r#"input="b""#, "number=9", "list=[1]"] {
        assert_has(&text, &format!("leaves {left}\n"));
    }
}

#[test]
fn own_debug_keeps_its_lines_and_is_never_shown_when_it_is_stale() {
    let run = run_of("rc_own_debug.rs");
    assert_has(&text(&run), "board is:\n│        ├─   |  3|\n│        ├─   | 2|\n");
    for scene in scenes(&Walkthrough::new(&run, None)) {
        let variables =
            scene.frames.iter().flat_map(|frame| frame.arguments.iter().chain(&frame.locals));
        let boards = variables
            .filter(|variable| variable.name == "board")
            .filter_map(|board| board.whole.as_ref());
        let mut digits: Vec<String> =
            boards.map(|text| text.matches(char::is_numeric).collect()).collect();
        digits.dedup();
        assert!(digits.len() <= 1, "{}: {digits:?}", scene.title);
    }
}

#[test]
fn quiz_takes_a_node_as_the_screen_shows_it() {
    let run = run("
        struct Node { key: u8, next: Option<Box<Node>> }
        fn longer(node: Node) -> Node { Node { key: 2, next: Some(Box::new(node)) } }
        fn main() { longer(Node { key: 1, next: None }); }");
    let walk = Walkthrough::new(&run, None);
    let mut screen = Walk::new(TracedPlace::new(&walk, 0));
    for letter in "z  node 1\n  Node 2 -> 1\n".chars() {
        screen.press(if letter == '\n' { KeyCode::Enter } else { KeyCode::Char(letter) });
    }
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    screen::draw(&screen, &mut buffer, Look::default());
    assert_has(&String::from_iter(buffer.content.iter().map(|cell| cell.symbol())), "quiz 2/2");
}
