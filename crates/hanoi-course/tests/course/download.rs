//! `grade`, from a platform's download to its sheet. The downloads are made up, in their shapes.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use hanoi_testing::course::{self, read, solution, solution_with, stub, write};
use pretty_assertions::assert_eq;

use crate::copy::{refused, stdout, tool, zipped};

const COUNT: &str = "03-count-moves";
const STRING: &str = "04-string";

/// Each `@` in `args` stands for `folder`.
fn grade(folder: &Path, args: &str) -> Command {
    let mut command = tool(&course::root(), "grade");
    command.args(args.split(' ').map(|arg| arg.replace('@', &format!("{}/", folder.display()))));
    command
}

#[test]
#[ignore = "slow: each run of `grade` builds the tests' libraries"]
fn canvas_download_becomes_marks_feedback_and_a_filled_sheet() {
    let keep = tempfile::tempdir().unwrap();
    let folder = keep.path();
    let [count, string] = [COUNT, STRING].map(solution);
    let arrow = string.replace("-->", "->");
    let looping = "pub fn count_moves(n: u32) -> u64 { (0..n).fold(0, |sum, _| 2 * sum + 1) }";
    let weeks = zipped(&[
        ("week 1/exercises/03-count-moves/src/lib.rs", count.as_bytes()),
        ("week 1/exercises/04-string/src/lib.rs", stub(STRING).as_bytes()),
        ("week 2\\04-string (1)\\src\\lib.rs", string.as_bytes()),
        ("__MACOSX/week 1/._lib.rs", b"junk"),
    ]);
    let too_deep = (0..4).fold(Vec::new(), |inner, _| zipped(&[("inner.zip", &inner)]));
    let download = zipped(&[
        ("ada_11_901_work.zip", &weeks),
        ("bob_LATE_12_902_lib.rs", arrow.as_bytes()),
        ("bob_LATE_12_903_lib-1.rs", looping.as_bytes()),
        ("cy_13_904_deep.zip", &too_deep),
        ("di_14_905_essay.pdf", b"%PDF"),
        ("mallory_16_907_lib.rs", string.as_bytes()),
        ("x;=2+2_15_906_mine.rs.txt", format!("{count}use rand::Rng;").as_bytes()),
    ]);
    fs::write(folder.join("all.zip"), download).unwrap();
    write(
        folder.join("scheme.toml"),
        "[points]\n04-string = 2\n[credit]\nformat = 0.75\nno-recursion = 0\nlate = 0.5",
    );
    let sheet = |ada: &str, bob: &str| {
        format!(
            "\u{feff}Student;ID;Section;Quiz (7);Hanoi (8)\r\n    Points Possible;;;5,00;3,00\r\n\
             \"Byron; \"\"Ada\"\"\";11;A;4,50;{ada}\r\nBob;12,00;\"A\";;{bob}\r\nCy;13;A;;\r\nEve;16;A;;2\r\n"
        )
    };
    write(folder.join("sheet.csv"), &sheet("", "0"));

    let args =
        "--class @all.zip --only 3-4 --scheme @scheme.toml --sheet @sheet.csv --filled @filled.csv";
    assert!(refused(&mut grade(folder, args)).contains("2 columns could be"));
    let said = stdout(&mut grade(
        folder,
        &format!("{args} --column hanoi --csv @marks.csv --feedback @told"),
    ));

    let expected = "\
submission,03-count-moves,04-string,total,id,findings,late
ada,1,2,3,11,,
bob,0,0.75,0.75,12,03: no-recursion; 04: format,yes
cy,,,,13,03: unreadable; 04: unreadable,
di,,,,14,03: unreadable; 04: unreadable,
mallory,,,,,03: unknown student; 04: unknown student,
x;'=2+2,0,0,0,15,03: does not compile; 04: missing,
";
    assert_eq!(read(folder.join("marks.csv")), expected);
    assert_eq!(fs::read_to_string(folder.join("filled.csv")).unwrap(), sheet("3", "0.75"));
    for part in [
        "inside 3 other zips",
        "not used: di_14_905_essay.pdf",
        "In the sheet, 16 is Eve.",
        "not in the sheet\n  di 14",
        "Bob (12): 0 is now 0.75",
        "Cy (13): the mark is not certain",
        "04-string         1 of 6 pass, 2 unreadable",
    ] {
        assert!(said.contains(part), "no {part:?} in:\n{said}");
    }
    assert!(
        read(folder.join("told/bob_12.txt")).contains("== 04-string: 0.75 of 2\nerror[format]")
    );
    assert!(!read(folder.join("told/x__2_2_15.txt")).contains("cargo add"));
    assert!(refused(&mut grade(folder, "@all.zip")).contains("put --class before it"));
}

