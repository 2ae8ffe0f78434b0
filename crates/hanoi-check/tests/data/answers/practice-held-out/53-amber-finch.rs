// expect: pass
pub fn total(numbers: &[i32]) -> i32 {
    match numbers {
        [] => 0,
        [only] => *only,
        _ => {
            let (front, back) = numbers.split_at(numbers.len() / 2);
            total(front) + total(back)
        }
    }
}
