#![deny(warnings)]
fn countdown(n: u32) -> ! {
    print!("{n}.. ");
    if n == 0 {
        println!("off");
        std::process::exit(0)
    }
    countdown(n - 1)
}
fn main() {
    countdown(3)
}