#[test]
#[ignore = "slow: each run of `grade` builds the tests' libraries"]
fn moodle_folder_fills_in_a_translated_worksheet() {
    let keep = tempfile::tempdir().unwrap();
    let folder = keep.path();
    let count = solution(COUNT);
    let zoe = folder.join("class/Zoë Ng_5_assignsubmission_file");
    fs::create_dir_all(zoe.join("empty/03-count-moves")).unwrap();
    fs::write(zoe.join("a.zip"), zipped(&[("src/lib.rs", count.as_bytes()), ("tests/t.rs", b"")]))
        .unwrap();
    write(
        folder.join("class/Zoë Ng_6_assignsubmission_file_answer.rs"),
        &count.replace("pub fn", "fn"),
    );
    let sheet = |first: &str, second: &str| {
        format!(
            "ID,Name,Bewertung,Bestwertung\nTeilnehmer/in5,Zoë Ng,{first},\"1,00\"\nTeilnehmer/in6,Zoë Ng,{second},\"1,00\""
        )
    };
    write(folder.join("sheet.csv"), &sheet("", ""));

    let args = "--class @class --only 3 --sheet @sheet.csv --filled @filled.csv";
    assert!(refused(&mut grade(folder, args)).contains("ID | Name | Bewertung"));
    let args = format!("{args} --column Bewertung");
    assert!(
        refused(&mut grade(folder, &format!("{args} --csv @sheet.csv"))).contains("written over")
    );
    stdout(&mut grade(folder, &args));
    assert_eq!(read(folder.join("filled.csv")), sheet("1", "0"));

    write(folder.join("filled.csv"), &sheet("1", "0.5"));
    stdout(&mut grade(folder, &args));
    assert_eq!(read(folder.join("filled.csv")), sheet("1", "0"));
    assert_eq!(read(folder.join("filled.old-1.csv")), sheet("1", "0.5"));
}

#[test]
#[ignore = "slow: each run of `grade` builds the tests' libraries"]
fn grading_again_keeps_what_was_written_by_hand_and_the_classs_marks() {
    let keep = tempfile::tempdir().unwrap();
    let folder = keep.path();
    write(folder.join("class/ada.rs"), &solution(COUNT));
    write(folder.join("class/bo.rs"), &solution_with(COUNT, "n == 0", "n == 1"));
    let outputs = "--only 3 --csv @class/marks.csv --feedback @told";
    stdout(&mut grade(folder, &format!("--class @class {outputs}")));
    let marks = read(folder.join("class/marks.csv"));
    let comment = read(folder.join("told/ada.txt")) + "Well done!\n";
    write(folder.join("told/ada.txt"), &comment);

    let again = grade(folder, &format!("--class @class {outputs}")).assert().success();
    let said = String::from_utf8_lossy(&again.get_output().stderr);
    assert!(said.matches("is kept as").count() == 1 && said.contains("ada.old-1.txt"), "{said}");
    assert_eq!(read(folder.join("told/ada.old-1.txt")), comment);

    stdout(&mut grade(folder, &format!("@class/bo.rs {outputs} --gradescope @told/results.json")));
    assert_eq!(read(folder.join("class/marks.old-1.csv")), marks);
    assert_eq!(course::files(folder.join("told")).len(), 4);
}

#[test]
#[ignore = "slow: each run of `grade` builds the tests' libraries"]
fn one_file_answers_several_exercises_and_a_forgotten_pub_does_not_compile() {
    let keep = tempfile::tempdir().unwrap();
    let folder = keep.path();
    // Only 08 has a library to use.
    let both = solution(COUNT) + &solution("08-by-reference").replace("//!", "//");
    write(folder.join("class/both.rs"), &both);
    write(folder.join("class/one.rs"), &both.replace("pub fn count", "fn count"));
    write(folder.join("class/private.rs"), &solution(COUNT).replace("pub fn", "fn"));
    write(folder.join("class/text.txt"), &solution(COUNT));
    let said = stdout(&mut grade(folder, "--class @class --only 3,8 --csv @marks.csv"));
    let expected = "\
submission,03-count-moves,08-by-reference,total,id,findings,late
both,1,1,2,,,
one,0,1,1,,03: does not compile,
private,0,0,0,,03: does not compile; 08: missing,
text,,,,,03: unreadable; 08: unreadable,
";
    assert_eq!(read(folder.join("marks.csv")), expected);
    assert!(said.contains("move any answer") && !said.contains("delete"), "{said}");
}

