// expect: pass
use std::collections::BTreeMap;

/// A folder, with the sizes of its own files and the folders directly inside it.
#[derive(Debug, Clone, PartialEq)]
pub struct Folder {
    pub name: String,
    pub files: Vec<u64>,
    pub children: Vec<Folder>,
}

pub fn total_size(folder: &Folder) -> u64 {
    walk(folder, &mut BTreeMap::new())
}

pub fn record_sizes(folder: &Folder, sizes: &mut BTreeMap<String, u64>) {
    walk(folder, sizes);
}

fn walk(folder: &Folder, sizes: &mut BTreeMap<String, u64>) -> u64 {
    let mut total = folder.files.iter().sum();
    for child in &folder.children {
        total += walk(child, sizes);
    }
    sizes.insert(folder.name.clone(), total);
    total
}
