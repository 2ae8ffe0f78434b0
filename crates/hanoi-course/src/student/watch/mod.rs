//! `hanoi-course watch`: the current exercise's report, kept up to date.

mod page;
mod progress;

use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::cursor::MoveTo;
use crossterm::execute;
use crossterm::terminal::{self, Clear, ClearType};
use hanoi_check::Mistake;
use hanoi_cli::keys::{self, Input, KeyCode, RawMode};
use hanoi_cli::signals;
use hanoi_cli::terminal::is_interactive;
use hanoi_trace::cargo::Diagnostic;
use owo_colors::OwoColorize;

use crate::compile_error;
use crate::course::{ANSWER, Course, Exercise, Part};
use crate::files::{self, Files};
use crate::student::{hint, walk};
use crate::trial::outcome::{Finding, Outcome};
use crate::trial::tester::Tester;
use page::Page;
use progress::Progress;

/// File notifications miss saves on WSL and on network folders, so the files are read this often.
const LOOK_EVERY: Duration = Duration::from_millis(200);

const SOURCE_LIMIT: u64 = 64 << 20;

/// How many lines Space and the page keys scroll. At least that many are always in view.
const LEAP: isize = 6;

const KEYS: &str = "w: walk through it   h: hint   n: next   b: back   r: run again   q: quit";

/// What ends a wait, or cuts a test short.
#[derive(Clone, Copy)]
enum Action {
    /// The answer was saved, or `r` was pressed.
    Again,
    Next,
    Back,
    Walk,
    Quit,
}

/// How a test of the current exercise ended.
enum Tested {
    Finished(Outcome),
    CutShort(Action),
}

struct Watch<'a> {
    course: &'a Course,
    index: usize,
    progress: Progress<'a>,
    /// News of the exercise that has just passed.
    news: String,
    /// The report, or whatever stands in its place.
    body: String,
    /// The compiler's warnings in brief.
    warnings: String,
    hints_shown: usize,
    /// The first line of the body that is in view.
    top: usize,
    source: Option<Files>,
    last_look: Instant,
    keyboard: Option<RawMode>,
    /// The window's columns and rows when it was last drawn.
    size: (u16, u16),
}

pub fn run(course: &Course, start: Option<&Exercise>) -> io::Result<()> {
    let mut watch = Watch {
        course,
        index: 0,
        progress: Progress::new(&course.exercises),
        news: String::new(),
        body: String::new(),
        warnings: String::new(),
        hints_shown: 0,
        top: 0,
        source: None,
        size: (0, 0),
        last_look: Instant::now(),
        keyboard: if is_interactive() { Some(RawMode::start()?) } else { None },
    };
    let mut tester = Tester::new();
    // The progress bar needs a verdict on all that has been worked on.
    for (index, exercise) in course.exercises.iter().enumerate() {
        watch.index = index;
        if !exercise.is_untouched_in(&exercise.folder)
            && matches!(watch.test(&mut tester)?, Tested::CutShort(Action::Quit))
        {
            return Ok(());
        }
    }
    let asked_for = course.exercises.iter().position(|exercise| Some(exercise) == start);
    watch.go_to(asked_for.or(watch.progress.first_to_do()).unwrap_or(0), String::new());

    // An exercise that the student has asked for stays on screen, even if it passes already.
    let mut moves_on = start.is_none();
    loop {
        let action = match watch.test(&mut tester)? {
            Tested::CutShort(action) => action,
            // A note or a warning of rustc's would scroll by unread, so it stays on screen too.
            Tested::Finished(outcome) if moves_on && is_flawless(&outcome) => {
                let mut news = watch.praise();
                let Some(index) = watch.progress.next_to_do(watch.index) else {
                    watch.show(&format!("{news}\nAll the exercises pass. Well done!"))?;
                    return write!(io::stdout(), "\r\n");
                };
                if let Some(more) = watch.progress.news(watch.index, index) {
                    news += &format!("\n{more}");
                }
                watch.go_to(index, news);
                continue;
            }
            Tested::Finished(outcome) => {
                watch.show_outcome(&outcome)?;
                watch.wait()?
            }
        };
        moves_on = matches!(action, Action::Again);
        let count = course.exercises.len();
        match action {
            Action::Again => {
                watch.news.clear();
                tester.forget_build();
            }
            Action::Next => watch.go_to((watch.index + 1) % count, String::new()),
            Action::Back => watch.go_to((watch.index + count - 1) % count, String::new()),
            Action::Walk => watch.walk()?,
            Action::Quit => return write!(io::stdout(), "\r\n"),
        }
    }
}

fn is_flawless(outcome: &Outcome) -> bool {
    outcome.passed() && outcome.report.is_empty() && outcome.compiler_warnings.is_empty()
}

