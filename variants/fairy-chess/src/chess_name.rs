//! What chess programs call a game.

use std::sync::LazyLock;

use crate::file;
use crate::notation::fen;
use crate::options::STOCK;
use crate::rules::{Castling, Kind, Rules};

/// The stock games, under their names in Fairy-Stockfish's spelling.
static KNOWN: LazyLock<Vec<(String, Rules)>> = LazyLock::new(|| {
    let read =
        |(name, text): &(&str, &str)| Some((name.replace('-', ""), file::read(text).ok()?.0));
    STOCK.iter().filter_map(read).collect()
});

/// A stock game's name if `rules` play as it does, whatever their title. Otherwise it is the title, in
/// small letters and as one word, unless that would pass for a stock game's name.
pub(crate) fn of(rules: &Rules) -> String {
    if let Some((name, _)) = KNOWN.iter().find(|(_, known)| play_alike(rules, known)) {
        return name.clone();
    }
    let title = rules.title.as_deref().unwrap_or_default();
    let name: String = title.to_lowercase().matches(char::is_alphanumeric).collect();
    let is_taken = name.is_empty() || KNOWN.iter().any(|(known, _)| *known == name);
    if is_taken { "fairy-chess".to_owned() } else { name }
}

fn play_alike(one: &Rules, other: &Rules) -> bool {
    let facts = |rules: &Rules| {
        let letter = |kind: u8| rules.kinds[usize::from(kind)].letter;
        let kind = |kind: &Kind| {
            let mut promotes: Vec<_> = kind.promotes.iter().copied().map(letter).collect();
            promotes.sort_unstable();
            let regions = (kind.zone.clone(), kind.goal.clone());
            (kind.letter, kind.moves.clone(), kind.royal, promotes, regions)
        };
        let mut kinds: Vec<_> = rules.kinds.iter().map(kind).collect();
        kinds.sort_unstable_by_key(|kind| kind.0);
        let castling =
            |it: &Castling| (it.letter, [it.king, it.partner].map(|way| (way.from, way.to)));
        let mut castlings: Vec<_> = rules.castlings.iter().map(castling).collect();
        castlings.sort_unstable();
        (fen::write(rules, &rules.start), kinds, castlings, rules.stalemate, rules.quiet_plies)
    };
    one.board.grid == other.board.grid && facts(one) == facts(other)
}