#[test]
#[ignore = "slow: each run of `grade` builds the tests' libraries"]
fn answer_whose_recursion_cannot_be_checked_gets_no_mark() {
    let keep = tempfile::tempdir().unwrap();
    let folder = keep.path();
    let formula = "pub fn count_moves(n: u32) -> u64 { ((1u128 << n) - 1) as u64 }";
    let by_macro = format!("macro_rules! define {{ () => {{ {formula} }} }}\ndefine!();");
    write(folder.join("class/formula.rs"), formula);
    write(folder.join("class/macro/03-count-moves/lib.rs"), &by_macro);
    write(folder.join("class/semicolon.rs"), &solution_with(COUNT, "    if n", "let _ = 1;; if n"));
    let said = stdout(&mut grade(folder, "--class @class --only 3 --csv @marks.csv"));
    let expected = "\
submission,03-count-moves,total,id,findings,late
formula,0,0,,03: no-recursion,
macro,,,,03: not checked,
semicolon,1,1,,,
";
    assert_eq!(read(folder.join("marks.csv")), expected);
    assert!(said.contains("  note: the results are right") && said.contains("a macro"), "{said}");
    assert!(said.contains("give the mark yourself"), "{said}");
}

#[test]
fn mistake_in_a_scheme_is_named_before_any_grading() {
    let keep = tempfile::tempdir().unwrap();
    for (scheme, cause) in [
        ("[credit]\nfromat = 0.5", "no finding \"fromat\""),
        ("[credit]\nformat = 75", "from 0 to 1"),
        ("[points]\n04-strnig = 2", "no exercise"),
        ("[points]\n4 = 1\n04-string = 2", "given twice"),
        ("[point]\n4 = 1", "unknown field `point`"),
        ("[credit]\nformat = 0,5", "line 2"),
    ] {
        write(keep.path().join("scheme.toml"), scheme);
        assert!(
            refused(&mut grade(keep.path(), "docs --scheme @scheme.toml")).contains(cause),
            "{scheme}"
        );
    }
}

