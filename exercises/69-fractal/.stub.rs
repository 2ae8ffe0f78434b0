//! Exercise 69: A fractal. The task is in `README.md`.

/// Returns the lines of Sierpiński's triangle of this `level`, from the top down.
pub fn sierpinski(level: u32) -> Vec<String> {
    todo!("write `sierpinski`, first for level={level:?}")
}
