//! Production and capture: AL-3, AL-6, AL-9 and AL-43.

use strata_sdk::{Effect, Event};

use super::sight::SITE_SIGHT;
use super::{Illegal, Rules, Turn, ensure};
use crate::grid::Spot;
use crate::holdings::{City, Production};
use crate::kinds::{Domain, Kind, Layer};
use crate::piece::{Id, Order, Piece, Task};
use crate::side::Side;
use crate::tally::Feat;
use crate::{Alexander, Refuelling};

impl Alexander {
    /// What cities can build. AL-25: each way of refuelling has its own.
    pub(crate) fn products(&self) -> impl Iterator<Item = Kind> + Clone {
        Kind::PRODUCTS.into_iter().filter(|&kind| match kind {
            Kind::Tanker => self.options.refuelling == Refuelling::Tanker,
            Kind::Tank => self.options.refuelling == Refuelling::BomberTank,
            _ => true,
        })
    }
}

impl<'a> Rules<'a> {
    /// AL-43.
    pub(crate) fn lacks(self, kind: Kind) -> bool {
        self.game.options.lack(self.view.side) == Some(kind)
    }

    pub(crate) fn check_production(self, at: Spot, production: Production) -> Result<(), Illegal> {
        let city = self.view.cities.get(&at).ok_or(Illegal(3, "you have no city there"))?;
        ensure(city.production != Some(production), 3, "the city is doing that already")?;
        let Production::Of(kind) = production else { return Ok(()) };
        let is_offered = self.game.products().any(|product| product == kind);
        ensure(is_offered, 25, "that belongs to another way of refuelling")?;
        ensure(!self.lacks(kind), 43, "your side plays without that, as a handicap")?;
        ensure(kind.domain() != Domain::Sea || self.view.is_port(at), 3, "only a port builds ships")
    }

    /// The army that would enter `city`: one of the group of `piece`, or one that the group carries.
    pub(crate) fn captor(self, piece: &Piece, city: Spot) -> Result<&'a Piece, Illegal> {
        let square = self.view.chart[city];
        ensure(square.is_city() && !self.view.has_city(city), 6, "there is no foreign city there")?;
        let mut armies = self.forces.convoy(piece).filter(|member| member.kind == Kind::Army);
        let first = armies.clone().next().ok_or(Illegal(6, "only an army captures a city"))?;
        ensure(piece.at.distance(city) == 1, 6, "the army must be next to the city")?;
        let is_defended = self.view.sees_enemy(city, Layer::Surface);
        ensure(!is_defended, 6, "the city's defenders must be destroyed first")?;
        let army = armies.find(|army| self.check_attack_left(army).is_ok()).unwrap_or(first);
        self.check_attack_left(army).map(|()| army)
    }
}

impl Turn<'_> {
    pub(super) fn set_production(&mut self, at: Spot, production: Production) {
        if let Some(city) = self.view_mut().cities.get_mut(&at) {
            (city.production, city.done) = (Some(production), 0);
        }
    }

    pub(super) fn set_rally(&mut self, at: Spot, to: Spot) {
        if let Some(city) = self.view_mut().cities.get_mut(&at) {
            city.rally = Some(to).filter(|&to| to != at);
        }
    }

    pub(super) fn capture(&mut self, id: Id, city: Spot) {
        let Ok(army) = self.rules().captor(&self.own()[id], city) else { return };
        let (id, from, carrier) = (army.id, army.at, army.container());
        self.spend_attack(id);
        if self.meets_hidden(id, city) {
            return;
        }
        if let Some(carrier) = carrier {
            self.count_arrival(carrier, city);
        }
        let (side, owner) = (self.side, self.state.world[city].owner);
        let is_taken = owner.is_none() || self.dice.chance(1, 2);
        let (ours, theirs) =
            if is_taken { ("captures", "captures") } else { ("is lost before", "fails to take") };
        let event = |text| Event::new(text).effect(Effect::Burst { at: city.cell() }).revealing();
        let army = &self.state.views[side].forces[id];
        let march = Effect::Shot { from: from.cell(), to: city.cell() };
        let told = || event(format!("{army} {ours} the city at {city}")).effect(march);
        self.log.tell(side, || if is_taken { told() } else { told().loss(side.seat(), 1) });
        if let Some(owner) = owner {
            let foe = self.foe(side);
            let told = || event(format!("{} army {theirs} your city at {city}", foe.one()));
            self.log.tell(owner, || if is_taken { told().loss(owner.seat(), 1) } else { told() });
        }
        if is_taken {
            self.count(Feat::CitiesCaptured);
            self.count(if owner.is_some() {
                Feat::CitiesCapturedEnemy
            } else {
                Feat::CitiesCapturedNeutral
            });
            self.hand_over(city, Some(side));
        } else {
            self.count(Feat::CapturesFailed);
        }
        self.use_up(side, id);
    }

    /// The city changes hands, and all that it sheltered is lost.
    pub(super) fn hand_over(&mut self, city: Spot, to: Option<Side>) {
        self.lose_all(city, "is lost with the city", |_| true);
        if let Some(owner) = self.state.world[city].owner {
            self.state.views[owner].cities.remove(&city);
            self.watch(owner, city, SITE_SIGHT, false);
        }
        if let Some(owner) = to {
            self.state.views[owner].cities.insert(city, City::default());
            self.watch(owner, city, SITE_SIGHT, true);
        }
        self.alter(city, |square| square.owner = to);
        self.settle();
    }

    /// A day's work in every city.
    pub(super) fn produce(&mut self) {
        let cities = self.view().cities.iter().map(|(&at, &city)| (at, city));
        for (at, mut city) in cities.collect::<Vec<_>>() {
            let Some(kind) = city.product() else { continue };
            let days = self.game.specs[kind].days;
            let was_held = city.done >= days;
            city.done = days.min(city.done + 1);
            if city.done == days {
                let id = self.own().next_id().filter(|_| self.rules().has_room_for(at, [kind]));
                if let Some(id) = id {
                    city.done = 0;
                    self.turn_out(Piece::new(&self.game.specs, id, kind, at), city.rally);
                } else if !was_held {
                    let held = || format!("The city at {at} is full, and holds back its {kind}");
                    self.log.tell(self.side, || Event::new(held()));
                }
            }
            self.view_mut().cities.insert(at, city);
        }
    }

    fn turn_out(&mut self, piece: Piece, rally: Option<Spot>) {
        let Piece { id, at, kind, .. } = piece;
        let ready = || Event::new(format!("{piece} is ready at {at}"));
        self.log.tell(self.side, || ready().effect(Effect::Place { at: at.cell() }));
        self.state.tallies[self.side].count_piece(kind);
        self.own_mut().add(piece);
        self.own_mut().numbered = id.index() as u16 + 1;
        self.use_eyes(self.side, id, true);
        self.settle();
        let rally = rally.filter(|_| kind.domain() != Domain::Store);
        self.own_mut()[id].order = rally.map(|to| Order::new(Task::Go(to)));
    }
}
