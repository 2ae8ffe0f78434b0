//! Generates every program with wrong pegs in one place, or with its steps dropped or reordered,
//! and checks the name that its output for four disks is given.
//!
//! The programs run on an interpreter of their own, which shares nothing with the command's.

use assert_cmd::Command;

/// Pegs are written `f`, `t` and `h` for the parameters, and as digits for constants.
/// In `order`, `1` and `2` are the calls and `m` is the move between them.
#[derive(Clone, Debug)]
struct Program {
    base: String,
    first: String,
    middle: String,
    second: String,
    order: String,
}

impl Program {
    fn run(&self, n: u32, [from, to, spare]: [char; 3]) -> String {
        let pegs = |names: &str| -> Vec<char> {
            let peg = |name: char| match name {
                'f' => from,
                't' => to,
                'h' => spare,
                digit => digit,
            };
            names.chars().map(peg).collect()
        };
        let step = |names: &str| format!("{} --> {}\n", pegs(names)[0], pegs(names)[1]);
        let call = |names: &str| self.run(n - 1, pegs(names).try_into().unwrap());
        if n == 1 {
            return step(&self.base);
        }
        let part = |letter: char| match letter {
            '1' => call(&self.first),
            '2' => call(&self.second),
            _ => step(&self.middle),
        };
        self.order.chars().map(part).collect()
    }
}

/// Returns every word of `length` letters from `alphabet`.
fn words(alphabet: &str, length: usize) -> Vec<String> {
    if length == 0 {
        return vec![String::new()];
    }
    let longer = |word: String| alphabet.chars().map(move |letter| format!("{word}{letter}"));
    words(alphabet, length - 1).into_iter().flat_map(longer).collect()
}

fn mistakes() -> Vec<(&'static str, Program)> {
    let [base, first, middle, second, order] = ["ft", "fht", "ft", "htf", "1m2"].map(String::from);
    let right = Program { base, first, middle, second, order };
    let mut all = Vec::new();
    for pair in words("fth123", 2) {
        all.push(("base-case", Program { base: pair.clone(), ..right.clone() }));
        all.push(("middle-move", Program { middle: pair, ..right.clone() }));
    }
    for pegs in words("fth123", 3) {
        all.push(("first-call", Program { first: pegs.clone(), ..right.clone() }));
        all.push(("second-call", Program { second: pegs, ..right.clone() }));
    }
    for (length, name) in [(1, "missing-step"), (2, "missing-step"), (3, "step-order")] {
        let has_no_repeat =
            |order: &String| order.chars().all(|step| order.matches(step).count() == 1);
        for order in words("1m2", length).into_iter().filter(has_no_repeat) {
            all.push((name, Program { order, ..right.clone() }));
        }
    }
    all.retain(|(_, program)| format!("{program:?}") != format!("{right:?}"));
    all
}

#[test]
#[ignore = "slow: runs the command 514 times"]
fn each_of_the_514_single_mistakes_is_named_from_its_moves_for_four_disks() {
    assert_eq!(mistakes().len(), 514);
    for (name, program) in mistakes() {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi-check"));
        command
            .args(["--disks", "4", "--pegs", "1,2,3"])
            .write_stdin(program.run(4, ['1', '3', '2']));
        let said = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(said.contains(&format!("error[{name}]")), "{program:?}: {said}");
    }
}
