//! # Every running order
//!
//! A band numbers its songs and wants to see every order in which it could play them. Write `orders`, which returns each
//! arrangement of the given numbers exactly once. The numbers are all different, and you may list the arrangements in any
//! order. With no songs there is one arrangement: the empty one.
//!
//! Hint: Any of the songs can open the concert. What can follow it?
//!
//! Hint: Three songs give six orders. If you get none, look at your base case.

/// Returns every arrangement of `songs`, each once, in any order.
pub fn orders(songs: &[u32]) -> Vec<Vec<u32>> {
    if songs.is_empty() {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for i in 0..songs.len() {
        let mut others = songs.to_vec();
        let opener = others.remove(i);
        for mut order in orders(&others) {
            order.insert(0, opener);
            all.push(order);
        }
    }
    all
}

fn compare_orders(mut result: Vec<Vec<u32>>) -> Vec<Vec<u32>> {
    result.sort();
    result
}

fn main() {
    for chosen in 0..32 {
        let mut songs: Vec<u32> = (1..=5)
            .filter(|song| chosen >> (song - 1) & 1 == 1)
            .collect();
        orders(&songs);
        if (2..=4).contains(&songs.len()) {
            songs.rotate_left(1);
            orders(&songs);
        }
    }
}
