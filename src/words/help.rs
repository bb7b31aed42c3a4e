//! The command's help.
use super::Voice;
impl Voice {
    pub fn about_command(self, command: &str) -> Option<&'static str> {
        self.language.plain(&format!("about-{command}"))
    }
    pub fn about_argument(self, command: &str, argument: &str) -> Option<String> {
        let argument = argument.replace('_', "-");
        [format!("help-{command}-{argument}"), format!("help-{argument}")]
            .iter()
            .find_map(|id| self.language.message(id, &[]))
    }
    pub fn remarks_on_command(self, command: &str) -> Option<String> {
        self.language.message(&format!("remarks-{command}"), &[])
    }
    pub fn help_heading(self, heading: &str) -> Option<&'static str> {
        self.language.plain(&format!("heading-{}", heading.to_lowercase()))
    }
}
