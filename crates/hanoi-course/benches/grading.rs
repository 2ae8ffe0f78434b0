//! How the time and the memory of `grade` grow with the class, and what a second job gains.
//!
//! Run it as `cargo bench -p hanoi-course`. It takes some minutes, and only Linux shows the memory.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use hanoi_testing::course::{root, solution, solution_with, write};

const STRING: &str = "04-string";
const TOWERS: &str = "08-by-reference";

fn main() {
    println!("students  jobs  to start  to grade  peak memory");
    for (students, jobs) in [(20, 1), (20, 2), (200, 2)] {
        let folder = tempfile::tempdir().unwrap();
        make_class(folder.path(), students);
        print!("{students:8} {jobs:5}");
        grade(folder.path(), jobs);
    }
}

/// Writes a download and a sheet as Canvas's are. One student in four has a wrong answer to 04.
fn make_class(folder: &Path, students: usize) {
    let wrong = solution_with(STRING, "fr, h, to", "fr, to, h");
    for id in 1..=students {
        let string = if id % 4 == 0 { wrong.clone() } else { solution(STRING) };
        write(folder.join(format!("class/s{id}_{id}_1{id:03}_a.rs")), &string);
        write(folder.join(format!("class/s{id}_{id}_2{id:03}_b.rs")), &solution(TOWERS));
    }
    let lines: String = (1..=students).map(|id| format!("S{id},{id},A,\n")).collect();
    write(folder.join("sheet.csv"), &format!("Student,ID,Section,Hanoi (8)\n{lines}"));
}

fn grade(folder: &Path, jobs: usize) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi-course"));
    command.args(["grade", "--only=4,8", &format!("--jobs={jobs}")]).current_dir(root());
    for (flag, name) in [
        ("--class", "class"),
        ("--sheet", "sheet.csv"),
        ("--filled", "filled.csv"),
        ("--feedback", "feedback"),
    ] {
        command.arg(flag).arg(folder.join(name));
    }
    if !cfg!(target_os = "linux") {
        command.arg("--unconfined");
    }
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let id = child.id();
    let memory = thread::spawn(move || peak_memory(id));

    // The table's heading is printed when the libraries have been built.
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next();
    let to_start = start.elapsed().as_secs_f64();
    lines.for_each(drop);
    assert!(child.wait().unwrap().success());
    let to_grade = start.elapsed().as_secs_f64() - to_start;
    println!("{to_start:8.1} s{to_grade:8.1} s  {}", memory.join().unwrap());
}

/// Follows a process to its end. The compilers and the tests that it starts are not counted.
fn peak_memory(id: u32) -> String {
    let mut peak = "unknown".to_string();
    while let Ok(status) = fs::read_to_string(format!("/proc/{id}/status")) {
        if let Some(size) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            peak = size.trim().to_string();
        }
        thread::sleep(Duration::from_millis(5));
    }
    peak
}
