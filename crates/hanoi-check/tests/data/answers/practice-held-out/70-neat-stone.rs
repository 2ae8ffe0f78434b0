// expect: fail at 21, 22, 23: visits all eight neighbours, so corners join islands
pub fn islands(map: &mut [Vec<char>]) -> usize {
    let mut visited = vec![vec![false; map[0].len()]; map.len()];
    let mut found = 0;
    for r in 0..map.len() {
        for c in 0..map[r].len() {
            if map[r][c] == '#' && !visited[r][c] {
                dfs(map, &mut visited, r, c);
                found += 1;
            }
        }
    }
    found
}

fn dfs(map: &[Vec<char>], visited: &mut Vec<Vec<bool>>, r: usize, c: usize) {
    if map[r][c] == '~' || visited[r][c] {
        return;
    }
    visited[r][c] = true;
    for nr in r - 1..=r + 1 {
        for nc in c - 1..=c + 1 {
            dfs(map, visited, nr, nc);
        }
    }
}
