//! `handout`, and `update` from one handout to the next.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use hanoi_testing::course::{self, files, read, solution, stub, write};
use pretty_assertions::assert_eq;

use crate::copy::{handout, refused, snapshot, stdout, tool, zipped};
use crate::links::check_links;

const ANSWER: &str = "exercises/04-string/src/lib.rs";

const TOOL: &str = "crates/hanoi-check/src/lib.rs";

fn cargo(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(args.split(' ')).current_dir(folder).env_remove("CARGO_TARGET_DIR");
    command
}

/// Returns the files under `folder`, by their paths from `root`.
fn names(root: &Path, folder: &str) -> Vec<String> {
    let name = |file: &Path| file.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
    files(root.join(folder)).iter().map(|file| name(file)).collect()
}

#[test]
fn handout_has_every_source_file_of_the_tools_and_none_of_their_tests() {
    let (_keep, root) = handout("--only 4");
    let sources = |root: &Path| -> Vec<String> {
        names(root, "crates").into_iter().filter(|name| name.contains("/src/")).collect()
    };
    let mut expected = sources(&course::root());
    expected.retain(|name| {
        !["tests.rs", ".snap", "hanoi-testing"].iter().any(|test| name.contains(test))
    });
    assert_eq!(sources(&root), expected);
    // Cargo refuses a manifest that names a benchmark or an example which is not there.
    for manifest in files(root.join("crates")).iter().filter(|file| file.ends_with("Cargo.toml")) {
        let text = read(manifest);
        assert!(!text.contains("[[bench]]") && !text.contains("[[example]]"), "{manifest:?}");
    }
    let renewals = names(&root, ".handout/renewals");
    assert_eq!(renewals.len(), 2 * 41, "{renewals:?}");
}

#[test]
fn new_module_needs_no_line_in_the_list_and_a_page_of_ones_own_needs_one() {
    let (keep, root) = handout("--only 4");
    let lib = root.join("crates/hanoi-string/src/lib.rs");
    write(&lib, &(read(&lib) + "pub(crate) mod extra; // New.\n// mod retired;\n"));
    write(lib.with_file_name("extra.rs"), "mod inner;");
    write(lib.with_file_name("extra/inner.rs"), "const _: &str = include_str!(\"words.txt\");");
    write(lib.with_file_name("extra/words.txt"), "");
    write(lib.with_file_name("retired.rs"), "");
    write(
        root.join("docs/week 1.md"),
        "[Ours](../Cargo.toml), [secret](exam.md), `[code](exam.md)`\n",
    );
    let own = "docs/week 1.md\ncrates/hanoi-trace/src/lib.rs\n";
    let list = format!("\u{feff}{}{own}", read("crates/hanoi-course/handout.txt"));
    write(root.join("crates/hanoi-course/handout.txt"), &list.replace('\n', "\r\n"));

    let second = keep.path().join("second");
    stdout(tool(&root, "handout").arg(&second));
    assert!(second.join("crates/hanoi-string/src/extra/words.txt").exists());
    assert!(!second.join("crates/hanoi-string/src/retired.rs").exists());
    assert_eq!(
        read(second.join("docs/week 1.md")),
        "[Ours](../Cargo.toml), secret, `[code](exam.md)`\n"
    );

    fs::write(root.join("docs/week 1.md"), b"caf\xe9").unwrap();
    assert!(refused(tool(&root, "handout").arg(keep.path().join("third"))).contains("week 1.md"));
}

