//! Shows places in the student's code as rustc does, so that editors link them.

use std::env;

use hanoi_cli::text::excerpt;
use hanoi_trace::Piece;
use owo_colors::OwoColorize;
use textwrap::core::display_width;

use super::finding::Finding;
use crate::diagnosis::report::WIDTH;

/// Of a long line, at most this much is shown before the part that is underlined.
const MAX_BEFORE: usize = 36;

/// Returns the name of the exercise's folder, in which cargo runs its test.
pub(crate) fn folder() -> String {
    let path = env::current_dir().unwrap_or_default();
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Returns the path of a piece's file, as cargo gives it to rustc.
pub(super) fn path(piece: Piece<'_>) -> String {
    format!("{}/src/{}", folder(), piece.file().name)
}

/// Returns the lines for these findings. Only the first is shown with its source.
pub(super) fn draw(findings: &[Finding<'_>]) -> String {
    let Some((&Finding { piece, ref label, .. }, others)) = findings.split_first() else {
        return String::new();
    };
    let number = piece.line().to_string();
    let margin = " ".repeat(number.len());
    let arrow = |piece: Piece<'_>| {
        format!(
            "{margin}{} {}:{}:{}",
            "-->".blue().bold(),
            path(piece),
            piece.line(),
            piece.column()
        )
    };
    let bar = "|".blue().bold().to_string();
    let room = WIDTH - number.len() - 3;

    let plain = |text: &str| excerpt(&text.replace('\t', "    "), 4 * WIDTH);
    let mut before = plain(piece.line_before());
    let rest = piece.file().text[piece.bytes().start..].lines().next().unwrap_or_default();
    if display_width(&before) > MAX_BEFORE && display_width(&before) + display_width(rest) > room {
        let kept: Vec<char> = piece.line_before().chars().rev().take(MAX_BEFORE / 2).collect();
        before = format!("...{}", plain(&kept.iter().rev().collect::<String>()));
    }
    let indent = display_width(&before);
    let code = excerpt(&plain(rest), room.saturating_sub(indent).max(4));
    let own = piece.text().lines().next().unwrap_or_default();
    let carets = "^".repeat(display_width(&plain(own)).min(display_width(&code)));

    // The label goes wherever there is room for it.
    let gap = " ".repeat(indent);
    let underline = match indent + carets.len() + 1 + display_width(label) <= room {
        true => format!("{gap}{}", format!("{carets} {label}").red().bold()),
        false => {
            let label_gap = " ".repeat(indent.min(room.saturating_sub(display_width(label))));
            format!(
                "{gap}{}\n{margin} {bar} {label_gap}{}",
                carets.red().bold(),
                label.red().bold()
            )
        }
    };
    let mut text = format!(
        "{}\n{} {bar} {before}{code}\n{margin} {bar} {underline}\n",
        arrow(piece),
        number.blue().bold()
    );
    for other in others {
        let word = if other.label.starts_with("one of") { "and" } else { "or" };
        text += &format!("{} ({word} here)\n", arrow(other.piece));
    }
    text
}
