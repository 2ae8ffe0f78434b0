//! The function on lecture 1's slide.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format!("{fr} --> {to}\n")
    } else {
        let help_sol1 = hanoi(n - 1, fr, h, to);
        let help_sol2 = hanoi(n - 1, h, to, fr);
        let my_move = format!("{fr} --> {to}\n");

        help_sol1 + &my_move + &help_sol2
    }
}
