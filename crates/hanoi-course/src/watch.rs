//! `hanoi-course watch`: the current exercise's report, kept up to date.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, thread};

use crossterm::cursor::MoveTo;
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::execute;
use crossterm::terminal::{self, Clear, ClearType};
use owo_colors::OwoColorize;

use crate::course::{ANSWER, Course, Exercise};
use crate::files::{self, Files};
use crate::list::progress_bar;
use crate::trial::Bench;
use crate::{hint, job};

/// File notifications miss saves on WSL and on network folders, so the files are read this often.
const LOOK_EVERY: Duration = Duration::from_millis(200);

const SOURCE_LIMIT: u64 = 64 << 20;

const KEYS: &str = "h: hint   n: next exercise   b: back   r: run again   q: quit";

/// What ends a wait, or cuts a test short.
#[derive(Clone, Copy)]
enum Wake {
    /// The answer was saved, or `r` was pressed.
    Again,
    Next,
    Back,
    Quit,
}

struct Watch<'a> {
    course: &'a Course,
    index: usize,
    done: Vec<bool>,
    /// News of the exercise that has just passed.
    news: String,
    /// The report, or whatever stands in its place.
    body: String,
    hints_shown: usize,
    source: Option<Files>,
    last_look: Instant,
    keyboard: Option<RawMode>,
}

/// Keys come at once, without Enter, for as long as this exists.
struct RawMode;

impl Drop for RawMode {
    fn drop(&mut self) {
        // Nothing more can be done if the terminal has gone.
        let _ = terminal::disable_raw_mode();
    }
}

pub fn run(course: &Course, start: Option<&Exercise>) -> io::Result<()> {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
    let mut watch = Watch {
        course,
        index: 0,
        done: vec![false; course.exercises.len()],
        news: String::new(),
        body: String::new(),
        hints_shown: 0,
        source: None,
        last_look: Instant::now(),
        keyboard: is_terminal.then(|| terminal::enable_raw_mode().map(|()| RawMode)).transpose()?,
    };
    let mut bench = Bench::new();
    // The progress bar needs a verdict on all that has been worked on.
    for (index, exercise) in course.exercises.iter().enumerate() {
        watch.index = index;
        if !exercise.is_untouched_in(&exercise.folder)
            && matches!(watch.test(&mut bench)?, Err(Wake::Quit))
        {
            return Ok(());
        }
    }
    watch.index = 0;
    let asked_for = course.exercises.iter().position(|exercise| Some(exercise) == start);
    watch.go_to(asked_for.or(watch.next_to_do()).unwrap_or(0), String::new());

    // An exercise that the student has asked for stays on screen, even if it passes already.
    let mut moves_on = start.is_none();
    loop {
        let wake = match watch.test(&mut bench)? {
            Err(wake) => wake,
            Ok(news) if watch.done[watch.index] && moves_on => match watch.next_to_do() {
                Some(index) => {
                    watch.go_to(index, news);
                    continue;
                }
                None => return watch.show(&format!("{news}\nAll the exercises pass. Well done!")),
            },
            Ok(report) => watch.show(&report).and_then(|()| watch.wait())?,
        };
        moves_on = matches!(wake, Wake::Again);
        let count = course.exercises.len();
        match wake {
            Wake::Again => bench.forget_build(),
            Wake::Next => watch.go_to((watch.index + 1) % count, String::new()),
            Wake::Back => watch.go_to((watch.index + count - 1) % count, String::new()),
            Wake::Quit => return Ok(()),
        }
    }
}

