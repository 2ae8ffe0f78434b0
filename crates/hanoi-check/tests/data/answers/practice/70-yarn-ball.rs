// expect: fail at 21: puts the land back after the calls, so each square counts as an island
pub fn islands(map: &mut [Vec<char>]) -> usize {
    let mut number = 0;
    for y in 0..map.len() {
        for x in 0..map[y].len() {
            if explore(map, y, x) {
                number += 1;
            }
        }
    }
    number
}

fn explore(map: &mut [Vec<char>], y: usize, x: usize) -> bool {
    if map[y][x] == '#' {
        map[y][x] = '*';
        explore(map, y - 1, x);
        explore(map, y + 1, x);
        explore(map, y, x - 1);
        explore(map, y, x + 1);
        map[y][x] = '#';
        true
    } else {
        false
    }
}
