//! Which exercises are done, and where `watch` goes next.

use crate::course::{Exercise, Part};
use crate::student::list::progress_bar;

/// An exercise is given by its index.
pub(super) struct Progress<'a> {
    /// In the order in which a student takes them.
    exercises: &'a [Exercise],
    pub done: Vec<bool>,
}

impl<'a> Progress<'a> {
    pub fn new(exercises: &'a [Exercise]) -> Progress<'a> {
        Progress { exercises, done: vec![false; exercises.len()] }
    }

    pub fn first_to_do(&self) -> Option<usize> {
        self.to_do(0).next()
    }

    /// Returns the exercise to do after `last`. A group of practice may have been a warm-up, so its
    /// end leads back to the main path, unless that is done.
    pub fn next_to_do(&self, last: usize) -> Option<usize> {
        let next = self.to_do(last).next()?;
        let group = self.exercises[last].group();
        let is_end_of_group = group.is_some() && self.exercises[next].group() != group;
        let on_main_path = self.to_do(0).find(|&index| self.part(index) == Part::MainPath);
        Some(on_main_path.filter(|_| is_end_of_group).unwrap_or(next))
    }

    /// Returns what to say, if the step from `last` to `next` leads into another part of the course.
    pub fn news(&self, last: usize, next: usize) -> Option<&'static str> {
        match (self.part(last), self.part(next)) {
            (Part::MainPath, Part::Practice) => {
                Some("That ends the main path. Well done! Now comes practice, in small steps.")
            }
            (Part::MainPath, Part::Optional) => {
                Some("That ends the main path. Well done! The rest is optional, and harder.")
            }
            (Part::Practice, Part::MainPath) => {
                Some("That ends this group of practice. Now the main path goes on.")
            }
            (Part::Practice, Part::Optional) => {
                Some("That ends the practice. Well done! The rest is optional, and harder.")
            }
            _ => None,
        }
    }

    /// Returns the bar of the practice, or that of the other exercises: whichever has `shown`.
    pub fn bar(&self, shown: &Exercise) -> String {
        let all = self.exercises.iter().zip(&self.done);
        let alike = all.filter(|(exercise, _)| exercise.is_practice() == shown.is_practice());
        progress_bar(&Vec::from_iter(alike.map(|(_, &done)| done)), shown.is_practice())
    }

    /// Returns those that are not done, from `start` to the end, and then from the beginning.
    fn to_do(&self, start: usize) -> impl Iterator<Item = usize> {
        (start..self.done.len()).chain(0..start).filter(|&index| !self.done[index])
    }

    fn part(&self, index: usize) -> Part {
        self.exercises[index].part()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::Course;

    #[test]
    fn group_of_practice_leads_back_to_the_main_path_until_that_is_done() {
        let course = Course::at(&hanoi_testing::course::root()).unwrap().in_students_order();
        let number = |index: usize| course.exercises[index].number();
        let after = |last: &str, is_main_path_done: bool| {
            let mut progress = Progress::new(&course.exercises);
            for index in 0..progress.done.len() {
                let is_done = is_main_path_done && progress.part(index) == Part::MainPath;
                progress.done[index] = is_done || number(index) == last;
            }
            let last = course.exercises.iter().position(|exercise| exercise.number() == last);
            number(progress.next_to_do(last.unwrap()).unwrap())
        };
        assert_eq!(
            ["10", "54", "55", "70"].map(|last| after(last, false)),
            ["17", "55", "01", "01"]
        );
        assert_eq!(["22", "55", "70"].map(|last| after(last, true)), ["51", "56", "11"]);
    }
}
