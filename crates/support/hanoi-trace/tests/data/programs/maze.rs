fn escape(maze: &mut [Vec<char>], row: usize, column: usize) -> bool {
    match maze[row][column] {
        'X' => return true,
        ' ' => maze[row][column] = 'o',
        _ => return false,
    }
    for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        if escape(maze, row.wrapping_add_signed(down), column.wrapping_add_signed(right)) {
            return true;
        }
    }
    maze[row][column] = ' ';
    false
}
fn main() {
    let plan = "#######\n#    ##\n# ### #\n#    X#\n#######";
    let mut maze: Vec<Vec<char>> = plan.lines().map(|line| line.chars().collect()).collect();
    println!("{}", escape(&mut maze, 1, 1));
}
