//! What a player may type besides an action.

use strata_variant::names;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Command {
    Moves,
    Hint,
    Undo,
    Board,
    Marks,
    Measure,
    Replay,
    Log,
    Rules,
    Save,
    Draw,
    Resign,
    Help,
    Quit,
}

/// Each command's name, its argument, and what it does.
#[rustfmt::skip]
pub(super) const COMMANDS: [(Command, &str, &str, &str); 14] = [
    (Command::Moves, "moves", "[CELL]", "list your moves, or those of the piece on a cell"),
    (Command::Hint, "hint", "[LEVEL]", "ask what the computer, or a UCI engine by its name, would do"),
    (Command::Undo, "undo", "", "take back your last move"),
    (Command::Board, "board", "[WHERE]", "draw the board: at a cell or piece, `up`, `left`, ..., `all`"),
    (Command::Marks, "marks", "", "show or hide further marks, such as the enemy's reach"),
    (Command::Measure, "measure", "A B", "give the range and odds between two pieces or places"),
    (Command::Replay, "replay", "", "step through the other side's last turn"),
    (Command::Log, "log", "", "list the moves so far"),
    (Command::Rules, "rules", "[ID]", "list the rules, or read one by id or title, or `notation`"),
    (Command::Save, "save", "[FILE]", "say where the game is saved, or save a copy"),
    (Command::Draw, "draw", "", "offer a draw to the other people"),
    (Command::Resign, "resign", "", "give the game up"),
    (Command::Help, "help", "", "show this list"),
    (Command::Quit, "quit", "", "leave; the game is saved after every move"),
];

impl Command {
    pub(super) fn named(word: &str) -> Option<Self> {
        match word {
            "?" => Some(Self::Help),
            "exit" => Some(Self::Quit),
            _ => names::find(word, names()).map(|index| COMMANDS[index].0),
        }
    }

    pub(super) fn takes_argument(self) -> bool {
        COMMANDS.iter().any(|(command, _, argument, _)| *command == self && !argument.is_empty())
    }
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|(_, name, ..)| *name)
}
