// expect: fail at 10: the edge check keeps the water from stepping into the top row
pub fn flood(map: &mut [Vec<char>], row: usize, col: usize) {
    if map[row][col] == '.' {
        map[row][col] = '~';
        let height = map.len() as i32;
        let width = map[0].len() as i32;
        for (dy, dx) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let y = row as i32 + dy;
            let x = col as i32 + dx;
            if y > 0 && y < height && x >= 0 && x < width {
                flood(map, y as usize, x as usize);
            }
        }
    }
}
