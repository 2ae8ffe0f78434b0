// expect: error[no-recursion]
pub const fn count_moves(n: u32) -> u64 {
    let mut t = 0;
    let mut i = 0;
    while i < n {
        t = 2 * t + 1;
        i += 1;
    }
    t
}
const _: () = assert!(count_moves(3) == 7);
