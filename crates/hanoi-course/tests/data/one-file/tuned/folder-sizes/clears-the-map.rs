// expect: fail at 18: every call wipes what was entered before it
use std::collections::BTreeMap;

/// A folder, with the sizes of its own files and the folders directly inside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<u64>,
    pub children: Vec<Folder>,
}

pub fn total_size(folder: &Folder) -> u64 {
    let files = folder.files.iter().copied();
    files.chain(folder.children.iter().map(total_size)).sum()
}

pub fn record_sizes(folder: &Folder, sizes: &mut BTreeMap<String, u64>) {
    sizes.clear();
    let mut total: u64 = folder.files.iter().sum();
    for child in &folder.children {
        record_sizes(child, sizes);
        total += sizes[&child.name];
    }
    sizes.insert(folder.name.clone(), total);
}
