//! `walk`, on a student's own code.

use assert_cmd::Command;
use hanoi_testing::course::{self, exercises, read, solution, solution_with, write};
use hanoi_testing::{CourseCopy, side_by_side};
use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::copy::{binary, in_terminal, refused, stdout, tool};

pub fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

/// Returns what a step names by its `number`.
pub fn part<'a>(data: &'a Value, number: &Value) -> &'a Value {
    &data["parts"][number.as_u64().unwrap() as usize]
}

/// For each move: its picture, and the numbers and the line of code in each call on the stack.
fn stacks(page: &str) -> Vec<(Value, Vec<(String, String)>)> {
    let data = data(page);
    let digits =
        |text: &Value| text.as_str().unwrap().matches(char::is_numeric).collect::<String>();
    let code = |state: &Value| {
        let lines = data["source"].as_array().unwrap();
        let number: u64 = digits(state).parse().unwrap();
        let line = lines.iter().find(|line| line[0] == number).unwrap();
        line[1].as_str().unwrap().to_string()
    };
    let call = |frame: &Value| {
        let frame = part(&data, frame);
        let given = frame["given"].as_array().unwrap().iter();
        (given.map(|variable| digits(&part(&data, variable)[1])).collect(), code(&frame["state"]))
    };
    let at_move = |step: &Value| {
        let frames = step["frames"].as_array().unwrap().iter();
        (part(&data, &step["pictures"][0][1]).clone(), frames.map(call).collect())
    };
    let steps = data["steps"].as_array().unwrap().iter();
    steps.filter(|step| !step["move"].is_null()).map(at_move).collect()
}

#[test]
fn traced_stack_of_the_lectures_function_is_the_computed_one_at_every_move() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    write(&file, &read("crates/hanoi-towers/src/lecture.rs").replace("crate::", "hanoi_towers::"));
    let copy = CourseCopy::whole();
    let traced = stdout(tool(&copy.root, "walk --disks 5 --format html --source").arg(&file));
    let computed = stdout(Command::new(binary("hanoi-viz")).args(["5", "--format", "html"]));
    assert_eq!(stacks(&traced).len(), 31);
    assert_eq!(stacks(&traced), stacks(&computed));
}

#[test]
fn student_goes_from_the_report_to_the_bug() {
    let copy = CourseCopy::with(&["04", "08"]);
    let root = copy.root.clone();
    let folder = root.join("exercises/08-by-reference");
    let wrong = solution_with("08-by-reference", "src, dst, spr)?", "src, spr, dst)?");
    write(folder.join("src/lib.rs"), &wrong);

    let mut terminal = in_terminal(&folder, "walk");
    terminal.expect("q quit").press("x").expect("error[first-call]").expect("Say in words");
    terminal.press("sm").expect("Move 1: 1 --> 3.").press("m").expect("breaks a rule");
    terminal.expect("ring 2 is on no peg").press("szm").expect("Which move is next?");
    assert_eq!(terminal.press("13\r").expect("Right: 1 --> 3").press("q").exit_code(), 0);
    terminal.assert_restored();

    let mut watch = in_terminal(&root, "watch 8");
    watch.expect("error[first-call]").press("w").expect("Call stack");
    watch.press("q").expect("Edit exercises/08").expect("think:");
    assert_eq!(watch.press("q").exit_code(), 0);
    watch.assert_restored();

    write(folder.join("src/lib.rs"), &solution_with("08-by-reference", "n - 1, src", "n, src"));
    in_terminal(&folder, "walk").expect("q quit").press("e").expect("200 calls are waiting");
    let tree = stdout(&mut tool(&root, "walk 4"));
    assert!(tree.contains("error[not-started]"), "{tree}");
    write(folder.join("src/lib.rs"), "pub fn hanoi() -> u8 { \"\" }");
    assert!(refused(&mut tool(&root, "walk 8")).contains("error[E0308]"));
}

