// expect: pass
pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let middle = 2_u64.pow(n - 1);
    match k {
        k if k == middle => (fr, to),
        k if k < middle => kth_move(n - 1, k, fr, h, to),
        k => {
            // the second half is the first half of the way back, played in reverse
            let (a, b) = kth_move(n, middle - (k - middle), to, fr, h);
            (b, a)
        }
    }
}
