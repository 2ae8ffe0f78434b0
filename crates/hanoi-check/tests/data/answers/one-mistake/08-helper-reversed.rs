// expect: fail at 5, 6: the helper moves the ring in the wrong direction
use hanoi_towers::{RuleError, Tower};

fn carry(from: &mut Tower, to: &mut Tower) -> Result<(), RuleError> {
    let ring = to.take_ring()?;
    from.place_ring(ring)?;
    Ok(())
}

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n >= 1 {
        hanoi(n - 1, src, dst, spr)?;
        carry(src, dst)?;
        hanoi(n - 1, spr, src, dst)?;
    }
    Ok(())
}
