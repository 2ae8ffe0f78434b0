macro_rules! stop_at {
    ($n:expr, $value:expr) => {
        if $n == 0 {
            return $value;
        }
    };
}
macro_rules! tell {
    ($value:expr) => {
        println!("{} = {}", stringify!($value), $value)
    };
}
fn power(base: u64, exponent: u32) -> u64 {
    stop_at!(exponent, 1);
    let half = power(base, exponent / 2);
    assert!(matches!(half, 1..));
    half * half * if exponent % 2 == 1 { base } else { 1 }
}
fn main() {
    tell!(power(3, 5));
    assert_eq!(power(2, 1), 2);
}
