//! Traces a file that has no test: its `main`, or an expression.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use hanoi_cli::command::notice;
use hanoi_cli::signals;
use hanoi_cli::terminal::has_keyboard;
use hanoi_cli::text::{printable, printable_lines, quoted, refusal, shortened};
use hanoi_scenes::RecordedRun;
use hanoi_trace::cargo::{Artifact, Diagnostic};
use hanoi_trace::probe::MAX_VALUE;
use hanoi_trace::process::{self, Clock, Ended, Limit, OUTPUT_LIMIT, Streams};
use hanoi_trace::{Built, Event, File, Kind, Source, Standalone, Style, Trace, written};

use super::memory::{MEMORY_LIMIT, MemoryWatch};
use super::recording::Walked;
use crate::trial::confinement::Confinement;
use crate::trial::job;
use crate::trial::tester::Tester;
use crate::{compile_error, files};

/// About 3,000 lines, which is far more than anybody walks through.
const MAX_SOURCE: u64 = 100_000;

const BUILD_TIME: Duration = Duration::from_secs(120);
const RUN_TIME: Duration = Duration::from_secs(10);

/// `name` is what the user calls the code at `path`. If `tester` is confined, so are the compiler
/// and the program.
pub(super) fn trace(
    name: &str,
    path: &Path,
    call: Option<&str>,
    libraries: &[Artifact],
    tester: &Tester,
) -> io::Result<Walked> {
    // From here on, Ctrl-C has to wait until the folder is gone.
    signals::check()?;
    let folder = tempfile::tempdir()?;
    let mut standalone = Standalone::new(folder.path(), call, libraries, BUILD_TIME);
    standalone.set_environment(tester.environment.clone());
    let confinement = tester.confinement.as_ref().map(|limits| limits.with_writable(folder.path()));
    let confinement = confinement.as_ref();
    let root = File {
        name: path.file_name().unwrap_or_default().to_string_lossy().into(),
        text: read(path)?,
    };
    let source = match Source::read_with(path.parent().unwrap_or(path), &root.name, &read) {
        Ok(source) => source,
        Err(error) if error.kind() == io::ErrorKind::InvalidData => {
            let (_, errors) = compile(confinement, || standalone.check(&[root]))?;
            return Err(if errors.is_empty() {
                cannot_walk(name, error)
            } else {
                does_not_compile(name, &errors)
            });
        }
        Err(error) => return Err(error),
    };
    if call.is_none() && source.main().is_none() {
        let tip = format!("say what to run, as in {}", example(&source));
        return Err(refusal(format!("{name} has no `fn main`"), tip));
    }
    let cache = dirs::cache_dir().map(|all| all.join("hanoi-course"));
    let cache = cache.filter(|_| confinement.is_none());
    let built = compile(confinement, || standalone.build(&source, cache.as_deref()));
    signals::check()?;
    let ended = match built.map_err(|error| cannot_walk(name, error))? {
        Built::Program(program) if confinement.is_some() => {
            let command = tester.in_folder(Command::new(program), folder.path());
            follow(job::start(command, confinement)?.child(), false)?
        }
        Built::Program(program) => run(&program, reads_input(&source) && has_keyboard())?,
        Built::Errors(errors) => return Err(does_not_compile(name, &errors)),
    };

    let trace = Trace::read(&ended.stdout, &ended.stderr);
    let ending = ending(&trace, &ended, call);
    let call = call.unwrap_or("main()").to_string();
    let tip =
        format!("call one that is not `const`, with its arguments, as in {}", example(&source));
    let run = RecordedRun { name: name.to_string(), call, source, trace, ending, bug: None };
    if !run.trace.events.iter().any(|event| matches!(event, Event::Enter { .. })) {
        return Err(refusal(format!("no function of {name} is called. {}", run.last_words()), tip));
    }
    Ok(Walked { run, moves: None })
}

/// The compiler has to be confined too, since `include_str!` can read any file.
fn compile<T: Send>(
    confinement: Option<&Confinement>,
    work: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    match confinement {
        Some(confinement) => confinement.start(work)?,
        None => work(),
    }
}

fn example(source: &Source) -> String {
    let function = source.all(Kind::Function).next().map_or("fib", |function| function.name());
    format!("--call \"{function}(...)\"")
}

pub(super) fn reads_input(source: &Source) -> bool {
    source.all(Kind::Call).any(|call| call.name() == "stdin")
}

