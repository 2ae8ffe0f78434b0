//! The `hanoi-check` command: it reads a list of moves, and gives a verdict.

mod explain;
mod judgement;
mod reading;
mod replay;
mod summary;
mod template;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use hanoi_cli::look::Look;
use hanoi_cli::text::{excerpt, quoted, refusal};
use hanoi_cli::{command, terminal};
use hanoi_moves::{List, Pattern, PegNames, Reader};
use hanoi_towers::support::args::parse_disks;
use hanoi_towers::{Move, Peg};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::diagnosis::verdict::Verdict;
use judgement::{Judgement, judge};
use replay::Replay;

/// A file of this many bytes takes long enough to deserve a progress bar.
const LONG_FILE: u64 = 16 << 20;

const EXAMPLES: &str = "\
Examples:
  java Hanoi | hanoi-check                judge whatever it prints
  hanoi-check moves.txt --disks 4 --pattern \"disk {disk} from {from} to {to}\"
                                          grade with no guess
  hanoi-check moves.txt --pegs S,A,D      pegs with no usual order
  hanoi-check moves.txt --to B --step     step through moves that should end on peg B

Exit status: 0 for a shortest solution, 1 for any other, 2 if the input can't be read,\n\
or can be read in two ways.";

/// Judges the moves that a program prints, in its own wording, and explains the first mistake.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Args {
    /// The list of moves; standard input if left out, or -
    file: Option<PathBuf>,

    /// How many disks there are, from 0 to 64; worked out from the moves if left out
    #[arg(long, value_name = "N", value_parser = parse_disks, allow_negative_numbers = true)]
    disks: Option<u32>,

    /// The wording of a move, with the holes {from}, {to}, {disk}, and {_} for any word or number.
    /// A ^ before it ties it to the start of a line. Proposed from the list if left out
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pattern: Option<String>,

    /// The peg on which the tower starts, as the list spells it [default: the first]
    #[arg(long, value_name = "PEG")]
    from: Option<String>,

    /// The peg on which it must end, or `any` for either other peg [default: the last]
    #[arg(long, value_name = "PEG")]
    to: Option<String>,

    /// The pegs' names, from left to right
    #[arg(long, value_name = "A,B,C")]
    pegs: Option<String>,

    /// Exit with 0 for any legal solution, however long
    #[arg(long)]
    allow_longer: bool,

    /// Print the verdict as one JSON object
    #[arg(long, conflicts_with = "step")]
    json: bool,

    /// Step through the moves first, forwards and backwards
    #[arg(long)]
    step: bool,

    #[command(flatten)]
    look: Look,
}

/// Runs `hanoi-check` with the arguments of this process.
pub fn main() -> ExitCode {
    command::exit_status(run(&command::parse()))
}

fn run(args: &Args) -> io::Result<ExitCode> {
    let (judgement, reader) = read_and_judge(args, || open(args))?;

    let report = explain::report(&judgement, args.look.is_ascii());
    let summary = if args.json { summary::json } else { summary::text };
    let text = summary(&judgement, report.as_ref(), &reader, args.disks.is_none());
    // This also takes the progress bar off the screen.
    drop(reader);

    let stepped = if args.step { Replay::new(&judgement).show(args.look) } else { Ok(()) };
    match stepped
        .and_then(|()| args.look.write_to(io::stdout().lock(), |out| write!(out, "{text}")))
    {
        // Even if nobody reads the report, a wrong list must not exit with 0.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(match judgement.verdict {
            Verdict::Shortest => ExitCode::SUCCESS,
            Verdict::Longer { .. } if args.allow_longer => ExitCode::SUCCESS,
            _ => ExitCode::FAILURE,
        }),
    }
}

/// The input is opened only once the flags are known to be sound.
fn read_and_judge<'a>(
    args: &Args,
    open: impl FnOnce() -> io::Result<Box<dyn Read + 'a>>,
) -> io::Result<(Judgement, Reader<'a>)> {
    let pattern = args.pattern.as_deref().map(Pattern::parse).transpose()?;
    let candidates = match &args.pegs {
        Some(list) => vec![PegNames::parse(list)?],
        None => PegNames::usual(),
    };
    let list = List::open(open()?)?;
    let mut readings = list.readings(pattern.as_ref(), &candidates)?;
    // `--to 0` rules out the pegs 1, 2 and 3, which `1 --> 2` would not.
    if readings.iter().any(|reading| task(args, &reading.pegs).is_ok()) {
        readings.retain(|reading| task(args, &reading.pegs).is_ok());
    }
    let judge = |reader: &mut Reader<'_>| {
        let pegs = &reader.reading.pegs;
        let (task, any_goal) = (task(args, pegs)?, is_any(args, pegs));
        judge(reader, task, any_goal, args.disks)
    };
    let reading = reading::undisputed(&readings, |reading| judge(&mut list.read_start(reading)))?;
    let mut reader = list.read(reading);
    Ok((judge(&mut reader)?, reader))
}

fn open(args: &Args) -> io::Result<Box<dyn Read>> {
    let Some(path) = args.file.as_ref().filter(|path| path.as_os_str() != "-") else {
        if terminal::has_keyboard() {
            command::notice("type the moves, and end with Ctrl-D (on Windows, Ctrl-Z and Enter)");
        }
        return Ok(Box::new(io::stdin().lock()));
    };
    let unreadable = |kind: io::ErrorKind| {
        refusal(
            format!("can't read {}: {kind}", quoted(path)),
            "give a text file of moves, or pipe them in",
        )
    };
    let file = File::open(path).map_err(|error| unreadable(error.kind()))?;
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(unreadable(io::ErrorKind::IsADirectory));
    }
    if metadata.len() < LONG_FILE {
        return Ok(Box::new(file));
    }
    // It draws on stderr, and only if that is a terminal.
    let style = ProgressStyle::with_template("reading [{wide_bar}] {percent}%")
        .map_err(io::Error::other)?;
    let bar = ProgressBar::new(metadata.len()).with_style(style.progress_chars("=> "));
    Ok(Box::new(bar.with_finish(ProgressFinish::AndClear).wrap_read(file)))
}

fn is_any(args: &Args, pegs: &PegNames) -> bool {
    args.to
        .as_ref()
        .is_some_and(|name| name.eq_ignore_ascii_case("any") && pegs.named(name).is_none())
}

/// Returns the start and the goal.
fn task(args: &Args, pegs: &PegNames) -> io::Result<Move> {
    let peg = |name: &Option<String>, default: usize| match name {
        None => Ok(default),
        Some(name) => pegs.named(name).ok_or_else(|| {
            let name = excerpt(name, 20);
            let names = pegs.names.join(", ");
            let tip = "spell --from and --to as the list does, or give all three with --pegs";
            refusal(format!("the list's pegs are {names}, and `{name}` is none of them"), tip)
        }),
    };
    let from = peg(&args.from, 0)?;
    let to = match is_any(args, pegs) {
        true if from == 2 => 0,
        true => 2,
        false => peg(&args.to, 2)?,
    };
    if from == to {
        let problem = format!("peg {} is both the start and the goal", pegs.names[from]);
        return Err(refusal(problem, "give both --from and --to; left out, they are the two ends"));
    }
    Ok(Move { from: Peg::ALL[from], to: Peg::ALL[to] })
}
