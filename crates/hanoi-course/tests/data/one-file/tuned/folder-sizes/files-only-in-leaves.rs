// expect: fail at 16: a folder with children does not count its own files
use std::collections::BTreeMap;

/// A folder, with the sizes of its own files and the folders directly inside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<u64>,
    pub children: Vec<Folder>,
}

pub fn total_size(folder: &Folder) -> u64 {
    if folder.children.is_empty() {
        folder.files.iter().sum()
    } else {
        folder.children.iter().map(total_size).sum()
    }
}

pub fn record_sizes(folder: &Folder, sizes: &mut BTreeMap<String, u64>) {
    for f in &folder.children {
        record_sizes(f, sizes);
    }
    let total = total_size(folder);
    sizes.insert(folder.name.clone(), total);
}
