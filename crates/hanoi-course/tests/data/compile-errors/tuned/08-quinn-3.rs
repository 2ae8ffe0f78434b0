// a-call-needs-its-brackets: `take_ring` is a method and must be called: `src.take_ring()?`.
use hanoi_towers::{RuleError, Tower};

pub fn hanoi(n: u32, src: &mut Tower, spr: &mut Tower, dst: &mut Tower) -> Result<(), RuleError> {
    if n == 1 {
        let ring = src.take_ring();
        dst.place_ring(ring.unwrap())?
    } else {
        hanoi(n - 1, src, dst, spr)?;
        dst.place_ring(src.take_ring)?;
        hanoi(n - 1, spr, src, dst)?;
    }
    Ok(());
}
