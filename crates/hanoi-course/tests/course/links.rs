//! Each link leads to a file and a heading: in the pages, in a handout and in the built book.

use std::fs;
use std::path::{Path, PathBuf};

use hanoi_testing::course::{read, root};
use pulldown_cmark::{Event, Parser, Tag};

use crate::docs::{between, files, pages};

fn is_html(page: &Path) -> bool {
    page.extension() == Some("html".as_ref())
}

fn links(page: &Path) -> Vec<String> {
    let text = read(page);
    if is_html(page) {
        return [" href=\"", " src=\""].map(|start| between(&text, start, "\"")).concat();
    }
    let link = |event: Event<'_>| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            Some(dest_url.to_string())
        }
        _ => None,
    };
    Parser::new(&text).filter_map(link).collect()
}

fn anchors(page: &Path) -> Vec<String> {
    let text = read(page);
    if is_html(page) {
        return between(&text, " id=\"", "\"");
    }
    let anchor = |heading: &str| {
        let is_kept = |letter: char| letter.is_alphanumeric() || " -".contains(letter);
        heading.matches(is_kept).collect::<String>().trim().to_lowercase().replace(' ', "-")
    };
    text.lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

/// No link of the `pages` may lead out of the folder `top`.
pub fn check_links(top: &Path, pages: &[PathBuf]) {
    assert!(!pages.is_empty());
    let top = fs::canonicalize(top).unwrap();
    for page in pages {
        for link in links(page).iter().filter(|link| !link.contains(':')) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_inside = fs::canonicalize(&target).is_ok_and(|path| path.starts_with(&top));
            assert!(is_inside, "no file for {link} in {page:?}");
            let has_heading = anchor.is_empty() || anchors(&target).contains(&anchor.to_string());
            assert!(has_heading, "no heading for {link} in {page:?}");
        }
    }
}

#[test]
fn pages_have_no_broken_link() {
    check_links(&root(), &pages());
}

#[test]
fn last_link_of_each_page_leads_through_the_whole_course() {
    let mut page = root().join("docs/index.md");
    let mut path = Vec::new();
    while !page.ends_with("16-four-pegs/README.md") && path.len() < 100 {
        let last = links(&page).pop().unwrap();
        assert!(read(&page).trim_end().lines().last().unwrap().contains(&last), "{page:?}");
        page = page.with_file_name(&last);
        let name = last.trim_end_matches("/README.md").rsplit('/').next().unwrap();
        path.push(name.trim_end_matches(".md").to_string());
    }
    let short = |name: &String| {
        if name.starts_with(char::is_numeric) { name[..2].into() } else { name.clone() }
    };
    assert_eq!(
        Vec::from_iter(path.iter().map(short)).join(" "),
        "student-guide lesson-1-string 01 02 03 04 lesson-1-call-stack 05 06 lesson-2-stack 07 08 \
         lesson-2-towers lesson-3-viz 09 10 lesson-4-recipe 17 18 19 20 21 22 \
         51 52 53 54 55 56 57 58 59 lesson-5-linked-data 60 61 62 63 64 \
         lesson-6-choices-and-grids 65 66 67 68 69 70 11 12 any-move new-steps 13 14 15 16"
    );
    assert!(read("exercises/22-gray-code/README.md").contains("the end of the main path"));
}

#[test]
#[ignore = "needs `mdbook build docs` first"]
fn built_book_has_no_broken_link() {
    let mut pages = files("target/book", "html");
    pages.retain(|page| !page.ends_with("404.html"));
    assert!(pages.iter().all(|page| !read(page).contains("{{#include")));
    check_links(&root().join("target/book"), &pages);
}
