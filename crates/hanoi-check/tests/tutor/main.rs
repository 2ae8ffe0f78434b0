//! What the tests see from outside, on programs that run in this process.

mod reports;

use hanoi_check::Report;

/// Returns a report's text, without colours and with the lines joined up again.
fn text(report: &Report) -> String {
    anstream::adapter::strip_str(&report.to_string()).to_string().replace("\n  ", " ")
}

/// Returns the names in a report's `error[...]` lines, or none if there is no report.
fn names(verdict: &Result<(), Report>) -> Vec<String> {
    let text = verdict.as_ref().err().map(text).unwrap_or_default();
    let name = |line: &str| Some(line.strip_prefix("error[")?.split_once(']')?.0.to_string());
    text.lines().filter_map(name).collect()
}
