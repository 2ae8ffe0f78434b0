// expect: fail at 7: the longest stride is never tried
pub fn climbs(stairs: u32, longest: u32) -> Vec<Vec<u32>> {
    if stairs == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for step in 1..longest {
        if step <= stairs {
            for rest in climbs(stairs - step, longest) {
                all.push([vec![step], rest].concat());
            }
        }
    }
    all
}
