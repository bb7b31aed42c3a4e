//! Puts the help from `words` on the commands and their arguments, and translates what clap itself says.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

use crate::words::{Language, Misuse, Voice};

/// A command comes with its examples as its `after_help`, and with its headings in English.
pub fn described(command: Command, voice: Voice) -> Command {
    let mut command = with_our_words(command, voice);
    if voice.language == Language::English {
        return command;
    }
    // Building adds clap's own `help` and `--version`, so that they can be translated too.
    command.build();
    without_claps_words(command, voice)
}

fn with_our_words(command: Command, voice: Voice) -> Command {
    let name = command.get_name().to_owned();
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let remarks = voice.remarks_on_command(&name).map(|text| format!("{text}\n\n"));
    let heading = voice.help_heading("Examples").unwrap_or_default();
    command
        .about(voice.about_command(&name).unwrap_or_default())
        .after_help(format!("{}{heading}:{examples}", remarks.unwrap_or_default()))
        .mut_args(|argument| {
            let help = voice.about_argument(&name, argument.get_id().as_str());
            let heading = argument.get_help_heading().and_then(|it| voice.help_heading(it));
            argument.help(help.unwrap_or_default()).help_heading(heading)
        })
        .mut_subcommands(|command| with_our_words(command, voice))
}

fn without_claps_words(command: Command, voice: Voice) -> Command {
    let heading = |english| voice.help_heading(english).unwrap_or(english);
    let about = voice.about_command(command.get_name()).unwrap_or_default();
    let style = *command.get_styles().get_usage();
    let usage = format!("{style}{}:{style:#} {{usage}}", heading("Usage"));
    command
        .about(about)
        .help_template(format!("{{about-with-newline}}\n{usage}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(heading("Commands"))
        .mut_args(|argument| {
            let usual = heading(if argument.is_positional() { "Arguments" } else { "Options" });
            let own = argument.get_help_heading().map(ToOwned::to_owned);
            let argument = if own.is_some() { argument } else { argument.help_heading(usual) };
            with_values_spelt_out(argument, voice)
        })
        .mut_subcommands(|command| without_claps_words(command, voice))
}

fn with_values_spelt_out(argument: Arg, voice: Voice) -> Arg {
    let help = match argument.get_id().as_str() {
        id @ ("help" | "version" | "subcommand") => voice.about_argument("", id),
        _ => argument.get_help().map(ToString::to_string),
    };
    let help = help.unwrap_or_default();
    if !argument.get_action().takes_values() {
        return argument.help(help).long_help(None);
    }
    let defaults: Vec<_> =
        argument.get_default_values().iter().map(|it| it.to_string_lossy()).collect();
    let choices = argument.get_possible_values();
    let choices: Vec<_> =
        choices.iter().filter(|it| !it.is_hide_set()).map(|it| it.get_name()).collect();
    let help = help + &voice.about_values(&defaults.join(","), &choices);
    argument.help(help).hide_default_value(true).hide_possible_values(true)
}

/// The error as data, where clap's own English will not do. `None` also for help and the version.
pub fn misuse(error: &clap::Error, voice: Voice) -> Option<Misuse> {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    Some(match error.kind() {
        _ if voice.language == Language::English => return None,
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayVersion
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => return None,
        ErrorKind::InvalidValue if value.is_empty() => Misuse::NeedsValue(argument),
        ErrorKind::InvalidValue => {
            Misuse::NoSuchChoice { argument, value, choices: part(ContextKind::ValidValue) }
        }
        ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            let cause = std::error::Error::source(error).map(ToString::to_string);
            Misuse::BadValue { argument, value, cause }
        }
        ErrorKind::UnknownArgument => {
            Misuse::Unknown { word: argument, similar: part(ContextKind::SuggestedArg) }
        }
        ErrorKind::InvalidSubcommand => Misuse::Unknown {
            word: part(ContextKind::InvalidSubcommand),
            similar: part(ContextKind::SuggestedSubcommand),
        },
        ErrorKind::ArgumentConflict => Misuse::Conflict(argument, part(ContextKind::PriorArg)),
        ErrorKind::MissingRequiredArgument => Misuse::Missing(argument),
        ErrorKind::MissingSubcommand => Misuse::Missing("<COMMAND>".into()),
        _ => Misuse::Other,
    })
}
