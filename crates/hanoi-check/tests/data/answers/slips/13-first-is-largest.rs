// expect: fail at 3: takes the first item for the largest disk
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    match pegs.split_first() {
        None => Vec::new(),
        Some((&big, others)) => {
            if big == goal {
                gather(others, goal)
            } else {
                let free = 6 - big - goal;
                let mut v = gather(others, free);
                v.push((big, goal));
                v.extend(gather(&vec![free; others.len()], goal));
                v
            }
        }
    }
}
