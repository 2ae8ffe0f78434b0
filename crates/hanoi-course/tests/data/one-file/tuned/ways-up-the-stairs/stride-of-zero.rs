// expect: fail at 7: a stride of 0 leaves the same staircase
pub fn climbs(stairs: u32, longest: u32) -> Vec<Vec<u32>> {
    match stairs {
        0 => vec![vec![]],
        _ => {
            let mut found = vec![];
            for s in 0..=stairs.min(longest) {
                let mut shorter = climbs(stairs - s, longest);
                shorter.iter_mut().for_each(|way| way.push(s));
                found.append(&mut shorter);
            }
            found
        }
    }
}
