// expect: fail at 19: the helper's result already includes the running total
use std::collections::BTreeMap;

/// A folder, with the sizes of its own files and the folders directly inside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<u64>,
    pub children: Vec<Folder>,
}

pub fn total_size(folder: &Folder) -> u64 {
    add_up(folder, 0)
}

fn add_up(folder: &Folder, mut so_far: u64) -> u64 {
    so_far += folder.files.iter().sum::<u64>();
    for child in &folder.children {
        so_far += add_up(child, so_far);
    }
    so_far
}

pub fn record_sizes(folder: &Folder, sizes: &mut BTreeMap<String, u64>) {
    sizes.insert(folder.name.clone(), total_size(folder));
    for child in &folder.children {
        record_sizes(child, sizes);
    }
}
