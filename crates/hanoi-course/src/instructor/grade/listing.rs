//! What lies at the top of a download, which is a folder or a zip.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use super::layout::Layout;
use crate::archive::Archive;

pub(super) struct Listing {
    /// Each name has its parts, by their paths from the top. Only a folder in a zip has several.
    pub entries: BTreeMap<String, Vec<(Part, PathBuf)>>,
    pub archive: Option<Archive<BufReader<File>>>,
}

pub(super) enum Part {
    /// A file or a folder.
    Disk(PathBuf),
    /// The index of a file in the zip.
    Zipped(usize),
}

impl Listing {
    /// Zipping or unzipping often adds a folder around everything, and that is left off.
    pub fn of(path: &Path) -> io::Result<Listing> {
        if path.is_dir() { Listing::of_folder(path) } else { Listing::of_zip(path) }
    }

    fn of_folder(path: &Path) -> io::Result<Listing> {
        let mut parts = Vec::new();
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            parts.push((Part::Disk(entry.path()), PathBuf::from(entry.file_name())));
        }
        let entries = by_name(parts);
        // A lone folder may also be a class of one, so it counts only if a download is in it.
        let inner =
            lone_folder(&entries).and_then(|name| Listing::of_folder(&path.join(name)).ok());
        let download =
            inner.filter(|inner| inner.entries.keys().any(|name| has_platforms_name(name)));
        Ok(download.unwrap_or(Listing { entries, archive: None }))
    }

    fn of_zip(path: &Path) -> io::Result<Listing> {
        let archive = Archive::new(BufReader::new(File::open(path)?))?;
        let files = archive.files().into_iter();
        let mut entries = by_name(files.map(|(index, name)| (Part::Zipped(index), name)));
        if lone_folder(&entries).is_some() {
            let parts = entries.into_values().flatten();
            entries = by_name(parts.map(|(part, name)| (part, name.iter().skip(1).collect())));
        }
        Ok(Listing { entries, archive: Some(archive) })
    }

    /// Whether a platform has clearly named these entries, and for more than one student.
    pub fn is_a_class(&self) -> bool {
        let names: Vec<&str> = self
            .entries
            .keys()
            .map(String::as_str)
            .filter(|name| has_platforms_name(name))
            .collect();
        let layout = Layout::of(&names, &|_| false).unwrap_or(Layout::Folders);
        let first_readings =
            names.iter().filter_map(|name| layout.readings(name).into_iter().next());
        first_readings.map(|reading| reading.owner.id).collect::<BTreeSet<String>>().len() > 1
    }
}

pub(super) fn has_platforms_name(name: &str) -> bool {
    [Layout::Canvas, Layout::Moodle].iter().any(|layout| !layout.readings(name).is_empty())
}

pub(super) fn is_folder(parts: &[(Part, PathBuf)]) -> bool {
    parts.iter().all(|(part, name)| match part {
        Part::Disk(path) => path.is_dir(),
        Part::Zipped(_) => name.iter().count() > 1,
    })
}

fn by_name(
    parts: impl IntoIterator<Item = (Part, PathBuf)>,
) -> BTreeMap<String, Vec<(Part, PathBuf)>> {
    let mut entries: BTreeMap<String, Vec<(Part, PathBuf)>> = BTreeMap::new();
    for (part, path) in parts {
        let top = path.iter().next().unwrap_or_default().to_string_lossy().into_owned();
        entries.entry(top).or_default().push((part, path));
    }
    entries.retain(|name, _| !name.starts_with('.') && name != "__MACOSX");
    entries
}

fn lone_folder(entries: &BTreeMap<String, Vec<(Part, PathBuf)>>) -> Option<&str> {
    let (name, parts) = entries.first_key_value().filter(|_| entries.len() == 1)?;
    (is_folder(parts) && !has_platforms_name(name)).then_some(name)
}
