//! The names that Canvas and Moodle give to what is in a bulk download.

/// Whose an entry of a download is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Owner {
    pub name: String,
    /// Empty if the entry does not come from a platform.
    pub id: String,
}

/// Returns the owner that a file's or a folder's name gives, and the rest of the name.
pub(super) fn owner(entry: &str) -> Option<(Owner, &str)> {
    moodle(entry).or_else(|| canvas(entry))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Ada Byron_17_assignsubmission_file`, and in a flat download the file's name after one more `_`.
fn moodle(entry: &str) -> Option<(Owner, &str)> {
    let (who, rest) = entry.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|&(_, id)| is_number(id))?;
    let file = rest.split_once('_').map_or("", |(_kind, file)| file);
    Some((Owner { name: name.to_string(), id: id.to_string() }, file))
}

/// `byronada_17_4711_lib.rs`, perhaps with `LATE_` before the id, or `anon_x7Kq2` for both.
fn canvas(entry: &str) -> Option<(Owner, &str)> {
    let mut before: Vec<&str> = Vec::new();
    let mut rest = entry;
    while let Some((part, after)) = rest.split_once('_') {
        rest = after;
        match before[..] {
            [ref name @ .., id]
                if is_number(part) && (name == ["anon"] || (!name.is_empty() && is_number(id))) =>
            {
                let name = if name == ["anon"] { format!("anon_{id}") } else { name.join("_") };
                return Some((Owner { name, id: id.to_string() }, rest));
            }
            _ if part == "LATE" => {}
            _ => before.push(part),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_both_platforms_give_the_student_and_the_file() {
        for (entry, expected) in [
            ("byronada_17_4711_lib.rs", Some(("byronada", "17", "lib.rs"))),
            ("byronada_LATE_17_4711_week_1_2_x.zip", Some(("byronada", "17", "week_1_2_x.zip"))),
            ("anon_x7Kq2_4711_lib.rs", Some(("anon_x7Kq2", "x7Kq2", "lib.rs"))),
            ("LATE_anon_x7Kq2_4711_lib.rs", Some(("anon_x7Kq2", "x7Kq2", "lib.rs"))),
            ("Zoë O'Neil_5_assignsubmission_file", Some(("Zoë O'Neil", "5", ""))),
            (
                "Participant_5_assignsubmission_file_my_lib.rs",
                Some(("Participant", "5", "my_lib.rs")),
            ),
            ("week_1", None),
            ("04_string_2.rs", None),
        ] {
            let found = owner(entry);
            let found =
                found.as_ref().map(|(owner, file)| (owner.name.as_str(), owner.id.as_str(), *file));
            assert_eq!(found, expected, "{entry}");
        }
    }
}
