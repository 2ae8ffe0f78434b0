//! Exercise 09: the three towers as text. The task is in `README.md`.

/// Returns a picture of three towers. Each lists its disks bottom first, and there are `n` in all.
pub fn draw(towers: &[Vec<usize>; 3], n: usize) -> String {
    todo!("draw the towers {towers:?}, which are {} characters wide each", 2 * n + 1)
}
