//! How many pieces a square has room for: AL-8 and AL-9, under each of the options.

use super::{Illegal, Rules, ensure};
use crate::StackScope;
use crate::grid::Spot;
use crate::kinds::{Domain, Kind, Layer};
use crate::piece::{Berth, Piece};

/// The most stacks that a square has, under any scope.
const STACKS: usize = 4;

/// A piece, as far as room goes.
#[derive(Clone, Copy)]
struct Tenant {
    kind: Kind,
    /// The kind of the outermost piece that carries it, if any does.
    host: Option<Kind>,
    layer: Layer,
}

impl Rules<'_> {
    /// Whether the group of `piece`, with its cargo, fits into `berth` on `spot`.
    pub(crate) fn check_room(self, piece: &Piece, spot: Spot, berth: Berth) -> Result<(), Illegal> {
        let leader = piece.leader;
        let member = |one| self.forces.outwards(one).find(|outer| outer.leader == leader);
        let arrivals = self.forces.convoy(piece).map(|one| {
            let (host, layer) = match berth {
                Berth::Aboard(id) => {
                    let container = self.tenant(&self.forces[id]);
                    (container.host.or(Some(container.kind)), container.layer)
                }
                _ => (
                    member(one).filter(|member| member.id != one.id).map(|member| member.kind),
                    if berth == Berth::Aloft { Layer::Air } else { Layer::Surface },
                ),
            };
            Tenant { kind: one.kind, host, layer }
        });
        let residents = self.forces.at(spot).filter(|&one| member(one).is_none());
        ensure(self.fits(spot, residents, arrivals), 8, "the stack there has no room for it")
    }

    /// Whether these pieces, each by itself, could be added to the surface of `spot`.
    pub(crate) fn has_room_for(self, spot: Spot, kinds: impl IntoIterator<Item = Kind>) -> bool {
        let arrivals =
            kinds.into_iter().map(|kind| Tenant { kind, host: None, layer: Layer::Surface });
        self.fits(spot, self.forces.at(spot), arrivals)
    }

    /// How many pieces of `kind` could be added to the surface of `spot`, or aboard a `host` there.
    pub(crate) fn room_for(self, spot: Spot, kind: Kind, host: Option<Kind>) -> usize {
        let tenant = Tenant { kind, host, layer: Layer::Surface };
        if self.stack_of(tenant, self.view.chart[spot].is_city()).is_none() {
            return usize::MAX;
        }
        let fits = |&count: &usize| {
            self.fits(spot, self.forces.at(spot), std::iter::repeat_n(tenant, count))
        };
        (1..=self.game.options.stack_limit.into()).take_while(fits).count()
    }

    /// Whether the side's own pieces on `spot` are within the limit. The enemy may have come later.
    pub(crate) fn is_within_limit(self, spot: Spot) -> bool {
        let counts = self.count(spot, self.forces.at(spot).map(|piece| self.tenant(piece)));
        counts.iter().all(|&count| count <= self.game.options.stack_limit.into())
    }

    fn fits<'p>(
        self,
        spot: Spot,
        residents: impl Iterator<Item = &'p Piece>,
        arrivals: impl Iterator<Item = Tenant>,
    ) -> bool {
        let layers =
            [Layer::Surface, Layer::Air].into_iter().filter(|_| self.game.options.enemy_counts);
        let enemies = layers.filter_map(|layer| {
            Some(Tenant { kind: self.view.contacts.top(spot, layer)?, host: None, layer })
        });
        let there = self.count(spot, residents.map(|piece| self.tenant(piece)).chain(enemies));
        let limit = u16::from(self.game.options.stack_limit);
        let mut stacks = self.count(spot, arrivals).into_iter().zip(there);
        stacks.all(|(coming, there)| coming == 0 || coming + there <= limit)
    }

    fn tenant(self, piece: &Piece) -> Tenant {
        let outermost = self.forces.outwards(piece).last().unwrap_or(piece);
        Tenant {
            kind: piece.kind,
            host: (outermost.id != piece.id).then_some(outermost.kind),
            layer: outermost.layer().unwrap_or(Layer::Surface),
        }
    }

    fn count(self, spot: Spot, tenants: impl Iterator<Item = Tenant>) -> [u16; STACKS] {
        let mut counts = [0; STACKS];
        let is_city = self.view.chart[spot].is_city();
        tenants
            .filter_map(|tenant| self.stack_of(tenant, is_city))
            .for_each(|stack| counts[stack] += 1);
        counts
    }

    /// Which of its square's stacks a piece takes up room in, if any.
    fn stack_of(self, Tenant { kind, host, layer }: Tenant, is_city: bool) -> Option<usize> {
        let options = &self.game.options;
        let is_sheltered =
            is_city && layer == Layer::Surface && host.unwrap_or(kind).domain() != Domain::Land;
        if is_sheltered || kind.domain() == Domain::Store || host.is_some() && !options.cargo_counts
        {
            return None;
        }
        let is_grounded = layer == Layer::Surface && host.is_none();
        Some(match (options.stack_scope, kind.domain()) {
            (StackScope::Square, _) => 0,
            (StackScope::Layer, _) => layer as usize,
            (StackScope::FourElements, _) if kind == Kind::Submarine => 3,
            (_, Domain::Air) if !is_grounded => 2,
            (_, Domain::Sea) => 1,
            _ => 0,
        })
    }
}
