//! A function that the student has written, kept so that it can be changed and not typed again.

pub struct Draft {
    /// What the exercise gives: the `def` line, and anything above it.
    pub given: String,
    /// The whole function, or only its body.
    pub code: String,
    /// It has had its reply, so Enter alone asks to see the question again.
    pub is_handed_in: bool,
}

impl Draft {
    pub fn new(given: String) -> Self {
        Self { given, code: String::new(), is_handed_in: false }
    }

    /// A whole function, to open in an editor.
    pub fn as_file(&self) -> String {
        let first = self.code.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let margin = &first[..first.len() - first.trim_start().len()];
        let lines: Vec<&str> =
            self.code.lines().map(|line| line.strip_prefix(margin).unwrap_or(line)).collect();
        if lines.iter().any(|line| line.starts_with("def ")) {
            return lines.join("\n") + "\n";
        }
        format!("{}\n    {}", self.given, lines.join("\n    "))
    }

    /// Takes the code as it now stands. If the function was typed or pasted again from its top,
    /// under the old one, only the new one counts.
    pub fn replace_with(&mut self, code: &str) {
        let added = code.strip_prefix(&format!("{}\n", self.code)).unwrap_or_default();
        let header =
            self.given.lines().rfind(|line| line.starts_with("def ")).and_then(|line| line.split_once('('));
        let repeats_header =
            header.is_some_and(|(start, _)| added.lines().any(|line| line.starts_with(&format!("{start}("))));
        let starts_again = !added.is_empty() && added.lines().next() == self.code.lines().next();
        // Two lines alike are not enough to tell: the body may make the same call twice.
        let is_again = repeats_header || (starts_again && added.lines().count() > 1);
        self.code = if is_again { added } else { code }.into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(code: &str) -> Draft {
        Draft { code: code.into(), ..Draft::new("def f(n):".into()) }
    }

    #[test]
    fn an_editor_gets_the_whole_function() {
        assert_eq!(draft("").as_file(), "def f(n):\n    ");
        assert_eq!(draft("  if n:\n    g()").as_file(), "def f(n):\n    if n:\n      g()");
        assert_eq!(draft("def f(k):\n    g()").as_file(), "def f(k):\n    g()\n");
    }

    #[test]
    fn only_a_function_that_starts_again_replaces_the_old_one() {
        for (added, is_again) in [("def f(k):\n    h()", true), ("if n:\n    h()", true), ("h()", false)] {
            let old = "if n:\n    g()";
            let both = format!("{old}\n{added}");
            let mut draft = draft(old);
            draft.replace_with(&both);
            assert_eq!(draft.code, if is_again { added } else { &both });
        }
    }
}
