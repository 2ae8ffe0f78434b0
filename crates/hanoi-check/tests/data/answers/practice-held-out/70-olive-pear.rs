// expect: fail at 22: takes the mark back as in a maze, so each square of land is counted
pub fn islands(map: &mut [Vec<char>]) -> usize {
    let mut total = 0;
    for y in 0..map.len() {
        for x in 0..map[0].len() {
            if explore(map, y, x) {
                total += 1;
            }
        }
    }
    total
}

fn explore(map: &mut [Vec<char>], y: usize, x: usize) -> bool {
    match map[y][x] {
        '#' => {
            map[y][x] = '*';
            explore(map, y - 1, x);
            explore(map, y + 1, x);
            explore(map, y, x - 1);
            explore(map, y, x + 1);
            map[y][x] = '#';
            true
        }
        _ => false,
    }
}