/// Gives a course an exercise of the instructor's, with its row in the guide, its line in the
/// book's contents, and a link from a lesson. It alone uses the library `anstream`.
fn add_own(root: &Path, name: &str, title: &str) {
    let folder = root.join("exercises").join(name);
    for file in [".stub.rs", "src/lib.rs", "README.md", &format!("tests/{}.rs", &name[3..])] {
        write(folder.join(file), &format!("// {title}\n"));
    }
    let manifest =
        format!("[package]\nname = 'ex{name}'\n[dependencies]\nanstream.workspace = true");
    write(folder.join("Cargo.toml"), &manifest);
    write(root.join(format!("docs/exercises/{name}/README.md")), "");
    let link = format!("exercises/{name}/README.md");
    for (page, before, line) in [
        ("student-guide", "| | [`04-", format!("| | [`{name}`](../{link}) | {title} |\n")),
        ("SUMMARY", "  - [04.", format!("  - [{title}]({link})\n")),
        ("lesson-1-string", "# Lesson", format!("See [{title}](../{link}).\n\n")),
    ] {
        let path = root.join(format!("docs/{page}.md"));
        assert!(read(&path).contains(before), "{page}");
        write(&path, &read(&path).replacen(before, &(line + before), 1));
    }
}

/// Fails unless cargo takes both workspaces as they are locked, and their members use each of
/// their dependencies.
fn assert_tidy(root: &Path) {
    for workspace in [root, &root.join("exercises")] {
        cargo(workspace, "tree --locked --workspace").assert().success();
        let said = stdout(&mut cargo(workspace, "metadata --no-deps --format-version 1"));
        let said: serde_json::Value = serde_json::from_str(&said).unwrap();
        let packages = said["packages"].as_array().unwrap().iter();
        let used: Vec<&serde_json::Value> =
            packages.flat_map(|package| package["dependencies"].as_array().unwrap()).collect();
        let manifest: toml_edit::DocumentMut = read(workspace.join("Cargo.toml")).parse().unwrap();
        for (name, _) in manifest["workspace"]["dependencies"].as_table().unwrap() {
            assert!(used.iter().any(|used| used["name"] == name), "{name} in {workspace:?}");
        }
    }
}

#[test]
fn instructors_own_exercise_leaves_no_trace_unless_it_is_named() {
    let (keep, root) = handout("--only 3,4");
    add_own(&root, "02-midterm", "Top secret");
    for (folder, args) in [("all", "handout"), ("one", "handout --only 3")] {
        let second = keep.path().join(folder);
        stdout(tool(&root, args).arg(&second));
        for file in files(&second) {
            let text = format!("{file:?} {}", read(&file));
            assert!(!text.contains("Top secret") && !text.contains("midterm"), "{file:?}");
        }
        assert!(read(second.join("docs/lesson-1-string.md")).starts_with("See another exercise."));
    }
    assert!(keep.path().join("one/.handout/renewals/04-string/tests/string.rs").exists());

    let exam = keep.path().join("exam");
    stdout(tool(&root, "handout --only midterm").arg(&exam));
    assert!(read(exam.join("docs/student-guide.md")).contains("Top secret"));
    assert!(refused(&mut tool(&exam, "handout ../again")).contains("name them with --only"));
}

#[test]
fn update_keeps_the_rows_and_libraries_of_earlier_exercises_and_no_others() {
    let (keep, course) = handout("--only 3,4,9");
    add_own(&course, "23-homework", "At home");
    add_own(&course, "24-midterm", "Top secret");
    let [mine, week_2, week_3, all] = ["9,23", "3", "4", "3,4,9,23"].map(|only| {
        let folder = keep.path().join(only);
        stdout(tool(&course, &format!("handout --only {only}")).arg(&folder));
        folder
    });
    assert_tidy(&week_2);
    assert!(!read(week_2.join("exercises/Cargo.toml")).contains("hanoi-viz"));
    // As the solutions are in a clone, this is a member that no handout has.
    write(mine.join("ours/src/lib.rs"), "");
    let ours = "[package]\nname = 'ours'\n[dev-dependencies]\npretty_assertions.workspace = true";
    write(mine.join("ours/Cargo.toml"), ours);
    let top = mine.join("Cargo.toml");
    write(&top, &read(&top).replace("members = [", "members = ['ours', "));

    for later in [week_2, week_3] {
        stdout(tool(&mine, "update").arg(later));
        assert_tidy(&mine);
    }
    for page in ["README.md", "docs/student-guide.md", "docs/SUMMARY.md"] {
        assert_eq!(read(mine.join(page)), read(all.join(page)), "{page}");
    }
    assert!(read(mine.join("docs/student-guide.md")).contains("| At home |"));
}

