// expect: fail at 8, 9, 10, 12: all the endings of one stride are joined into a single way
pub fn climbs(stairs: u32, longest: u32) -> Vec<Vec<u32>> {
    if stairs == 0 {
        return vec![vec![]];
    }
    let mut ways = Vec::new();
    for stride in 1..=longest.min(stairs) {
        let mut way = vec![stride];
        for ending in climbs(stairs - stride, longest) {
            way.extend(ending);
        }
        ways.push(way);
    }
    ways
}
