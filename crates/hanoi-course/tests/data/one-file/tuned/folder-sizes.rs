//! # Where did the disk space go?
//!
//! A folder holds files, of which we know only the sizes, and further folders. Its total size
//! is that of all the files in it or anywhere below it. Write two functions. `total_size` gives
//! the total of one folder. `record_sizes` enters a folder, and every folder below it, in a map
//! from name to total size. Empty folders are entered too. No two folders share a name, and
//! entries that the map already has for other names must stay.
//!
//! Hint: A folder without children needs no special case: a loop over nothing does nothing.
//!
//! Hint: `record_sizes` may call `total_size`. Hand the same map to every smaller call.

use std::collections::BTreeMap;

/// A folder, with the sizes of its own files and the folders directly inside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<u64>,
    pub children: Vec<Folder>,
}

/// Returns the size of all the files in `folder` or below it.
pub fn total_size(folder: &Folder) -> u64 {
    let mut total: u64 = folder.files.iter().sum();
    for child in &folder.children {
        total += total_size(child);
    }
    total
}

/// Enters the name and total size of `folder`, and of every folder below it, in `sizes`.
pub fn record_sizes(folder: &Folder, sizes: &mut BTreeMap<String, u64>) {
    sizes.insert(folder.name.clone(), total_size(folder));
    for child in &folder.children {
        record_sizes(child, sizes);
    }
}

fn main() {
    fn make(name: String, depth: u64, seed: u64) -> Folder {
        let files = (0..seed % 3).map(|i| 1 + (seed + i * 7) % 20).collect();
        let count = if depth == 0 {
            0
        } else {
            [1, 2, 1, 0, 2, 3, 1][(seed % 7) as usize]
        };
        let children = (0..count)
            .map(|i| make(format!("{name}{i}"), depth - 1, seed * 2 + i + 2))
            .collect();
        Folder {
            name,
            files,
            children,
        }
    }

    for depth in 0..=5 {
        for seed in 0..8 {
            let folder = make("d".to_string(), depth, seed);
            total_size(&folder);
            let mut sizes = BTreeMap::new();
            if seed % 4 == 2 {
                sizes.insert("other".to_string(), 99);
            }
            record_sizes(&folder, &mut sizes);
        }
    }
}
