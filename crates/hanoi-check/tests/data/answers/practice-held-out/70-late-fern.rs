// expect: fail at 14: the loop over the columns uses the number of rows
fn erase(grid: &mut [Vec<char>], i: usize, j: usize) {
    grid[i][j] = '~';
    for (a, b) in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)] {
        if grid[a][b] == '#' {
            erase(grid, a, b);
        }
    }
}

pub fn islands(map: &mut [Vec<char>]) -> usize {
    let mut num_islands = 0;
    for i in 0..map.len() {
        for j in 0..map.len() {
            if map[i][j] == '#' {
                erase(map, i, j);
                num_islands += 1;
            }
        }
    }
    return num_islands;
}
