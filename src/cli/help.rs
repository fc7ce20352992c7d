//! The top help, with the commands in groups. clap itself lists them under one heading only.

use clap::Command;

const GROUPS: [(&str, &[&str]); 4] = [
    ("For students", &["learn", "lessons", "practice", "play", "check", "progress"]),
    ("For students and teachers", &["trace", "step", "show", "solve", "solvers"]),
    ("For teachers", &["grade", "author", "worksheet"]),
    ("Other", &["completions"]),
];

const EXAMPLES: &str = "Examples:\n  hanoi\n  hanoi trace 3\n  hanoi learn 6 --present";

pub fn grouped(command: Command) -> Command {
    let mut listing = String::new();
    for (title, names) in GROUPS {
        listing += &format!("{title}:\n");
        for member in names.iter().filter_map(|name| command.find_subcommand(name)) {
            listing += &format!("  {:<13}{}\n", member.get_name(), member.get_about().unwrap_or_default());
        }
        listing += "\n";
    }
    let template =
        format!("{{about}}\n\n{{usage-heading}} {{usage}}\n\n{listing}Options:\n{{options}}{{after-help}}");
    command.help_template(template).after_help(EXAMPLES)
}
