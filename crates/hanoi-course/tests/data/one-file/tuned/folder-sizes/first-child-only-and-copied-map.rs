// expect: fail at 14, 15, 23, 24: only the first child is totalled, and the children are entered in a copy of the map
use std::collections::BTreeMap;

/// A folder, with the sizes of its own files and the folders directly inside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<u64>,
    pub children: Vec<Folder>,
}

pub fn total_size(folder: &Folder) -> u64 {
    let own: u64 = folder.files.iter().sum();
    match folder.children.first() {
        Some(child) => own + total_size(child),
        None => own,
    }
}

pub fn record_sizes(folder: &Folder, sizes: &mut BTreeMap<String, u64>) {
    sizes.insert(folder.name.clone(), total_size(folder));
    for child in &folder.children {
        let mut inner = sizes.clone();
        record_sizes(child, &mut inner);
    }
}
