//! Puts the help from `words` on the commands and their arguments.

use clap::Command;

use crate::words::Voice;

/// A command comes with its examples as its `after_help`, and with its headings in English.
pub fn described(command: Command, voice: Voice) -> Command {
    let name = command.get_name().to_owned();
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let remarks = voice.remarks_on_command(&name).map(|text| format!("{text}\n\n"));
    let heading = voice.help_heading("Examples").unwrap_or_default();
    command
        .about(voice.about_command(&name))
        .after_help(format!("{}{heading}:{examples}", remarks.unwrap_or_default()))
        .mut_args(|argument| {
            let help = voice.about_argument(&name, argument.get_id().as_str());
            let heading = argument.get_help_heading().and_then(|it| voice.help_heading(it));
            argument.help(help).help_heading(heading)
        })
        .mut_subcommands(|command| described(command, voice))
}
