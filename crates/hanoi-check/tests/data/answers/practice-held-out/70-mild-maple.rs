// expect: pass
pub fn islands(map: &mut [Vec<char>]) -> usize {
    let first_land = map.iter().enumerate().find_map(|(row, line)| {
        let col = line.iter().position(|&square| square == '#')?;
        Some((row, col))
    });
    match first_land {
        None => 0,
        Some(place) => {
            drown(map, place);
            1 + islands(map)
        }
    }
}

fn drown(map: &mut [Vec<char>], (r, c): (usize, usize)) {
    if std::mem::replace(&mut map[r][c], '~') == '#' {
        for next in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
            drown(map, next);
        }
    }
}
