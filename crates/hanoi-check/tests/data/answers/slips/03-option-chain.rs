// expect: pass
fn checked(n: u32) -> Option<u64> {
    let Some(fewer) = n.checked_sub(1) else {
        return Some(0);
    };
    checked(fewer)?.checked_mul(2)?.checked_add(1)
}

pub fn count_moves(n: u32) -> u64 {
    checked(n).expect("at most 64 disks")
}
