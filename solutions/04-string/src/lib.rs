//! Solution 04: lecture 1's function.

/// Returns the moves that take `n` disks from peg `fr` to peg `to`, with the help of peg `h`.
///
/// `n` is at least 1. Each move is one line, such as `"1 --> 3\n"`.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    if n == 1 {
        format!("{fr} --> {to}\n")
    } else {
        // Both smaller problems are solved first. Only the join puts the moves in playing order.
        let help_sol1 = hanoi(n - 1, fr, h, to);
        let help_sol2 = hanoi(n - 1, h, to, fr);
        let my_move = format!("{fr} --> {to}\n");

        help_sol1 + &my_move + &help_sol2
    }
}
