// expect: error[no-recursion]
struct Tower(u32);

impl From<Tower> for u64 {
    fn from(tower: Tower) -> u64 {
        ((1_u128 << tower.0) - 1) as u64
    }
}

pub fn count_moves(n: u32) -> u64 {
    Tower(n).into()
}
