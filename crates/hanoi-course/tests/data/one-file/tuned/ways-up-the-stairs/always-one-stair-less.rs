// expect: fail at 7: the smaller call takes off 1 stair whatever the stride
pub fn climbs(stairs: u32, longest: u32) -> Vec<Vec<u32>> {
    if stairs == 0 {
        return vec![vec![]];
    }
    (1..=longest.min(stairs))
        .flat_map(|k| prefix(k, climbs(stairs - 1, longest)))
        .collect()
}

fn prefix(k: u32, mut ways: Vec<Vec<u32>>) -> Vec<Vec<u32>> {
    for way in &mut ways {
        way.insert(0, k);
    }
    ways
}