impl<'a> Watch<'a> {
    fn exercise(&self) -> &'a Exercise {
        &self.course.exercises[self.index]
    }

    fn next_to_do(&self) -> Option<usize> {
        (self.index..self.done.len()).chain(0..self.index).find(|&index| !self.done[index])
    }

    fn go_to(&mut self, index: usize, news: String) {
        (self.index, self.news, self.hints_shown) = (index, news, 0);
    }

    /// Tests the current exercise. Returns the outcome in words, or what cut the test short.
    fn test(&mut self, bench: &mut Bench) -> io::Result<Result<String, Wake>> {
        let exercise = self.exercise();
        self.source = read_source(&exercise.folder);
        if self.keyboard.is_some() {
            self.show("Testing...")?;
        }
        let mut wake = None;
        let trial = bench.trial(&exercise.folder, &mut || {
            wake = self.look()?;
            wake.map_or(Ok(()), |_| Err(io::ErrorKind::Interrupted.into()))
        });
        if let Some(wake) = wake {
            return Ok(Err(wake));
        }
        let outcome = trial?;
        self.done[self.index] = outcome.is_ok();
        let passes = format!("{} passes.", exercise.name).green().bold().to_string();
        Ok(Ok(match (outcome, self.course.solution(exercise)) {
            (Err(failure), _) => failure.report,
            (Ok(()), Some(path)) => format!("{passes} Compare yours with {path}"),
            (Ok(()), None) => passes,
        }))
    }

    fn wait(&mut self) -> io::Result<Wake> {
        loop {
            job::check_for_ctrl_c()?;
            match self.look()? {
                Some(wake) => return Ok(wake),
                None => thread::sleep(Duration::from_millis(20)),
            }
        }
    }

    /// Looks for keys and for a save, without waiting for either.
    fn look(&mut self) -> io::Result<Option<Wake>> {
        // With a time of zero, crossterm's reader of `/dev/tty` would not look at all.
        while self.keyboard.is_some() && event::poll(Duration::from_millis(1))? {
            let Event::Key(key) = event::read()? else { continue };
            match key.code {
                _ if key.kind == KeyEventKind::Release => {}
                KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                    return Ok(Some(Wake::Quit));
                }
                KeyCode::Char('q') | KeyCode::Esc => return Ok(Some(Wake::Quit)),
                KeyCode::Char('n') => return Ok(Some(Wake::Next)),
                KeyCode::Char('b') => return Ok(Some(Wake::Back)),
                KeyCode::Char('r') => return Ok(Some(Wake::Again)),
                KeyCode::Char('h') => {
                    self.hints_shown += 1;
                    self.show(&self.body.clone())?;
                }
                _ => {}
            }
        }
        if self.last_look.elapsed() < LOOK_EVERY {
            return Ok(None);
        }
        self.last_look = Instant::now();
        Ok((read_source(&self.exercise().folder) != self.source).then_some(Wake::Again))
    }

    fn show(&mut self, body: &str) -> io::Result<()> {
        self.body = body.trim_end().to_string();
        let exercise = self.exercise();
        let optional = if exercise.is_optional() { " (optional)" } else { "" };
        let heading = format!("Edit exercises/{}/{ANSWER}{optional}", exercise.name);
        // The hints go round, so that only one takes up room at a time.
        let hints = if self.hints_shown > 0 { hint::hints(exercise)? } else { Vec::new() };
        let hint = hints.into_iter().cycle().nth(self.hints_shown.saturating_sub(1));
        let parts = [
            format!("{}\n{}", self.news, heading.bold()).trim_start().to_string(),
            self.body.clone(),
            hint.unwrap_or_default(),
            format!(
                "{}\n{}",
                progress_bar(&self.done),
                self.keyboard.as_ref().map_or("", |_| KEYS)
            ),
        ];
        let mut text =
            parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<String>>().join("\n\n")
                + "\n";
        if self.keyboard.is_some() {
            execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0))?;
            // In raw mode, `\n` goes down but not back to the left.
            text = text.replace('\n', "\r\n");
        }
        write!(anstream::stdout(), "{text}")
    }
}

/// Returns `None` while the files can't be read, as happens in the middle of some editors' saves.
fn read_source(folder: &Path) -> Option<Files> {
    // Editors keep files of their own beside the answer, and change them at every key.
    let is_editors = |path: &Path| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['.', '#']))
    };
    files::read_tree(&folder.join("src"), &is_editors, SOURCE_LIMIT).ok()
}
