//! Watching one game for what its pieces do, and for the kinds of action that are on offer.
//!
//! It goes by what every variant has: the tokens of a scene, the picks of an action and the effects in the
//! log. Where those leave doubt, as in a stack, every piece that may have acted is given the credit.

use std::collections::{BTreeMap, BTreeSet};

use strata_referee::Referee;
use strata_registry::{Error, Play};
use strata_variant::scene::{Icon, Token};
use strata_variant::{Effect, Pick, Seat};

use crate::experiment::{leaders, side};

/// At one look, no more of the listed actions than this are read.
const MOST_READINGS: usize = 16;

/// What was seen in one game.
#[derive(Debug, Clone, Default)]
pub(crate) struct Observed {
    /// By the name of their tokens.
    pub(crate) kinds: BTreeMap<String, Kind>,
    /// The label of each button that led to a listed action, by its word.
    pub(crate) offered: BTreeMap<String, String>,
    /// The words of the actions that were made.
    pub(crate) chosen: BTreeSet<String>,
    /// Whether an action was seen to be made that was not listed.
    pub(crate) has_unlisted: bool,
    /// The one side that had gained most pieces, or lost fewest, a quarter of the way through.
    pub(crate) early_leader: Option<usize>,
}

/// What the pieces of one kind did in a game.
#[derive(Debug, Clone)]
#[expect(clippy::struct_excessive_bools, reason = "each says something of its own")]
pub(crate) struct Kind {
    pub(crate) icon: Icon,
    pub(crate) letter: char,
    /// Whether one belonged to a seat and was no site. Nothing is known of what others do.
    pub(crate) is_piece: bool,
    /// Whether one was picked, moved, or put on the board.
    pub(crate) used: bool,
    /// Whether one took, hit or shot at something.
    pub(crate) attacked: bool,
    /// Whether a seat came to have fewer.
    pub(crate) lost: bool,
}

/// Looks at a seat's scene once each time that the seat comes to act, and follows its actions from there.
#[derive(Default)]
pub(crate) struct Watcher {
    observed: Observed,
    /// The seat and the turn of the last look.
    looked: Option<(Seat, u32)>,
    /// The tokens of that look, where they have moved to since.
    tokens: Vec<Token>,
    /// Each seat's own tokens, when it last looked.
    armies: BTreeMap<Seat, Vec<Token>>,
    /// How many pieces each side had as each turn began.
    strengths: Vec<Vec<i64>>,
    /// The actions that have been watched, and after how many the offers are listed again.
    actions: usize,
    next_listing: usize,
    /// The [shapes](shape) of the listed actions that have been read.
    shapes: BTreeSet<String>,
}

impl Watcher {
    /// Call it before `seat` makes the action `text`, and give what it returns to [`Watcher::after`].
    pub(crate) fn before(
        &mut self,
        referee: &Referee,
        seat: Seat,
        text: &str,
    ) -> Result<Vec<Pick>, Error> {
        let turn = referee.turn();
        if self.looked != Some((seat, turn)) {
            let play = referee.fork()?;
            if self.looked.is_none() {
                self.look_at_all(referee, play.as_ref())?;
            }
            self.look(play.as_ref(), seat)?;
            if self.looked.is_none_or(|(_, last)| last != turn) {
                self.count_pieces(referee);
            }
            self.looked = Some((seat, turn));
        }
        if self.actions >= self.next_listing {
            // Listing is slow, so it grows rarer. An odd gap reaches both of two seats.
            self.next_listing = self.actions + ((self.actions / 4) | 1);
            self.note_offers(referee, seat, text)?;
        }
        self.actions += 1;
        // A refusal is reported when the action is made.
        Ok(referee.read(seat, text).map(|reading| reading.picks).unwrap_or_default())
    }

    /// Notes the action that has just been made by these `picks`.
    pub(crate) fn after(&mut self, referee: &Referee, picks: &[Pick]) {
        let Some(made) = referee.history().last() else { return };
        let words = picks.iter().map(|pick| pick.word.as_str()).chain(made.text.split_whitespace());
        self.observed.chosen.extend(words.filter(|word| is_plain(word)).map(str::to_owned));

        let told = made.told(made.seat.into());
        let effects: Vec<Effect> = told.flat_map(|line| &line.event.effects).copied().collect();
        let picked: Vec<_> = picks.iter().filter_map(|pick| pick.cell).collect();
        let (mut sources, mut targets, mut is_attack) = (picked.clone(), picked, false);
        for effect in &effects {
            if let Effect::Move { from, to } | Effect::Shot { from, to } = *effect {
                sources.push(from);
                targets.push(to);
            }
            is_attack |= matches!(
                effect,
                Effect::Shot { .. } | Effect::Remove { .. } | Effect::Burst { .. }
            );
        }
        let allies = referee.seating().allies(made.seat);
        let is_enemy = |token: &Token| token.side.is_some_and(|owner| !allies.contains(owner));
        is_attack |= self.tokens.iter().any(|token| targets.contains(&token.at) && is_enemy(token));

        for token in self.tokens.iter_mut().filter(|token| sources.contains(&token.at)) {
            let Some(kind) = self.observed.kinds.get_mut(&token.name) else { continue };
            if is_enemy(token) {
                continue;
            }
            kind.used = true;
            kind.attacked |= is_attack;
            for effect in &effects {
                match *effect {
                    Effect::Move { from, to } if from == token.at => token.at = to,
                    _ => {}
                }
            }
        }
    }

