//! A question of the quiz, and which answers are right. The page's `isRight` has the same rules.

/// The name and the value of each of a call's arguments.
type Arguments = Vec<(String, String)>;

/// Asks for a move, a call or a result before it is shown. Predicting teaches more than watching.
#[derive(Clone, Debug)]
pub struct Question {
    pub(crate) text: String,
    /// The answer as it is shown.
    pub(crate) answer: String,
    /// For a call: its function, the arguments that are asked for, and all of them.
    pub(crate) function: String,
    pub(crate) arguments: Vec<Arguments>,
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

    /// Asks for some `arguments` of a call: in their order, or by name in any order. To give `all`
    /// of them is right too.
    pub fn of_call(
        function: &str,
        arguments: Arguments,
        all: Arguments,
        answer: String,
    ) -> Question {
        let names: Vec<&str> = arguments.iter().map(|(name, _)| name.as_str()).collect();
        let text = format!("What is the next call? Type {}:", names.join(", "));
        let values: Vec<&str> = arguments.iter().map(|(_, value)| value.as_str()).collect();
        let spellings = match values[..] {
            [only] => Question::of_value("", only).spellings,
            _ if values.iter().all(|value| value.len() == 1) => vec![values.concat()],
            _ => Vec::new(),
        };
        Question {
            text,
            answer,
            function: function.to_string(),
            arguments: vec![arguments, all],
            spellings,
        }
    }

    /// Takes these as right too.
    #[must_use]
    pub fn or(mut self, spellings: impl IntoIterator<Item = String>) -> Question {
        self.spellings.extend(spellings);
        self
    }

    pub(crate) fn is_answered_by(&self, typed: &str) -> bool {
        let typed = words(typed);
        if self.spellings.iter().chain([&self.answer]).any(|right| words(right) == typed) {
            return true;
        }
        let inside = typed.strip_prefix(words(&format!("{}(", self.function)).trim_end());
        let given = inside.and_then(|rest| rest.strip_suffix(") ")).unwrap_or(&typed);
        self.arguments.iter().any(|arguments| are_given(arguments, given))
    }
}

/// Takes the named arguments out of the `words` that were typed. The others must be what is left.
fn are_given(arguments: &Arguments, typed: &str) -> bool {
    let mut rest = typed.to_string();
    let mut unnamed = String::new();
    for (name, value) in arguments {
        let named = words(&format!("{name}={value}"));
        if rest.contains(&named) {
            rest = rest.replacen(&named, " ", 1);
        } else {
            unnamed += &format!(" {value}");
        }
    }
    rest == words(&unnamed)
}

/// Returns each word and each sign with a space on either side. Commas, quotes and `&` don't count,
/// and `:` is the same as `=`.
fn words(text: &str) -> String {
    let mut spaced = String::new();
    for letter in text.replace(':', "=").chars() {
        match letter {
            ',' | '"' | '\'' | '&' => spaced.push(' '),
            _ if letter.is_alphanumeric() || letter == '_' || letter == '.' => spaced.push(letter),
            _ => spaced.extend([' ', letter, ' ']),
        }
    }
    spaced.split_whitespace().fold(" ".to_string(), |all, word| all + word + " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(question: Question, right: &[&str], wrong: &[&str]) {
        for typed in right {
            assert!(question.is_answered_by(typed), "{typed} is right");
        }
        for typed in wrong {
            assert!(!question.is_answered_by(typed), "{typed} is wrong");
        }
    }

    #[test]
    fn value_is_compared_with_its_signs_and_its_brackets() {
        check(Question::of_value("", "1"), &["1", " 1 "], &["-1", "11", "1.5", "1 1", ","]);
        check(Question::of_value("", "[1, 23]"), &["[1,23]", "1 23"], &["12 3", "[23, 1]"]);
        check(Question::of_value("", "[[1], [2]]"), &["[[1],[2]]"], &["[1, 2]", "[[1, 2]]"]);
        check(Question::of_value("", "\"(4 + 7)\""), &["(4+7)"], &["(4 - 7)", "4 + 7"]);
    }

    #[test]
    fn arguments_come_in_their_order_or_by_name() {
        let arguments = [("lo", "1"), ("hi", "-2"), ("list", "[3]")];
        let arguments = arguments.map(|(name, value)| (name.to_string(), value.to_string()));
        check(
            Question::of_call(
                "f",
                arguments[..2].to_vec(),
                arguments.to_vec(),
                String::from("shown"),
            ),
            &["1 -2", "1 -2 [3]", "f(1, -2, &[3])", "list=[3], hi: -2, lo=1", "f(hi=-2, 1, [3])"],
            &["1 2 [3]", "hi=1 lo=-2 list=[3]", "lo=1", "lo=12 hi=-2 [3]", "g(1, -2, [3])"],
        );
    }
}
