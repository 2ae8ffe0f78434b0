//! A tree of calls as text. It is written as it is visited, so it may be of any size.

use std::io::{self, Write};

use hanoi_cli::look::Look;

/// Writes a line for `node`, and under it the nodes that hang from it. `describe` gives both.
///
/// # Errors
///
/// At the first write that fails.
pub fn write_tree<Node>(
    out: &mut dyn Write,
    look: Look,
    indent: &str,
    node: Node,
    describe: &dyn Fn(Node) -> (String, Vec<Node>),
) -> io::Result<()> {
    let [branch, last_branch, trunk] =
        if look.is_ascii() { ["|- ", "`- ", "|  "] } else { ["├─ ", "└─ ", "│  "] };
    let (label, children) = describe(node);
    writeln!(out, "{label}")?;
    let count = children.len();
    for (number, child) in (1..).zip(children) {
        let (start, below) = if number == count { (last_branch, "   ") } else { (branch, trunk) };
        write!(out, "{indent}{start}")?;
        write_tree(out, look, &format!("{indent}{below}"), child, describe)?;
    }
    Ok(())
}
