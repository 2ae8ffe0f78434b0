//! The pictures of data, as a terminal shows them.

use hanoi_cli::keys::KeyCode;
use hanoi_cli::look::Look;
use hanoi_scenes::{RecordedRun, TracedPlace, Walkthrough};
use hanoi_walk::screen::{self, Buffer, Screen};
use hanoi_walk::{Cell, Form, Walk};
use pretty_assertions::assert_eq;
use ratatui::layout::Rect;

use crate::run::{run, run_of, scenes};

/// Returns the data at the first step whose narration has these `words`.
#[track_caller]
fn picture(run: &RecordedRun, words: &str) -> String {
    let walk = Walkthrough::new(run, None);
    let narrations: Vec<String> = scenes(&walk).into_iter().map(|scene| scene.narration).collect();
    let index = narrations.iter().position(|narration| narration.contains(words));
    let mut screen =
        Walk::new(TracedPlace::new(&walk, index.unwrap_or_else(|| panic!("{narrations:#?}"))));
    screen.press(KeyCode::Char('d'));
    let mut buffer = Buffer::empty(Rect::new(0, 0, 70, 20));
    screen::draw(&screen, &mut buffer, Look::default());
    let row =
        |cells: &[ratatui::buffer::Cell]| String::from_iter(cells.iter().map(|cell| cell.symbol()));
    let rows =
        buffer.content.chunks(70).skip(1).take(15).map(|cells| row(cells).trim_end().to_string());
    Vec::from_iter(rows).join("\n").trim_matches('\n').to_string()
}

#[test]
fn each_kind_of_data_has_its_picture() {
    let mut all = String::new();
    for (program, words) in [
        ("merge_sort_in_place.rs", "sort(items=[3, 9] (at 3..5))"),
        ("search_by_bounds.rs", "Now middle=38"),
        ("palindrome.rs", "is_palindrome(text=\"é  é\""),
        ("maze.rs", "row=2, column=3)"),
        ("reachable_towns.rs", "reach(town=\"Oak\""),
        ("memo.rs", "Now memo={2: 1, 3: 2}"),
        ("tree_in_order.rs", "in_order(tree=Node(4, ..)"),
        ("generic_tree.rs", "put(self=Tree { root: None }, key=\"ring\")"),
        ("file_tree.rs", "size(entry=File { name: \"b.rs\""),
        ("rc_shared_tail.rs", "sum(list=Cons(10, ..))"),
        ("rc_diamond.rs", "finish(task=Task { hours: 3"),
    ] {
        all += &format!("{program}: {words}\n{}\n\n", picture(&run_of(program), words));
    }
    insta::assert_snapshot!(all);
}

#[test]
fn huge_structure_folds_away_from_the_running_call() {
    let run = run("
        struct Node { key: u32, left: Option<Box<Node>>, right: Option<Box<Node>> }
        fn full(keys: std::ops::Range<u32>) -> Option<Box<Node>> {
            const fn middle(start: u32, end: u32) -> u32 { (start + end) / 2 }
            let key = middle(keys.start, keys.end);
            (!keys.is_empty()).then(|| Box::new(Node { key, left: full(keys.start..key), right: full(key + 1..keys.end) }))
        }
        fn find(node: &Node, key: u32) {
            if key < node.key { find(node.left.as_ref().unwrap(), key) }
            if key > node.key { find(node.right.as_ref().unwrap(), key) }
        }
        fn mark(list: &mut Vec<u8>, at: usize) { list[at] = 1; }
        fn main() {
            { let mut list = vec![0; 5_000_000]; mark(&mut list, 500); }
            let tree = full(0..63).unwrap();
            find(&tree, 40);
        }");
    let pictures =
        ["leaves list[500]=1", "find(node=Node { key: 40"].map(|words| picture(&run, words));
    insta::assert_snapshot!(pictures.join("\n\n"));
}

#[test]
fn only_what_a_step_has_changed_is_marked() {
    let run = run("
        struct Chain(u8, Option<Box<Chain>>);
        struct Fork(u8, Option<Box<Fork>>, Option<Box<Fork>>);
        struct Bush(u8, Vec<Bush>);
        fn main() {
            let mut fork = Fork(1, Some(Box::new(Fork(2, None, None))), None);
            std::mem::swap(&mut fork.1, &mut fork.2);
            let mut bush = Bush(1, vec![Bush(2, vec![])]);
            let _in_the_way = vec![Bush(0, vec![])];
            bush.1.push(Bush(3, vec![]));
            let mut list = vec![1, 2, 3];
            let mut chain = Chain(4, None);
            list.swap(0, 2);
            list.extend([5, 6]);
            chain.1 = Some(Box::new(Chain(7, None)));
            chain.0 = 8;
        }");
    let mut changes = Vec::new();
    for scene in scenes(&Walkthrough::new(&run, None)) {
        let cells = scene.figures.into_iter().flat_map(|figure| match figure.form {
            Form::Table(table) => table.rows.concat(),
            Form::Chain(nodes) | Form::Tree(nodes) => {
                nodes.into_iter().map(|node| node.cell).collect()
            }
        });
        changes.push(String::from_iter(
            cells.filter(|cell| cell.is_changed).map(|cell: Cell| cell.text),
        ));
    }
    changes.retain(|texts| !texts.is_empty());
    assert_eq!(changes, ["None2", "3", "31", "56", "7", "8"]);
}

#[test]
fn index_stands_at_the_item_that_the_code_reads() {
    let run = run(r#"
        fn last(list: &[u8], count: usize) -> u8 { list[count - 1] }
        fn letter(text: &str, at: usize) -> Option<char> { text.chars().nth(at) }
        fn byte(text: &str, at: usize) -> u8 { text.as_bytes()[at] }
        fn seen(flags: &[u8], digit: char) -> bool { flags.get(digit as usize).is_some() }
        fn member(set: &std::collections::BTreeSet<u8>, key: u8) -> bool { set.get(&key).is_some() }
        fn rest(lines: &[&str], row: usize, at: usize) -> usize { lines[row][at..].len() }
        fn main() {
            last(&[7, 8, 9], 3);
            letter("ééab", 2);
            byte("ééab", 3);
            seen(&[0, 0], '1');
            member(&[1, 5, 9].into(), 1);
            rest(&["éab", "cde"], 0, 2);
        }"#);
    let functions = ["last(", "letter(", "byte(", "seen(", "member(", "rest("];
    let pictures = functions.map(|words| picture(&run, words));
    insta::assert_snapshot!(pictures.join("\n\n"));
}

#[test]
fn link_has_a_name_unless_its_place_says_enough() {
    let run = run("
        struct Mirror { key: u8, right: Option<Box<Mirror>>, left: Option<Box<Mirror>> }
        struct Trie { is_word: bool, next: Vec<(char, Trie)> }
        fn main() {
            let leaf = |key: u8| Some(Box::new(Mirror { key, right: None, left: None }));
            let tree = Mirror { key: 2, left: leaf(1), right: leaf(3) };
            let end = || Trie { is_word: true, next: vec![] };
            let trie = Trie { is_word: false, next: vec![('a', end()), ('b', end())] };
            println!();
        }");
    insta::assert_snapshot!(picture(&run, "Now trie="));
}

#[test]
fn slice_of_a_grid_names_its_row() {
    let run = run("
        fn take(part: &[u8]) {}
        fn main() { let grid = [[1, 2, 3], [4, 5, 6]]; take(&grid[0][1..]); }");
    insta::assert_snapshot!(picture(&run, "take(part"));
}
