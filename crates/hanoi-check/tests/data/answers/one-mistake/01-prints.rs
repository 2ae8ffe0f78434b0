// expect: fail at 3, 4: prints the move instead of returning it
pub fn one_disk(fr: u8, to: u8) -> String {
    println!("{fr} --> {to}");
    String::new()
}
