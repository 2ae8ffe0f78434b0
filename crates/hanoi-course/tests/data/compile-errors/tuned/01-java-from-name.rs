// a-name-is-not-known: The parameter is called `fr`, not `from`.
pub fn one_disk(fr: u8, to: u8) -> String {
    format!("{from} --> {to}\n")
}
