//! Standard output and standard error, with colour only where it is wanted.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use strata_catalog::files::describe;
use strata_diagram::text::Screen;
use strata_document::FileError;

static WAS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();

/// Like `println!`, but a closed pipe is an error to return rather than a panic.
macro_rules! say {
    ($($format:tt)*) => {
        $crate::console::print_line(format!($($format)*))
    };
}
pub(crate) use say;

pub(crate) fn print_line(line: String) -> io::Result<()> {
    anstream::stdout().write_all((line + "\n").as_bytes()).map_err(|error| unwritten(&error))
}

/// A failure of standard output, in a user's words.
pub(crate) fn unwritten(error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {}", describe(error)))
}

/// What standard output can show.
pub(crate) fn screen() -> Screen {
    let size = terminal_size::terminal_size_of(io::stdout());
    let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    Screen::new(
        size.map(|(width, _)| width.0.into()).or_else(|| variable("COLUMNS")).unwrap_or(80),
        colour,
    )
}

/// How many lines standard output shows at once. A pipe has no limit, unless `LINES` sets one.
pub(crate) fn lines() -> Option<usize> {
    let size = terminal_size::terminal_size_of(io::stdout());
    size.map(|(_, height)| height.0.into()).or_else(|| variable("LINES"))
}

fn variable(name: &str) -> Option<usize> {
    std::env::var(name).ok()?.parse::<u16>().ok().filter(|&number| number > 0).map(Into::into)
}

/// `text`, broken to fit the screen. Lines after the first start with `indent`.
pub(crate) fn fill(text: &str, indent: &str) -> String {
    let options = textwrap::Options::new(screen().width)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options)
}

/// Notes whether standard output is a terminal, which cannot be told once that has closed.
pub(crate) fn init() {
    LazyLock::force(&WAS_TERMINAL);
}

fn is_terminal_closed() -> bool {
    *WAS_TERMINAL && !io::stdout().is_terminal()
}

/// Whether the reader of standard output has gone, which is no failure.
pub(crate) fn is_reader_gone(error: &anyhow::Error) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe || is_terminal_closed())
}

pub(crate) fn error(error: &anyhow::Error) {
    let in_file = match error.downcast_ref() {
        Some(strata_catalog::Error::File(error)) => Some(error),
        _ => error.downcast_ref::<FileError>(),
    };
    let excerpt = in_file.and_then(|error| error.place.excerpt());
    let excerpt = excerpt.map(|(line, text, offset)| {
        let caret = AnnotationKind::Primary.span(offset..offset);
        let snippet = Snippet::source(text).line_start(line).annotation(caret);
        format!(
            "\n{}",
            Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)])
        )
    });
    complain(AnsiColor::Red, "error: ", format_args!("{error:#}{}", excerpt.unwrap_or_default()));
}

pub(crate) fn warn(message: impl Display) {
    complain(AnsiColor::Yellow, "warning: ", message);
}

/// Tells a player why what they typed changed nothing.
pub(crate) fn refuse(message: impl Display) {
    let (style, message) = (AnsiColor::Red.on_default(), printable(&message));
    let message = if io::stderr().is_terminal() { fill(&message, "  ") } else { message };
    let _ = writeln!(anstream::stderr(), "{style}{message}{style:#}");
}

/// Progress, which is no part of a command's result.
pub(crate) fn note(message: impl Display) {
    complain(AnsiColor::White, "", message);
}

fn complain(colour: AnsiColor, label: &str, message: impl Display) {
    let style = colour.on_default().bold();
    // With standard error gone, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#}{}", printable(&message));
}

/// A message quotes what it was given, which must not steer the terminal.
pub(crate) fn printable(message: &dyn Display) -> String {
    message.to_string().replace(|c: char| c.is_control() && c != '\n', "\u{FFFD}")
}
