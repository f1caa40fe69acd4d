//! Shells, from artillery, battleships and batteries: AL-10 and AL-35.

use strata_sdk::{Effect, Event};

use super::{Illegal, Rules, Turn, ensure};
use crate::grid::Spot;
use crate::holdings::{Battery, Post};
use crate::kinds::{Kind, Layer};
use crate::piece::{Berth, Id, Piece};
use crate::tally::Feat;

impl Rules<'_> {
    pub(super) fn check_shell(self, piece: &Piece, spot: Spot) -> Result<(), Illegal> {
        ensure(self.specs[piece.kind].shells, 10, "it fires no shells")?;
        ensure(piece.berth == Berth::Surface, 10, "it must get out before it can fire")?;
        ensure(!piece.today.has_shelled, 10, "it fires one shell a day")?;
        ensure(piece.at.distance(spot) <= self.specs.shells.range, 10, "that is out of range")?;
        self.check_mark(spot)?;
        self.check_attack_left(piece)
    }

    pub(super) fn own_battery(self, at: Spot) -> Result<Battery, Illegal> {
        self.view.battery(at).ok_or(Illegal(35, "you have no battery there"))
    }

    pub(super) fn check_salvo(self, at: Spot, spot: Spot) -> Result<(), Illegal> {
        let battery = self.own_battery(at)?;
        ensure(!battery.has_fired, 35, "the battery has fired today")?;
        ensure(battery.reaches(at, spot), 35, "that is outside the battery's arc or range")?;
        self.check_mark(spot)
    }

    fn check_mark(self, spot: Spot) -> Result<(), Illegal> {
        let is_seen = self.view.sees_enemy(spot, Layer::Surface);
        ensure(
            is_seen,
            10,
            "a shell needs an enemy piece that you can see on the surface; it harms no structure",
        )
    }

    /// The chance in a hundred of hitting what is on `spot`. AL-24: a grounded helicopter is never missed.
    pub(crate) fn shell_percent(self, spot: Spot) -> u8 {
        let is_sitting = self.view.contacts.top(spot, Layer::Surface) == Some(Kind::Helicopter);
        if is_sitting { 100 } else { self.specs.shells.percent }
    }

    /// The squares that the battery on `at` may fire at.
    pub(crate) fn salvoes(self, at: Spot) -> impl Iterator<Item = Spot> {
        let range = self.view.battery(at).map_or(0, |battery| battery.range);
        self.marks_within(at, range).filter(move |&spot| self.check_salvo(at, spot).is_ok())
    }

    /// The squares near `at` with an enemy in sight on the surface.
    pub(crate) fn marks_within(self, at: Spot, range: u8) -> impl Iterator<Item = Spot> {
        let near = self.view.size().within(at, range);
        near.filter(move |&spot| self.view.sees_enemy(spot, Layer::Surface))
    }
}

impl Turn<'_> {
    pub(super) fn shell(&mut self, id: Id, spot: Spot) {
        self.spend_attack(id);
        self.own_mut()[id].today.has_shelled = true;
        self.count(Feat::ShellsFiredByPieces);
        let Piece { kind, at, .. } = self.own()[id];
        let gun = self.own()[id].to_string();
        self.credit(self.side, kind, |turn| turn.fire(gun, at, spot));
    }

    pub(super) fn fire_battery(&mut self, at: Spot, spot: Spot) {
        if let Some(Post::Battery(battery)) = self.view_mut().posts.get_mut(&at) {
            battery.has_fired = true;
        }
        self.count(Feat::ShellsFiredByBatteries);
        self.fire(format!("The battery at {at}"), at, spot);
    }

    pub(super) fn hold_battery(&mut self, at: Spot, holds: bool) {
        if let Some(Post::Battery(battery)) = self.view_mut().posts.get_mut(&at) {
            battery.holds = holds;
        }
    }

    /// At the day's end, each battery that may do so fires at the nearest enemy.
    pub(super) fn fire_at_will(&mut self) {
        for at in self.view().posts.keys().copied().collect::<Vec<_>>() {
            let is_free = self.view().battery(at).is_some_and(|battery| !battery.holds);
            let nearest = self.rules().salvoes(at).min_by_key(|&spot| at.distance(spot));
            if let Some(spot) = nearest.filter(|_| is_free) {
                self.fire_battery(at, spot);
            }
        }
    }

    /// The enemy is not told where the shell came from.
    fn fire(&mut self, gun: String, from: Spot, spot: Spot) {
        let shells = self.game.specs.shells;
        let percent = self.rules().shell_percent(spot);
        let Some((enemy, victim)) = self.state.top(self.side, spot, Layer::Surface) else { return };
        let is_hit = self.dice.chance(percent.into(), 100);
        let (result, foe) = (if is_hit { "hits" } else { "misses" }, self.foe(enemy));
        self.log.tell(self.side, || {
            let text =
                gun + &format!(" shells the {} at {spot}, and {result}", foe.piece(victim.kind));
            Event::new(text).effect(Effect::Shot { from: from.cell(), to: spot.cell() }).revealing()
        });
        if is_hit {
            self.wound(enemy, victim.id, shells.damage, "is destroyed by a shell");
        } else {
            let miss = || Event::new(format!("A shell misses {victim} at {spot}")).revealing();
            self.log.tell(enemy, || miss().effect(Effect::Burst { at: spot.cell() }));
        }
    }
}
