//! Code that would kill or hang an ordinary test.

use std::io::Read;
use std::net::TcpListener;
use std::process::Stdio;

use hanoi_testing::course::{solution, solution_with};
use hanoi_testing::report::{assert_says, report};
use hanoi_testing::{CourseCopy, side_by_side};

use crate::student::{built_test, cargo, test};

const STRING: &str = "04-string";

/// The model solution, which runs `code` first when it is called for three disks.
fn at_three_disks(code: &str) -> String {
    solution_with(STRING, "    if n == 1 {", &format!("if n == 3 {{ {code} }}\nif n == 1 {{"))
}

fn check_accidents(args: &str) {
    let accidents = vec![
        (
            r#"return hanoi(n, fr, to, h) + &hanoi(n, h, to, fr);"#,
            "endless-recursion",
            "until 200 calls are waiting",
        ),
        ("loop {}", "endless-loop", "no answer within"),
        (
            "std::io::stdin().read_line(&mut String::new()).ok();",
            "keyboard",
            "waits for the keyboard",
        ),
        (
            "let mut v = vec![]; loop { std::hint::black_box(&mut v).push(vec![1_u8; 1 << 20]); }",
            "out-of-memory",
            "256 MiB",
        ),
        (r#"loop { println!("{}", "again".repeat(200)); }"#, "too-much-output", "againagain"),
        (r#"loop { eprint!("{}", "\x1b[2J".repeat(200)); }"#, "too-much-output", r"\u{1b}[2J"),
        (r#"panic!("oh {}", "no");"#, "panic", "panicked: oh no --> 04-string/src/lib.rs:7:"),
        (r#"println!("test result: ok"); std::process::exit(0);"#, "no-result", "ended before"),
        ("std::process::abort();", "no-result", "ended before"),
    ];
    side_by_side(accidents, |copy, (code, name, phrase)| {
        let mut command = cargo(copy, STRING, &at_three_disks(code), args);
        if name == "endless-loop" || name == "keyboard" {
            // Other systems scan each new program at its first start, which takes seconds.
            command.env("HANOI_TIME_LIMIT", if cfg!(target_os = "linux") { "3" } else { "12" });
        }
        let report = report(&mut command);
        // A process that ends leaves no trace, so the call is given in the test's own words.
        let call = if ["no-result", "out-of-memory"].contains(&name) {
            "hanoi(3, 1, 3, 2)"
        } else {
            "hanoi(n=3, fr=1, to=3, h=2)"
        };
        assert_says(report.clone(), name, call);
        assert_says(report, name, phrase);
    });
    let no_base_case = solution_with(STRING, "n == 1", "false");
    assert_says(
        report(&mut cargo(&CourseCopy::whole(), STRING, &no_base_case, args)),
        "endless-recursion",
        "below 0",
    );
}

#[test]
#[ignore = "slow: waits for the time limit"]
fn each_accident_is_an_ordinary_failure_that_names_the_input() {
    check_accidents("test");
}

#[test]
#[ignore = "slow: needs a release build"]
fn each_accident_is_reported_the_same_in_a_release_build() {
    check_accidents("test --release");
}

#[test]
fn debug_prints_are_accepted_and_those_of_the_failing_call_are_shown() {
    let copy = CourseCopy::whole();
    let chatty =
        solution_with(STRING, "    if n == 1 {", "println!(\"n={n}\"); dbg!(fr); if n == 1 {");
    assert_eq!(test(&copy, STRING, &chatty), None);

    let report = test(&copy, STRING, &chatty.replace("h, to, fr);", "h, fr, to);"));
    assert_says(report.clone(), "second-call", "printed 6 lines, starting with: n=2 n=1 [");
    assert_says(report, "second-call", "] fr = 1");
}

#[test]
fn crash_during_the_search_leaves_the_trace() {
    let source = at_three_disks("std::process::abort();").replace("h, to, fr);", "h, fr, to);");
    assert_says(test(&CourseCopy::whole(), STRING, &source), "unsolved", "call: hanoi(n=2,");
}

#[test]
fn time_limit_can_be_turned_off_and_a_bad_one_is_explained() {
    let copy = CourseCopy::whole();
    let run = |source: &str, limit: &str| {
        report(cargo(&copy, STRING, source, "test").env("HANOI_TIME_LIMIT", limit))
    };
    assert_eq!(run(&solution(STRING), "off"), None);
    assert_says(run(&at_three_disks("panic!();"), "off"), "panic", "call: hanoi(3, 1, 3, 2)");
    assert!(run(&solution(STRING), "soon").unwrap().contains("tip: set it to seconds"));
}

#[test]
fn child_ends_when_its_test_is_killed() {
    // The child holds a connection open, and only its death can close that.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let code = format!("let _open = std::net::TcpStream::connect(\"{address}\"); loop {{}}");
    let copy = CourseCopy::whole();
    let binary = built_test(&copy, STRING, &at_three_disks(&code));

    let mut command = std::process::Command::new(binary);
    let mut test = command.env("HANOI_TIME_LIMIT", "600").stdout(Stdio::null()).spawn().unwrap();
    let (mut connection, _) = listener.accept().unwrap();
    test.kill().unwrap();
    test.wait().unwrap();

    connection.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    let ending = connection.read(&mut [0]).map_err(|error| error.kind());
    assert!(matches!(ending, Ok(0) | Err(std::io::ErrorKind::ConnectionReset)), "{ending:?}");
}