impl<'a> Watch<'a> {
    fn exercise(&self) -> &'a Exercise {
        &self.course.exercises[self.index]
    }

    fn go_to(&mut self, index: usize, news: String) {
        self.index = index;
        self.news = news;
        self.hints_shown = 0;
    }

    fn test(&mut self, tester: &mut Tester) -> io::Result<Tested> {
        let exercise = self.exercise();
        self.source = read_source(&exercise.folder);
        self.warnings.clear();
        if self.keyboard.is_some() {
            self.show("Testing...")?;
        }
        let mut action = None;
        let trial = tester.trial(&exercise.folder, &mut || {
            action = self.look()?;
            action.map_or(Ok(()), |_| Err(io::ErrorKind::Interrupted.into()))
        });
        if let Some(action) = action {
            return Ok(Tested::CutShort(action));
        }
        let outcome = trial?;
        self.progress.done[self.index] = outcome.passed();
        Ok(Tested::Finished(outcome))
    }

    fn praise(&self) -> String {
        let passes = format!("{} passes.", self.exercise().name).green().bold().to_string();
        match self.course.solution(self.exercise()) {
            Some(path) => format!("{passes} Compare yours with {path}"),
            None => passes,
        }
    }

    fn show_outcome(&mut self, outcome: &Outcome) -> io::Result<()> {
        if outcome.passed() {
            let warning = compile_error::explain(&outcome.compiler_warnings)?;
            let warning =
                warning.map(|text| format!("Mend this warning, or press n to go on.\n{text}"));
            let note = outcome.report.trim_end();
            return self.show(&format!(
                "{}\n{}\n{note}",
                self.praise(),
                warning.unwrap_or_default()
            ));
        }
        let label = "warning:".yellow().bold().to_string();
        let brief = |warning: &Diagnostic| {
            format!("{label} line {}: {}", warning.line.unwrap_or_default(), warning.message)
        };
        let briefs: Vec<String> = outcome.compiler_warnings.iter().take(2).map(brief).collect();
        self.warnings = briefs.join("\n");
        let is_new = outcome.finding == Some(Finding::Mistake(Mistake::NotStarted));
        let pages = if is_new { self.exercise().pages_to_read_first()? } else { Vec::new() };
        let reading: String = pages.iter().map(|page| format!("Read {page} first.\n")).collect();
        self.show(&(reading + &outcome.report))
    }

    fn walk(&mut self) -> io::Result<()> {
        // The full screen takes the keyboard for itself, and leaves it as it is outside raw mode.
        self.keyboard = None;
        writeln!(io::stdout())?;
        let walked = walk::show(self.exercise());
        self.keyboard = Some(RawMode::start()?);
        // The report that follows says more about code that can't be traced.
        self.news = walked
            .err()
            .and_then(|error| error.to_string().lines().next().map(str::to_string))
            .unwrap_or_default();
        Ok(())
    }

    fn wait(&mut self) -> io::Result<Action> {
        loop {
            signals::check()?;
            match self.look()? {
                Some(action) => return Ok(action),
                None => thread::sleep(Duration::from_millis(20)),
            }
        }
    }

    /// Looks for keys and for a save, without waiting for either.
    fn look(&mut self) -> io::Result<Option<Action>> {
        let key =
            if self.keyboard.is_some() { keys::next(Duration::ZERO)? } else { Input::Nothing };
        match key {
            Input::Quit | Input::Key(KeyCode::Esc) => return Ok(Some(Action::Quit)),
            Input::Key(KeyCode::Char('n')) => return Ok(Some(Action::Next)),
            Input::Key(KeyCode::Char('b')) => return Ok(Some(Action::Back)),
            Input::Key(KeyCode::Char('r')) => return Ok(Some(Action::Again)),
            Input::Key(KeyCode::Char('w')) => return Ok(Some(Action::Walk)),
            Input::Key(KeyCode::Char('h')) => {
                self.hints_shown += 1;
                self.top = 0;
                self.draw()?;
            }
            Input::Key(KeyCode::Down) => self.scroll(1)?,
            Input::Key(KeyCode::Up) => self.scroll(-1)?,
            Input::Key(KeyCode::PageDown | KeyCode::Char(' ')) => self.scroll(LEAP)?,
            Input::Key(KeyCode::PageUp) => self.scroll(-LEAP)?,
            _ if self.keyboard.is_some() && terminal::size()? != self.size => self.draw()?,
            _ => {}
        }
        if self.last_look.elapsed() < LOOK_EVERY {
            return Ok(None);
        }
        self.last_look = Instant::now();
        Ok((read_source(&self.exercise().folder) != self.source).then_some(Action::Again))
    }

    fn show(&mut self, body: &str) -> io::Result<()> {
        self.body = body.trim_end().to_string();
        self.top = 0;
        self.draw()
    }

    fn scroll(&mut self, lines: isize) -> io::Result<()> {
        self.top = self.top.saturating_add_signed(lines);
        self.draw()
    }

    fn draw(&mut self) -> io::Result<()> {
        let exercise = self.exercise();
        let part = match exercise.part() {
            Part::MainPath => String::new(),
            Part::Practice => format!(" (practice: {})", exercise.group().unwrap_or_default()),
            Part::Optional => " (optional)".to_string(),
        };
        let heading = format!("Edit exercises/{}/{ANSWER}{part}", exercise.name);
        // The hints go round, so that only one takes up room at a time.
        let hints = hint::hints(exercise).unwrap_or_default();
        let keys = if hints.is_empty() { KEYS.replace("h: hint   ", "") } else { KEYS.to_string() };
        let hint =
            self.hints_shown.checked_sub(1).and_then(|index| hints.into_iter().cycle().nth(index));
        let page = Page {
            heading: format!("{}\n{}", self.news, heading.bold()).trim_start().to_string(),
            body: self.body.clone(),
            aside: hint.unwrap_or(self.warnings.clone()),
            footer: match self.keyboard {
                Some(_) => format!("{}\n{keys}", self.progress.bar(exercise)),
                None => self.progress.bar(exercise),
            },
        };
        if self.keyboard.is_none() {
            return writeln!(anstream::stdout(), "{}\n", page.whole());
        }
        execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0))?;
        // In raw mode, `\n` goes down but not back to the left.
        self.size = terminal::size()?;
        let text = page.fitted(self.size, &mut self.top).replace('\n', "\r\n");
        write!(anstream::stdout(), "{text}")?;
        io::stdout().flush()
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
