//! Pieces that never matter.

use strata_variant::rulebook::{Piece, quantity};

use super::{HARDLY_EVER, Review, listed};
use crate::census::KindCount;

const TOPIC: &str = "pieces that never matter";

impl Review<'_> {
    /// Those of the rulebook that seldom reach the board.
    pub(super) fn absent_pieces(&mut self) {
        let census = &self.tally.census;
        let seen = |piece: &Piece| {
            let kinds = census.kinds.iter().filter(|(name, kind)| is_same(piece, name, kind));
            // A piece that comes and goes between two looks may still be counted by the variant.
            let counters =
                self.tally.counters.iter().filter(|(name, _)| mentions(name, &piece.name));
            let counted =
                counters.map(|(_, it)| (it.games * census.games).div_ceil(self.tally.games));
            kinds.map(|(_, kind)| kind.seen).chain(counted).max().unwrap_or_default()
        };
        let all = self.rulebook.pieces.iter().map(|it| (it.name.clone(), seen(it), census.games));
        let all: Vec<_> = all.collect();
        // If none is found, the rulebook and the scene do not call pieces by the same names.
        if all.iter().all(|&(_, seen, _)| seen == 0) {
            return;
        }
        let (never, seldom): (Vec<_>, Vec<_>) =
            self.rare(all, HARDLY_EVER, TOPIC).into_iter().partition(|&(_, seen, _)| seen == 0);
        for group in [never, seldom] {
            let Some(most) = group.iter().map(|&(_, seen, _)| seen).max() else { continue };
            let names: Vec<String> = group.into_iter().map(|(name, ..)| name).collect();
            let (verb, subject) =
                if names.len() == 1 { ("comes", "It is") } else { ("come", "Each is") };
            let claim =
                format!("the {} {} {verb} into play", listed(&names, "and"), how_often(most));
            let evidence = format!(
                "{subject} in the rulebook, and with these options was seen in {}{}.",
                if most > 0 && names.len() > 1 { "at most " } else { "" },
                self.watched(most, census.games)
            );
            self.report("absent-piece", names, &claim, evidence);
        }
    }

    /// Those that stand on the board and do nothing, or take no part in fighting that others do.
    pub(super) fn idle_pieces(&mut self) {
        let census = &self.tally.census;
        let all = census.pieces().map(|piece| (piece, piece.1.used, piece.1.present));
        let idle = self.rare(all.collect(), HARDLY_EVER, TOPIC);
        for &((name, kind), used, games) in &idle {
            let claim = format!("the {name} is {} moved or used", how_often(used));
            let evidence = format!(
                "It was on the board in {}. One was moved, placed or picked in {}, and lost in {}.",
                self.watched(games, census.games),
                or_none(used),
                or_none(kind.lost)
            );
            self.report("idle-piece", vec![name.clone()], &claim, evidence);
        }

        let mostly = |count: fn(&KindCount) -> u64| {
            census.pieces().any(|(_, kind)| 2 * count(kind) > census.games)
        };
        if !mostly(|kind| kind.attacked) || !mostly(|kind| kind.lost) {
            return;
        }
        let others = census.pieces().filter(|(name, _)| idle.iter().all(|it| it.0.0 != *name));
        let others = others.map(|(name, kind)| (name, kind.fought, kind.present));
        for (name, fought, games) in self.rare(others.collect(), HARDLY_EVER, TOPIC) {
            let claim = format!("the {name} {} takes or is taken", how_often(fought));
            let evidence = format!(
                "It was on the board in {}, and attacked or was lost in {}. \
                 Other pieces do so in most games.",
                self.watched(games, census.games),
                or_none(fought)
            );
            self.report("peaceful-piece", vec![name.clone()], &claim, evidence);
        }
    }

    /// Such as `3 of the 100 games that were watched`.
    pub(super) fn watched(&self, count: u64, games: u64) -> String {
        let which = if games < self.tally.games { " that were watched" } else { "" };
        format!("{} of the {}{which}", or_none(count), quantity(games, "game"))
    }
}

fn how_often(games: u64) -> &'static str {
    if games == 0 { "never" } else { "hardly ever" }
}

fn or_none(count: u64) -> String {
    if count == 0 { "none".to_owned() } else { count.to_string() }
}

fn is_same(piece: &Piece, name: &str, kind: &KindCount) -> bool {
    let same_letter = piece.letter == ' ' || piece.letter.eq_ignore_ascii_case(&kind.letter);
    mentions(name, &piece.name) || (piece.icon == kind.icon && same_letter)
}

/// Whether `text` has `name` or its plural as whole words.
fn mentions(text: &str, name: &str) -> bool {
    let words = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " ");
    let (text, name) = (format!(" {} ", words(text)), words(name));
    ["", "s"].iter().any(|plural| text.contains(&format!(" {name}{plural} ")))
}
