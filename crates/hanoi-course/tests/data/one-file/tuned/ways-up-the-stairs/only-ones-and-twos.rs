// expect: fail at 10, 11, 12, 15, 16: strides above 2 are never tried
pub fn climbs(stairs: u32, longest: u32) -> Vec<Vec<u32>> {
    if stairs == 0 {
        return vec![vec![]];
    }
    let mut ways = climbs(stairs - 1, longest);
    for way in ways.iter_mut() {
        way.push(1);
    }
    if stairs >= 2 && longest >= 2 {
        for mut way in climbs(stairs - 2, longest) {
            way.push(2);
            ways.push(way);
        }
    }
    ways
}
