// expect: fail at 21, 22: a child's total is read from the map before the call has entered it
use std::collections::BTreeMap;

/// A folder, with the sizes of its own files and the folders directly inside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<u64>,
    pub children: Vec<Folder>,
}

pub fn total_size(folder: &Folder) -> u64 {
    let here: u64 = folder.files.iter().sum();
    let inside: Vec<u64> = folder.children.iter().map(total_size).collect();
    here + inside.iter().sum::<u64>()
}

pub fn record_sizes(folder: &Folder, sizes: &mut BTreeMap<String, u64>) {
    let mut bytes: u64 = folder.files.iter().sum();
    for child in &folder.children {
        bytes += sizes.get(&child.name).unwrap_or(&0);
        record_sizes(child, sizes);
    }
    sizes.insert(folder.name.clone(), bytes);
}
