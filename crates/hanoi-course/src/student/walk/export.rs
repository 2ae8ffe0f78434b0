//! Writes a run as text, as a page or as a picture.

use std::io::{self, Write};
use std::path::Path;

use clap::ValueEnum;
use hanoi_cli::look::Look;
use hanoi_cli::seal::sealed;
use hanoi_cli::text::{quoted, refusal};
use hanoi_scenes::{TracedPlace, Walkthrough};

/// With its script and its style, a page then stays under 1 MB.
const MAX_PAGE_DATA: usize = 900_000;

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Format {
    /// The tree of calls, with a line for each; or with --step, that step
    Text,
    /// The whole walkthrough, as one web page
    Html,
    /// The tree of calls, drawn for a slide; or with --step, that step
    Svg,
}

impl Format {
    /// Returns the format that the name of this file asks for, unless that can't be made.
    pub fn of(file: &Path) -> io::Result<Format> {
        match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "html" | "htm" => Ok(Format::Html),
            "svg" => Ok(Format::Svg),
            "png" | "jpg" | "jpeg" | "gif" | "pdf" => Err(refusal(
                format!("can't make a file such as {}", quoted(file)),
                "end its name in .svg, .html or .txt",
            )),
            _ => Ok(Format::Text),
        }
    }

    /// Writes the step with the index `step`, or else the whole run.
    pub fn write(
        self,
        out: &mut dyn Write,
        walk: &Walkthrough<'_>,
        step: Option<usize>,
        look: Look,
    ) -> io::Result<()> {
        let text = match (self, step.map(|index| TracedPlace::new(walk, index))) {
            (Format::Text, None) => return hanoi_scenes::write_calls(out, walk, look),
            (Format::Text, Some(place)) => hanoi_walk::step_text(place, look),
            (Format::Svg, None) => sealed(&hanoi_walk::tree_svg(&walk.tree)),
            (Format::Svg, Some(place)) => sealed(&hanoi_walk::step_svg(place)),
            (Format::Html, _) => sealed(&page(walk, step.unwrap_or(0))),
        };
        out.write_all(text.as_bytes())
    }
}

/// Returns the page that opens at the step with the index `start`.
pub(super) fn page(walk: &Walkthrough<'_>, start: usize) -> String {
    let places: Vec<TracedPlace<'_, '_>> =
        (0..walk.steps().len()).map(|index| TracedPlace::new(walk, index)).collect();
    hanoi_walk::page(&places, start, MAX_PAGE_DATA)
}

/// Returns the index of the step that has this `number`.
pub(super) fn step_index(walk: &Walkthrough<'_>, number: usize) -> io::Result<usize> {
    let count = walk.steps().len();
    let index = number.checked_sub(1).filter(|&index| index < count);
    index.ok_or_else(|| {
        refusal(format!("this run has no step {number}"), format!("its steps go from 1 to {count}"))
    })
}