#[test]
fn handout_holds_only_what_is_listed_and_says_what_it_holds() {
    let (keep, root) = handout("");
    write(root.join(ANSWER), "top secret");
    for file in [
        "docs/exam-answers.md",
        "crates/hanoi-viz/src/notes.rs",
        "exercises/04-string/tests/mine.rs",
    ] {
        write(root.join(file), "top secret");
    }
    let second = keep.path().join("second");
    stdout(tool(&root, "handout --only 3-4,8").arg(&second));

    assert!(snapshot(&second).iter().all(|(_, bytes, _)| bytes != b"top secret"));
    assert_eq!(read(second.join(ANSWER)), stub("04-string"));
    for private in [
        "solutions",
        "docs/grading.md",
        "docs/grading-reference.md",
        "docs/broken",
        "crates/hanoi-check/tests",
        "exercises/01-one-disk",
    ] {
        assert!(!second.join(private).exists(), "{private}");
    }
    assert!(read(second.join("README.md")).contains("cd exercises/03-count-moves"));
    assert!(read(second.join("docs/student-guide.md")).contains("| 05, in another handout |"));
    let contents = read(second.join("docs/SUMMARY.md"));
    assert!(
        contents.contains("04-string")
            && !contents.contains("05-")
            && !contents.contains("instructors")
    );
    let mut pages = files(&second);
    pages.retain(|file| {
        file.extension() == Some("md".as_ref()) && !file.ends_with("handout/readme.md")
    });
    check_links(&second, &pages);
}

#[test]
fn no_spelling_of_a_path_gets_a_handout_into_a_folder_that_has_files() {
    let (_keep, root) = handout("--only 4");
    write(root.join(ANSWER), "my work");
    let before = snapshot(&root);
    for path in [
        ".",
        "docs/..",
        "nosuch/..",
        "nosuch/deeper/../..",
        "nosuch/../docs",
        "README.md",
        "README.md/..",
    ] {
        refused(tool(&root, "handout").arg(path));
    }
    assert!(snapshot(&root) == before && !root.join("nosuch").exists());
}

#[test]
#[ignore = "slow: builds the whole course again"]
fn readmes_commands_work_in_a_handout() {
    let (_keep, root) = handout("--only 4,8");
    write(root.join("exercises/08-by-reference/src/lib.rs"), "not Rust");
    assert!(stdout(&mut cargo(&root, "run --locked")).contains("Move 15 of 15"));
    cargo(&root, "test --locked").assert().success();
    let task = cargo(&root.join("exercises/04-string"), "test --locked").assert().code(101);
    assert!(String::from_utf8_lossy(&task.get_output().stdout).contains("not-started"));
}

