//! The exercises that come with the course. Any other is an instructor's, and may be for an exam.

/// The main path and the optional exercises.
const COURSE: &str = "01-one-disk 02-three-disks 03-count-moves 04-string 05-find-the-bug 06-trace \
    07-tower 08-by-reference 09-draw 10-single-step 11-iterator 12-kth-move 13-any-position \
    14-adjacent 15-clockwise 16-four-pegs 17-predict 18-reverse 19-merge-sort 20-tree \
    21-exact-change 22-gray-code";

/// Each group of the practice, with its exercises.
const PRACTICE: [(&str, &str); 4] = [
    ("First steps", "51-base-case 52-countdown 53-total 54-backwards 55-brackets"),
    ("Halves and memos", "56-power 57-binary-search 58-stairs 59-routes"),
    ("Linked data", "60-list-total 61-append 62-height 63-insert 64-leaves"),
    ("Choices and grids", "65-subsets 66-orders 67-flood 68-maze 69-fractal 70-islands"),
];

/// Whether the exercise of this name comes with the course.
pub fn is_built_in(name: &str) -> bool {
    is_among(name, COURSE) || practice_group(name).is_some()
}

/// Returns the title of its group, if the exercise of this name is practice.
pub fn practice_group(name: &str) -> Option<&'static str> {
    PRACTICE.iter().find(|(_, names)| is_among(name, names)).map(|&(title, _)| title)
}

fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|other| other == name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_have_just_the_exercises_of_the_course() {
        let lists = [COURSE].into_iter().chain(PRACTICE.map(|(_, names)| names));
        let names: Vec<&str> = lists.flat_map(|names| names.split(' ')).collect();
        assert_eq!(names, hanoi_testing::course::exercises());
    }
}
