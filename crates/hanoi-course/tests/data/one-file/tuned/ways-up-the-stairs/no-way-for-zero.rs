// expect: fail at 3, 4: zero stairs gives no ways instead of one empty way
pub fn climbs(stairs: u32, longest: u32) -> Vec<Vec<u32>> {
    if stairs == 0 {
        return vec![];
    }
    let mut ways = vec![];
    let mut size = 1;
    while size <= longest && size <= stairs {
        for mut w in climbs(stairs - size, longest) {
            w.push(size);
            ways.push(w);
        }
        size += 1;
    }
    ways
}
