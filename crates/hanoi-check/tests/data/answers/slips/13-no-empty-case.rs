// expect: fail at 4, 5: no base case for no disks
pub fn gather(pegs: &[u8], goal: u8) -> Vec<(u8, u8)> {
    let len = pegs.len();
    let here = pegs[len - 1];
    if len == 1 {
        return if here == goal { vec![] } else { vec![(here, goal)] };
    }
    if here == goal {
        gather(&pegs[..len - 1], goal)
    } else {
        let spare = 6 - here - goal;
        let mut list = gather(&pegs[..len - 1], spare);
        list.push((here, goal));
        let parked = vec![spare; len - 1];
        list.extend(gather(&parked, goal));
        list
    }
}
