// a-variable-is-declared-with-let: A variable is declared with `let`, not with its type first, and it needs another name because `move` is a keyword.
pub fn one_disk(fr: u8, to: u8) -> String {
    String move = fr + " --> " + to;
    return move + "\n";
}
