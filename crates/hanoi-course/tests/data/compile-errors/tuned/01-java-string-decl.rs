// a-variable-is-declared-with-let: A variable is declared with `let`, not with its type in front (and `move` is a keyword, so it needs another name too).
pub fn one_disk(fr: u8, to: u8) -> String {
    String move = fr + " --> " + to;
    return move + "\n";
}
