// expect: fail at 6, 8, 13: makes all the moves to pick one
fn list(n: u32, fr: u8, to: u8, h: u8) -> Vec<(u8, u8)> {
    if n == 0 {
        return vec![];
    }
    let mut v = list(n - 1, fr, h, to);
    v.push((fr, to));
    v.extend(list(n - 1, h, to, fr));
    v
}

pub fn kth_move(n: u32, k: u64, fr: u8, to: u8, h: u8) -> (u8, u8) {
    let everything = list(n, fr, to, h);
    everything[k as usize - 1]
}
