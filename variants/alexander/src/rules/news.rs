//! The wording of the log.

use std::fmt::Display;
use strata_sdk::words::Keyword;

use strata_sdk::rulebook::quantity;
use strata_sdk::{Effect, Event};

use crate::View;
use crate::action::{Deed, SiteOrder, Verb};
use crate::contacts::Report;
use crate::forces::Forces;
use crate::holdings::Production;
use crate::kinds::Kind;
use crate::piece::{Piece, Task};
use crate::rules::Rules;
use crate::side::Side;

/// AL-46: what a side is called by the others. In a game for two it needs no name.
#[derive(Clone, Copy)]
pub(crate) struct Foe(Option<Side>);

impl Foe {
    pub(crate) fn new(view: &View, side: Side) -> Self {
        Self(view.has_many_enemies().then_some(side))
    }

    /// "Enemy" or "Blue".
    pub(crate) fn title(self) -> String {
        self.0.map_or_else(|| "Enemy".to_owned(), Side::title)
    }

    /// "An enemy" or "A blue".
    pub(crate) fn one(self) -> String {
        self.0.map_or_else(|| "An enemy".to_owned(), |side| format!("A {side}"))
    }

    /// "army" or "blue army".
    pub(crate) fn piece(self, kind: impl Display) -> String {
        self.0.map_or_else(|| kind.to_string(), |side| format!("{side} {kind}"))
    }
}

/// What a side is told of its own action, unless what comes of it says all.
pub(crate) fn headline(rules: Rules<'_>, deed: Deed) -> Option<String> {
    let pending = || Some(rules.pending().count() as u32).filter(|&pending| pending > 0);
    Some(match deed {
        Deed::Piece(id, verb) => order(rules, &rules.forces[id], verb)?,
        Deed::Site(at, SiteOrder::Build(Production::Of(kind))) => {
            format!("The city at {at} builds: {}", kind.name())
        }
        Deed::Site(at, SiteOrder::Build(_)) => format!("The city at {at} builds nothing"),
        Deed::Site(at, SiteOrder::Rally(to)) if at == to => {
            format!("The city at {at} has no rally point")
        }
        Deed::Site(at, SiteOrder::Rally(to)) => format!("The city at {at} rallies at {to}"),
        Deed::Site(at, SiteOrder::Hold) => format!("The battery at {at} holds its fire"),
        Deed::Site(at, SiteOrder::Free) => format!("The battery at {at} fires at will"),
        Deed::Site(_, SiteOrder::Fire(_)) => return None,
        Deed::Proceed | Deed::End => {
            format!("{} carried out", quantity(pending()?, "standing order"))
        }
    })
}

fn order(rules: Rules<'_>, piece: &Piece, verb: Verb) -> Option<String> {
    let other = |id| &rules.forces[id];
    Some(match verb {
        Verb::Attack(_) | Verb::Capture(_) | Verb::Shell(_) | Verb::Inspect(..) => return None,
        Verb::Move(to) => format!("{piece} to {to}"),
        Verb::Demolish(at) => format!("{piece} lays its charge at {at}"),
        Verb::Bomb => format!("{piece} bombs {}", piece.at),
        Verb::Drop(_) => format!("A parachute opens over {}", piece.at),
        Verb::Refuel(giver) => format!("{piece} takes fuel from {}", other(giver)),
        Verb::Land => format!("{piece} comes in to land at {}", piece.at),
        Verb::TakeOff => format!("{piece} takes off"),
        Verb::Embark(container) => format!("{piece} boards {}", other(container)),
        Verb::Disembark => format!("{piece} gets out at {}", piece.at),
        Verb::Unload(to) => format!("{piece} unloads at {to}"),
        Verb::Attach(leader) => format!("{piece} joins {}", other(leader)),
        Verb::Gather => format!("{piece} gathers its stack into a group"),
        Verb::Detach => format!("{piece} leaves its group"),
        Verb::Build(project, _) => format!("{piece} starts on its {}", project.name()),
        Verb::Go(to) => format!("{piece} heads for {to}"),
        Verb::Patrol(to) => format!("{piece} patrols between {} and {to}", piece.at),
        Verb::Road(to) => format!("{piece} starts a road to {to}"),
        Verb::Home => format!("{piece} heads for {}", rules.home(other(piece.leader))?),
        Verb::Explore => format!("{piece} explores"),
        Verb::Sentry => format!("{piece} stands sentry"),
        Verb::Load => format!("{piece} waits to load"),
        Verb::Skip => format!("{piece} rests today"),
        Verb::Resume => format!("{piece} goes on"),
        Verb::Wake => format!("{piece} drops its orders"),
    })
}

