//! Lecture 1's function, with the pegs passed on as they came. It answers exercise 04.

pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format!("{fr} --> {to}\n")
    } else {
        let help_sol1 = hanoi(n - 1, fr, to, h);
        let help_sol2 = hanoi(n - 1, fr, to, h);
        let my_move = format!("{fr} --> {to}\n");

        help_sol1 + &my_move + &help_sol2
    }
}