    /// All that was seen, with the last position.
    pub(crate) fn finish(mut self, referee: &Referee) -> Result<Observed, Error> {
        self.look_at_all(referee, referee.fork()?.as_ref())?;
        let early = self.strengths.first().zip(self.strengths.get(self.strengths.len() / 4));
        self.observed.early_leader = early.and_then(|(first, then)| {
            let gains: Vec<i64> =
                then.iter().zip(first).map(|(then, first)| then - first).collect();
            let most = gains.iter().max()?;
            let mut leaders = (0..gains.len()).filter(|&side| gains[side] == *most);
            leaders.next().filter(|_| leaders.next().is_none())
        });
        Ok(self.observed)
    }

    fn look_at_all(&mut self, referee: &Referee, play: &dyn Play) -> Result<(), Error> {
        referee.seating().seats().try_for_each(|seat| self.look(play, seat))
    }

    /// Compares the pieces of `seat` with those that it last had. Only its own scene is sure to show them all.
    fn look(&mut self, play: &dyn Play, seat: Seat) -> Result<(), Error> {
        let scene = play.scene(seat.into())?;
        let kinds = &mut self.observed.kinds;
        for token in scene.tokens.iter().chain(&scene.sites).chain(&scene.traces) {
            if !kinds.contains_key(&token.name) {
                kinds.insert(token.name.clone(), Kind::of(token));
            }
        }
        let army: Vec<Token> =
            scene.tokens.iter().filter(|token| token.side == Some(seat)).cloned().collect();
        let earlier = self.armies.get(&seat).unwrap_or(&army);
        for (name, kind) in kinds {
            let places = |army: &[Token]| -> Vec<_> {
                let named = army.iter().filter(|token| token.name == *name);
                named.map(|token| (token.at, token.facing)).collect()
            };
            if !(kind.used && kind.lost && kind.is_piece) {
                let (then, now) = (places(earlier), places(&army));
                kind.is_piece |= !now.is_empty();
                kind.lost |= now.len() < then.len();
                kind.used =
                    kind.used || now.len() > then.len() || now.iter().any(|at| !then.contains(at));
            }
        }
        self.armies.insert(seat, army);
        self.tokens = scene.tokens;
        Ok(())
    }

    fn count_pieces(&mut self, referee: &Referee) {
        let seating = referee.seating();
        let mut strengths = vec![0; leaders(seating).count()];
        for (&seat, army) in &self.armies {
            // A seat's last look may be older than the present one, which is whole if nothing is secret.
            let in_sight = self.tokens.iter().filter(|token| token.side == Some(seat));
            let count = if referee.description().secrets { army.len() } else { in_sight.count() };
            strengths[side(seating, seat)] += count as i64;
        }
        self.strengths.push(strengths);
    }

    fn note_offers(&mut self, referee: &Referee, seat: Seat, chosen: &str) -> Result<(), Error> {
        let listed = referee.actions(seat)?;
        self.observed.has_unlisted |= listed.iter().all(|action| action.text != chosen);
        let new = listed.iter().filter(|action| self.shapes.insert(shape(&action.text)));
        for reading in new.take(MOST_READINGS).filter_map(|new| referee.read(seat, &new.text).ok())
        {
            for Pick { word, cell, label, .. } in reading.picks {
                if let (None, Some(label), true) = (cell, label, is_plain(&word)) {
                    self.observed.offered.entry(word).or_insert(label);
                }
            }
        }
        Ok(())
    }
}

impl Kind {
    fn of(token: &Token) -> Self {
        let (icon, letter) = (token.icon.clone(), token.letter);
        Self { icon, letter, is_piece: false, used: false, attacked: false, lost: false }
    }
}

/// Whether `word` may name a kind of action, and is not a number, a cell or a piece's tag.
fn is_plain(word: &str) -> bool {
    word.contains(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit())
}

/// An action's text without its numbers and the letters just before them, which name cells and pieces.
fn shape(text: &str) -> String {
    let mut shape = String::new();
    for c in text.chars() {
        if c.is_ascii_digit() {
            shape.truncate(shape.trim_end_matches(char::is_alphabetic).len());
            shape.extend((!shape.ends_with('#')).then_some('#'));
        } else {
            shape.push(c);
        }
    }
    shape
}
