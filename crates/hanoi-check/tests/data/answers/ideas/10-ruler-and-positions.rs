// expect: pass
//! Exercise 10: the recursion calls back after each move. The task is in `README.md`.

/// Calls `on_move(disk, from, to)` for each move that takes `n` disks from peg `fr` to peg `to`.
///
/// `n` is at least 1, and peg `h` helps.
pub fn hanoi(n: u32, fr: u8, to: u8, h: u8, on_move: &mut impl FnMut(u32, u8, u8)) {
    let mut place = vec![0; n as usize + 1];
    let pegs = [fr, to, h];
    ruler(n, &mut |disk| {
        let was = place[disk as usize];
        let now = (was + 1 + (n - disk) as usize % 2) % 3;
        place[disk as usize] = now;
        on_move(disk, pegs[was], pegs[now]);
    });
}

fn ruler(height: u32, mark: &mut dyn FnMut(u32)) {
    for disk in 1..=height {
        mark(disk);
        ruler(disk - 1, mark);
    }
}
