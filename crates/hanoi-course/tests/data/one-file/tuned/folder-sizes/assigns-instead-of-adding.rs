// expect: fail at 15: each child's total replaces the sum so far
use std::collections::BTreeMap;

/// A folder, with the sizes of its own files and the folders directly inside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<u64>,
    pub children: Vec<Folder>,
}

pub fn total_size(folder: &Folder) -> u64 {
    let mut size = 0;
    for sub in &folder.children {
        size = total_size(sub);
    }
    for file in &folder.files {
        size += file;
    }
    size
}

pub fn record_sizes(folder: &Folder, sizes: &mut BTreeMap<String, u64>) {
    let size = total_size(folder);
    sizes.insert(folder.name.to_string(), size);
    for sub in &folder.children {
        record_sizes(sub, sizes);
    }
}
