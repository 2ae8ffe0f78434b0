//! Finds whose rows of the sheet a submission is for. An id counts only together with its name.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::layout::{Layout, Owner};
use super::sheet::Sheet;
use super::table::Line;

/// A student's rows: none if they are not in the sheet. An error says why they are not certain.
type Rows = Result<Vec<usize>, String>;

/// The students of a sheet. With no sheet it is empty.
#[derive(Default)]
pub(super) struct Roster<'a> {
    sheet: Option<&'a Sheet>,
    by_id: HashMap<&'a str, Vec<usize>>,
    /// Whether the user has said that Canvas's names are those of groups.
    has_groups: bool,
}

impl<'a> Roster<'a> {
    pub fn new(sheet: &'a Sheet, has_groups: bool) -> Roster<'a> {
        let mut by_id: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, id, _) in sheet.students() {
            by_id.entry(id).or_default().push(index);
        }
        Roster { sheet: Some(sheet), by_id, has_groups }
    }

    pub fn has_id(&self, id: &str) -> bool {
        self.by_id.contains_key(id)
    }

    /// Whether a row has both this id and this name.
    pub fn confirms(&self, owner: &Owner) -> bool {
        self.sheet.is_some_and(|sheet| !self.with_id_and_name(sheet, owner).is_empty())
    }

    pub fn ids(&self, rows: &[usize]) -> String {
        let id =
            |&row: &usize| self.sheet.and_then(|sheet| sheet.table.id_of(&sheet.table.lines[row]));
        rows.iter().filter_map(id).collect::<Vec<&str>>().join(" ")
    }

    pub fn rows_of(&self, owners: &[&Owner], layout: Layout) -> Vec<Rows> {
        let Some(sheet) = self.sheet else { return vec![Ok(Vec::new()); owners.len()] };
        let cells = cells_with_names(sheet, owners);
        let has_id = |owner: &Owner, row: usize| {
            sheet.table.id_of(&sheet.table.lines[row]) == Some(&owner.id)
        };
        let own_columns = sheet.own_columns();
        // In another language, the teams' column is the one that has a folder's name. A number
        // could be a mark, and a download is either all teams or all students.
        let is_student = |owner: &&Owner| {
            self.confirms(owner)
                || cells[&plain(&owner.name)].iter().any(|&(row, _)| has_id(owner, row))
        };
        let team_column = |owner: &&Owner| {
            let &(_, column) = cells[&plain(&owner.name)].first()?;
            let is_word = owner.name.contains(char::is_alphabetic);
            (is_word && !own_columns.contains(&column)).then_some(column)
        };
        let mut teams = sheet.table.column("Group");
        if teams.is_none() && sheet.is_translated() && !owners.iter().any(is_student) {
            teams = owners.iter().find_map(team_column);
        }
        let teams = teams.filter(|_| layout == Layout::Moodle);

        let rows_of = |owner: &&Owner| {
            let places = &cells[&plain(&owner.name)];
            let in_teams = places.iter().filter(|&&(_, column)| Some(column) == teams);
            let members: Vec<usize> = in_teams.map(|&(row, _)| row).collect();
            let own = places.iter().filter(|(_, column)| own_columns.contains(column));
            let mut rows: Vec<usize> = own.map(|&(row, _)| row).collect();
            rows.dedup();
            match (teams, &rows[..]) {
                (Some(column), _) if !members.is_empty() => team(sheet, members, column),
                _ if owner.id.is_empty() => only(rows),
                _ if owner.is_anonymous() => Ok(Vec::new()),
                (_, &[row]) if layout == Layout::Moodle && has_id(owner, row) => Ok(rows),
                _ => self.by_id_and_name(sheet, owner, layout),
            }
        };
        owners.iter().map(rows_of).collect()
    }

    fn by_id_and_name(&self, sheet: &Sheet, owner: &Owner, layout: Layout) -> Rows {
        let Some(rows) = self.by_id.get(owner.id.as_str()) else { return Ok(Vec::new()) };
        let confirmed = self.with_id_and_name(sheet, owner);
        if !confirmed.is_empty() {
            return only(confirmed);
        }
        // Canvas's sheet does not name the groups.
        if layout == Layout::Canvas && self.has_groups {
            return only(rows.clone());
        }
        let tip = match layout {
            Layout::Canvas => "If this is their group, give --groups. Otherwise",
            _ => "If this is a team, use the sheet that has the teams. Otherwise",
        };
        let name = sheet.name_of(&sheet.table.lines[rows[0]]);
        Err(format!("In the sheet, {} is {name}. {tip} mend the name or the id.", owner.id))
    }

    fn with_id_and_name(&self, sheet: &Sheet, owner: &Owner) -> Vec<usize> {
        let rows = self.by_id.get(owner.id.as_str()).into_iter().flatten().copied();
        rows.filter(|&row| has_name(sheet, &sheet.table.lines[row], &owner.name)).collect()
    }
}

fn team(sheet: &Sheet, members: Vec<usize>, column: usize) -> Rows {
    let names: BTreeSet<&str> =
        members.iter().map(|&row| sheet.table.lines[row].cell(column)).collect();
    if names.len() > 1 {
        return Err(format!(
            "This could be any of the teams {names:?}. Give them names that differ more."
        ));
    }
    Ok(members)
}

fn only(rows: Vec<usize>) -> Rows {
    match rows.len() {
        0 | 1 => Ok(rows),
        count => Err(format!(
            "{count} rows of the sheet could be this student's. Delete the wrong ones, or give the \
             submission a name that only one has."
        )),
    }
}

/// Returns the row and the column of each cell that has just an owner's name, such as a login.
fn cells_with_names(sheet: &Sheet, owners: &[&Owner]) -> HashMap<String, Vec<(usize, usize)>> {
    let mut found: HashMap<String, Vec<(usize, usize)>> =
        owners.iter().map(|owner| (plain(&owner.name), Vec::new())).collect();
    for (row, id, line) in sheet.students() {
        for (column, cell) in line.cells.iter().enumerate() {
            let text = if column == sheet.table.id { id } else { cell };
            if let Some(places) = found.get_mut(&plain(text)).filter(|_| !text.is_empty()) {
                places.push((row, column));
            }
        }
    }
    found
}

/// Returns a name in lower case, and without the signs that Moodle leaves out of a folder's name.
fn plain(name: &str) -> String {
    let kept = name.nfc().filter(|sign| !"&<>\"`|':\\/".contains(*sign));
    kept.collect::<String>().replace('_', " ").trim().to_lowercase()
}

/// Whether `name` is made of words of the student's name, in any order, as `byronada` is.
fn has_name(sheet: &Sheet, line: &Line, name: &str) -> bool {
    // With anonymous grading, Moodle calls each student by the label of the ids.
    let known = format!("{} {}", sheet.name_of(line), sheet.table.label);
    let is_made_of_words = |letters: fn(&str) -> String| {
        let mut words: Vec<String> = known.split([' ', ',', ';']).map(letters).collect();
        words.sort_by_key(|word| Reverse(word.len()));
        let rest = words.iter().fold(letters(name), |rest, word| rest.replacen(word, "", 1));
        rest.is_empty() && !letters(name).is_empty()
    };
    // A platform, a zip or a spreadsheet may drop an accent, or the whole letter that has it.
    let spellings: [fn(&str) -> String; 2] = [
        |text| text.to_lowercase().nfd().filter(|letter| letter.is_alphanumeric()).collect(),
        |text| text.to_lowercase().nfc().filter(char::is_ascii_alphanumeric).collect(),
    ];
    spellings.into_iter().any(is_made_of_words)
}
