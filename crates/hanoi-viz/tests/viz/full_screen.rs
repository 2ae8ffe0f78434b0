//! `walk` and `play` through a real pseudo-terminal.

use hanoi_testing::Terminal;

use crate::{BINARY, refused};

fn start(args: &str) -> Terminal {
    let mut terminal = Terminal::run(BINARY, args, (80, 24));
    terminal.expect("q quit");
    assert!(terminal.screen().alternate_screen());
    terminal
}

#[test]
fn keys_of_a_clicker_step_forwards_and_back() {
    let mut terminal = start("walk 3 --at 4");
    // Right and Left, Down and Up, PageDown and PageUp, Space and Backspace.
    for (next, back) in
        [("\x1b[C", "\x1b[D"), ("\x1b[B", "\x1b[A"), ("\x1b[6~", "\x1b[5~"), (" ", "\x7f")]
    {
        terminal.press(next).expect("more waiting on spr").press(back).expect("ring 3 moves");
    }
}

#[test]
fn every_way_out_restores_the_terminal() {
    for args in ["walk", "play"] {
        for key in ["q", "\x1b", "\x03"] {
            let mut terminal = start(args);
            assert_eq!(terminal.press(key).exit_code(), 0, "{args} {key:?}");
            terminal.assert_restored();
        }
    }
}

#[test]
#[cfg(unix)]
fn request_to_terminate_restores_the_terminal() {
    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::TERM, Signal::HUP] {
        let mut terminal = start("walk");
        kill_process(Pid::from_raw(terminal.process_id() as i32).unwrap(), signal).unwrap();
        assert_eq!(terminal.exit_code(), 0);
        terminal.assert_restored();
    }
}

#[test]
fn escape_closes_the_help_before_it_quits() {
    let mut terminal = start("walk");
    terminal.press("?").expect("over a whole call").press("\x1b").expect("Call stack");
}

#[test]
fn screen_follows_a_resize() {
    let mut terminal = start("walk --lesson string");
    terminal.resize((50, 12)).expect("too small: 50x12");
    terminal.resize((170, 45)).expect("running");
}

#[test]
fn walk_plays_by_itself_to_the_end() {
    start("walk 2").press("++++p").expect("That was the last step");
}

#[test]
fn game_is_played_by_hand_and_then_finishes_itself() {
    start("play 2").press("12").expect("Disk 1 moved").press("f").expect("the fewest possible!");
}

#[test]
fn colour_and_ascii_flags_hold_on_the_full_screen() {
    let is_coloured = |terminal: &Terminal| {
        let screen = terminal.screen();
        (0..80).any(|column| screen.cell(5, column).unwrap().fgcolor() != vt100::Color::Default)
    };
    assert!(is_coloured(&start("walk")));
    let plain = start("walk --color never --ascii");
    assert!(!is_coloured(&plain) && plain.screen().contents().is_ascii());
}

#[test]
fn without_a_terminal_they_name_the_plain_alternative() {
    assert!(refused("walk").contains("needs a terminal\ntip: without one, use `hanoi-viz --step`"));
    assert!(refused("play").contains("hanoi-check"));
    assert!(refused("walk 2 --at 4").contains("past the end"));
}
