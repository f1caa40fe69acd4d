//! Keeping the log of one action.
//!
//! What a side is told of the enemy's movements is worked out from its view before and after, so the
//! log cannot say more than the view. Fights and losses do say more, and are marked as revealing.

use strata_sdk::{Audience, Effect, Event, Log, Seat};

use super::news::Foe;
use crate::View;
use crate::contacts::Contact;
use crate::grid::Spot;
use crate::kinds::Layer;
use crate::side::Side;
use crate::square::Square;
use crate::view::Notes;

pub(crate) struct LogWriter<'a> {
    log: &'a mut Log,
    lines: Vec<(Audience, Event)>,
    /// Whether the first of the lines names the action, and gets its moves to show.
    has_headline: bool,
    /// The day that has begun in the course of the action.
    during: Option<(Seat, u32)>,
}

impl<'a> LogWriter<'a> {
    pub(crate) fn new(log: &'a mut Log) -> Self {
        Self { log, lines: Vec::new(), has_headline: false, during: None }
    }

    pub(crate) fn headline(&mut self, side: Side, text: impl FnOnce() -> Option<String>) {
        if let Some(text) = (!self.log.is_silent()).then(text).flatten() {
            self.tell(side, || Event::new(text));
            self.has_headline = true;
        }
    }

    pub(crate) fn tell(&mut self, side: Side, event: impl FnOnce() -> Event) {
        self.add(side.seat().into(), event);
    }

    pub(crate) fn announce(&mut self, event: impl FnOnce() -> Event) {
        self.add(Audience::Everyone, event);
    }

    /// Adds a move of the acting side's to the headline, or else to its latest line.
    pub(crate) fn illustrate(&mut self, side: Side, effect: Effect) {
        let mut own = self.lines.iter_mut().filter(|(audience, _)| *audience == side.seat().into());
        if let Some((_, event)) = if self.has_headline { own.next() } else { own.next_back() } {
            event.effects.push(effect);
        }
    }

    /// What follows belongs to the next day.
    pub(crate) fn open_day(&mut self, side: Side, day: u16) {
        self.flush();
        self.during = Some((side.seat(), day.into()));
    }

    pub(crate) fn flush(&mut self) {
        self.has_headline = false;
        for (audience, event) in self.lines.drain(..) {
            self.log.tell(audience, || event);
        }
    }

    /// `notes` has what `view` held before.
    pub(crate) fn tell_sightings(&mut self, view: &View, mut notes: Notes) {
        if self.log.is_silent() {
            return;
        }
        notes.squares.sort_by_key(|&(spot, _)| spot);
        notes.squares.dedup_by_key(|(spot, _)| *spot);
        for (spot, before) in notes.squares {
            for text in findings_on(view, before, view.chart[spot]) {
                self.tell(view.side, || {
                    Event::new(format!("{text} at {spot}"))
                        .effect(Effect::Place { at: spot.cell() })
                });
            }
        }

        notes.contacts.sort_by_key(|&(spot, layer, _)| (spot, layer));
        notes.contacts.dedup_by_key(|(spot, layer, _)| (*spot, *layer));
        let changes = notes
            .contacts
            .iter()
            .map(|&(spot, layer, before)| (spot, layer, before, view.contacts.get(spot, layer)));
        let mut vacated: Vec<(Spot, Layer, Contact)> = changes
            .clone()
            .filter_map(|(spot, layer, before, after)| {
                Some((spot, layer, before.filter(|one| one.is_in_sight() && after.is_none())?))
            })
            .collect();
        for (spot, layer, before, after) in changes {
            let is_news = |after: &Contact| {
                before.is_none_or(|before| {
                    before != *after && !before.accounts_for(after.side, after.kind, view.day)
                })
            };
            let Some(contact) = after.filter(is_news) else { continue };
            let origins = vacated.iter().enumerate().filter(|(_, (_, was, one))| {
                (*was, one.side, one.kind) == (layer, contact.side, contact.kind)
            });
            let origin =
                origins.min_by_key(|(_, (from, ..))| from.distance(spot)).map(|(index, _)| index);
            let (foe, kind, at) = (Foe::new(view, contact.side).title(), contact.kind, spot.cell());
            let event = match origin.map(|index| vacated.remove(index).0) {
                Some(from) => Event::new(format!("{foe} {kind} from {from} to {spot}"))
                    .effect(Effect::Move { from: from.cell(), to: at }),
                None if contact.is_in_sight() => {
                    Event::new(format!("{foe} {kind} at {spot}")).effect(Effect::Place { at })
                }
                None => Event::new(format!("{foe} {kind} glimpsed at {spot}"))
                    .effect(Effect::Place { at }),
            };
            self.tell(view.side, || event);
        }
    }

    fn add(&mut self, audience: Audience, event: impl FnOnce() -> Event) {
        if !self.log.is_silent() {
            let mut event = event();
            event.during = self.during;
            self.lines.push((audience, event));
        }
    }
}

/// What is worth telling of a square that looked like `before`.
fn findings_on(view: &View, before: Square, after: Square) -> impl Iterator<Item = String> {
    let named = |side, thing: &str| format!("{} {thing}", Foe::new(view, side).title());
    let enemy = after.enemy(view.side);
    let city = match after.owner {
        _ if !after.is_city() || before.is_city() && before.owner == after.owner => None,
        None if before.owner == Some(view.side) => Some("Your city turns neutral".to_owned()),
        None => Some("Neutral city".to_owned()),
        Some(_) => {
            enemy.filter(|_| before.owner != Some(view.side)).map(|side| named(side, "city"))
        }
    };
    let mine = after.mine.filter(|&side| side != view.side && before.mine != after.mine);
    let post = enemy.zip(after.work).filter(|&(side, _)| before.post_of(side) != after.work);
    city.into_iter()
        .chain(mine.map(|side| named(side, "mine")))
        .chain(post.map(|(side, post)| named(side, post.name())))
}
