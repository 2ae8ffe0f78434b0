//! `walk`, on a file in a folder that has no course.

use assert_cmd::Command;
use hanoi_testing::course::{read, write};
use pretty_assertions::assert_eq;
use tempfile::TempDir;

use crate::copy::{in_terminal, refused, stdout, tool};
use crate::walk::{data, part};

fn folder_with(code: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("my.rs"), code);
    folder
}

fn walk(folder: &TempDir, args: &str) -> Command {
    tool(folder.path(), format!("walk my.rs {args}").trim_end())
}

#[test]
fn file_as_windows_saves_it_gives_a_tree_with_its_repeats() {
    let code = format!("\u{feff}{}", read("docs/examples/fib.rs").replace('\n', "\r\n"));
    let folder = folder_with(&code);
    let expected = "\
fib(n=3) returns 2
|- line 6: fib(n=2) returns 1
|  |- line 6: fib(n=1) returns 1
|  `- line 6: fib(n=0) returns 0
`- line 6: fib(n=1) returns 1

5 calls, 1 of them repeated:
    2 times fib(n=1)
The value of fib(3) is 2.
";
    assert_eq!(stdout(&mut walk(&folder, "--call fib(3) --ascii")), expected);
    assert!(refused(&mut walk(&folder, "-o my.rs")).contains("is an input too"));
    assert_eq!(std::fs::read_to_string(folder.path().join("my.rs")).unwrap(), code);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn what_cannot_be_walked_is_refused_with_its_cause() {
    for (code, args, words) in [
        ("fn main() {\n    let n: u8 = \"\";\n}", "", "my.rs:2:17"),
        ("fn main() {\n    let n = ;\n}", "", "my.rs:2:13"),
        ("fn sum(n: u8) {}", "", "--call \"sum(...)\""),
        ("fn sum(n: u8) {}", "--call sum(true)", "--> --call:1:"),
        ("struct S; impl S { fn new() {} fn f(n: u8) { fn g() { g() } } }", "", "\"S::f(...)\""),
        ("use rand::Rng;\nfn main() {}", "", "and on its own rustc refuses it"),
        ("fn main() {}", "--skip f", "no function \"f\" to skip"),
        ("fn main() {}", "--step 4", "from 1 to 3"),
        ("fn sum(n: u8) {}", "--disks 3", "for an exercise"),
        (&" ".repeat(100_001), "", "at most 100000 bytes"),
    ] {
        let said = refused(&mut walk(&folder_with(code), args));
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn file_may_include_a_text_and_be_of_an_old_edition() {
    let code =
        "fn main() { let _: Option<&Send> = None; print!(\"{}\", include_str!(\"../text\")); }";
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("src/my.rs"), code);
    write(folder.path().join("text"), "included");
    assert!(stdout(&mut tool(folder.path(), "walk src/my.rs")).contains("prints \"included\""));
}

#[test]
fn skipped_function_uses_up_no_steps_and_another_thread_is_named() {
    let folder = folder_with(
        "fn add(list: &mut Vec<u32>) { list[0] += 1; }
        fn fill(list: &mut Vec<u32>) { for _ in 0..20_000 { add(list); } }
        fn elsewhere() {}
        fn main() { let mut list = vec![0]; fill(&mut list); add(&mut list);
            std::thread::spawn(elsewhere).join().unwrap(); }",
    );
    let said = stdout(&mut walk(&folder, "--skip fill"));
    assert!(said.contains("add(list=[20000])") && said.contains("\n1 call.\n"), "{said}");
    assert!(said.contains("Another thread ran `elsewhere`"), "{said}");
}

#[test]
fn one_step_has_the_same_number_code_stack_and_data_in_each_format() {
    let folder = folder_with(&read("docs/examples/quicksort.rs"));
    let step = |format: &str| stdout(&mut walk(&folder, &format!("--step 100 --format {format}")));
    let svg = step("svg");
    let in_picture: String =
        svg.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
    for shown in [step("text"), in_picture] {
        for words in
            ["step 100 of", "7             part.swap(i, j);", "last=2, i=0, j=1", "numbers"]
        {
            assert!(shown.contains(words), "{words} in {shown}");
        }
    }
    let page = data(&step("html"));
    let start = &page["steps"][page["start"].as_u64().unwrap() as usize];
    assert!(start["title"].as_str().unwrap().contains("step 100 of") && start["number"] == 100);
}

#[test]
fn terminal_follows_an_edit_and_keeps_its_run_after_an_error() {
    let code = read("docs/examples/fib.rs");
    let folder = folder_with(&code);
    let save = |old: &str, new: &str| write(folder.path().join("my.rs"), &code.replace(old, new));
    let mut terminal = in_terminal(folder.path(), "walk my.rs --step 9");
    terminal.expect("step 9 of 130").press("g40\r").expect("fib(n=4) = 2 + fib(2)");
    save("fib(6)", "fib(5)");
    terminal.expect("step 40 of 80");
    save("n < 2", "m < 2");
    terminal.expect("my.rs:3:8").press(" ").expect("step 41 of 80").expect("before your edit");
    save("fib(6)", "fib(1)");
    terminal
        .expect("step 10 of 10")
        .press("sz  ")
        .expect("Type n:")
        .press("z ")
        .expect("step 3 of");
    assert_eq!(terminal.press("q").exit_code(), 0);
    terminal.assert_restored();
}

#[test]
fn terminal_shows_variables_prints_and_a_condition_after_its_call() {
    let folder = folder_with(&read("docs/examples/queens.rs"));
    let mut terminal = in_terminal(folder.path(), "walk my.rs");
    terminal.expect("q quit").press("  ").expect("Now queens=[]. Line 29 is next.");
    terminal.press("o").expect("place(4, &mut queens)` is true").expect("queens=[1, 3, 0, 2]");
    terminal.press(" ").expect("Output").press("sz   ").expect("Type size, queens:");
    terminal
        .press("queens=[] size=4\r")
        .expect("Right: place(size=4, queens=[])")
        .expect("quiz 1/1");
    terminal.press("b 5\r").expect("You have seen this one").press("e").expect("You have 1 of 1.");
    assert_eq!(terminal.press("q").exit_code(), 0);
    terminal.assert_restored();
}

#[test]
#[ignore = "slow: runs programs up to their limits"]
fn run_that_goes_wrong_is_shown_up_to_its_limit_on_a_small_page() {
    for (body, words) in [
        ("if n == 3 { panic!(\"three\") } f(n + 1, text)", "It panics here: three."),
        ("f(n + 1, format!(\"{n}{}\", \"<\".repeat(900)))", "200 calls are waiting"),
        ("loop { println!(\"{text}{n}\"); }", "10000 steps"),
        // On a busy machine, this one reaches the limit on time before the limit on steps.
        (
            "let mut list = vec![]; loop { list.push(n); println!(\"{text}{n}\"); }",
            "10000 steps|10 seconds",
        ),
        ("for n in 0.. { let long = [n; 400]; println!(\"{long:?}\"); }", "limit on values"),
        ("std::thread::park(); f(n, text)", "10 seconds"),
        ("print!(\"{}\", \"x\".repeat(20 << 20))", "16 MiB of output"),
        ("f(n + 1, text.repeat(2) + \"a\")", "256 MiB of memory"),
        ("let _large = std::hint::black_box([n; 40_000]); f(n + 1, text)", "stack is full"),
        ("let _large = std::hint::black_box([n; 9000]); if n < 30 { f(n + 1, text) }", "ends."),
    ] {
        let folder = folder_with(&format!("fn f(n: u64, text: String) {{\n{body}\n}}"));
        let page = stdout(&mut walk(&folder, "--call f(0,String::new()) --format html"));
        let data = data(&page);
        let last = data["steps"].as_array().unwrap().last().unwrap();
        let ending = part(&data, &last["narration"]).as_str().unwrap();
        assert!(words.split('|').any(|words| ending.contains(words)), "{ending}");
        assert!(page.len() < 1_000_000, "{ending}: {} bytes", page.len());
    }
}

#[test]
#[ignore = "slow: compiles a program twice"]
fn program_reads_a_number_from_a_pipe_or_from_the_keyboard() {
    let folder =
        folder_with(&read("crates/support/hanoi-trace/tests/data/programs/reads_input.rs"));
    assert!(stdout(walk(&folder, "").write_stdin("6\n")).contains("collatz(n=6) returns 8"));
    let mut terminal = in_terminal(folder.path(), "walk my.rs");
    terminal.expect("Which number?").press("4\r").expect("q quit").press("e").expect("2 steps");
    assert_eq!(terminal.press("q").exit_code(), 0);
}
