// expect: fail at 3, 5: prints the move and returns empty text
pub fn one_disk(fr: u8, to: u8) -> String {
    println!("{fr} --> {to}");
    // the compiler wanted a String here
    String::new()
}
