struct Loud(u32);
impl Drop for Loud {
    fn drop(&mut self) {
        println!("drop {}", self.0);
    }
}
fn descend(n: u32, _given: Loud) -> u32 {
    let own = Loud(n);
    if n == 0 {
        return Loud(50).0;
    }
    let _ = Loud(60 + n);
    descend(n - 1, Loud(10 + n)) + Loud(20 + own.0).0
}
fn main() {
    let _last = Loud(99);
    println!("{}", descend(2, Loud(7)));
}
