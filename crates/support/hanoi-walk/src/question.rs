//! A question of the quiz, and which answers are right.
//!
//! The page's `answers.js` has the same rules. Both are tested on `tests/data/answers.json`.

use std::sync::LazyLock;

use regex_lite::Regex;

/// Code writes more than a value's `Debug` does. Each pattern is replaced by the text after it, in
/// this order, both in what is typed and in the right answer. The page gets this list too.
pub(crate) const REWRITES: [(&str, &str); 9] = [
    // A phone types curly quotes, and a dash for two hyphens.
    ("[“”„‘’]", "\""),
    ("—", "--"),
    ("[−–]", "-"),
    (r"&\s*mut\b|\bvec\s*!|\.(?:to_string|to_owned|to_vec|into)\(\)", " "),
    (r"\bVec::new\(\)", "[]"),
    (r"\b(?:Box|Rc|Arc|String)::(?:new|from)\s*\(", WRAPPER),
    (r"\b\w+::", ""),
    (r"(\d)_?[iu](?:8|16|32|64|128|size)\b", "$1"),
    (":", "="),
];

/// Stands for a `(` that does not count, and then neither does its `)`.
const WRAPPER: &str = "⟨";

/// An argument of the call that a [`Question`] is about.
#[derive(Clone, Debug)]
pub struct QuizArgument {
    /// The name of its parameter.
    pub name: String,
    /// The ways to type its value.
    pub spellings: Vec<String>,
    /// If not, an answer may leave it out.
    pub is_asked: bool,
}

impl QuizArgument {
    /// Returns one that is asked for, and that has this `value`.
    pub fn new(name: &str, value: impl ToString) -> QuizArgument {
        QuizArgument { name: name.to_string(), spellings: vec![value.to_string()], is_asked: true }
    }
}

/// Asks for a move, a call or a result before it is shown. Predicting teaches more than watching.
#[derive(Clone, Debug)]
pub struct Question {
    pub(crate) text: String,
    /// The answer as it is shown.
    pub(crate) answer: String,
    /// For a call: its function, and its arguments.
    pub(crate) function: String,
    pub(crate) arguments: Vec<QuizArgument>,
    /// Other ways to type the answer.
    pub(crate) spellings: Vec<String>,
}

impl Question {
    /// Asks for a value. A list may be typed without its brackets, and a text without its `\n`.
    pub fn of_value(text: impl Into<String>, answer: &str) -> Question {
        let mut spellings = vec![answer.replace("\\n", " ")];
        let inside = answer.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Some(items) = inside.filter(|items| !items.is_empty() && !items.contains('[')) {
            spellings.push(items.to_string());
        }
        let function = String::new();
        Question {
            text: text.into(),
            answer: answer.to_string(),
            function,
            arguments: Vec::new(),
            spellings,
        }
    }

    /// Asks for the `arguments` of a call: in their order, or by name in any order.
    pub fn of_call(function: &str, arguments: Vec<QuizArgument>, answer: String) -> Question {
        let asked = || arguments.iter().filter(|argument| argument.is_asked);
        let names: Vec<&str> = asked().map(|argument| argument.name.as_str()).collect();
        let text = format!("What is the next call? Type {}:", names.join(", "));
        let values: Vec<&str> =
            asked().flat_map(|one| one.spellings.first()).map(String::as_str).collect();
        let spellings = match values[..] {
            [only] => Question::of_value("", only).spellings,
            _ if values.iter().all(|value| value.len() == 1) => vec![values.concat()],
            _ => Vec::new(),
        };
        Question { text, answer, function: function.to_string(), arguments, spellings }
    }

    /// Takes these as right too.
    #[must_use]
    pub fn or(mut self, spellings: impl IntoIterator<Item = String>) -> Question {
        self.spellings.extend(spellings);
        self
    }

    /// Returns whether a right answer can start with `z`. Otherwise that key ends the quiz.
    pub(crate) fn takes_z(&self) -> bool {
        let arguments =
            self.arguments.iter().flat_map(|one| one.spellings.iter().chain([&one.name]));
        let mut starts = self.spellings.iter().chain([&self.answer]).chain(arguments);
        starts.any(|start| words(start).starts_with(" z"))
    }

