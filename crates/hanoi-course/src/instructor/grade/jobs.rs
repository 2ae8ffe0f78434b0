//! Grades several students at once, and hands on their marks in the class's order.

use std::io;
use std::sync::{Mutex, mpsc};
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
    // Each student's marks have a channel of their own, so they can be waited for in order.
    let (senders, receivers): (Vec<_>, Vec<_>) = students.iter().map(|_| mpsc::channel()).unzip();
    let waiting = Mutex::new(students.iter().zip(senders));
    let next = || waiting.lock().expect("nothing panics with this lock").next();
    let stop = || while next().is_some() {};
    thread::scope(|scope| {
        for _ in 0..jobs.min(students.len()) {
            scope.spawn(|| {
                while let Some((student, sender)) = next() {
                    let marked = signals::check().and_then(|()| marker.mark(student, progress));
                    if marked.is_err() {
                        stop();
                    }
                    sender.send(marked).expect("the receivers outlive the threads");
                }
            });
        }

        let mut result = Ok(());
        for (index, marked) in receivers.iter().map_while(|marks| marks.recv().ok()).enumerate() {
            result = result.and(marked.and_then(|marked| take(index, marked)));
            if result.is_err() {
                stop();
            }
        }
        result
    })
}
