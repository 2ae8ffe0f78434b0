// expect: pass
pub fn routes(east: u32, south: u32) -> u64 {
    match south {
        0 => 1,
        _ => routes(east, south - 1) * u64::from(east + south) / u64::from(south),
    }
}
