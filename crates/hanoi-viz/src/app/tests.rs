//! The screens and their keys, drawn into memory.

use hanoi_cli::keys::KeyCode;
use hanoi_cli::look::Look;
use hanoi_towers::{Peg, Puzzle};
use hanoi_walk::Walk;
use hanoi_walk::screen::{self, Buffer, Screen};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::layout::Rect;

use super::game::Game;
use super::walk::{Lesson, Stepper};

fn puzzle(disks: u32) -> Puzzle {
    Puzzle::new(disks, Peg::Left, Peg::Right).unwrap()
}

fn walk(lesson: Lesson, disks: u32, at: u64) -> Walk<Stepper> {
    Walk::new(Stepper::at_move(lesson, puzzle(disks), at))
}

fn text(screen: &impl Screen, width: u16, height: u16) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    screen::draw(screen, &mut buffer, Look::default());
    let row = |cells: &[ratatui::buffer::Cell]| {
        cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_string() + "\n"
    };
    buffer.content.chunks(width.into()).map(row).collect()
}

/// Presses `keys`, in which `\n` is Enter and `<` is Backspace, and returns the screen.
fn after(screen: &mut impl Screen, keys: &str) -> String {
    for key in keys.chars() {
        screen.press(match key {
            '\n' => KeyCode::Enter,
            '<' => KeyCode::Backspace,
            _ => KeyCode::Char(key),
        });
    }
    text(screen, 80, 24)
}

#[track_caller]
fn shows(screen: &mut impl Screen, keys: &str, expected: &str) {
    let text = after(screen, keys);
    assert!(text.contains(expected), "after {keys:?}, no {expected:?} in:\n{text}");
}

#[test]
fn screens_look_as_they_should() {
    let tall = 12_297_829_382_473_034_409;
    insta::assert_snapshot!("towers", after(&mut walk(Lesson::Towers, 4, 4), ""));
    insta::assert_snapshot!("towers_stepped_over", after(&mut walk(Lesson::Towers, 5, 0), "ooo"));
    insta::assert_snapshot!("towers_64", after(&mut walk(Lesson::Towers, 64, tall), ""));
    insta::assert_snapshot!("towers_big_window", text(&walk(Lesson::Towers, 6, 13), 160, 40));
    insta::assert_snapshot!("string", after(&mut walk(Lesson::String, 4, 4), " "));
    insta::assert_snapshot!("string_64", after(&mut walk(Lesson::String, 64, tall + 1), ""));
    insta::assert_snapshot!("help", after(&mut walk(Lesson::String, 4, 0), "?"));
    insta::assert_snapshot!("play", after(&mut Game::new(puzzle(3)), "1313"));
}

#[test]
fn small_window_is_told_so() {
    assert!(text(&walk(Lesson::Towers, 4, 0), 69, 20).contains("too small: 69x20"));
    assert!(text(&walk(Lesson::Towers, 4, 0), 70, 19).contains("too small: 70x19"));
    assert!(text(&walk(Lesson::Towers, 4, 0), 70, 20).contains("Call stack"));
}

#[test]
fn each_key_of_the_walk_goes_where_the_help_says() {
    let walk = &mut walk(Lesson::Towers, 4, 0);
    shows(walk, "ooo", "move 7 of 15");
    shows(walk, "O", "move 0 of 15");
    shows(walk, "mm", "Step 2: ring 2 moves, 1 --> 3");
    shows(walk, "M", "Step 2: ring 1 moves, 1 --> 2");
    shows(walk, "uu", "Back from the first call: it moved 2 rings to peg 3");
    shows(walk, "U", "Step 1: trust a call to move 3 rings");
    shows(walk, "e ", "That was the last step");
    shows(walk, "s", "A new call: move 4 rings");
    shows(walk, "g13<2", "Go to move: 12_");
    shows(walk, "\n", "move 12 of 15");
    shows(walk, "g16\n", "no such move");
    shows(walk, "? ", "move 12 of 15");
    shows(walk, "g3bb", "move 11 of 15");
}

#[test]
fn playing_goes_on_at_the_chosen_speed_and_stops_at_the_end() {
    let walk = &mut walk(Lesson::String, 1, 0);
    let mut millis_after = |keys: &str| {
        after(walk, keys);
        walk.interval().map(|interval| interval.as_millis())
    };
    let intervals = ["", "p", "+", "+++++", "---------", "p", "p"].map(&mut millis_after);
    assert_eq!(intervals, [None, Some(500), Some(250), Some(20), Some(2000), None, Some(2000)]);

    (0..3).for_each(|_| walk.tick());
    shows(walk, "", "That was the last step");
    assert_eq!(walk.interval(), None);
}

#[test]
fn quiz_asks_before_it_shows_and_keeps_the_score() {
    let walk = &mut walk(Lesson::Towers, 3, 0);
    shows(walk, "z   ", "Type n, src, spr, dst: _");
    assert!(!after(walk, "").contains("hanoi(2, src"));
    shows(walk, "2 1 3 2\n", "Right: hanoi(2, src=1, spr=3, dst=2).");
    shows(walk, "m", "Which move is next?");
    shows(walk, "12\n", "Not 12: it is 1 --> 3.");
    shows(walk, "m ", "move 2 of 7");
    shows(walk, "m3 --> 2\n", "quiz 2/3");
    assert!(!walk.dismiss());
    after(walk, "m");
    assert!(walk.dismiss());
    shows(walk, "zm", "move 4 of 7");
}

#[test]
fn game_explains_refusals_and_undoes_and_redoes() {
    let game = &mut Game::new(puzzle(2));
    shows(game, "2", "Peg 2 has no disk to pick up");
    shows(game, "1", "►");
    shows(game, "1", "The disk stays");
    shows(game, "1313", "1 --> 3 is refused: disk 2 may not lie on the smaller disk 1");
    shows(game, "h", "Hint: 3 --> 2.\n The shortest way from here takes 3 more");
    shows(game, "32u", "Moves: 1 ");
    shows(game, "13r", "Disk 1 moved, 3 --> 2");
    shows(game, "u31r", "There is no move to redo");
    shows(game, "121323", "Solved in 5 moves. It can be done in 3.");
    shows(game, "uuuuuu", "There is no move to undo");
    shows(game, "121323", "Solved in 3 moves: the fewest possible!");
}

#[test]
fn game_finishes_from_anywhere_unless_a_key_stops_it() {
    let game = &mut Game::new(puzzle(3));
    shows(game, "12f1", "Moves: 2 ");
    assert_eq!((game.interval(), game.picked), (None, None));
    after(game, "f");
    while game.interval().is_some() {
        game.tick();
    }
    shows(game, "", "Solved in 8 moves");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1883),
        ..ProptestConfig::default()
    })]

    #[test]
    fn step_forward_and_step_back_return_to_the_same_screen(
        lesson in prop_oneof![Just(Lesson::String), Just(Lesson::Towers)],
        disks in prop_oneof![Just(64), 1..=12_u32],
        number: u64,
        keys in "[ bouUOmM]{0,6}",
        (width, height) in (70..200_u16, 20..60_u16),
    ) {
        let walk = &mut walk(lesson, disks, number & puzzle(disks).move_count());
        after(walk, &keys);
        // This leaves the last step, from which there is no way forward.
        after(walk, "b");
        let before = text(walk, width, height);
        prop_assert!(before.lines().any(|row| row.starts_with('►')), "no marked line:\n{}", before);
        after(walk, " ");
        prop_assert_ne!(&text(walk, width, height), &before);
        after(walk, "b");
        prop_assert_eq!(text(walk, width, height), before);
    }
}
