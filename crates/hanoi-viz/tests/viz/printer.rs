//! The step printer, on pipes and in a terminal.

use hanoi_testing::Terminal;
use pretty_assertions::assert_eq;

use crate::{BINARY, printed, refused, viz};

#[test]
fn keeps_the_command_line_contract() {
    hanoi_testing::contract::check(BINARY);
}

#[test]
fn json_has_the_move_and_the_pegs_bottom_first() {
    let expected = r#"{"move":0,"disk":null,"from":null,"to":null,"pegs":[[],[1],[]]}
{"move":1,"disk":1,"from":2,"to":1,"pegs":[[1],[],[]]}
"#;
    assert_eq!(printed(&mut viz("1 --from 2 --to 1 --format json")), expected);
}

#[test]
fn last_move_of_64_disks_is_shown_without_a_replay() {
    let expected = "\
Move 18446744073709551615 of 18446744073709551615: disk 1, 2 --> 3
1 |
2 |
3 | 64..2 >1<
";
    assert_eq!(printed(&mut viz("64 --at 18446744073709551615 --ascii")), expected);
}

#[test]
fn move_past_the_end_is_refused() {
    assert!(refused("3 --at 8").contains("the last is move 7\ntip: "));
    assert!(refused("64 --at 18446744073709551616").contains("from 0 to 18446744073709551615"));
    assert!(refused("--at -1").contains("a whole number"));
}

#[test]
fn step_makes_one_move_for_each_line_until_q_or_the_end_of_input() {
    let long_line = format!("{}q\n", "x".repeat(80));
    for (input, moves) in [("", 0), ("\n\r\n", 2), ("\nQ\r\n\n", 1), (&long_line, 1)] {
        let text = printed(viz("3 --step").write_stdin(input));
        assert_eq!(text.matches("Move ").count(), moves, "{input:?}");
    }
}

#[test]
fn colour_follows_the_flag_and_then_the_environment() {
    for (args, variable, coloured) in [
        ("", "UNRELATED", false),
        ("", "CLICOLOR_FORCE", true),
        ("--color always", "NO_COLOR", true),
        ("--color never", "CLICOLOR_FORCE", false),
    ] {
        let text = printed(viz(args).env(variable, "1"));
        assert_eq!(text.contains('\x1b'), coloured, "{args} with {variable}");
    }
}

#[test]
fn no_line_is_wider_than_the_room_and_ascii_is_ascii() {
    for width in [12, 32, 33, 80] {
        for args in ["4 --at 5", "12 --at 1365", "64 --at 12297829382473034410"] {
            let text = printed(viz(args).arg("--ascii").env("COLUMNS", width.to_string()));
            assert!(text.is_ascii() && text.lines().all(|line| line.len() <= width), "{text}");
        }
    }
}

#[test]
fn terminal_shows_each_disk_in_a_colour_of_its_own() {
    let mut terminal = Terminal::run(BINARY, "11 --at 0", (80, 24));
    assert_eq!(terminal.exit_code(), 0);
    let colour = |row: u16| format!("{:?}", terminal.screen().cell(row, 12).unwrap().bgcolor());
    assert_eq!((2..13).map(colour).collect::<std::collections::HashSet<String>>().len(), 11);
}

#[test]
fn terminal_that_is_too_low_gets_the_compact_form() {
    Terminal::run(BINARY, "8 --at 0", (80, 10)).expect("1 │ 8..1");
}

#[test]
fn delay_redraws_in_place_with_or_without_colour() {
    for color in ["always", "never"] {
        let mut terminal = Terminal::run(BINARY, &format!("3 --delay 1 --color {color}"), (80, 24));
        assert_eq!(terminal.exit_code(), 0);
        assert_eq!(terminal.screen().contents(), printed(&mut viz("3 --at 7")).trim_end());
    }
}

#[test]
fn step_in_a_terminal_prompts_and_waits() {
    let mut terminal = Terminal::run(BINARY, "2 --step", (80, 24));
    terminal.expect("q: quit").press("\r").expect("Move 1 of 3").press("q\r");
    assert_eq!(terminal.exit_code(), 0);
    assert!(!terminal.screen().contents().contains("Move 2"));
}

#[test]
fn step_in_a_terminal_follows_a_clicker_forwards_and_back() {
    let mut terminal = Terminal::run(BINARY, "2 --step", (80, 60));
    terminal.expect("q: quit");
    for key in ["\x1b[6~", "\x1b[C", "\x1b[5~", "\x1b[D"] {
        terminal.press(key).settle();
    }
    assert_eq!(terminal.press("\x03").exit_code(), 0);
    terminal.assert_restored();
    let screen = terminal.screen().contents();
    let captions = screen.lines().filter(|line| line.starts_with(['S', 'M']));
    let steps: Vec<&str> = captions.map(|caption| &caption[..6]).collect();
    assert_eq!(steps, ["Start:", "Move 1", "Move 2", "Move 1", "Start:"]);
    assert!(!screen.contains("^["), "{screen}");
}
