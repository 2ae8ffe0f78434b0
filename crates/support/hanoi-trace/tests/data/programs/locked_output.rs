use std::io::{self, BufWriter, Write};
fn ruler(height: usize, out: &mut impl Write) -> io::Result<()> {
    if height > 0 {
        ruler(height - 1, out)?;
        write!(out, "{height} ")?;
        ruler(height - 1, out)?;
    }
    Ok(())
}
fn main() -> Result<(), Box<dyn std::error::Error>> {
    ruler(2, &mut io::stdout().lock())?;
    let mut buffered = BufWriter::new(io::stdout());
    ruler(3, &mut buffered)?;
    println!("first");
    Ok(())
}
