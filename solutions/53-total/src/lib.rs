//! Solution 53: A shorter list.

/// Returns the sum of the `numbers`.
pub fn total(numbers: &[i32]) -> i32 {
    if numbers.is_empty() {
        return 0;
    }
    numbers[0] + total(&numbers[1..])
}
