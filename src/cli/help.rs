//! Puts the catalogue's help on the commands and their arguments, and translates what clap itself says.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};
use sudoku_sheets::{Exit, Language};

use super::console;
use super::language::{for_people, say};

/// The first of the messages `KIND-NAME` that there is.
fn text(kind: &str, names: &[&str]) -> Option<String> {
    let id = |name: &str| format!("{kind}-{}", name.replace('_', "-").to_lowercase());
    names.iter().find_map(|name| for_people().message(&id(name), &[]))
}

/// clap keeps a heading for the life of the program.
fn heading(english: &str) -> &'static str {
    text("heading", &[english]).unwrap_or_default().leak()
}

/// A command comes with its examples as its `after_help`, and with its headings in English.
pub fn described(command: Command) -> Command {
    let mut command = with_our_words(command);
    if for_people() == Language::English {
        return command;
    }
    // Building adds clap's own `help` and `--version`, so that they can be translated too.
    command.build();
    without_claps_words(command)
}

fn with_our_words(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let remarks = text("remarks", &[&name]).map(|text| text + "\n\n").unwrap_or_default();
    command
        .about(text("about", &[&name]).unwrap_or_default())
        .after_help(format!("{remarks}{}:{examples}", heading("Examples")))
        .mut_args(|argument| {
            let id = argument.get_id().as_str();
            let help = text("help", &[&format!("{name}-{id}"), id]).unwrap_or_default();
            let heading = argument.get_help_heading().map(heading);
            argument.help(help).help_heading(heading)
        })
        .mut_subcommands(with_our_words)
}

fn without_claps_words(command: Command) -> Command {
    let about = text("about", &[command.get_name()]).unwrap_or_default();
    let style = *command.get_styles().get_usage();
    let usage = format!("{style}{}:{style:#} {{usage}}", heading("Usage"));
    command
        .about(about)
        .help_template(format!("{{about-with-newline}}\n{usage}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(heading("Commands"))
        .mut_args(|argument| {
            let usual = if argument.is_positional() { "Arguments" } else { "Options" };
            with_values_spelt_out(match argument.get_help_heading() {
                Some(_) => argument,
                None => argument.help_heading(heading(usual)),
            })
        })
        .mut_subcommands(without_claps_words)
}

fn with_values_spelt_out(argument: Arg) -> Arg {
    let help = match argument.get_id().as_str() {
        id @ ("help" | "version" | "subcommand") => text("help", &[id]),
        _ => argument.get_help().map(ToString::to_string),
    };
    let mut help = help.unwrap_or_default();
    if !argument.get_action().takes_values() {
        return argument.help(help).long_help(None);
    }
    let defaults = argument.get_default_values().iter().map(|it| it.to_string_lossy());
    let (default, choices) = (Vec::from_iter(defaults).join(","), argument.get_possible_values());
    let all = Vec::from_iter(choices.iter().map(|it| it.get_name())).join(", ");
    help.extend((!default.is_empty()).then(|| say!("help-default", default)));
    help.extend((!all.is_empty()).then(|| say!("help-choices", all)));
    argument.help(help).hide_default_value(true).hide_possible_values(true)
}

/// Prints why parsing stopped, which may be to give the help or the version.
pub fn show(objection: &clap::Error) -> Exit {
    match misuse(objection) {
        Some(cause) => console::error(&say!("misuse", cause)),
        None => drop(objection.print()),
    }
    if objection.use_stderr() { Exit::Trouble } else { Exit::Success }
}

/// `None` where clap's own words will do.
fn misuse(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let unknown = |word: String, similar: String| match similar.is_empty() {
        true => say!("misuse-unknown", word),
        false => say!("misuse-unknown-but-similar", word, similar),
    };
    Some(match error.kind() {
        _ if for_people() == Language::English => return None,
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayVersion
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => return None,
        ErrorKind::InvalidValue if value.is_empty() => say!("misuse-needs-value", argument),
        ErrorKind::InvalidValue => {
            let choices = part(ContextKind::ValidValue);
            say!("misuse-no-such-choice", argument, value, choices)
        }
        ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            let cause = std::error::Error::source(error).map(|it| format!(": {it}"));
            let cause = cause.unwrap_or_default();
            say!("misuse-bad-value", argument, value, cause)
        }
        ErrorKind::UnknownArgument => unknown(argument, part(ContextKind::SuggestedArg)),
        ErrorKind::InvalidSubcommand => {
            unknown(part(ContextKind::InvalidSubcommand), part(ContextKind::SuggestedSubcommand))
        }
        ErrorKind::ArgumentConflict => match (argument, part(ContextKind::PriorArg)) {
            (one, other) if one == other => say!("misuse-given-twice", one),
            (one, other) => say!("misuse-conflict", one, other),
        },
        ErrorKind::MissingRequiredArgument => say!("misuse-missing", argument),
        ErrorKind::MissingSubcommand => {
            let argument = "<COMMAND>";
            say!("misuse-missing", argument)
        }
        _ => say!("misuse-other"),
    })
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_command_and_argument_has_its_help() {
        let cli = super::with_our_words(crate::cli::Cli::command());
        for command in cli.get_subcommands().chain([&cli]) {
            assert_ne!(command.get_about().unwrap().to_string(), "", "{command}");
            for argument in command.get_arguments() {
                assert_ne!(argument.get_help().unwrap().to_string(), "", "{command} {argument:?}");
                assert_ne!(argument.get_help_heading(), Some(""), "{command} {argument:?}");
            }
        }
    }
}
