//! A ring, which is what lecture 2 calls a disk.

/// One ring. Size 1 is the smallest.
///
/// It is neither `Copy` nor `Clone`, so the compiler knows that a ring is in one place only:
///
/// ```compile_fail,E0382
/// use hanoi_towers::{Ring, Tower};
///
/// let ring = Ring::new(1);
/// Tower::new().place_ring(ring);
/// Tower::new().place_ring(ring); // error: use of moved value
/// ```
#[derive(Debug, PartialEq, Eq, Hash)]
#[must_use = "a ring that is not placed on a tower is lost"]
pub struct Ring {
    size: u32,
}

impl Ring {
    /// Makes a ring of the given size.
    pub fn new(size: u32) -> Ring {
        Ring { size }
    }

    /// Returns the ring's size.
    pub fn size(&self) -> u32 {
        self.size
    }
}
