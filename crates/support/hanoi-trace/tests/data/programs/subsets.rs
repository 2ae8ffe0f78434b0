fn subsets(items: &[char]) -> Vec<Vec<char>> {
    let Some((first, rest)) = items.split_first() else { return vec![vec![]] };
    subsets(rest)
        .into_iter()
        .flat_map(|without| {
            let mut with = without.clone();
            with.insert(0, *first);
            [without, with]
        })
        .collect()
}
fn main() {
    println!("{:?}", subsets(&['a', 'b', 'c']));
}