#[test]
fn update_adds_exercises_and_renews_tests_but_keeps_all_work() {
    let (keep, mine) = handout("--only 3,4");
    let work = [ANSWER, "exercises/04-string/src/main.rs", "exercises/04-string/backups/lib-1.rs"];
    work.iter().for_each(|file| write(mine.join(file), "my work"));
    write(mine.join("exercises/03-count-moves/src/lib.rs"), &solution("03-count-moves"));
    // The later handout has 04, but not 03.
    let renewed = [
        "exercises/04-string/tests/string.rs",
        "exercises/03-count-moves/tests/count_moves.rs",
        "exercises/03-count-moves/Cargo.toml",
    ];
    renewed.iter().for_each(|file| write(mine.join(file), "old"));
    write(mine.join("Cargo.toml"), "[workspace]\nmembers = ['crates/*']");
    write(mine.join("crates/hanoi-towers/src/lecture.rs"), "my experiment");

    let (_keep, later) = handout("--only 4,8");
    let entries: Vec<(String, Vec<u8>)> = names(&later, "")
        .iter()
        .map(|name| (format!("week 2/{name}"), fs::read(later.join(name)).unwrap()))
        .collect();
    let entries: Vec<(&str, &[u8])> =
        entries.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])).collect();
    fs::write(keep.path().join("later.zip"), zipped(&entries)).unwrap();

    let said = stdout(&mut tool(&mine, "update ../later.zip"));
    assert!(
        said.contains("Added exercises/08-by-reference") && said.contains("crates-1"),
        "{said}"
    );
    assert!(work.iter().all(|file| read(mine.join(file)) == "my work"));
    assert_eq!(read(mine.join("backups/crates-1/hanoi-towers/src/lecture.rs")), "my experiment");
    for file in renewed {
        assert_eq!(read(mine.join(file)), read(file));
        assert_eq!(read(mine.join("backups/files-1").join(file)), "old");
    }
    assert_tidy(&mine);

    let (_keep, damaged) = handout("--only 4");
    fs::remove_file(damaged.join("crates/hanoi-check/src/tutor/exam.rs")).unwrap();
    let before = snapshot(&mine);
    assert!(refused(tool(&mine, "update").arg(damaged)).contains("exam.rs"));
    assert!(snapshot(&mine) == before);

    assert!(!stdout(tool(&mine, "update").arg(&later)).contains("crates"));
    assert!(refused(&mut tool(&mine, "update .")).contains("the copy that you are in"));
    assert!(refused(&mut tool(&mine, "update README.md")).contains("not a handout"));

    // As after being killed at the worst moment.
    fs::remove_dir_all(mine.join("crates")).unwrap();
    stdout(tool(&mine, "update").arg(&later));
    assert_eq!(names(&mine, "crates"), names(&later, "crates"));
}

#[test]
fn book_and_readme_keep_every_weeks_exercises_whichever_week_comes_first() {
    let [(_first, week_1), (_second, week_2), (_both, both)] =
        ["--only 1-3", "--only 4,8", "--only 1-4,8"].map(handout);
    let notes = read(week_2.join("docs/lesson-1-string.md")) + "My notes.\n";
    write(week_2.join("docs/lesson-1-string.md"), &notes);
    write(week_2.join("docs/ours.md"), "");
    let contents = week_2.join("docs/SUMMARY.md");
    write(&contents, &(read(&contents) + "- [Ours](ours.md)\n"));

    stdout(tool(&week_2, "update").arg(&week_1));
    assert_eq!(read(week_2.join("backups/files-1/docs/lesson-1-string.md")), notes);
    for page in ["README.md", "docs/student-guide.md", "docs/lesson-1-string.md"] {
        assert_eq!(read(week_2.join(page)), read(both.join(page)), "{page}");
    }
    assert_eq!(read(&contents), read(both.join("docs/SUMMARY.md")) + "- [Ours](ours.md)\n");
}

#[test]
fn update_does_not_go_back_to_earlier_tools() {
    let (keep, course) = handout("--only 3,4");
    let [older, newer] = ["older", "newer"].map(|name| keep.path().join(name));
    stdout(tool(&course, "handout").arg(&older));
    let source = course.join(TOOL);
    write(&source, &(read(&source) + "// Fixed.\n"));
    stdout(tool(&course, "handout").arg(&newer));

    let before = snapshot(&newer);
    assert!(refused(tool(&newer, "update").arg(&older)).contains("older than your copy"));
    assert!(snapshot(&newer) == before);
    stdout(tool(&older, "update").arg(&newer));
    assert_eq!(read(older.join(TOOL)), read(&source));
}

#[test]
fn handouts_come_in_any_order_after_fixes_to_exercises_and_none_takes_a_fix_back() {
    let (keep, course) = handout("--only 3,4");
    let hand_out = |name: &str, only: &str| {
        stdout(tool(&course, &format!("handout --only {only}")).arg(keep.path().join(name)));
        keep.path().join(name)
    };
    let tests = ["04-string/tests/string.rs", "23-first/tests/first.rs"];
    let tests = tests.map(|test| format!("exercises/{test}"));
    add_own(&course, "23-first", "First");
    add_own(&course, "24-second", "Second");
    let mine = hand_out("mine", "4,23");
    let unfixed = hand_out("unfixed", "3,4,23");
    for test in &tests {
        write(course.join(test), &(read(course.join(test)) + "// Fixed.\n"));
    }
    write(course.join("exercises/23-first/.stub.rs"), "// Renamed.");
    let fixed = hand_out("fixed", "23");
    let latest = hand_out("latest", "24");

    for from in [latest, fixed, unfixed] {
        stdout(tool(&mine, "update").arg(from));
    }
    for test in &tests {
        assert_eq!(read(mine.join(test)), read(course.join(test)), "{test}");
    }
    assert!(mine.join("exercises/03-count-moves/src/lib.rs").exists());
    assert_eq!(read(mine.join("exercises/23-first/src/lib.rs")), "// Renamed.");
}

