// expect: fail at 6, 8, 9: keeps the lecture's three steps, by way of peg 2
pub fn end_to_end(n: u32, fr: u8, to: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let mut moves = end_to_end(n - 1, fr, 2);
    moves.push((fr, 2));
    moves.push((2, to));
    moves.extend(end_to_end(n - 1, 2, to));
    moves
}
