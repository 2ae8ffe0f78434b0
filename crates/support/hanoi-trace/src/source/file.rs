//! One file of a crate, and how the files of its modules are found.

use std::io;
use std::path::Path;

use super::{Kind, Source};

/// Gives the text of a file.
pub(super) type Read<'a> = &'a dyn Fn(&Path) -> io::Result<String>;

/// One file of a crate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Its path below the folder that it was read from, with `/` on every system.
    pub name: String,
    /// Its text.
    pub text: String,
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
                if let Some(name) = names.into_iter().find(|name| src.join(name).exists()) {
                    waiting.push((name, format!("{folder}{module}/")));
                }
            }
            files.push(file);
        }
        Ok(files)
    }

    /// Returns whether its text has the syntax of Rust.
    pub fn is_rust(&self) -> bool {
        syn::parse_file(&self.text).is_ok()
    }

    /// Returns the start of its name, up to and with the last `/`.
    pub fn folder(&self) -> &str {
        folder_of(&self.name)
    }

    /// Returns the name of the module that it holds.
    pub(crate) fn module_name(&self) -> &str {
        let path = self.name.trim_end_matches(".rs").trim_end_matches("/mod");
        &path[folder_of(path).len()..]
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
        paths
    }
}

fn folder_of(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter != '/')
}
