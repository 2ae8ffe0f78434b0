//! All of grading that needs no compiler: whose file is which answer, and where the marks go.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;

use hanoi_testing::course::{root, solution, stub, write};
use pretty_assertions::assert_eq;

use super::answers::{Answer, Answers};
use super::class::Class;
use super::layout::Layout;
use super::roster::Roster;
use super::scheme::Scheme;
use super::sheet::Sheet;
use super::upload::Upload;
use crate::course::Course;
use crate::trial::outcome::{Finding, Outcome};

const CANVAS: &str = "\
Student,ID,Section,Hanoi (8)
    Points Possible,,,2.00
\"Byron, Ada\",17,Lab,
\"Ng, Zoë\",7,Lab,
\"O'Neil-Park, Kim Lee\",40,Lab,
\"Diaz, Lou\",55,Lab,17
\"王, 芳\",2,Lab,
";

const MOODLE: &str = "\
Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed
Participant 31,Ada Byron,,Owls,,2.00,Yes
Participant 32,Zoë Ng,,R&D_2,,2.00,Yes
Participant 33,Kim Park,,Owls,,2.00,Yes
Participant 34,Lou Diaz,,Default group,,2.00,Yes
";

fn course() -> Course {
    Course::at(&root()).unwrap()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn saved(bytes: impl AsRef<[u8]>) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

fn sheet(text: impl AsRef<[u8]>) -> io::Result<Sheet> {
    let is_german = String::from_utf8_lossy(text.as_ref()).contains("Bewertung");
    Sheet::read(saved(text).path(), is_german.then_some("Bewertung"))
}

/// Returns the layout of a download with these files, and each student as `name=id`, or the
/// refusal. With a sheet the ids are those of their rows. A student who is not certain has a `?`.
fn students(names: &str, sheet_text: &str) -> String {
    let files: Vec<(&str, &[u8])> = names.split('|').map(|name| (name, &b""[..])).collect();
    let sheet = sheet(sheet_text).ok();
    let roster = sheet.as_ref().map(|sheet| Roster::new(sheet, false)).unwrap_or_default();
    let class = match Class::of_download(saved(zipped(&files)).path(), None, &roster, &course()) {
        Ok(class) => class,
        Err(error) => return error.to_string(),
    };
    let mut text = class.layout.to_string();
    for student in &class.students {
        let id = if sheet.is_some() { roster.ids(&student.rows) } else { student.owner.id.clone() };
        let doubt = if student.doubt.is_some() { "?" } else { "" };
        let late = if student.is_late { " late" } else { "" };
        text += &format!(", {}={id}{doubt}{late}", student.owner.name);
    }
    text
}

#[test]
fn layout_is_decided_from_all_the_names() {
    for (names, expected) in [
        (
            "ada_17_4711_a.rs|ada_17_4712_4_string.rs|bo_LATE_18_4713_week_1_2_x.zip|notes.pdf",
            "canvas, ada=17, bo=18 late",
        ),
        ("anon_x7K_4711_a.rs|LATE_anon_y8_4712_a.rs", "canvas, anon_x7K=x7K, anon_y8=y8 late"),
        (
            "team_7_40_900_lib.rs|ada_17_901_lib.rs|bo_18_text.html",
            "canvas, ada=17, bo=18, team_7=40",
        ),
        ("ada_17_998_lib.rs|team_7_140_1001_lib.rs", "canvas, ada=17, team_7=140"),
        ("ada_17_4711_hw3_question_1_2_a.rs|bo_18_4712_x_LATE_1_2_a.rs", "canvas, ada=17, bo=18"),
        ("team_7_40_900_lib.rs", "canvas, team_7_40_900_lib=?"),
        ("byron_ada17_question_55_4711_lib.rs", "canvas, byron_ada=17"),
        (
            "all/Zoë Ng_5_assignsubmission_file/a.rs|all/Zoë Ng_5_assignsubmission_file_b.rs",
            "moodle, Zoë Ng=5",
        ),
        ("lab_2_2027_kim.rs|lab_2_2027_lou.rs", "folders, lab_2_2027_kim=, lab_2_2027_lou="),
        ("kim_2_2027_lab.rs|lou_2_2027_lab.rs", "folders, kim_2_2027_lab=, lou_2_2027_lab="),
        (
            "ada/lib.rs|bo.tar.gz|cy.rs|lab_2_2027_kim.rs",
            "folders, ada=, bo=, cy=, lab_2_2027_kim=",
        ),
        ("j.jones.txt|j.smith.txt|a.lee.rs.txt|a.rs", "folders, a=, a.lee=, j.jones=, j.smith="),
        (
            "11-22 - Ada - 1_2_3_x/a.rs|12-22 - Bo - 1_2_3_x/a.rs",
            "folders, 11-22 - Ada - 1_2_3_x=, 12-22 - Bo - 1_2_3_x=",
        ),
    ] {
        assert_eq!(students(names, ""), expected);
    }
}

#[test]
fn download_that_can_be_read_in_two_ways_is_refused() {
    for names in [
        "hw_1_1001_kim.rs|hw_1_1002_lou.rs",
        "all/ada/lib.rs|all/bo/lib.rs|export.csv",
        "submissions.zip",
        "ada_17_4711_a.rs|bo_18_4712_a.rs|cy.rs",
        "ada_17_4711_a.rs|lab_2_2027_kim.rs|lab_2_2027_lou.rs",
        "Ada_5_assignsubmission_file/a.rs|bo_18_4712_a.rs",
        "lab_1_1001_attempt_2027-01-31-09-30-00_lib.rs",
    ] {
        assert!(students(names, "").contains("--layout folders"), "{names}");
    }
}

#[test]
fn one_students_files_with_numbers_in_their_names_are_no_class() {
    for names in [["ex_04_1_string.rs", "ex_08_1_towers.rs"], ["ex_4_1_a.rs", "ex_8_1_b.rs"]] {
        let folder = tempfile::tempdir().unwrap();
        names.iter().for_each(|name| write(folder.path().join(name), ""));
        let class = Class::of_paths(&[folder.path().into()], None, &Roster::default()).unwrap();
        assert_eq!((class.layout, class.students.len()), (Layout::Folders, 1));
    }
}

#[test]
fn lone_folder_is_a_class_of_one_only_if_it_holds_ones_work() {
    for (file, is_one) in [("exercises/a.rs", true), ("lib.rs", true), ("ada/lib.rs", false)] {
        let folder = tempfile::tempdir().unwrap();
        crate::files::write(&folder.path().join("only").join(file), b"").unwrap();
        let read =
            |layout| Class::of_download(folder.path(), layout, &Roster::default(), &course());
        assert_eq!([read(None).is_ok(), read(Some(Layout::Folders)).is_ok()], [is_one, true]);
    }
}

#[test]
fn row_of_the_sheet_needs_both_the_id_and_the_name() {
    let german = MOODLE.replace(
        "Identifier,Full name,Status,Group,Grade,",
        "ID,Vollständiger Name,Status,Gruppe,Bewertung,",
    );
    let teams = "Owls_32_assignsubmission_file/a|RD 2_31_assignsubmission_file/a|Default group_assignsubmission_file/a";
    let marked = "Tom Tutor_99_assignsubmission_file/a|Kim Park_33_assignsubmission_file/a";
    let with_marker = |sheet: &str| sheet.replace("Group", "Marker").replace("Owls", "Tom Tutor");
    let partners =
        "Student,ID,SIS Login ID,Partner,Lab (8)\nCy Fox,19,cfox,Kim,\nKim Park,20,kpark,Cy,";
    for (names, sheet, expected) in [
        ("Tom Tutor_99_assignsubmission_file/a", &*with_marker(MOODLE), "moodle, Tom Tutor="),
        (marked, &with_marker(&german), "moodle, Kim Park=33, Tom Tutor="),
        ("kim.rs|CFox.rs", partners, "folders, CFox=19, kim="),
        ("anon_55_1_a.rs", CANVAS, "canvas, anon_55="),
        ("gone_9_55_4_a.rs|byronada_17_56_a.rs", CANVAS, "canvas, byronada=17, gone_9_55_4_a=?"),
        (
            "byronada_17_1_a|oneilparkkimlee_40_2_a|王芳_2_3_a",
            CANVAS,
            "canvas, byronada=17, oneilparkkimlee=40, 王芳=2",
        ),
        ("ngzoe\u{308}_7_1_a", CANVAS, "canvas, ngzoe\u{308}=7"),
        ("ngzo_7_1_a|ngzo_7_2_b", CANVAS, "canvas, ngzo=7"),
        ("team_7_40_900_lib.rs", CANVAS, "canvas, team_7=?"),
        ("mallory2_17_900_lib.rs", CANVAS, "canvas, mallory2=?"),
        ("lab1_7_41_900_lib.rs", CANVAS, "canvas, lab1_7_41_900_lib=?"),
        ("55.rs|17.rs", &CANVAS.replace("Hanoi", "Group ID"), "folders, 17=17, 55=55"),
        ("ngzoë_7_40_900_lib.rs", CANVAS, "canvas, ngzoë=7"),
        ("byron_ada17_question_55_4711_lib.rs", CANVAS, "canvas, byron_ada=17"),
        ("byronada_55_1_a|lab_2_2027_kim.rs|new_99_3_a", CANVAS, "canvas, byronada=?, lab=?, new="),
        ("17.rs|Diaz, Lou.rs|Lab.rs", CANVAS, "folders, 17=17, Diaz, Lou=55, Lab="),
        ("17.rs|Byron, Ada.rs", CANVAS, "folders, 17=?, Byron, Ada=?"),
        (teams, MOODLE, "moodle, Default group=34, Owls=31 33, RD 2=32"),
        (teams, &german, "moodle, Default group=34, Owls=31 33, RD 2=32"),
        ("Bats_32_assignsubmission_file/a", MOODLE, "moodle, Bats=?"),
        ("Participant_31_assignsubmission_file/a", MOODLE, "moodle, Participant=31"),
        ("Ada Byron_32_assignsubmission_file/a", MOODLE, "moodle, Ada Byron=?"),
    ] {
        assert_eq!(students(names, sheet), expected);
    }
}

/// Returns, for each student of the download, the text of their answer to 04, or else the finding
/// and the report.
fn answers_in(path: &Path) -> Vec<String> {
    let course = course();
    let exercises = course.select(&["4".into(), "8".into()]).unwrap();
    let class = Class::of_download(path, None, &Roster::default(), &course).unwrap();
    let mut found = Vec::new();
    for student in &class.students {
        let upload = match class.upload(student) {
            Ok(upload) => upload,
            Err(error) => {
                found.push(error.to_string());
                continue;
            }
        };
        let answers = Answers::find(&upload, &course, &exercises);
        let mut text = match &answers.each[0] {
            Ok(source) => source.values().map(|bytes| String::from_utf8_lossy(bytes)).collect(),
            Err(outcome) => {
                let outcome = answers.checked(exercises[0], outcome.clone());
                format!("{}: {}", outcome.finding.unwrap(), outcome.report)
            }
        };
        text.extend(answers.unused.iter().map(|unused| format!(" - {}", unused.note)));
        found.push(text);
    }
    found
}

#[test]
fn same_answer_is_found_in_a_folder_and_in_a_zip() {
    let right = solution("04-string");
    let other = solution("08-by-reference");
    let saved_stub = format!("\u{feff}{}", stub("04-string").replace('\n', "\r\n"));
    let huge = " ".repeat((1 << 20) + 1);
    let utf16: Vec<u8> =
        format!("\u{feff}{right}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let [right_file, other_file, stub_file, huge] =
        [&right, &other, &saved_stub, &huge].map(|text| text.as_bytes());
    let lib = "04-string/src/lib.rs";
    type Case<'a> = (&'a [(&'a str, &'a [u8])], &'a str);
    let cases: &[Case<'_>] = &[
        (&[("exercises/04-string/src/lib.rs", b"mine")], "mine"),
        (&[("élève/week 1/04-string (1)/src/lib.rs", b"mine")], "mine"),
        (&[("homework.rs.txt", right_file)], &right),
        (&[(lib, &utf16)], &right),
        (&[(lib, b"mine"), ("04-string/tests/string.rs", right_file)], "mine"),
        (&[(lib, b"mod a;"), ("04-string/src/a/mod.rs", b"mine")], "minemod a;"),
        (&[("04-string/lib.rs", b"mod a;"), ("04-string/a.rs", b"mine")], "minemod a;"),
        (&[(lib, stub_file), ("a.rs", b"const ONE: u32 = 1;")], "The answer may be in"),
        (&[(lib, stub_file), ("answers.pdf", b"")], "The answer may be in"),
        (&[("a/04-string/src/lib.rs", stub_file), (lib, b"mine")], "mine"),
        (&[(lib, stub_file), ("04-string/src/lib (1).rs", right_file)], &right),
        (
            &[
                (lib, b"mine"),
                ("b/04-string/src/lib.rs", b"mine\r\n"),
                ("b/04-string/src/.DS_Store", b""),
            ],
            "mine",
        ),
        (&[(lib, stub_file), ("solutions/04-string/src/lib.rs", right_file)], "not-started"),
        (
            &[
                ("old/04-string/src/lib.rs", b"one"),
                ("course/exercises/04-string/src/lib.rs", b"other"),
            ],
            "several copies",
        ),
        (&[(lib, b"mine"), ("04-string/src/lib (1).rs", right_file)], "several copies"),
        (&[(lib, b"mine"), ("04-string/src/final/lib.rs", right_file)], "several copies"),
        (&[(lib, b"mine"), ("04-string/src/bin/try.rs", right_file)], "mine - "),
        (&[(lib, stub_file), ("04-string/src/main.rs", right_file)], "The answer may be in"),
        (&[(lib, stub_file), ("notes.md", b"`fn main`")], "not-started"),
        (
            &[
                ("src/04-string/src/lib.rs", stub_file),
                ("src/solutions/04-string/src/lib.rs", right_file),
            ],
            "not-started",
        ),
        (&[(lib, huge)], "over 1 MiB"),
        (&[(lib, b"// caf\xe9")], "not saved as UTF-8"),
        (&[("essay.pdf", b"")], "essay.pdf (it is not a Rust file)"),
        (&[("screen.png", b""), ("b.rs", other_file)], "missing"),
        (&[("ex4.pdf", b""), ("b.rs", other_file)], "The answer may be in"),
        (&[("solutions/ex4.rs", right_file)], &right),
        (&[("lib4.txt", right_file), ("b.rs", other_file)], "unreadable: The answer may be in"),
        (&[("work.tar.gz", b""), (lib, stub_file)], "unreadable: The answer may be in"),
        (&[("damaged.zip", b"PK"), ("b.rs", other_file)], "unreadable: The answer may be in"),
    ];
    for (files, expected) in cases {
        let class = tempfile::tempdir().unwrap();
        for (name, bytes) in *files {
            crate::files::write(&class.path().join("ada").join(name), bytes).unwrap();
        }
        fs::write(class.path().join("bo.zip"), zipped(files)).unwrap();
        let found = answers_in(class.path());
        assert!(
            found.len() == 2 && found.iter().all(|answer| answer.contains(expected)),
            "{expected}: {found:?}"
        );
    }
}

#[test]
fn files_on_canvas_count_as_on_moodle_whatever_their_numbers() {
    let right = solution("04-string");
    let wrong = right.replace("-->", "->");
    for (other, text, expected) in [
        ("lib_old.rs", &*wrong, "several copies"),
        ("copy.rs", &right, &right),
        ("notes.txt", &wrong, &right),
        ("extra.rs", "pub fn renamed() {}", &right),
    ] {
        for [first, second] in [
            ["ada_17_901_", "ada_17_902_"],
            ["ada_17_902_", "ada_17_901_"],
            ["ada17_question_5_901_", "ada17_question_6_902_"],
            ["Ada_17_assignsubmission_file/"; 2],
        ] {
            let download = zipped(&[
                (&format!("{first}lib.rs"), right.as_bytes()),
                (&format!("{second}{other}"), text.as_bytes()),
                (&format!("{}a.pdf", second.replace("da", "l").replace("17", "18")), b""),
            ]);
            let found = answers_in(saved(download).path());
            assert!(found[0].starts_with(expected), "{second}{other}: {found:?}");
        }
    }
}

#[test]
fn name_that_is_not_the_sheets_counts_only_for_a_group() {
    let sheet = sheet(CANVAS).unwrap();
    let download = saved(zipped(&[("team_7_40_900_lib.rs", b"")]));
    for (has_groups, id) in [(true, "40"), (false, "")] {
        let roster = Roster::new(&sheet, has_groups);
        let class = Class::of_download(download.path(), None, &roster, &course()).unwrap();
        assert_eq!(roster.ids(&class.students[0].rows), id);
    }
}

#[test]
fn loose_file_answers_each_exercise_whose_functions_it_has() {
    let [one, two, count, string, towers] =
        ["01-one-disk", "02-three-disks", "03-count-moves", "04-string", "08-by-reference"]
            .map(solution);
    let private = |answer: &str| answer.replace("pub fn", "fn");
    // The files `a.rs` and `b.rs`, and which of them is tested for each of 01 to 04.
    for (a, b, expected) in [
        (count.clone() + &string, String::new(), "--aa"),
        (two.clone() + &count + &string, String::new(), "aaaa"),
        (two.clone(), one.clone(), "ba--"),
        (stub("02-three-disks"), String::new(), "----"),
        (two.replace("pub fn two", "fn two"), one, "ba--"),
        (private(&string), String::new(), "---a"),
        (private(&string), stub("04-string"), "---a"),
        (count.clone() + &private(&string), String::new(), "--aa"),
        (private(&count) + &string, count.clone(), "--ba"),
        (count.clone() + &string, string.clone(), "--a?"),
        (count + &string + &towers, String::new(), "????"),
    ] {
        let course = course();
        let exercises = course.select(&["1-4".into()]).unwrap();
        let mut upload = Upload::new();
        upload.files.extend([("a.rs".into(), a.clone().into()), ("b.rs".into(), b.into())]);
        let letter = |answer: &Answer| match answer {
            Ok(source) if source[Path::new("lib.rs")] == a.as_bytes() => 'a',
            Ok(_) => 'b',
            Err(outcome) if outcome.finding.unwrap().is_doubt() => '?',
            Err(_) => '-',
        };
        let answers = Answers::find(&upload, &course, &exercises);
        assert_eq!(answers.each.iter().map(letter).collect::<String>(), expected, "{a}");
    }
}

#[test]
#[ignore = "slow: packs files that are over the limits"]
fn odd_or_huge_zip_costs_that_student_at_most() {
    let megabyte = vec![b' '; 1 << 20];
    let sources: Vec<String> = (0..33).map(|number| format!("{number}.rs")).collect();
    let too_much: Vec<(&str, &[u8])> =
        sources.iter().map(|name| (&**name, &megabyte[..])).collect();
    let built: Vec<String> = (0..50_001).map(|number| format!("target/{number}")).collect();
    let mut with_target: Vec<(&str, &[u8])> =
        built.iter().map(|name| (&**name, &b""[..])).collect();
    with_target.push(("04-string\\src\\lib.rs", b"mine"));
    let download = zipped(&[
        ("a.zip", &zipped(&with_target)),
        ("b.zip", &zipped(&[("../C:/week 1: mine/04-string/src/lib.rs", b"mine")])),
        ("c.zip", &zipped(&too_much)),
        ("d.zip", &(0..3).fold(zipped(&[]), |inner, _| zipped(&[("inner.zip", &inner)]))),
    ]);
    let found = answers_in(saved(download).path());
    assert_eq!(found[..3], ["mine", "mine", "its source files come to over 32 MiB"]);
    assert!(found[3].contains("it lies inside 3 other zips"));
}

/// Gives every student of the sheet this total.
fn filled(text: impl AsRef<[u8]>, total: f64) -> (Vec<u8>, String) {
    let sheet = sheet(text).unwrap();
    let totals: BTreeMap<usize, Option<f64>> =
        sheet.students().map(|(row, ..)| (row, Some(total))).collect();
    sheet.fill(&totals)
}

#[test]
fn sheet_is_filled_in_however_it_was_saved() {
    for form in [
        "Identifier,Full name,Grade\r\nParticipant 5,Zoë Ng,#\r\n",
        "Lab 1;Fall;2027;Room 4;Mon\n\nID;Name;Bewertung;Bestwertung\nTeilnehmer/in5;Zoë;#;1,00\nStand: 2027;;;\n",
        "Devoir 1,Automne\nIdentifiant,Nom,Bewertung\nParticipant5,Zoë Ng,#",
        "Lab (8)\tSection\tID\tStudent\n1\t\t\tPoints Possible\n#\t1,2\t5.00\tZoë\n\t\t\tAverage\n",
        "Student,ID,Section,Lab (8)\n\"Ng, \"\"Zoë\"\"\",5,\"1,2\",\"#\"\n",
    ] {
        let [empty, expected] = ["", "0.75"].map(|mark| form.replace('#', mark));
        let [marked, marked_expected] = [&empty, &expected].map(|text| format!("\u{feff}{text}"));
        let latin1 = |text: &str| -> Vec<u8> { text.chars().map(|letter| letter as u8).collect() };
        assert_eq!(String::from_utf8(filled(&empty, 0.75).0).unwrap(), expected);
        assert_eq!(filled(latin1(&empty), 0.75).0, latin1(&expected));
        assert_eq!(filled(&marked, 0.75).0, marked_expected.as_bytes());
        for bytes in
            [u16::to_le_bytes, u16::to_be_bytes].iter().filter(|_| !form.contains("Bewertung"))
        {
            let utf16: Vec<u8> = marked.encode_utf16().flat_map(bytes).collect();
            assert_eq!(filled(utf16, 0.75).0, marked_expected.as_bytes());
        }
    }
}

#[test]
fn excused_and_locked_rows_stay_and_each_replaced_mark_is_listed() {
    for (form, old, listed) in [
        (
            "Student,ID,Lab (8)\nAda,1,EX\nBo,2,#\nCy,3,1.00\n",
            "0.5",
            "Ada (1): the cell says \"EX\"",
        ),
        (
            "Identifier,Full name,Grade can be changed,Grade\nP 1,Ada,No,\nP 2,Bo,Yes,#\n",
            "0.5",
            "Ada (1): the row is locked",
        ),
        (
            "ID;Name;Bewertung;Bestwertung;Änderbar\nT1;Ada;;1;Nein\nT2;Bo;#;1;Ja\n",
            "0,5",
            "Ada (1): the row is locked",
        ),
    ] {
        let (bytes, notes) = filled(form.replace('#', old), 1.0);
        assert_eq!(String::from_utf8(bytes).unwrap(), form.replace('#', "1"));
        assert!(
            notes.contains(listed) && notes.contains(&format!("Bo (2): {old} is now 1\n")),
            "{notes}"
        );
    }
}

#[test]
fn lock_in_an_unknown_language_is_refused() {
    let error = sheet("ID;Name;Bewertung;Max;Lock\nT1;Ada;;1;Ja\nT2;Bo;;1;Nage\n").err().unwrap();
    assert!(error.to_string().contains("whether the row of 2 is locked"), "{error}");
}

#[test]
fn other_maximum_or_a_scale_is_refused_unless_the_marks_are_a_part() {
    let german = |cell: &str| format!("ID,Name,Bewertung,Bestwertung\nT1,Ada,,\"{cell}\"");
    for (text, most, is_part, refusal) in [
        (CANVAS.to_string(), 2.0, false, ""),
        (CANVAS.to_string(), 1.0, false, "--part"),
        (CANVAS.to_string(), 1.0, true, ""),
        (MOODLE.to_string(), 3.0, true, "add up to 2"),
        (MOODLE.replace("Maximum Grade", "Scale"), 2.0, true, "takes a scale"),
        (CANVAS.replace("Points Possible", ""), 2.0, false, "has a mark of 17"),
        (german("100,00"), 1.0, false, "goes up to 100"),
        (german("gut\nschlecht"), 1.0, true, "takes a scale"),
    ] {
        let said =
            sheet(&text).unwrap().check_maximum(most, is_part).err().map(|error| error.to_string());
        assert_eq!(said.is_some(), !refusal.is_empty(), "{text}");
        assert!(said.unwrap_or_default().contains(refusal), "{text}");
    }
}

#[test]
fn scheme_gives_credit_by_each_released_name() {
    let names = "not-started endless-recursion endless-loop out-of-memory too-much-output panic \
                 no-result wrong-goal base-case first-call middle-move second-call missing-step \
                 step-order zero-disks two-rings-in-hand shortcut tower-state format illegal-move \
                 unsolved too-long wrong-value keyboard too-slow top-disk-first no-recursion \
                 missing several-copies unreadable does-not-compile compiler-ran-out-of-time";
    let course = course();
    for name in names.split(' ') {
        let text =
            format!("\u{feff}[points]\r\n04-string = 4\r\n[credit]\r\n{name} = 0.75\r\nlate = 0.5");
        let scheme = Scheme::read(saved(text).path(), &course).unwrap();
        let finding = Finding::from_name(name).unwrap();
        assert_eq!(finding.to_string().replace(' ', "-"), name);
        let points = |is_late: bool| {
            scheme.points(course.exercise("4").unwrap(), &Outcome::failed(finding, ""), is_late)
        };
        assert_eq!([points(false), points(true)], [Some(3.0), Some(1.5)]);
    }
}