fn read(path: &Path) -> io::Result<String> {
    let found = path.metadata().map_err(|error| {
        refusal(files::about(path)(error), "check the file's name, and the folder that you are in")
    })?;
    if !found.is_file() {
        return Err(refusal(
            format!("{} is not a file", quoted(path)),
            "name the file that has `fn main`",
        ));
    }
    if found.len() > MAX_SOURCE {
        let problem =
            format!("{} is too large: a file may have at most {MAX_SOURCE} bytes", quoted(path));
        return Err(refusal(
            problem,
            "copy the functions that you want to see into a file of their own",
        ));
    }
    files::read_text(path).map_err(|error| refusal(error, "save the file as UTF-8"))
}

fn cannot_walk(name: &str, error: io::Error) -> io::Error {
    refusal(
        format!("can't walk through {name}: {error}"),
        format!("check that `rustc {name}` works"),
    )
}

fn does_not_compile(name: &str, errors: &[Diagnostic]) -> io::Error {
    let report = match compile_error::explain(errors) {
        Ok(report) => report.unwrap_or_else(|| printable_lines(&errors[0].rendered)),
        Err(error) => return error,
    };
    let message = &errors[0].rendered;
    let tip = if ["unlinked crate", "undeclared crate", "find crate"]
        .iter()
        .any(|words| message.contains(words))
    {
        "`walk` has only std, so it can't run a file that needs an outside crate"
    } else if message.contains("couldn't read") {
        "`walk` compiles a copy that has only the .rs files, so put the included text into the file"
    } else {
        "mend that, and try again"
    };
    let what = if message.contains("--> --call:") {
        format!("--call with {name}")
    } else {
        name.to_string()
    };
    refusal(format!("{what} does not compile:\n{}", report.trim_end()), tip)
}

/// Runs `program` in this folder, with this standard input. One that `asks` at the keyboard has no
/// limit on its time, and what it prints is shown whenever it falls silent.
fn run(program: &Path, asks: bool) -> io::Result<Ended> {
    if asks {
        notice("the program reads the keyboard, so type its input now");
    }
    let mut child = Command::new(program).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    follow(&mut child, asks)
}

/// Waits until the program ends or meets a limit. If it `asks` for input, its prompts are shown.
fn follow(child: &mut Child, asks: bool) -> io::Result<Ended> {
    let mut memory = MemoryWatch::new(child);
    let mut last_size = 0;
    let mut shown_size = 0;
    let mut shown_text = 0;
    let mut meanwhile = |streams: &Streams| {
        let size = streams[0].len() + streams[1].len();
        if asks && size == last_size && size > shown_size {
            let [stdout, stderr] = streams.each_ref().map(|bytes| String::from_utf8_lossy(bytes));
            let printed = Trace::read(&stdout, &stderr).printed();
            write!(io::stderr(), "{}", printable_lines(printed.get(shown_text..).unwrap_or("")))?;
            shown_size = size;
            shown_text = printed.len();
        }
        last_size = size;
        signals::check()?;
        Ok(memory.is_over_limit().then_some(Limit::Memory))
    };
    let clock = Clock::FromFirstOutput(if asks { Duration::MAX } else { RUN_TIME });
    let ended = process::follow(child, clock, &mut meanwhile);
    // After an error it may still be running. If it has ended, there is nothing to do.
    let _ = child.kill().and_then(|()| child.wait());
    signals::check().and(ended)
}

fn ending(trace: &Trace, ended: &Ended, call: Option<&str>) -> String {
    let answer = trace.answer().map(|answer| written(answer, Style::Outline, MAX_VALUE));
    match (ended.limit, call.zip(answer.as_deref())) {
        (Some(Limit::Time), _) => {
            format!("The trace stops here, at its limit of {} seconds.", RUN_TIME.as_secs())
        }
        (Some(Limit::Output), _) => {
            format!("The trace stops here, at its limit of {} MiB of output.", OUTPUT_LIMIT >> 20)
        }
        (Some(Limit::Memory), _) => {
            format!("The trace stops here, at its limit of {} MiB of memory.", MEMORY_LIMIT >> 20)
        }
        (Some(Limit::Stack), _) => "The trace stops here: the program's stack is full.".to_string(),
        (_, Some((call, answer))) if answer != "()" => {
            format!("The value of {} is {}.", printable(call), shortened(answer, 200))
        }
        _ if ended.succeeded => "The program ends.".to_string(),
        _ => "The program ends with a failure.".to_string(),
    }
}
