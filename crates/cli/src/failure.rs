//! How a command can fail, and the exit code for each.

use crate::console;

/// A mistake on the command line that shows only once the variant is known. It exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Usage(pub(crate) String);

/// A signal cut the command short, and it has said so.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;

impl Interrupted {
    /// The exit code, as a shell reports Ctrl-C.
    pub(crate) const CODE: u8 = 130;
}

/// Prints `error` if it is a failure, and returns the code to exit with.
pub(crate) fn exit_code(error: &anyhow::Error) -> u8 {
    if console::is_reader_gone(error) {
        return 0;
    }
    if error.is::<Interrupted>() {
        return Interrupted::CODE;
    }
    console::error(error);
    if error.is::<Usage>() { 2 } else { 1 }
}
