//! Reads a crate's first file, and finds the files of its modules.

use std::path::Path;
use std::{fs, io};

use super::file::{File, folder_of};
use super::{Kind, Piece, Source};

/// Gives the text of a file.
type Read<'a> = &'a dyn Fn(&Path) -> io::Result<String>;

impl Source {
    /// Reads the library whose `lib.rs` is in the folder `src`.
    ///
    /// # Errors
    ///
    /// If a file can't be read, or is not Rust.
    pub fn read(src: &Path) -> io::Result<Source> {
        let read =
            |path: &Path| Ok(fs::read_to_string(path)?.trim_start_matches('\u{feff}').into());
        Source::read_with(src, "lib.rs", &read)
    }

    /// Reads the crate whose first file is `name` in the folder `src`. `read` gives a file's text.
    ///
    /// # Errors
    ///
    /// Those of `read`, or one of the kind `InvalidData` if a file is not Rust.
    pub fn read_with(src: &Path, name: &str, read: Read<'_>) -> io::Result<Source> {
        Source::of(File::with_modules(src, name, read)?)
    }
}

impl File {
    /// Returns the crate's first file, which is `name` in the folder `src`, and then those of its
    /// modules. A file that is not Rust has no modules.
    ///
    /// # Errors
    ///
    /// Those of `read`.
    pub fn with_modules(src: &Path, name: &str, read: Read<'_>) -> io::Result<Vec<File>> {
        let mut files = Vec::new();
        // Each file comes with the folder in which the files of its modules are.
        let mut waiting = vec![(name.to_string(), folder_of(name).to_string())];
        while let Some((name, folder)) = waiting.pop() {
            let file = File { text: read(&src.join(&name))?, name };
            for module in file.modules().iter().rev() {
                // A module under a `#[cfg]` may have no file. For any other, rustc reports the error.
                let names = [format!("{folder}{module}.rs"), format!("{folder}{module}/mod.rs")];
                let is_new = |name: &String| waiting.iter().all(|(known, _)| known != name);
                if let Some(name) =
                    names.into_iter().find(|name| src.join(name).exists()).filter(is_new)
                {
                    waiting.push((name, format!("{folder}{module}/")));
                }
            }
            files.push(file);
        }
        Ok(files)
    }

    /// Returns each module that it declares with no body, as a path with `/`.
    fn modules(&self) -> Vec<String> {
        let may_have_any = self.text.contains("mod");
        let Some(Ok(source)) = may_have_any.then(|| Source::of(vec![self.clone()])) else {
            return Vec::new();
        };
        let declared = source.all(Kind::Module).filter(|module| module.text().ends_with(';'));
        let mut paths = Vec::new();
        for module in declared {
            let around = module.ancestors().filter(|piece| piece.is(Kind::Module));
            let mut words: Vec<&str> =
                around.map(|module| module.name().trim_start_matches("r#")).collect();
            words.reverse();
            paths.push(words.join("/"));
        }
        // If a macro declares modules, any word in the file's macros may name one.
        let macros = Vec::from_iter(source.all(Kind::Opaque).map(Piece::text));
        if macros.iter().any(|text| text.contains("mod ") && !text.contains("path")) {
            let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
            let words = macros.iter().flat_map(|text| text.split(is_gap));
            paths.extend(
                words
                    .filter(|word| !["", "lib", "main", "mod", self.module_name()].contains(word))
                    .map(String::from),
            );
        }
        paths
    }
}
