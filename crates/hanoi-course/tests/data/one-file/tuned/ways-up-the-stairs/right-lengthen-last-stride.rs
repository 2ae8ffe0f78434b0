// expect: pass
pub fn climbs(stairs: u32, longest: u32) -> Vec<Vec<u32>> {
    if stairs == 0 {
        return vec![vec![]];
    }
    let mut ways = Vec::new();
    for mut way in climbs(stairs - 1, longest) {
        if way.last().is_some_and(|&last| last < longest) {
            let mut longer = way.clone();
            *longer.last_mut().unwrap() += 1;
            ways.push(longer);
        }
        way.push(1);
        ways.push(way);
    }
    ways
}
