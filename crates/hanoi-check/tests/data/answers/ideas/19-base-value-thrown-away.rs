// expect: fail at 4: the `;` throws the base case's value away
pub fn sort(numbers: &[u32]) -> Vec<u32> {
    if numbers.len() <= 1 {
        numbers.to_vec();
    }
    let mut sorted = sort(&numbers[1..]);
    let place = sorted.partition_point(|&other| other < numbers[0]);
    sorted.insert(place, numbers[0]);
    sorted
}
