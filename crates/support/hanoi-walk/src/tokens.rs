//! Finds what the code's colours stand for.

use regex_lite::Regex;

use crate::run::SourceLine;

const KEYWORDS: &str = "as|break|const|continue|crate|dyn|else|enum|false|fn|for|if|impl|in|let|\
    loop|match|mod|move|mut|pub|ref|return|self|static|struct|super|trait|true|type|use|where|while";

/// A piece of a line, with the name of its kind. That is empty for what has no colour.
pub(crate) type Token = (&'static str, String);

/// Returns each line in pieces. A comment or a text can go on over several lines.
pub(crate) fn tokens(source: &[SourceLine]) -> Vec<Vec<Token>> {
    let kinds = [
        ("comment", r"//.*|/\*(?s:.*?)\*/"),
        ("literal", r##"\bb?r#"(?s:.*?)"#|\bb?r"[^"]*"|"(?s:[^"\\]|\\.)*""##),
        ("literal", r"'(?:[^'\\\n]|\\.[^'\n]*)'|\b\d\w*"),
        ("keyword", &format!(r"\b(?:{KEYWORDS})\b")),
        ("type", r"\b(?:[A-Z]\w*|[uif](?:8|16|32|64|128|size)|bool|char|str)\b"),
        ("function", r"\b\w+!?\(|\b\w+!\["),
    ];
    let pattern = kinds.map(|(_, pattern)| format!("({pattern})")).join("|");
    let pattern = Regex::new(&pattern).expect("the pattern is valid");
    let code = Vec::from_iter(source.iter().map(|line| line.code.as_str())).join("\n");

    let mut lines: Vec<Vec<Token>> = vec![Vec::new(); source.len()];
    let mut line = 0;
    let mut add = |kind: &'static str, text: &str| {
        for (index, part) in text.split('\n').enumerate() {
            line += usize::from(index > 0);
            if !part.is_empty() {
                lines[line].push((kind, part.to_string()));
            }
        }
    };
    let mut done = 0;
    for groups in pattern.captures_iter(&code) {
        let mut found = kinds.iter().zip(groups.iter().skip(1));
        let Some((kind, token)) = found.find_map(|(&(kind, _), token)| Some((kind, token?))) else {
            continue;
        };
        add("", &code[done..token.start()]);
        // A function is known by the bracket after it, which has no colour.
        done = token.end() - usize::from(kind == "function");
        add(kind, &code[token.start()..done]);
    }
    add("", &code[done..]);
    lines
}
