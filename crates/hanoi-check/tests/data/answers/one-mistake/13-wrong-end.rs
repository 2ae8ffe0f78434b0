// expect: fail at 6: takes the first disk for the largest
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    if pegs.len() == 0 {
        return Vec::new();
    }
    let (biggest, others) = (pegs[0], &pegs[1..]);
    if biggest == goal {
        gather(others, goal)
    } else {
        let free = 6 - biggest - goal;
        let mut list = gather(others, free);
        list.push((biggest, goal));
        list.extend(gather(&vec![free; others.len()], goal));
        list
    }
}
