//! Inspections: AL-20.

use strata_sdk::Event;

use super::{Illegal, Rules, Turn, ensure, news};
use crate::contacts::Report;
use crate::grid::Spot;
use crate::kinds::{Kind, Layer};
use crate::piece::{Berth, Id, Piece, cover_rank};
use crate::side::Side;
use crate::tally::Feat;

impl Rules<'_> {
    pub(super) fn check_inspection(self, piece: &Piece, spot: Spot) -> Result<(), Illegal> {
        ensure(piece.kind == Kind::Spy, 20, "only a spy inspects")?;
        ensure(piece.berth == Berth::Surface, 20, "it must get out before it can inspect")?;
        ensure(piece.at.distance(spot) == 1, 20, "a spy inspects a neighbouring square")?;
        self.check_attack_left(piece)
    }
}

impl Turn<'_> {
    /// The enemy notices nothing, and what was hidden stays so.
    pub(super) fn inspect(&mut self, id: Id, at: Spot, layer: Layer) {
        self.spend_attack(id);
        self.count(Feat::Inspections);
        let views = &self.state.views;
        let is_in_layer = |&(owner, piece): &(Side, &Piece)| {
            views[owner].forces.outwards(piece).any(|one| one.layer() == Some(layer))
        };
        let mut found: Vec<_> = self.state.enemies_at(self.side, at).filter(is_in_layer).collect();
        found.sort_by_key(|(_, piece)| (piece.layer().is_none(), cover_rank(piece)));
        let owner = self.state.world[at].enemy(self.side).filter(|_| layer == Layer::Surface);
        let report = Report {
            at,
            layer,
            day: self.state.day(),
            side: found.first().map(|&(owner, _)| owner),
            pieces: found.iter().map(|(_, piece)| piece.kind).collect(),
            product: owner.and_then(|owner| views[owner].cities.get(&at)?.product()),
        };
        let text = || format!("Found at {at}: {}", news::findings(&views[self.side], &report));
        self.log.tell(self.side, || Event::new(text()).revealing());
        self.view_mut().file(report);
    }
}