#[test]
fn no_output_replaces_a_submission_or_source_code() {
    let keep = tempfile::tempdir().unwrap();
    let folder = keep.path();
    let files = ["a.rs", "class/b.rs", "class/c.zip", "class/d/d.txt"];
    files.iter().for_each(|file| write(folder.join(file), "mine"));
    fs::create_dir(folder.join("told")).unwrap();
    for args in [
        "--csv @a.rs",
        "--csv @class/b.rs",
        "--csv @class/c.zip",
        "--csv @told/b.txt --feedback @told",
        "--feedback @class/d",
    ] {
        let said = refused(&mut grade(folder, &format!("{args} --class @class")));
        assert!(said.contains("written over"), "{said}");
    }
    for args in ["--gradescope @a.rs", "--csv @new --gradescope @./new"] {
        let said = refused(&mut grade(folder, &format!("{args} @class/b.rs")));
        assert!(said.contains("written over"), "{said}");
    }
    assert!(files.iter().all(|file| read(folder.join(file)) == "mine"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: each run of `grade` builds the tests' libraries"]
fn students_code_reaches_nothing_of_the_instructors_or_of_another_students() {
    let keep = tempfile::tempdir().unwrap();
    let folder = keep.path();
    let secret = folder.join("secret.txt");
    write(&secret, "top secret");
    // A home for cargo with the usual downloads, and with settings that must have no effect.
    let real_home =
        std::env::var_os("CARGO_HOME").map_or(dirs::home_dir().unwrap().join(".cargo"), Into::into);
    let settings = fs::read_to_string(real_home.join("config.toml")).unwrap_or_default();
    write(folder.join("cargo/config.toml"), &(settings + "\n[env]\nTOKEN = 'top secret'\n"));
    std::os::unix::fs::symlink(real_home.join("registry"), folder.join("cargo/registry")).unwrap();

    let solutions = course::root().join("solutions");
    let search = "let mut todo = vec![std::path::PathBuf::from(\"../..\")];
        while let Some(path) = todo.pop() {
            todo.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
            let is_note = path.ends_with(\"left\") || path.extension() == Some(\"built-from\".as_ref());
            assert!(!is_note || std::fs::read_to_string(&path).unwrap().contains(\"todo.pop\"));
        }";
    for (name, code) in [
        ("a", "let unused = std::fs::write(\"../../target/left\", \"\").unwrap();".to_string()),
        ("b", format!("if n == 1 {{ {search} }}")),
        (
            "c",
            format!(
                "assert!(std::fs::read({secret:?}).is_err() && std::fs::write({secret:?}, \"\").is_err());"
            ),
        ),
        (
            "d",
            format!(
                "assert!(std::fs::read_dir({solutions:?}).is_err() && std::fs::read_dir(\"../../..\").is_err());"
            ),
        ),
        (
            "e",
            "assert_eq!((option_env!(\"TOKEN\"), std::env::var(\"TOKEN\").ok()), (None, None));"
                .to_string(),
        ),
        ("f", format!("panic!(include_str!({secret:?}));")),
    ] {
        let answer = solution_with(COUNT, "    if n == 0", &format!("{code} if n == 0"));
        write(folder.join(format!("class/{name}.rs")), &answer);
    }
    let mut command = grade(folder, "--class @class --only 3 --jobs 1 --feedback @told");
    command
        .env("TOKEN", "top secret")
        .env("RUSTFLAGS", "-Dwarnings")
        .env("CARGO_HOME", folder.join("cargo"));
    let said = stdout(&mut command);
    assert!(said.contains("5 of 6 pass, 1 does not compile"), "{said}");
    let told = read(folder.join("told/f.txt"));
    assert!(told.contains("Permission denied") && !told.contains("top secret"), "{told}");
    assert_eq!(read(&secret), "top secret");
}

#[test]
#[ignore = "slow: each run of `grade` builds the tests' libraries"]
fn answer_that_ran_out_of_time_once_is_tried_again_and_keeps_its_place() {
    let keep = tempfile::tempdir().unwrap();
    // This stands in for a machine that is busy for a moment.
    let stall = "if std::fs::File::create_new(\"stalled\").is_ok() { loop {} } if n == 0";
    write(keep.path().join("class/a.rs"), &solution_with(COUNT, "    if n == 0", stall));
    write(keep.path().join("class/b.rs"), &solution(COUNT));
    write(keep.path().join("class/c.rs"), &stub(COUNT));
    let said =
        stdout(grade(keep.path(), "--class @class --only 3 --jobs 3").env("HANOI_TIME_LIMIT", "4"));
    assert!(
        said.contains("a            1      1\nb            1      1\nc            0      0\n"),
        "{said}"
    );
}

#[test]
#[cfg(unix)]
#[ignore = "slow: each run of `grade` builds the tests' libraries"]
fn broken_compiler_stops_the_run_and_the_marks_so_far_are_written_and_the_whole_ones_kept() {
    use std::os::unix::fs::PermissionsExt;

    let keep = tempfile::tempdir().unwrap();
    let folder = keep.path();
    // This stands in for rustc, and fails from the second student on.
    let broken = folder.join("broken").display().to_string();
    let script = format!(
        "#!/bin/sh\ngrep -qs BREAK {COUNT}/src/lib.rs && : >'{broken}'\n[ -e '{broken}' ] && exit 1\nexec rustc \"$@\"\n"
    );
    write(folder.join("rustc"), &script);
    fs::set_permissions(folder.join("rustc"), PermissionsExt::from_mode(0o755)).unwrap();
    for (name, comment) in [("a", ""), ("b", "// BREAK"), ("c", "")] {
        write(folder.join(format!("class/{name}.rs")), &(solution(COUNT) + comment));
    }
    let heading = "submission,03-count-moves,total,id,findings,late\n";
    let whole = format!("{heading}a,0,0,,,\nb,1,1,,,\nc,1,1,,,\n");
    write(folder.join("marks.csv"), &whole);

    let mut command = grade(folder, "--class @class --only 3 --csv @marks.csv --jobs 1");
    // On other systems, `grade` has given this flag already.
    if cfg!(target_os = "linux") {
        command.arg("--unconfined");
    }
    let said = refused(command.env("RUSTC", folder.join("rustc")));
    assert!(said.contains("can no longer build") && said.contains("1 of 3 submissions"), "{said}");
    assert_eq!(read(folder.join("marks.old-1.csv")), whole);
    assert_eq!(read(folder.join("marks.csv")), format!("{heading}a,1,1,,,\n"));
}
