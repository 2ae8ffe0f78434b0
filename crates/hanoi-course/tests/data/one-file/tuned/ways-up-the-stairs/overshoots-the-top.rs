// expect: fail at 7, 8: strides longer than the stairs left make the subtraction overflow
pub fn climbs(stairs: u32, longest: u32) -> Vec<Vec<u32>> {
    let mut result = Vec::new();
    if stairs == 0 {
        result.push(Vec::new());
    } else {
        for stride in 1..=longest {
            let left = stairs - stride;
            for tail in climbs(left, longest) {
                let mut way = vec![stride];
                way.extend(tail);
                result.push(way);
            }
        }
    }
    result
}
