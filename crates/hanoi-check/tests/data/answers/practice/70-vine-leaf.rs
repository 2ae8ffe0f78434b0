// expect: fail at 17, 18, 19: the helper does not stop at a marked square, so it never ends
pub fn islands(map: &mut [Vec<char>]) -> usize {
    let mut found = 0;
    for r in 1..map.len() - 1 {
        for c in 1..map[0].len() - 1 {
            if map[r][c] == '#' {
                visit(map, r, c);
                found += 1;
            }
        }
    }
    return found;
}

fn visit(map: &mut [Vec<char>], r: usize, c: usize) {
    match map[r][c] {
        '~' => {}
        _ => {
            map[r][c] = 'x';
            for (nr, nc) in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
                visit(map, nr, nc);
            }
        }
    }
}