    pub(crate) fn is_answered_by(&self, typed: &str) -> bool {
        let typed = words(typed);
        if self.spellings.iter().chain([&self.answer]).any(|right| words(right) == typed) {
            return true;
        }
        let inside = typed.strip_prefix(words(&format!("{}(", self.function)).trim_end());
        let given = inside.and_then(|rest| rest.strip_suffix(") ")).unwrap_or(&typed);
        !self.arguments.is_empty() && are_given(&self.arguments, given)
    }
}

/// Takes the named arguments out of the `typed` words. The others must be what is left.
fn are_given(arguments: &[QuizArgument], typed: &str) -> bool {
    let mut rest = typed.to_string();
    let mut unnamed = Vec::new();
    for argument in arguments {
        let mut named =
            argument.spellings.iter().map(|value| words(&format!("{}={value}", argument.name)));
        match named.find(|named| rest.contains(named)) {
            Some(named) => rest = rest.replacen(&named, " ", 1),
            None => unnamed.push(argument),
        }
    }
    are_in_order(&unnamed, &rest)
}

/// Returns whether the `typed` words give each of the `arguments` that is asked for, and no more.
fn are_in_order(arguments: &[&QuizArgument], typed: &str) -> bool {
    let Some((first, others)) = arguments.split_first() else { return typed == " " };
    let comes_first = |value: &String| {
        let value = words(value);
        typed.starts_with(&value) && are_in_order(others, &typed[value.len() - 1..])
    };
    first.spellings.iter().any(comes_first) || (!first.is_asked && are_in_order(others, typed))
}

/// Returns each word and each sign with a space on either side. Commas, quotes and `&` don't count.
fn words(text: &str) -> String {
    static PATTERNS: LazyLock<[Regex; REWRITES.len()]> =
        LazyLock::new(|| REWRITES.map(|(pattern, _)| Regex::new(pattern).expect("it is valid")));
    let mut text = text.to_string();
    for (pattern, (_, replacement)) in PATTERNS.iter().zip(REWRITES) {
        text = pattern.replace_all(&text, replacement).into_owned();
    }
    let mut spaced = String::new();
    let mut open = Vec::new();
    for letter in text.chars() {
        if letter == '(' || WRAPPER.contains(letter) {
            open.push(letter);
        }
        let partner = if letter == ')' { open.pop() } else { None };
        match letter {
            ',' | '"' | '\'' | '&' => spaced.push(' '),
            _ if WRAPPER.contains(partner.unwrap_or(letter)) => spaced.push(' '),
            _ if letter.is_alphanumeric() || letter == '_' || letter == '.' => spaced.push(letter),
            _ => spaced.extend([' ', letter, ' ']),
        }
    }
    spaced.split_whitespace().fold(" ".to_string(), |all, word| all + word + " ")
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value};

    use super::*;

    #[test]
    fn each_answer_in_the_list_of_cases_gets_its_verdict() {
        let cases: Vec<Value> =
            serde_json::from_str(include_str!("../tests/data/answers.json")).unwrap();
        assert!(cases.len() > 10);
        for case in cases {
            let given: Vec<(String, Vec<String>, bool)> =
                from_value(case["given"].clone()).unwrap_or_default();
            let argument = |(name, spellings, is_asked): (String, Vec<String>, bool)| {
                QuizArgument { name, spellings, is_asked }
            };
            let question = Question {
                text: String::new(),
                answer: from_value(case["answer"].clone()).unwrap(),
                function: from_value(case["name"].clone()).unwrap_or_default(),
                arguments: given.into_iter().map(argument).collect(),
                spellings: Vec::new(),
            };
            for (verdict, is_right) in [("right", true), ("wrong", false)] {
                for typed in from_value::<Vec<String>>(case[verdict].clone()).unwrap() {
                    assert_eq!(question.is_answered_by(&typed), is_right, "{typed} is {verdict}");
                }
            }
        }
    }

    #[test]
    fn flat_list_needs_no_brackets_and_only_an_answer_with_z_takes_that_key() {
        assert!(Question::of_value("", "[1, 23]").is_answered_by("1 23"));
        assert!(!Question::of_value("", "[[1], [2]]").is_answered_by("[1], [2]"));
        let takes_z =
            ["\"zoo\"", "Zero", "\"oz\""].map(|text| Question::of_value("", text).takes_z());
        assert_eq!(takes_z, [true, false, false]);
    }
}
