//! Exercise 59: Routes across town. The task is in `README.md`.

/// Returns how many routes go `east` blocks east and `south` blocks south, in any order.
pub fn routes(east: u32, south: u32) -> u64 {
    todo!("write `routes`, first for east={east:?}, south={south:?}")
}
