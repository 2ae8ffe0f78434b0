// expect: pass
use std::collections::HashMap;

pub fn routes(east: u32, south: u32) -> u64 {
    if south == 0 {
        return 1;
    }
    routes(east, south - 1) * (east + south) as u64 / south as u64
}
