//! Solution 14: a new rule needs new steps.

/// Returns the fewest moves, each as `(from, to)`, that take `n` disks from one end peg to the
/// other. Every move starts or ends on peg 2. `fr` and `to` are 1 and 3, or 3 and 1.
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return Vec::new();
    }
    // The largest disk needs two moves, and for each the others must be on the peg it doesn't use.
    let mut moves = end_to_end(n - 1, fr, to);
    moves.push((fr, 2));
    moves.extend(end_to_end(n - 1, to, fr));
    moves.push((2, to));
    moves.extend(end_to_end(n - 1, fr, to));
    moves
}
