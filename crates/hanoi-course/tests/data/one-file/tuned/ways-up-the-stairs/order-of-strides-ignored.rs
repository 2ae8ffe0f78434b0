// expect: fail at 9: later strides are limited to the current one, so reorderings are missing
pub fn climbs(stairs: u32, longest: u32) -> Vec<Vec<u32>> {
    if stairs == 0 {
        return vec![vec![]];
    }
    let limit = stairs.min(longest);
    let mut answers = Vec::new();
    for first in (1..=limit).rev() {
        let endings = climbs(stairs - first, first);
        answers.extend(endings.into_iter().map(|e| [vec![first], e].concat()));
    }
    answers
}
