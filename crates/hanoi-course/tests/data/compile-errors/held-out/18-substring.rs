// there-are-len-and-is_empty: Text has no `length()` method, so use `len()` or `is_empty()`.
pub fn reverse(text: &str) -> String {
    if (text.length() == 0) {
        return "";
    }
    return reverse(text.substring(1)) + text.charAt(0);
}
