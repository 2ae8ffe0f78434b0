// expect: fail at 10: never steps into the top row or the first column
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    if map[row][col] == '.' {
        map[row][col] = '~';
        let height = map.len() as i32;
        let width = map[0].len() as i32;
        for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let r = row as i32 + dr;
            let c = col as i32 + dc;
            if r > 0 && r < height && c > 0 && c < width {
                flood(map, r as usize, c as usize);
            }
        }
    }
}
