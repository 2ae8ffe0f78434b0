//! All of grading that needs no compiler: whose file is which answer, and where the marks go.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use hanoi_testing::course::{root, solution, stub, write};
use pretty_assertions::assert_eq;

use super::answers;
use super::class::Class;
use super::platform::Owner;
use super::scheme::Scheme;
use super::sheet::Sheet;
use crate::course::Course;
use crate::trial::outcome::{Finding, Outcome};

/// Returns each student of the download at `path`, with the text of their answer to 04, or else
/// the finding.
fn answers_in(path: &Path) -> Vec<(String, String)> {
    let course = Course::at(&root()).unwrap();
    let exercises = course.select(&["4".into(), "8".into()]).unwrap();
    let mut class = Class::of_download(path, &course).unwrap();
    let mut found = Vec::new();
    for student in class.students.clone() {
        let answer = match class.files(&student) {
            Ok(files) => match answers::find(&files, &course, &exercises).remove(0) {
                Ok(source) => String::from_utf8_lossy(&source[Path::new("lib.rs")]).into_owned(),
                Err(outcome) => outcome.finding.unwrap().to_string(),
            },
            Err(error) => error.to_string(),
        };
        found.push((format!("{} {}", student.owner.name, student.owner.id), answer));
    }
    found
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn same_answer_is_found_in_a_folder_and_in_a_zip() {
    let right = solution("04-string");
    let saved_stub = format!("\u{feff}{}", stub("04-string").replace('\n', "\r\n"));
    let huge = " ".repeat((1 << 20) + 1);
    let cases: [(&[(&str, &str)], &str); 9] = [
        (&[("exercises/04-string/src/lib.rs", "mine")], "mine"),
        (&[("élève/week 1/04-string (1)/src/lib.rs", "mine")], "mine"),
        (&[("homework.rs.txt", &right)], &right),
        (&[("04-string/src/lib.rs", "mine"), ("04-string/tests/string.rs", &right)], "mine"),
        (&[("a/04-string/src/lib.rs", &saved_stub), ("b/04-string/src/lib.rs", "mine")], "mine"),
        (
            &[("04-string/src/lib.rs", &saved_stub), ("solutions/04-string/src/lib.rs", &right)],
            "not-started",
        ),
        (
            &[("old/04-string/src/lib.rs", "one"), ("new/04-string/src/lib.rs", "other")],
            "several copies",
        ),
        (&[("04-string/src/lib.rs", &huge)], "unreadable"),
        (&[("essay.pdf", "")], "missing"),
    ];
    for (files, expected) in cases {
        let class = tempfile::tempdir().unwrap();
        let moodle = class.path().join("Zoë Ng_5_assignsubmission_file");
        files.iter().for_each(|(name, text)| write(moodle.join(name), text));
        let bytes: Vec<(&str, &[u8])> =
            files.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
        fs::write(class.path().join("ada_LATE_17_4711_work.zip"), zipped(&bytes)).unwrap();

        let both = ["Zoë Ng 5", "ada 17"].map(|who| (who.to_string(), expected.to_string()));
        assert_eq!(answers_in(class.path()), both, "{}", files[0].0);
    }
}

#[test]
fn zip_that_leads_outside_or_holds_too_much_costs_that_student_alone() {
    let megabyte = vec![b' '; 1 << 20];
    let names: Vec<String> = (0..33).map(|number| format!("{number}.rs")).collect();
    let too_much: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, &megabyte[..])).collect();
    let download = zipped(&[
        ("a.zip", &zipped(&[("04-string\\src\\lib.rs", b"mine"), ("target/big.zip", b"damaged")])),
        ("b.zip", &zipped(&[("../04-string/src/lib.rs", b"mine")])),
        ("c.zip", &zipped(&too_much)),
        ("d.zip", &(0..3).fold(zipped(&[]), |inner, _| zipped(&[("inner.zip", &inner)]))),
    ]);
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, download).unwrap();
    let found: Vec<String> =
        answers_in(file.path()).into_iter().map(|(_, answer)| answer).collect();
    let expected =
        ["mine", "missing", "its source files come to over 32 MiB", "it has zips more than 3 deep"];
    assert_eq!(found, expected);
}

#[test]
fn sheet_is_filled_in_however_it_was_saved() {
    let sheet = |mark: &str| {
        format!("ID,Name,Bewertung\r\nTeilnehmer/in5,Zoë Ng,{mark}\r\nTeilnehmer/in6,Bo,\r\n")
    };
    let with_mark = |text: String| format!("\u{feff}{text}");
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| with_mark(sheet("")).encode_utf16().flat_map(bytes).collect();
    let latin1 = |text: String| -> Vec<u8> { text.chars().map(|letter| letter as u8).collect() };
    for (saved, expected) in [
        (sheet("").into_bytes(), sheet("2").into_bytes()),
        (with_mark(sheet("")).into_bytes(), with_mark(sheet("2")).into_bytes()),
        (latin1(sheet("")), latin1(sheet("2"))),
        (utf16(u16::to_le_bytes), with_mark(sheet("2")).into_bytes()),
        (utf16(u16::to_be_bytes), with_mark(sheet("2")).into_bytes()),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, saved).unwrap();
        let owner = Owner { name: "Zoë Ng".into(), id: "5".into() };
        let (filled, _) =
            Sheet::read(file.path(), Some("Bewertung")).unwrap().fill(&[(&owner, Some(2.0))]);
        assert_eq!(filled, expected);
    }
}

#[test]
fn scheme_gives_credit_by_each_released_name() {
    let names = "not-started endless-recursion endless-loop out-of-memory too-much-output panic \
                 no-result wrong-goal base-case first-call middle-move second-call missing-step \
                 step-order zero-disks two-rings-in-hand shortcut tower-state format illegal-move \
                 unsolved too-long wrong-value keyboard too-slow top-disk-first no-recursion \
                 missing several-copies unreadable does-not-compile compiler-ran-out-of-time";
    let course = Course::at(&root()).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    for name in names.split(' ') {
        write(
            &file,
            &format!("\u{feff}[points]\r\n04-string = 4\r\n[credit]\r\n{name} = 0.75\r\n"),
        );
        let scheme = Scheme::read(file.path(), &course).unwrap();
        let finding = Finding::from_name(name).unwrap();
        assert_eq!(finding.to_string().replace(' ', "-"), name);
        assert_eq!(
            scheme.points(course.exercise("4").unwrap(), &Outcome::failed(finding, "")),
            3.0
        );
    }
}
