//! Shows a run on the full screen, and traces it again whenever one of its files is saved.

use std::path::PathBuf;
use std::{io, thread};

use anstream::adapter::strip_str;
use hanoi_cli::command::notice;
use hanoi_cli::look::Look;
use hanoi_cli::signals;
use hanoi_cli::terminal::has_keyboard;
use hanoi_cli::text::printable_lines;
use hanoi_scenes::TracedPlace;
use hanoi_walk::screen::{Closing, Screen, Window};
use hanoi_walk::{Place, Walk};

use super::recording::Walked;
use crate::files;

/// Traces the code as it is now.
pub(super) type Tracer<'a> = &'a (dyn Fn() -> io::Result<Walked> + Sync);

/// The files of a run, each with the text that it had when it was last looked at.
struct Watched(Vec<(PathBuf, String)>);

impl Watched {
    fn of(walked: &Walked) -> Watched {
        let texts = walked.run.source.files().iter().map(|file| file.text.clone());
        Watched(walked.paths.iter().cloned().zip(texts).collect())
    }

    fn has_changed(&mut self) -> bool {
        let mut has_changed = false;
        for (path, text) in &mut self.0 {
            // While an editor saves a file, it may be missing or empty for a moment.
            let Ok(now) = files::read_text(path) else { continue };
            if !now.is_empty() && now != *text {
                has_changed = true;
                *text = now;
            }
        }
        has_changed
    }

    fn may_read_keyboard(&self) -> bool {
        has_keyboard() && self.0.iter().any(|(_, text)| text.contains("stdin"))
    }
}

/// Starts at the step with the index `start`. After an edit, `trace` gives the new run.
pub(super) fn show(
    mut walked: Walked,
    start: usize,
    look: Look,
    trace: Tracer<'_>,
) -> io::Result<()> {
    let mut watched = Watched::of(&walked);
    let mut window = Window::open(look)?;
    let mut index = start;
    let mut news = "";
    loop {
        let walk = walked.walkthrough();
        let first = TracedPlace::new(&walk, index.min(walk.steps().len() - 1));
        let mut screen = Walk::new(first);
        screen.say(news);
        let next = loop {
            if window.show(&mut screen, &mut || watched.has_changed())? == Closing::Quit {
                return Ok(());
            }
            let traced;
            if watched.may_read_keyboard() {
                drop(window);
                traced = trace();
                window = Window::open(look)?;
            } else {
                screen.say("Tracing the edit...");
                let Some(both) = trace_behind(window, &mut screen, trace)? else { return Ok(()) };
                (window, traced) = both;
            }
            match traced {
                Ok(next) => break next,
                Err(_) if signals::must_end() => return Ok(()),
                Err(error) => {
                    let error = printable_lines(&strip_str(&error.to_string()).to_string());
                    screen.warn(&format!("This is the run before your edit: {error}"));
                }
            }
        };
        // A run that was too short for the step must not make the user lose that step.
        if screen.place() != first {
            index = screen.place().number().map_or(0, |number| number - 1);
        }
        news = "This is the run after your edit.";
        drop(walk);
        walked = next;
        watched = Watched::of(&walked);
    }
}

/// Traces the code while `screen` goes on taking keys. Returns `None` if the user quits meanwhile.
fn trace_behind(
    mut window: Window,
    screen: &mut impl Screen,
    trace: Tracer<'_>,
) -> io::Result<Option<(Window, io::Result<Walked>)>> {
    thread::scope(|scope| {
        let tracing = scope.spawn(trace);
        if window.show(screen, &mut || tracing.is_finished())? == Closing::Quit {
            drop(window);
            notice("waiting for the trace of your edit to end. Ctrl-C stops it");
            return Ok(None);
        }
        Ok(Some((window, tracing.join().expect("a trace returns its errors"))))
    })
}