#[test]
fn handout_of_an_earlier_version_is_older_whenever_it_was_made() {
    let [(_first, newer), (_second, older)] = ["--only 3", "--only 4"].map(handout);
    let manifest = older.join("Cargo.toml");
    let version = format!("\nversion = \"{}\"", env!("CARGO_PKG_VERSION"));
    write(&manifest, &read(&manifest).replace(&version, "\nversion = \"0.0.9\""));
    // An edition as the first handouts had it, and from far in the future.
    write(older.join(".handout/edition.txt"), "99999999999999 7\n");
    fs::rename(older.join(".handout/files.txt"), older.join(".handout/pages.txt")).unwrap();

    assert!(refused(tool(&newer, "update").arg(&older)).contains("older than your copy"));
    assert!(stdout(tool(&older, "update").arg(&newer)).contains("Added exercises/03"));
}

#[test]
#[ignore = "needs git"]
fn clone_takes_in_no_handout_from_before_its_last_change_to_the_tools_or_tests() {
    let (keep, course) = handout("--only 3,4");
    fs::remove_file(course.join(".handout/edition.txt")).unwrap();
    let git = |folder: &Path, args: &str, year: u32| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
        git.args(args.split(' ')).env("GIT_COMMITTER_DATE", format!("{year}-01-01T00:00:00Z"));
        git.current_dir(folder).assert().success();
    };
    let commit = |folder: &Path, file: &str, year: u32| {
        write(folder.join(file), &(read(folder.join(file)) + "// Changed.\n"));
        git(folder, "add --all", year);
        git(folder, "commit --no-gpg-sign --message change", year);
    };
    let [behind, ahead] = ["behind", "ahead"].map(|name| keep.path().join(name));
    let test = "exercises/04-string/tests/string.rs";
    git(&course, "init", 2001);
    commit(&course, test, 2001);
    git(&course, "clone . ../behind", 2001);
    commit(&course, TOOL, 2002);
    commit(&course, test, 2002);
    git(&course, "clone . ../ahead", 2002);

    // It is made after all the commits, but from an early one.
    stdout(&mut tool(&behind, "handout ../old"));
    let before = snapshot(&ahead);
    assert!(refused(&mut tool(&ahead, "update ../old")).contains("git pull"));
    assert!(snapshot(&ahead) == before);

    // A student's own commits make a clone no newer.
    commit(&behind, ANSWER, 2003);
    commit(&behind, "crates/hanoi-towers/src/lecture.rs", 2004);
    stdout(&mut tool(&course, "handout ../new"));
    for clone in [behind, ahead] {
        stdout(&mut tool(&clone, "update ../new"));
        assert_eq!(read(clone.join(test)), read(course.join(test)));
    }
}

#[test]
fn handout_without_hints_has_none_and_says_so() {
    let (_keep, root) = handout("--no-hints");
    let everything: String = files(&root).iter().map(read).collect();
    for exercise in course::exercises() {
        let path = format!("exercises/{exercise}/README.md");
        let whole = read(&path);
        let (task, hints) = whole.split_once("## Hints\n").unwrap();
        let (hints, next) = hints.rsplit_once("</details>").unwrap();
        assert_eq!(read(root.join(&path)).trim_end(), (task.to_string() + next.trim()).trim_end());
        let last_hint = hints.rsplit("</summary>").next().unwrap();
        assert!(!everything.contains(last_hint.trim()), "{exercise}");
    }
    assert!(refused(&mut tool(&root, "hint 4")).contains("handed out without hints"));
}
