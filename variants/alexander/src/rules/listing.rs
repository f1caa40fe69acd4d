//! All that a side may do.

use strata_sdk::words::Keyword;

use super::Rules;
use crate::Parachute;
use crate::action::{Deed, SiteOrder, Verb};
use crate::grid::Way;
use crate::holdings::Production;
use crate::kinds::{Domain, Kind, Layer, Project};
use crate::piece::Piece;

impl Rules<'_> {
    /// Left out are the orders that name any square, and what only undoes something: a new product or
    /// new orders for what has them, detaching, getting out again, and taking off without moving.
    pub(crate) fn list(self, mut add: impl FnMut(Deed)) {
        for (&at, city) in &self.view.cities {
            if city.production.is_none() {
                let builds = self
                    .game
                    .products()
                    .map(|kind| Deed::Site(at, SiteOrder::Build(Production::Of(kind))));
                builds.filter(|&deed| self.check(deed).is_ok()).for_each(&mut add);
            }
        }
        for &at in self.view.posts.keys() {
            self.salvoes(at).for_each(|spot| add(Deed::Site(at, SiteOrder::Fire(spot))));
        }
        for piece in self.forces.iter().filter(|piece| self.is_at_leisure(piece)) {
            let is_listed = |verb: &Verb| match verb {
                Verb::Detach | Verb::Disembark | Verb::TakeOff | Verb::Wake => false,
                Verb::Embark(_) => piece.is_leader() && piece.container().is_none(),
                _ => piece.is_leader() || is_individual(*verb),
            };
            self.verbs(piece)
                .into_iter()
                .filter(is_listed)
                .for_each(|verb| add(Deed::Piece(piece.id, verb)));
        }
        [Deed::Proceed, Deed::End]
            .into_iter()
            .filter(|&deed| self.check(deed).is_ok())
            .for_each(add);
    }

    /// Every legal verb of `piece`, but for the orders that name a square. For one square, the verb
    /// that a player most likely means comes first.
    pub(crate) fn verbs(self, piece: &Piece) -> Vec<Verb> {
        let (size, at, kind) = (self.view.size(), piece.at, piece.kind);
        let near = || size.within(at, 1);
        let neighbours = || near().flat_map(|spot| self.forces.at(spot));
        if kind.domain() == Domain::Store {
            let hosts = self.forces.at(at).filter(|other| other.kind.carries(kind));
            let verbs = hosts.map(|other| Verb::Embark(other.id)).chain([Verb::Disembark]);
            return verbs.filter(|&verb| self.allows(piece, verb)).collect();
        }
        let mut verbs = Vec::with_capacity(64);
        for spot in near() {
            verbs.extend([Verb::Capture(spot), Verb::Attack(spot), Verb::Move(spot)]);
        }
        if self.forces.cargo(piece).next().is_some() {
            verbs.extend(near().map(Verb::Unload));
            verbs.extend(near().map(Verb::Demolish).chain([Verb::Bomb]));
        }
        if self.specs[kind].shells {
            verbs.extend(self.marks_within(at, self.specs.shells.range).map(Verb::Shell));
        }
        match (kind, self.game.options.parachute) {
            (Kind::Spy, _) => {
                verbs
                    .extend(near().flat_map(|spot| {
                        Layer::all().map(move |layer| Verb::Inspect(spot, layer))
                    }));
            }
            (Kind::Ranger | Kind::Bomber, Parachute::Aimed) => {
                verbs.extend(near().map(Some).map(Verb::Drop));
            }
            (Kind::Ranger | Kind::Bomber, _) => verbs.push(Verb::Drop(None)),
            (Kind::Engineer, _) => {
                verbs.extend(Project::all().map(|project| Verb::Build(project, None)));
                verbs.extend(Way::all().map(|way| Verb::Build(Project::Battery, Some(way))));
            }
            _ => {}
        }
        verbs.extend([Verb::Land, Verb::TakeOff]);
        if piece.is_aloft() {
            verbs.extend(
                neighbours().filter(|other| other.is_aloft()).map(|other| Verb::Refuel(other.id)),
            );
        }
        verbs.extend(
            neighbours()
                .filter(|other| other.kind.carries(kind) || other.kind == Kind::Bomber)
                .map(|other| Verb::Embark(other.id)),
        );
        verbs.extend(
            self.forces
                .at(at)
                .filter(|other| other.is_leader() && other.kind.domain() == kind.domain())
                .map(|other| Verb::Attach(other.id)),
        );
        verbs.extend([Verb::Gather, Verb::Detach, Verb::Disembark, Verb::Resume, Verb::Wake]);
        verbs.extend([Verb::Explore, Verb::Load, Verb::Sentry, Verb::Skip]);
        verbs.retain(|&verb| self.allows(piece, verb));
        verbs
    }
}

/// Whether it is one piece's deed, and not its group's.
fn is_individual(verb: Verb) -> bool {
    matches!(
        verb,
        Verb::Shell(_)
            | Verb::Inspect(..)
            | Verb::Demolish(_)
            | Verb::Bomb
            | Verb::Drop(_)
            | Verb::Refuel(_)
            | Verb::Unload(_)
            | Verb::Build(..)
    )
}
