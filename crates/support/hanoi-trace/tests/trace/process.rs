use std::env;
use std::process::Command;
use std::time::Duration;

use hanoi_testing::course::write;
use hanoi_trace::cargo;
use hanoi_trace::process::{self, Clock, Limit, OUTPUT_LIMIT};

const LONG: Clock = Clock::FromStart(Duration::from_secs(120));
const SHORT: Duration = Duration::from_millis(50);

#[test]
fn program_ends_by_itself_or_at_a_limit() {
    // The test starts itself again, and there does what it is told.
    match env::var("BEHAVIOUR").as_deref() {
        Ok("flood") => loop {
            eprint!("{}", "x".repeat(1 << 16));
        },
        Ok("hang") => loop {
            std::thread::park();
        },
        Ok("leave a helper") => {
            let mut helper = Command::new(env::current_exe().unwrap());
            helper.arg("program_ends_by_itself").env("BEHAVIOUR", "linger");
            eprint!("{}", u8::from(helper.spawn().is_ok()));
            std::process::exit(0)
        }
        Ok("linger") => {
            std::thread::sleep(Duration::from_secs(4));
            std::process::exit(0)
        }
        Ok(status) => std::process::exit(status.parse().unwrap()),
        Err(_) => {}
    }
    for (behaviour, time, limit, succeeded, bytes) in [
        ("0", LONG, None, true, 0),
        ("3", LONG, None, false, 0),
        ("leave a helper", LONG, None, true, 1),
        ("hang", Clock::FromStart(SHORT), Some(Limit::Time), false, 0),
        ("hang", Clock::FromFirstOutput(SHORT), Some(Limit::Time), false, 0),
        ("hang", Clock::FromEachOutput(SHORT), Some(Limit::Time), false, 0),
        ("flood", LONG, Some(Limit::Output), false, OUTPUT_LIMIT),
    ] {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["program_ends_by_itself", "--nocapture"]).env("BEHAVIOUR", behaviour);
        let ended = process::run(&mut command, time).unwrap();
        assert_eq!((ended.limit, ended.succeeded, ended.stderr.len()), (limit, succeeded, bytes));
    }
}

#[test]
fn real_error_of_rustc_is_read_with_its_place() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("lib.rs"), "pub fn f() -> u8 {\n\"\" }");
    let mut rustc = Command::new("rustc");
    rustc.args(["lib.rs", "--crate-type=lib", "--error-format=json"]).current_dir(&folder);
    let errors = cargo::diagnostics(&process::run(&mut rustc, LONG).unwrap().stderr, "error");
    assert_eq!(errors.iter().map(|error| error.line).collect::<Vec<_>>(), [Some(2), None]);
    assert_eq!((errors[0].places[0].file.as_str(), errors[0].places[0].byte), ("lib.rs", 19));
    assert!(errors[0].rendered.starts_with("error[E0308]"));
}
