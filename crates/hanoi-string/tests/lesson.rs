//! Lesson 1's function, its streaming twin and its binary.

use assert_cmd::cargo::cargo_bin_cmd;
use hanoi_string::{MAX_DISKS, hanoi, write_moves};
use pretty_assertions::assert_eq;

#[test]
fn three_disks_give_the_text_of_the_java_method() {
    let java = "1 --> 3\n1 --> 2\n3 --> 2\n1 --> 3\n2 --> 1\n2 --> 3\n1 --> 3\n";
    assert_eq!(hanoi(3, 1, 3, 2), java);
}

#[test]
fn no_disks_give_no_text() {
    assert_eq!(hanoi(0, 1, 3, 2), "");
}

#[test]
fn move_counts_are_oeis_a000225() {
    let counts: Vec<usize> = (0..=10).map(|n| hanoi(n, 1, 3, 2).lines().count()).collect();
    assert_eq!(counts, [0, 1, 3, 7, 15, 31, 63, 127, 255, 511, 1023]);
}

#[test]
#[should_panic = "the text of 27 disks won't fit in memory"]
fn one_disk_past_the_limit_stops_at_once() {
    hanoi(MAX_DISKS + 1, 1, 3, 2);
}

#[test]
fn streamed_text_is_the_lectures_on_both_sides_of_the_block_size() {
    for n in [0, 1, 12, 13, 14, 15, 17] {
        for (fr, to, h) in [(1, 3, 2), (2, 1, 3), (7, 200, 40)] {
            let mut streamed = Vec::new();
            write_moves(n, fr, to, h, &mut streamed).unwrap();
            assert!(streamed == hanoi(n, fr, to, h).as_bytes(), "hanoi({n}, {fr}, {to}, {h})");
        }
    }
}

#[test]
fn streaming_starts_on_64_disks_and_refuses_65() {
    let mut full = [0; 16];
    let error = write_moves(64, 1, 3, 2, &mut &mut full[..]).unwrap_err();
    assert_eq!((error.kind(), &full), (std::io::ErrorKind::WriteZero, b"1 --> 2\n1 --> 3\n"));

    let error = write_moves(65, 1, 3, 2, &mut &mut full[..]).unwrap_err();
    assert_eq!(error.to_string(), "65 disks is more than the limit of 64");
}

#[test]
fn binary_prints_the_text_and_nothing_else() {
    cargo_bin_cmd!().assert().success().stdout(hanoi(4, 1, 3, 2)).stderr("");
    for n in [0, 16, 17] {
        let mut command = cargo_bin_cmd!();
        command.args([&n.to_string(), "--from", "3", "--to", "2"]);
        command.assert().success().stdout(hanoi(n, 3, 2, 1)).stderr("");
    }
}

#[test]
fn binary_keeps_the_command_line_contract() {
    hanoi_testing::contract::check(env!("CARGO_BIN_EXE_hanoi-string"));
}
