//! Reads the moves that an exercise's function returns. Its pegs are single digits.

/// Returns the two pegs of each move, however it is worded. They need not be pegs that exist.
///
/// Each line has one move or several. A line of three digits is a disk and two pegs.
/// Returns `None` if a line that is not blank can't be read in that way.
///
/// ```
/// use hanoi_moves::from_digits;
///
/// assert_eq!(from_digits("1 --> 2\ndisk 2 from 1 to 3"), Some(vec![(1, 2), (1, 3)]));
/// assert_eq!(from_digits("[(1, 2), (1, 4)]"), Some(vec![(1, 2), (1, 4)]));
/// assert_eq!(from_digits("fr --> to"), None);
/// ```
pub fn from_digits(text: &str) -> Option<Vec<(u8, u8)>> {
    let mut moves = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let digits: Vec<u8> =
            line.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
        match digits[..] {
            [_, from, to] => moves.push((from, to)),
            [_, _, ..] if digits.len() % 2 == 0 => {
                moves.extend(digits.chunks(2).map(|pair| (pair[0], pair[1])));
            }
            _ => return None,
        }
    }
    Some(moves)
}
