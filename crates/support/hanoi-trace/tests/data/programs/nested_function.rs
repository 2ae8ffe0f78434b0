fn gcd(a: u32, b: u32) -> u32 {
    fn step(mut a: u32, mut b: u32, depth: usize) -> u32 {
        println!("{:depth$}{a} {b}", "");
        (a, b) = (b, a % b);
        'found: {
            if b == 0 {
                break 'found a;
            }
            step(a, b, depth + 1)
        }
    }
    step(a, b, 0)
}
fn main() {
    let mut n = 30;
    let first = loop {
        n += 1;
        if gcd(n, 12) == 3 {
            break n;
        }
    };
    println!("{first}");
}
