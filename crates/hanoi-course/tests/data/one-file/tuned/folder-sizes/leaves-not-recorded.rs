// expect: fail at 21, 22: the base case returns before a folder without children is entered
use std::collections::BTreeMap;

/// A folder, with the sizes of its own files and the folders directly inside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<u64>,
    pub children: Vec<Folder>,
}

pub fn total_size(folder: &Folder) -> u64 {
    let mut sum = folder.files.iter().sum();
    for i in 0..folder.children.len() {
        sum += total_size(&folder.children[i]);
    }
    sum
}

pub fn record_sizes(folder: &Folder, sizes: &mut BTreeMap<String, u64>) {
    if folder.children.is_empty() {
        return;
    }
    sizes.insert(folder.name.clone(), total_size(folder));
    for i in 0..folder.children.len() {
        record_sizes(&folder.children[i], sizes);
    }
}
