//! Grades several students at once, and hands on their marks in the class's order.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use hanoi_cli::signals;

use super::marks::{Marked, Marker};

/// Calls `progress` as [`Marker::mark`] does, and `take` with each student's index and marks.
///
/// After an error nobody else is started. Those who were finished are still taken.
pub(super) fn mark_all<'a>(
    marker: &Marker<'a>,
    jobs: usize,
    progress: &(dyn Fn(&Marked<'a>) + Sync),
    take: &mut dyn FnMut(usize, Marked<'a>) -> io::Result<()>,
) -> io::Result<()> {
    let students = &marker.class.students;
    let next = &AtomicUsize::new(0);
    let stop = || next.store(students.len(), Ordering::Relaxed);
    let (sender, finished) = mpsc::channel();
    thread::scope(|scope| {
        for sender in vec![sender; jobs.min(students.len())] {
            scope.spawn(move || {
                let mut index = next.fetch_add(1, Ordering::Relaxed);
                while let Some(student) = students.get(index) {
                    let marked = signals::check().and_then(|()| marker.mark(student, progress));
                    if marked.is_err() {
                        stop();
                    }
                    sender.send((index, marked)).expect("the receiver waits for every sender");
                    index = next.fetch_add(1, Ordering::Relaxed);
                }
            });
        }

        let mut result = Ok(());
        let mut waiting = BTreeMap::new();
        let mut turn = 0;
        for (index, marked) in finished {
            waiting.insert(index, marked);
            while let Some(marked) = waiting.remove(&turn) {
                result = result.and(marked.and_then(|marked| take(turn, marked)));
                turn += 1;
            }
            if result.is_err() {
                stop();
            }
        }
        result
    })
}
