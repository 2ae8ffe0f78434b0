//! # 70. Count the islands
//!
//! A map has `#` for land and `~` for sea. Squares of land belong to one island if steps up, down, left or right over land lead from one to the other.
//! All the squares at the edge of the map are sea.
//!
//! Write `islands(map)`, which returns how many islands there are. You may change the map as you like. It needs a helper that is a recursion.
//!
//! ## Example
//!
//! This map has three islands. Two of them touch only at a corner.
//!
//! ```text
//! ~~~~~~~
//! ~##~~#~
//! ~#~#~#~
//! ~~~~~~~
//! ```
//!
//! ## The Rust you need
//!
//! Nothing is new. `for row in 0..map.len()` goes through the indexes of the rows.
//!
//! Hint: Go over the map square by square. When you come to land, you have found an island. How do you keep from counting it again?
//!
//! Hint: Which exercise changed a whole region, starting from one of its squares?
//!
//! Hint: Write a flood fill that turns an island into sea. In two loops, one inside the other, add 1 for each square that is still land, and start the flood fill there.
//!
//! Next: that was the last of the practice. Six harder exercises are optional, and start with [exercise 11: an iterator of moves](../11-iterator/README.md).

/// Returns how many islands of `#` are on the `map`, which it may change.
pub fn islands(map: &mut [Vec<char>]) -> usize {
    let mut count = 0;
    for row in 0..map.len() {
        for col in 0..map[row].len() {
            if map[row][col] == '#' {
                count += 1;
                sink(map, row, col);
            }
        }
    }
    count
}

/// Turns the island at `row` and `col` into sea, so that it is not counted again.
fn sink(map: &mut [Vec<char>], row: usize, col: usize) {
    if map[row][col] == '#' {
        map[row][col] = '~';
        sink(map, row - 1, col);
        sink(map, row + 1, col);
        sink(map, row, col - 1);
        sink(map, row, col + 1);
    }
}

/// What becomes of the map is up to you.
fn compare_islands(result: usize) -> usize {
    result
}

fn main() {
    /// Returns a map of these `rows`, with sea all around.
    fn in_the_sea(rows: &str) -> Vec<Vec<char>> {
        let mut map = Vec::from_iter(rows.split(' ').map(|row| format!("~{row}~")));
        let sea = "~".repeat(map[0].len());
        map.insert(0, sea.clone());
        map.push(sea);
        map.iter().map(|row| row.chars().collect()).collect()
    }

    let small =
        ["~", "#", "##", "# #", "#~#", "# ~ #", "#~ ~#", "~# #~", "~# ##", "## ~#", "## ##"];
    let large = [
        "~~ ##",
        "~~# ~##",
        "~~~ ~~# ~## ~#~",
        "#~# ###",
        "#~# ~#~ #~#",
        "### #~# ###",
        "##~~# #~#~#",
        "~~# ~~# ###",
        "#~~~# #~#~# #####",
        "##### ~~~~# ###~# #~~~# #####",
        "##### #~~~# #~#~# #~~~# #####",
        "######~# ~~~~~~~# #~######",
    ];
    for rows in small.into_iter().chain(large) {
        islands(&mut in_the_sea(rows));
    }
}
