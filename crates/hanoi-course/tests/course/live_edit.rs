//! An instructor edits a slide's file in front of the class, and runs the lesson again.

use assert_cmd::Command;
use hanoi_testing::course::{read, write};

use crate::copy::handout;

const STRING: &str = "crates/hanoi-string/src/lecture.rs";
const TOWERS: &str = "crates/hanoi-towers/src/lecture.rs";
const LOOP: &str = "crates/hanoi-viz/src/lesson.rs";

#[test]
#[ignore = "slow: builds the lessons again after each edit"]
fn no_edit_of_a_slide_is_ignored() {
    let (_keep, root) = handout("--only 4");
    let after = |file: &str, edit: (&str, &str), runs: &[(&str, i32, &str)]| {
        assert!(read(file).contains(edit.0));
        write(root.join(file), &read(file).replace(edit.0, edit.1));
        for &(args, status, expected) in runs {
            let mut cargo = Command::new(env!("CARGO"));
            cargo.args(["run", "-q"]).args(args.split(' ')).current_dir(&root);
            let output = cargo.env_remove("CARGO_TARGET_DIR").output().unwrap();
            let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(text.contains(expected), "{edit:?}, {args}:\n{text}");
            assert_eq!(output.status.code(), Some(status), "{edit:?}, {args}:\n{text}");
        }
        write(root.join(file), &read(file));
    };

    let edited = "the file has:  hanoi(n - 1, src, spr, dst)?;";
    after(
        TOWERS,
        ("src, dst, spr)", "src, spr, dst)"),
        &[
            ("-p hanoi-towers -- 2", 1, "ring 1: 1 --> 3   [2] [] [1]\n"),
            ("-p hanoi-towers -- 20 --quiet", 1, "ring 2 may not lie on the smaller ring 1"),
            ("-- walk", 2, edited),
            ("-- tree", 2, edited),
            ("-- --format html", 2, edited),
            ("-- tree --lesson string", 0, "move 15"),
        ],
    );
    let detour = "    if n == 1 { spr.place_ring(src.take_ring()?)?; src.place_ring(spr.take_ring()?)?; }\n    dst.";
    after(TOWERS, ("    dst.", detour), &[("-p hanoi-towers -- 11 --quiet", 0, "4095 moves")]);
    after(
        TOWERS,
        ("if n > 1 ", ""),
        &[("-p hanoi-towers -- 3", 101, "subtract with overflow"), ("-- walk", 2, "been edited")],
    );
    after(
        TOWERS,
        ("    Ok(())", "    // Done.\n    Ok(()) // At last."),
        &[("-- tree", 0, "move 15")],
    );

    after(
        STRING,
        ("&my_move + &help_sol2", "&help_sol2 + &my_move"),
        &[
            ("-p hanoi-string -- 2", 0, "1 --> 2\n2 --> 3\n1 --> 3\n"),
            ("-p hanoi-string -- 20", 2, "no longer takes the three steps for 2 disks"),
            ("-- walk --lesson string", 2, "hanoi-string/src/lecture.rs has been edited"),
        ],
    );
    after(STRING, ("n == 1", "false"), &[("-p hanoi-string -- 3", 101, "subtract with overflow")]);
    after(
        LOOP,
        ("number += 1", "number += 7"),
        &[("-- 3 --format json", 0, "[],[]]}\n{\"move\":7,")],
    );
}
