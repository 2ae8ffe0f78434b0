// expect: pass
use std::fmt::{self, Write};

fn write_moves<W: Write>(out: &mut W, n: u32, fr: u8, to: u8, h: u8) -> fmt::Result {
    if n > 0 {
        write_moves(out, n - 1, fr, h, to)?;
        writeln!(out, "{fr} --> {to}")?;
        write_moves(out, n - 1, h, to, fr)?;
    }
    Ok(())
}

pub fn hanoi(n: u32, fr: u8, to: u8, h: u8) -> String {
    let mut text = String::new();
    write_moves(&mut text, n, fr, to, h).unwrap();
    text
}