#[test]
#[cfg(unix)]
#[ignore = "slow: builds the tools again"]
fn command_in_a_report_works_as_printed_from_any_folder() {
    let (_keep, root) = crate::copy::handout("--only 4");
    let folder = root.join("exercises/04-string");
    write(folder.join("src/lib.rs"), &read("docs/broken/pegs-unchanged.rs"));
    let shell = |line: &str, folder: &std::path::Path| {
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(folder).env_remove("CARGO_TARGET_DIR");
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let report = shell("cargo test", &folder);
    let line = report.lines().find(|line| line.starts_with("cargo run")).unwrap();
    for place in [&folder, &root.join("exercises"), &root] {
        assert!(shell(line, place).starts_with("hanoi(n=2, fr=1, to=3, h=2) returns"), "{line}");
    }
}

#[test]
fn source_is_walked_as_text_and_the_exercise_is_left_alone() {
    let copy = CourseCopy::whole();
    copy.answer("03-count-moves", "my work");
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let nasty = "// </script><img src=x> \x1b[2J\r\n";
    write(&file, &(solution("03-count-moves") + nasty));
    let walk = |args: &str| {
        let mut command = tool(&copy.root, &format!("walk {args} --source"));
        command.arg(&file);
        command
    };
    let expected = "\
count_moves(n=2) returns 3
`- line 10: count_moves(n=1) returns 1
   `- line 10: count_moves(n=0) returns 0

3 calls.
This call is right, and the test passes.
";
    let line = solution("03-count-moves").split("let smaller").next().unwrap().lines().count();
    assert_eq!(stdout(&mut walk("--disks 2 --ascii")), expected.replace("10", &line.to_string()));
    let page = stdout(&mut walk("--format html"));
    assert!(!page.contains("<img") && !page.contains('\x1b'));
    assert!(data(&page)["source"].to_string().contains("</script><img src=x> ?[2J"));
    assert!(refused(&mut walk("--disks 65")).contains("the nearest is 64"));
    assert!(
        refused(&mut tool(&course::root(), "walk --source README.md")).contains("which exercise")
    );
    assert_eq!(read(copy.folder("03-count-moves/src/lib.rs")), "my work");
}

#[test]
#[ignore = "slow: traces every solution"]
fn every_solution_can_be_walked_with_towers_where_it_has_moves() {
    side_by_side(exercises(), |copy, name| {
        let source = course::root().join(format!("solutions/{name}/src/lib.rs"));
        let data = data(&stdout(tool(&copy.root, "walk --format html --source").arg(source)));
        let last = data["steps"].as_array().unwrap().last().unwrap();
        assert!(last["title"].as_str().unwrap().starts_with(&name));
        assert_eq!(part(&data, &last["narration"]), "This call is right, and the test passes.");
        let number: u32 = name[..2].parse().unwrap();
        assert_eq!(data["hasMoves"], number <= 16 && ![3, 7, 9].contains(&number), "{name}");
    });
}

#[test]
#[ignore = "slow: traces four answers"]
fn default_input_runs_every_line_and_an_input_of_ones_own_can_be_given() {
    let copy = CourseCopy::whole();
    let walk = |name: &str, args: &[&str]| {
        let source = course::root().join(format!("solutions/{name}/src/lib.rs"));
        stdout(tool(&copy.root, "walk --source").arg(source).args(args))
    };
    for (name, first_line) in [("19-merge-sort", "pub fn merge"), ("21-exact-change", "pub fn pay")]
    {
        let data = data(&walk(name, &["--format", "html"]));
        let steps = data["steps"].as_array().unwrap();
        let code = solution(name);
        for (index, line) in
            code.lines().enumerate().skip_while(|(_, line)| !line.starts_with(first_line))
        {
            let has_run = steps.iter().any(|step| step["line"] == index);
            assert!(has_run || !line.ends_with(';'), "{name}: {line}");
        }
        assert!(steps.iter().filter(|step| !step["question"].is_null()).count() >= 10);
    }
    let own = walk(
        "08-by-reference",
        &["--call", "hanoi(1, &mut Tower::with_rings(1), &mut Tower::new(), &mut Tower::new())"],
    );
    assert!(
        own.starts_with(
            "hanoi(n=1, src=[1], spr=[], dst=[]) leaves src=[], dst=[1], returns Ok(())"
        ),
        "{own}"
    );
}

#[test]
#[ignore = "slow: traces two answers"]
fn towers_are_the_real_ones_when_a_ring_is_held_or_towers_are_swapped() {
    let copy = CourseCopy::with(&["08"]);
    let folder = copy.folder("08-by-reference");
    let start = solution("08-by-reference").split("    if n").next().unwrap().to_string();
    let held = "if n == 0 { return Ok(()); }\nlet top = src.take_ring()?;\nhanoi(n - 1, src, spr, dst)?;\ndst.place_ring(top)\n}";
    write(folder.join("src/lib.rs"), &format!("{start}{held}"));
    let mut terminal = in_terminal(&folder, "walk");
    terminal.expect("q quit").press("    ").expect("ring 1 is on no peg").expect("top=Ring");
    terminal.press("    ").expect("rings 1, 2 are on no peg");
    terminal
        .press("m")
        .expect("Move 1: 1 --> 3.")
        .expect("ring 1 is on no peg")
        .expect("top (moved)");
    assert_eq!(terminal.press("m").expect("Move 2: 1 --> 3.").press("q").exit_code(), 0);

    write(folder.join("src/lib.rs"), &format!("{start}std::mem::swap(src, dst);\nOk(())\n}}"));
    let data = data(&stdout(&mut tool(&folder, "walk --format html")));
    let steps = data["steps"].as_array().unwrap();
    assert_ne!(steps[0]["pictures"], steps[steps.len() - 1]["pictures"]);
}
