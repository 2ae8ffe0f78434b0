// expect: fail at 3, 7, 15: the table is one too small for 10, and the two counts are multiplied
pub fn routes(east: u32, south: u32) -> u64 {
    let mut table = [[0; 10]; 10];
    fill(east as usize, south as usize, &mut table)
}

fn fill(i: usize, j: usize, table: &mut [[u64; 10]; 10]) -> u64 {
    if i == 0 || j == 0 {
        1
    } else if table[i][j] != 0 {
        table[i][j]
    } else {
        let go_east = fill(i - 1, j, table);
        let go_south = fill(i, j - 1, table);
        table[i][j] = go_east * go_south;
        table[i][j]
    }
}
