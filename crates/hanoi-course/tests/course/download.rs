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
        ("../../escaped.rs", b"junk"),
    ]);
    let too_deep = (0..4).fold(Vec::new(), |inner, _| zipped(&[("inner.zip", &inner)]));
    let download = zipped(&[
        ("ada_11_901_work.zip", &weeks),
        ("bob_LATE_12_902_lib.rs", arrow.as_bytes()),
        ("bob_LATE_12_903_lib-1.rs", looping.as_bytes()),
        ("cy_13_904_deep.zip", &too_deep),
        ("di_14_905_essay.pdf", b"%PDF"),
        ("x;=2+2_15_906_mine.rs.txt", format!("{count}use rand::Rng;").as_bytes()),
    ]);
    fs::write(folder.join("all.zip"), download).unwrap();
    write(
        folder.join("scheme.toml"),
        "[points]\n04-string = 2\n[credit]\nformat = 0.75\nno-recursion = 0",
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
submission,03-count-moves,04-string,total,id,findings
ada,1,2,3,11,
bob,0,1.5,1.5,12,03: no-recursion; 04: format
cy,0,0,0,13,03: unreadable; 04: unreadable
di,0,0,0,14,03: missing; 04: missing
x;'=2+2,0,0,0,15,03: does not compile; 04: missing
";
    assert_eq!(read(folder.join("marks.csv")), expected);
    assert_eq!(fs::read_to_string(folder.join("filled.csv")).unwrap(), sheet("3", "1,5"));
    for part in [
        "zips more than 3 deep",
        "not in the sheet: di 14",
        "left as it was: Eve 16",
        "needs a look, so left as it was: Cy",
        "04-string         1 of 5 pass, 2 missing, 1 format",
    ] {
        assert!(said.contains(part), "no {part:?} in:\n{said}");
    }
    assert!(read(folder.join("told/bob_12.txt")).contains("== 04-string: 1.5 of 2\nerror[format]"));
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
#[ignore = "slow: each run of `grade` builds the tests' libraries"]
fn files_that_one_answer_writes_are_gone_for_the_next() {
    let keep = tempfile::tempdir().unwrap();
    let places = r#"["left".into(), "../left".into(), "../../left".into(), std::env::temp_dir().join("left")]"#;
    let with = |code: &str| {
        solution_with(
            COUNT,
            "    if n == 0",
            &format!("for place in {places} {{ {code} }} if n == 0"),
        )
    };
    write(keep.path().join("class/a.rs"), &with("std::fs::write(place, []).unwrap();"));
    write(keep.path().join("class/b.rs"), &with("assert!(!place.exists());"));
    assert!(stdout(&mut grade(keep.path(), "--class @class --only 3")).contains("2 of 2 pass"));
}

#[test]
#[cfg(unix)]
#[ignore = "slow: each run of `grade` builds the tests' libraries"]
fn broken_compiler_stops_the_run_and_the_marks_so_far_are_kept() {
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

    let mut command = grade(folder, "--class @class --only 3 --csv @marks.csv");
    let said = refused(command.env("RUSTC", folder.join("rustc")));
    assert!(said.contains("can no longer build") && said.contains("1 of 3 submissions"), "{said}");
    assert_eq!(
        read(folder.join("marks.csv")),
        "submission,03-count-moves,total,id,findings\na,1,1,,\n"
    );
}
