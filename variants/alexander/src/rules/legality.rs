//! Whether a side may do something, by what it knows.

use strata_sdk::Refusal;

use crate::action::{Deed, SiteOrder, Verb};
use crate::forces::Forces;
use crate::kinds::Domain;
use crate::piece::{MOST_ATTACKS, MOVE, Piece};
use crate::specs::Specs;
use crate::{Alexander, View};

/// The number of the rule that forbids something, and why. It costs nothing to make, so that listing
/// the legal actions and explaining a refusal can be the same code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Illegal(pub(crate) u8, pub(crate) &'static str);

impl From<Illegal> for Refusal {
    fn from(Illegal(rule, why): Illegal) -> Self {
        Self::by_rule(format!("AL-{rule}"), why)
    }
}

#[inline]
pub(crate) fn ensure(holds: bool, rule: u8, otherwise: &'static str) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(Illegal(rule, otherwise)) }
}

/// The rules, and one side's view. AL-2: legality counts only what is known.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub(crate) game: &'a Alexander,
    pub(crate) view: &'a View,
    pub(crate) specs: &'a Specs,
    pub(crate) forces: &'a Forces,
}

impl<'a> Rules<'a> {
    pub(crate) fn new(game: &'a Alexander, view: &'a View) -> Self {
        Self { game, view, specs: &game.specs, forces: &view.forces }
    }

    /// The pieces that `deed` names must be in play.
    pub(crate) fn check(self, deed: Deed) -> Result<(), Illegal> {
        match deed {
            Deed::Piece(id, verb) => self.check_verb(&self.forces[id], verb),
            Deed::Site(at, SiteOrder::Build(production)) => self.check_production(at, production),
            Deed::Site(at, SiteOrder::Rally(_)) => {
                ensure(self.view.has_city(at), 40, "only a city of yours has a rally point")
            }
            Deed::Site(at, SiteOrder::Fire(target)) => self.check_salvo(at, target),
            Deed::Site(at, order @ (SiteOrder::Hold | SiteOrder::Free)) => {
                let battery = self.own_battery(at)?;
                ensure(
                    battery.holds != (order == SiteOrder::Hold),
                    35,
                    "the battery has that order already",
                )
            }
            Deed::Proceed => {
                ensure(self.pending().next().is_some(), 40, "no order is left to carry out today")
            }
            Deed::End => Ok(()),
        }
    }

    pub(crate) fn allows(self, piece: &Piece, verb: Verb) -> bool {
        self.check_verb(piece, verb).is_ok()
    }

    fn check_verb(self, piece: &Piece, verb: Verb) -> Result<(), Illegal> {
        let is_handled = matches!(verb, Verb::Embark(_) | Verb::Disembark);
        ensure(piece.kind.domain() != Domain::Store || is_handled, 26, "it can only be carried")?;
        match verb {
            Verb::Move(to) => self.stride(piece, to).map(drop),
            Verb::Attack(at) => self.attack(piece, at).map(drop),
            Verb::Capture(city) => self.captor(piece, city).map(drop),
            Verb::Shell(at) => self.check_shell(piece, at),
            Verb::Inspect(at, _) => self.check_inspection(piece, at),
            Verb::Demolish(at) => self.charge(piece, at).map(drop),
            Verb::Bomb => self.bomb(piece).map(drop),
            Verb::Drop(aim) => self.jump(piece, aim).map(drop),
            Verb::Refuel(giver) => self.refuelling(piece, &self.forces[giver]).map(drop),
            Verb::Land => self.landing(piece).map(drop),
            Verb::TakeOff => self.check_take_off(piece),
            Verb::Embark(container) => self.embarking(piece, &self.forces[container]).map(drop),
            Verb::Disembark => self.check_disembark(piece),
            Verb::Unload(to) => self.first_to_unload(piece, to).map(drop),
            Verb::Attach(other) => Self::check_attach(piece, &self.forces[other]),
            Verb::Gather => ensure(
                self.companions(piece).next().is_some(),
                12,
                "nothing here can be attached to it",
            ),
            Verb::Detach => self.check_detach(piece),
            Verb::Build(project, facing) => self.check_build(piece, project, facing),
            order => self.check_order(&self.forces[piece.leader], order),
        }
    }

    /// The halves of a move that the slowest of the group has left.
    pub(crate) fn left(self, piece: &Piece) -> u8 {
        self.forces.group(piece).map(|member| member.left(self.specs)).min().unwrap_or(0)
    }

    /// AL-2.
    pub(crate) fn check_attack_left(self, piece: &Piece) -> Result<(), Illegal> {
        check_not_dropped(piece)?;
        ensure(piece.today.attacks < MOST_ATTACKS, 2, "it has made its two attacks today")?;
        ensure(piece.left(self.specs) >= MOVE, 2, "an attack costs a move, and it has none left")
    }
}

pub(super) fn check_not_dropped(piece: &Piece) -> Result<(), Illegal> {
    ensure(!piece.exposure.has_dropped, 19, "it came down by parachute today, and must stay put")
}
