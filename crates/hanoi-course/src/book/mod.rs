//! `hanoi-course book`: a preprocessor of mdBook's. The book comes in as JSON, and goes out as JSON.

mod course_pages;
mod walks;

use std::io;
use std::path::{Path, PathBuf};
use std::process;

use hanoi_cli::terminal::has_keyboard;
use hanoi_cli::text::refusal;
use serde_json::Value;

#[derive(clap::Args)]
#[command(after_help = USAGE)]
pub struct Args {
    #[command(subcommand)]
    question: Option<Question>,
}

const USAGE: &str = "\
mdBook runs this command, if its book.toml has these two lines:

  [preprocessor.walk]
  command = \"hanoi-course book\"";

#[derive(clap::Subcommand)]
enum Question {
    /// Tell mdBook whether this kind of output can have walkthroughs
    Supports { renderer: String },
}

struct Book {
    /// The folder of its pages.
    src: PathBuf,
    /// Whether it is the course's own, which calls this preprocessor `course`.
    is_course: bool,
}

pub fn run(args: &Args) -> io::Result<()> {
    if let Some(Question::Supports { renderer }) = &args.question {
        // mdBook takes a failure for a no, and then leaves the code as it is.
        process::exit(i32::from(renderer != "html"));
    }
    let not_from_mdbook = || refusal("this command takes a book from mdBook", USAGE);
    if has_keyboard() {
        return Err(not_from_mdbook());
    }
    let (context, mut pages): (Value, Value) =
        serde_json::from_reader(io::stdin().lock()).map_err(|_| not_from_mdbook())?;
    let root = Path::new(context["root"].as_str().unwrap_or("."));
    let book = Book {
        src: root.join(context["config"]["book"]["src"].as_str().unwrap_or("src")),
        is_course: context["config"]["preprocessor"]["course"].is_object(),
    };
    // Before version 0.5, mdBook called them sections.
    let key = if pages.get("sections").is_some() { "sections" } else { "items" };
    book.prepare_chapters(pages.get_mut(key).ok_or_else(not_from_mdbook)?)?;
    Ok(serde_json::to_writer(io::stdout().lock(), &pages)?)
}

impl Book {
    fn prepare_chapters(&self, items: &mut Value) -> io::Result<()> {
        let items = items.as_array_mut().into_iter().flatten();
        for chapter in items.filter_map(|item| item.get_mut("Chapter")) {
            let path = chapter["source_path"].as_str().unwrap_or_default().replace('\\', "/");
            let page = chapter["content"].as_str().unwrap_or_default().replace("\r\n", "\n");
            let mut page = walks::embed(&page, &self.src, &path)?;
            if self.is_course {
                page = course_pages::prepare(&page, &path);
            }
            chapter["content"] = page.into();
            self.prepare_chapters(&mut chapter["sub_items"])?;
        }
        Ok(())
    }
}
