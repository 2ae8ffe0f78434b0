fn generations(gen: u32) -> u64 {
    if gen == 0 {
        1
    } else {
        2 * generations(gen - 1)
    }
}
fn main() {
    println!("{}", generations(4));
}
