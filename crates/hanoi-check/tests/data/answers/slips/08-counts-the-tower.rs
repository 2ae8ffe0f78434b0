// expect: fail at 5, 6: stops by the tower's height and not by n
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    let rings_left = src.sizes().len();
    if rings_left == 1 {
        let r = src.take_ring()?;
        dst.place_ring(r)?;
    } else {
        hanoi(n - 1, src, dst, spr)?;
        let r = src.take_ring()?;
        dst.place_ring(r)?;
        hanoi(n - 1, spr, src, dst)?;
    }
    Ok(())
}
