// a-variable-is-declared-with-let: A variable is declared with `let name = ...`, not with its type first, and `move` is a keyword so it needs another name too.
pub fn one_disk(fr: u8, to: u8) -> String {
    String move = String.format("%d --> %d\n", fr, to);
    return move;
}
