//! Looks inside a call that went wrong, to find the faulty line.
//!
//! The trace of the deepest call that goes wrong says how it ends (`ending`), which work it does
//! twice (`repeats`), which values it drops (`unused`), and where its wrong answer arises (`lost`,
//! `wrong`, `left`, `reach` and `result`). A small edit that makes the results right is one more
//! witness (`repair`), and `weigh` chooses among them. The student is shown the line, and never the
//! edit.

mod answer;
mod changes;
mod ending;
mod finding;
mod given;
mod grain;
mod grid;
mod left;
mod look;
mod lost;
mod naming;
mod reach;
mod repair;
mod repeats;
mod result;
mod run;
pub(super) mod snippet;
mod story;
mod unused;
mod weigh;
mod wrong;

pub(super) use look::{look, look_at_calls, without_trace};
