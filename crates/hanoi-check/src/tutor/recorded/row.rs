//! One recorded call, and the line on which a test stores it.

use std::fmt;

use super::function::Function;

/// Stands for the size of a call that only the solution has made.
const NO_CASE: &str = "-";

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub function: &'static Function,
    /// How deep the solution's recursion went, or 0 if it made no call at all. Only a case has a
    /// size. The task may promise nothing of the solution's own calls, so no verdict rests on those.
    pub size: Option<u32>,
    pub arguments: Vec<String>,
    pub outcome: Vec<String>,
}

impl Row {
    /// Reads what `Display` has written.
    pub fn read(line: &str, functions: &'static [Function]) -> Option<Row> {
        let mut columns = line.split('\t');
        let size = columns.next()?.parse().ok();
        let path = columns.next()?;
        let function = functions.iter().find(|function| function.path == path)?;
        let mut values = columns.map(String::from);
        let arguments = values.by_ref().take(function.parameters.len()).collect();
        let outcome: Vec<String> = values.collect();
        let changed = function.parameters.iter().filter(|parameter| parameter.is_changed);
        (outcome.len() == 1 + changed.count()).then_some(Row { function, size, arguments, outcome })
    }

    pub fn shown(&self) -> String {
        self.function.shown(&self.arguments)
    }
}

/// Writes the size, the function, the arguments and the outcome, with tabs between them. No value
/// has a tab, since `Debug` spells that out.
impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size.map_or(NO_CASE.to_string(), |size| size.to_string());
        write!(f, "{size}\t{}", self.function.path)?;
        self.arguments.iter().chain(&self.outcome).try_for_each(|value| write!(f, "\t{value}"))
    }
}
