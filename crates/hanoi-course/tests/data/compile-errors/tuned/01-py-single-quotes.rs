// text-stands-in-double-quotes: Text goes in double quotes; single quotes are for one character.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!('{fr} --> {to}\n')
}
