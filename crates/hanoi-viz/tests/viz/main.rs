//! Lesson 3's library and binary.

mod exports;
mod full_screen;
mod printer;
mod steps;

const BINARY: &str = env!("CARGO_BIN_EXE_hanoi-viz");

/// Returns the binary with these arguments, whatever the colour settings around the test are.
fn viz(args: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(BINARY);
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLUMNS"] {
        command.env_remove(name);
    }
    command.args(args.split_whitespace());
    command
}

/// Runs a command that must succeed, and returns what it printed.
#[track_caller]
fn printed(command: &mut assert_cmd::Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

/// Runs a command that must be refused, and returns the error.
#[track_caller]
fn refused(args: &str) -> String {
    String::from_utf8(viz(args).assert().code(2).stdout("").get_output().stderr.clone()).unwrap()
}
