// expect: fail at 8, 9, 12: the first call parks the rings on a new tower
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    match n {
        0 => Ok(()),
        _ => {
            let mut temp = Tower::new();
            hanoi(n - 1, src, dst, &mut temp)?;
            let ring = src.take_ring()?;
            dst.place_ring(ring)?;
            hanoi(n - 1, spr, src, dst)
        }
    }
}