/// The loss of one's own `piece`, with what was aboard.
pub(crate) fn loss(side: Side, forces: &Forces, piece: &Piece, text: String) -> Event {
    let is_aboard = |one: &&Piece| forces.outwards(one).skip(1).any(|outer| outer.id == piece.id);
    let cargo: Vec<String> = forces.at(piece.at).filter(is_aboard).map(Piece::to_string).collect();
    let event = Event::new(text).effect(Effect::Remove { at: piece.at.cell() }).revealing();
    let event = event.loss(side.seat(), 1 + cargo.len());
    if cargo.is_empty() { event } else { event.detail(format!("with {}", cargo.join(", "))) }
}

/// A fight, with the hits that it leaves to the attacker and to the defender.
pub(crate) struct Duel<'a> {
    pub(crate) attacker: &'a Piece,
    pub(crate) defender: &'a Piece,
    pub(crate) hits: [u8; 2],
}

impl Duel<'_> {
    pub(crate) fn for_attacker(&self, side: Side, forces: &Forces, foe: Foe) -> Event {
        let (Self { attacker, defender, hits: [left, _] }, at) = (self, self.defender.at);
        let event = if *left == 0 {
            loss(
                side,
                forces,
                attacker,
                format!("{attacker} is lost attacking the {} at {at}", foe.piece(defender.kind)),
            )
        } else {
            victory(
                attacker,
                *left,
                defender,
                format!("{attacker} destroys the {} at {at}", foe.piece(defender.kind)),
            )
        };
        event.effect(self.shot())
    }

    pub(crate) fn for_defender(&self, side: Side, forces: &Forces, foe: Foe) -> Event {
        let (Self { attacker, defender, hits: [_, left] }, at) = (self, self.defender.at);
        let event = if *left == 0 {
            loss(
                side,
                forces,
                defender,
                format!("{} {} destroys {defender} at {at}", foe.title(), attacker.kind),
            )
        } else {
            victory(
                defender,
                *left,
                attacker,
                format!("{defender} destroys an attacking {} at {at}", foe.piece(attacker.kind)),
            )
        };
        event.effect(self.shot())
    }

    fn shot(&self) -> Effect {
        Effect::Shot { from: self.attacker.at.cell(), to: self.defender.at.cell() }
    }
}

fn victory(winner: &Piece, left: u8, loser: &Piece, text: String) -> Event {
    let event = Event::new(text).effect(Effect::Burst { at: loser.at.cell() }).revealing();
    if left < winner.hits { event.detail(format!("{} left", quantity(left, "hit"))) } else { event }
}

/// A spy's report, in a line.
pub(crate) fn findings(view: &View, report: &Report) -> String {
    let foe = Foe(report.side.filter(|_| view.has_many_enemies()));
    let runs = report.pieces.chunk_by(Kind::eq);
    let mut parts: Vec<String> =
        runs.map(|run| format!("{} {}", run.len(), foe.piece(run[0].name()))).collect();
    if parts.is_empty() {
        parts.push(
            if report.layer == crate::kinds::Layer::Air { "no aircraft" } else { "no pieces" }
                .to_owned(),
        );
    }
    parts.extend(report.product.map(|kind| format!("the city builds: {}", kind.name())));
    parts.join(", ")
}

/// That the order of `piece` has ended, though it was neither fulfilled nor cancelled.
pub(crate) fn lapse(piece: &Piece, task: Task) -> Event {
    Event::new(format!("{piece} is no longer {}", task.describe().1))
}
