//! A run that has nothing to do with the puzzle, on each of the three outputs.

use hanoi_cli::keys::KeyCode;
use hanoi_cli::look::Look;
use hanoi_walk::screen::{self, Buffer, Screen};
use hanoi_walk::{
    Direction, Drawing, Frame, Place, Run, Scene, SourceLine, TreeCall, Variable, Walk,
};
use ratatui::layout::Rect;

/// A countdown from 2, at this step.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Countdown(usize);

/// A bar as wide as its room.
struct Bar;

impl Drawing for Bar {
    fn text(&self, width: usize, _: usize, _: Look) -> String {
        format!("\x1b[31m{}\x1b[0m", "#".repeat(width))
    }

    fn html(&self) -> String {
        "<svg class=bar></svg>".to_string()
    }

    fn css(&self) -> &'static str {
        ".bar { color: red; }"
    }

    fn svg(&self) -> (String, usize, usize) {
        ("<rect id='bar' width='9' height='1'/>".to_string(), 9, 1)
    }
}

impl Place for Countdown {
    fn run(self) -> Run {
        let source = vec![SourceLine { number: 7, code: "count(n - 1) // </script>".to_string() }];
        Run { name: "</title>{{data}}".to_string(), source, ..Run::default() }
    }

    fn scene(self) -> Scene {
        let frame = |depth: usize| Frame {
            function: "count".to_string(),
            arguments: vec![Variable::new("", Some((2 - depth).to_string()))],
            ..Frame::default()
        };
        let frames = (0..=self.0).map(frame).collect();
        Scene { frames, pictures: vec![(String::new(), Box::new(Bar))], ..Scene::default() }
    }

    fn step_in(self, direction: Direction) -> Self {
        match direction {
            Direction::Forward => Countdown(2.min(self.0 + 1)),
            Direction::Back => Countdown(self.0.saturating_sub(1)),
        }
    }

    fn step_over(self, direction: Direction) -> Self {
        self.far_end(direction)
    }

    fn step_out(self, direction: Direction) -> Self {
        self.far_end(direction)
    }

    fn next_move(self, direction: Direction) -> Self {
        self.far_end(direction)
    }

    fn far_end(self, direction: Direction) -> Self {
        self.step_in(direction).step_in(direction)
    }

    fn move_count(self) -> u64 {
        0
    }

    fn go_to_move(self, _: u64) -> Self {
        Countdown(0)
    }
}

#[test]
fn terminal_shows_the_stack_and_lets_the_picture_fill_its_room() {
    let mut walk = Walk::new(Countdown(0));
    walk.press(KeyCode::Right);
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    screen::draw(&walk, &mut buffer, Look::default());
    let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
    assert!(text.contains("count(1)") && !text.contains("count(0)"), "{text}");
    assert_eq!(text.matches('#').count(), 79);
}

#[test]
fn page_has_a_repeated_picture_once_and_keeps_code_as_text() {
    let page = hanoi_walk::page(&[0, 1, 2].map(Countdown), 0, usize::MAX);
    assert_eq!(page.matches("svg class=bar").count(), 1);
    assert_eq!(page.matches(".bar { color: red; }").count(), 1);
    assert!(page.contains("count(n - 1)") && !page.contains("// </script>"));
    assert!(page.contains("<title>&lt;/title&gt;{{data}}, line"));
}

#[test]
fn slide_is_xml_with_the_picture_and_keeps_code_as_text() {
    let svg = hanoi_walk::step_svg(Countdown(1));
    let slide = roxmltree::Document::parse(&svg).unwrap();
    let text: String =
        slide.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect();
    assert!(text.contains("7 count(n - 1) // </script>") && text.contains("count(1)"), "{text}");
    assert!(slide.descendants().any(|node| node.attribute("id") == Some("bar")));
}

#[test]
fn narrow_call_keeps_what_differs_from_its_caller() {
    let search = |lo: u32, hi: u32| {
        let values =
            [("list", format!("{:?}", [7; 30])), ("lo", lo.to_string()), ("hi", hi.to_string())];
        let arguments = values.map(|(name, value)| Variable::new(name, Some(value))).to_vec();
        Frame { function: "search".to_string(), arguments, ..Frame::default() }
    };
    let fitted = |width: usize| search(16, 23).fitted(Some(&search(0, 30)), width);
    assert_eq!(fitted(40), "search(list=[7, 7, 7,..., lo=16, hi=23)");
    assert_eq!(fitted(28), "search(lo=16, hi=23, ...)");
}

#[test]
fn drawn_tree_folds_what_does_not_fit_and_loses_no_call() {
    // A full binary tree, in which the calls of each level are equal.
    fn grow(calls: &mut Vec<TreeCall>, parent: Option<usize>, n: usize) {
        let repeats = parent.map(|_| n);
        let index = calls.len();
        calls.push(TreeCall {
            changes: String::new(),
            label: format!("f(<{n}>)"),
            result: String::new(),
            parent,
            repeats,
            is_counted: true,
        });
        (0..2).filter(|_| n > 0).for_each(|_| grow(calls, Some(index), n - 1));
    }
    let mut calls = Vec::new();
    grow(&mut calls, None, 7);
    let svg = hanoi_walk::tree_svg(&calls);
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<&str> = picture
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .collect();
    let drawn = texts.iter().filter(|text| text.starts_with("f(<")).count();
    let folded: usize =
        texts.iter().filter_map(|text| text.strip_prefix('+')?.parse::<usize>().ok()).sum();
    assert_eq!((drawn, drawn + folded), (31, 255));
    assert!(texts.contains(&"16×") && texts.contains(&"255 calls, 247 of them repeated"));
}

#[test]
fn tree_has_a_trunk_only_where_another_branch_follows() {
    let fib = |n: u32| (format!("fib({n})"), if n < 2 { vec![] } else { vec![n - 1, n - 2] });
    let mut text = Vec::new();
    hanoi_walk::write_tree(&mut text, Look::default(), "", 3, &fib).unwrap();
    let expected = "fib(3)\n├─ fib(2)\n│  ├─ fib(1)\n│  └─ fib(0)\n└─ fib(1)\n";
    assert_eq!(String::from_utf8(text).unwrap(), expected);
}

#[test]
fn panic_restores_the_terminal() {
    struct Fragile;
    impl Screen for Fragile {
        fn draw(&self, buffer: &mut Buffer, look: Look) {
            hanoi_walk::picture_and_message(buffer, look, "fragile", &[], &Bar, "");
        }
        fn press(&mut self, _: KeyCode) {
            panic!("on purpose");
        }
    }

    // The test starts itself again in a terminal, and there takes this branch.
    if std::env::var_os("FRAGILE").is_some() {
        return screen::run(Fragile, Look::default()).unwrap();
    }
    let mut command = hanoi_testing::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["panic_restores_the_terminal", "--nocapture"]);
    command.env("FRAGILE", "1");
    let mut terminal = hanoi_testing::Terminal::spawn(command, (80, 24));
    terminal.expect("fragile").press("x").expect("on purpose");
    assert_eq!(terminal.exit_code(), 101);
    terminal.assert_restored();
}
