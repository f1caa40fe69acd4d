//! Attacks: AL-5, AL-10, AL-12, AL-24 and AL-30.

use super::{Illegal, Rules, Turn, ensure, news};
use crate::contacts::Contact;
use crate::grid::Spot;
use crate::kinds::{Domain, Kind, Layer};
use crate::piece::{Berth, Id, Piece};
use crate::specs::Specs;

/// What an attack on a square falls on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Piece(Layer, Contact),
    /// A dump, a battery, radar or an anti-aircraft gun.
    Post,
}

/// The attacker's strength and the defender's.
fn strengths(specs: &Specs, attacker: Kind, layer: Layer, defender: Contact) -> (u32, u32) {
    let attack = u32::from(specs[attacker].attack[defender.kind as usize]);
    let defence = u32::from(specs[defender.kind].defence[attacker as usize]);
    match defender.kind {
        // AL-24.
        Kind::Helicopter if layer == Layer::Surface => (attack, 0),
        // AL-19.
        _ if defender.has_dropped => (2 * attack, defence),
        _ => (attack, defence),
    }
}

/// The chance that an attacker with so many `hits` beats a defender that has all of its own.
fn odds(specs: &Specs, attacker: Kind, hits: u8, layer: Layer, defender: Contact) -> f64 {
    let (attack, defence) = strengths(specs, attacker, layer, defender);
    if attack == 0 || defence == 0 {
        return f64::from(attack.min(1));
    }
    let strike = f64::from(attack) / f64::from(attack + defence);
    let needed = specs[defender.kind].hits.div_ceil(specs[attacker].damage[defender.kind as usize]);
    let fatal = hits.div_ceil(specs[defender.kind].damage[attacker as usize]);
    // It wins after taking `taken` strikes if its last needed strike comes just then.
    let mut term = (0..needed).fold(1.0, |product, _| product * strike);
    let mut chance = 0.0;
    for taken in 0..fatal {
        chance += term;
        term *= (1.0 - strike) * (f64::from(needed) + f64::from(taken)) / f64::from(taken + 1);
    }
    chance
}

impl<'a> Rules<'a> {
    /// Which of the group of `piece` attacks `spot`, and what. It is the one with the best odds.
    pub(crate) fn attack(self, piece: &Piece, spot: Spot) -> Result<(&'a Piece, Target), Illegal> {
        let target = self.target(piece, spot)?;
        self.check_stance(piece, spot)?;
        let group = self.forces.group(piece);
        let is_screened =
            target != Target::Post && group.clone().any(|one| one.kind == Kind::Infantry);
        let check = |member: &Piece| {
            self.check_weapons(member.kind, spot, target)?;
            let is_held = member.kind == Kind::Army && is_screened;
            ensure(!is_held, 12, "a group holds its army back while it has infantry")?;
            self.check_attack_left(member)
        };
        let able = group.filter(|member| check(member).is_ok());
        let rank = |member: &Piece| (self.chance(member, target), std::cmp::Reverse(member.kind));
        let best = able.reduce(|best, other| if rank(other) > rank(best) { other } else { best });
        best.map(|member| (member, target))
            .ok_or_else(|| check(piece).err().unwrap_or(Illegal(10, "it cannot attack that")))
    }

    /// The chance that `piece` destroys `target`, if that is undamaged.
    pub(crate) fn chance(self, piece: &Piece, target: Target) -> f64 {
        match target {
            Target::Piece(layer, contact) => {
                odds(self.specs, piece.kind, piece.hits, layer, contact)
            }
            Target::Post => 1.0,
        }
    }

    /// The attacker's own layer comes first, so a square has one target for it.
    pub(crate) fn target(self, piece: &Piece, spot: Spot) -> Result<Target, Illegal> {
        ensure(piece.at.distance(spot) <= 1, 10, "an attack reaches only the next square")?;
        let is_flying =
            piece.kind.domain() == Domain::Air && (piece.is_aloft() || piece.at != spot);
        let own = if is_flying { Layer::Air } else { Layer::Surface };
        let seen = [own, own.other()].into_iter().find_map(|layer| {
            let contact = self.view.contacts.get(spot, layer).filter(|one| one.is_in_sight())?;
            Some(Target::Piece(layer, contact))
        });
        let post = self.view.chart[spot].enemy_post(self.view.side).map(|_| Target::Post);
        seen.or(post).ok_or(Illegal(10, "you see nothing there to attack"))
    }

    /// Whether a piece can fight from where it is. An aircraft takes off to do so, unless it is held down.
    fn check_stance(self, piece: &Piece, spot: Spot) -> Result<(), Illegal> {
        let container = piece.container().map(|id| self.forces[id].kind);
        match piece.kind.domain() {
            Domain::Air if piece.is_aloft() => Ok(()),
            Domain::Air if piece.at == spot => {
                let is_sheltered = container.is_some() || self.view.has_city(spot);
                ensure(is_sheltered, 24, "a helicopter on open ground cannot fight")
            }
            Domain::Air => self.check_take_off(piece),
            _ => {
                let has_deck = container.is_none_or(|kind| kind == Kind::Transport);
                ensure(has_deck, 10, "it must get out before it can attack")
            }
        }
    }

    pub(crate) fn check_weapons(
        self,
        kind: Kind,
        spot: Spot,
        target: Target,
    ) -> Result<(), Illegal> {
        let attack = &self.specs[kind].attack;
        ensure(
            attack.iter().any(|&strength| strength > 0),
            10,
            "it is unarmed, so it cannot attack",
        )?;
        let Target::Piece(_, Contact { kind: victim, .. }) = target else {
            return ensure(kind.domain() != Domain::Sea, 10, "ships cannot attack structures");
        };
        let square = self.view.chart[spot];
        match (kind.domain(), victim.domain()) {
            (_, Domain::Land | Domain::Air) if kind == Kind::Submarine => {
                Err(Illegal(10, "a submarine attacks only ships"))
            }
            (Domain::Land, Domain::Sea) => Err(Illegal(10, "land pieces cannot attack ships")),
            (Domain::Sea, Domain::Land) if !square.is_water() && !square.is_bridge() => {
                Err(Illegal(10, "ships cannot attack pieces on land"))
            }
            _ => ensure(attack[victim as usize] > 0, 10, "it has no strength against that"),
        }
    }
}

impl Turn<'_> {
    pub(super) fn attack(&mut self, id: Id, spot: Spot) {
        let Ok((attacker, target)) = self.rules().attack(&self.own()[id], spot) else { return };
        let Piece { id, at, kind, berth, .. } = *attacker;
        if kind.domain() == Domain::Air && berth != Berth::Aloft && at != spot {
            self.relocate(id, at, Berth::Aloft);
        }
        self.spend_attack(id);
        self.state.tallies[self.side].count_attack(id);
        match target {
            Target::Piece(layer, contact) => self.fight(id, spot, layer, contact),
            Target::Post if self.meets_hidden(id, spot) => {}
            Target::Post => self.raze(spot),
        }
    }

    fn fight(&mut self, id: Id, spot: Spot, layer: Layer, contact: Contact) {
        let (side, enemy, specs) = (self.side, contact.side, &self.game.specs);
        let Some((_, defender)) = self.state.top(side, spot, layer) else { return };
        let attacker = &self.state.views[side].forces[id];
        let (attack, defence) = strengths(specs, attacker.kind, layer, contact);
        let mut hits = [attacker.hits, if defence == 0 { 0 } else { defender.hits }];
        while hits.iter().all(|&left| left > 0) {
            let (struck, damage) = if self.dice.chance(attack, attack + defence) {
                (1, specs[attacker.kind].damage[defender.kind as usize])
            } else {
                (0, specs[defender.kind].damage[attacker.kind as usize])
            };
            hits[struck] = hits[struck].saturating_sub(damage);
        }
        let (duel, foes) =
            (news::Duel { attacker, defender, hits }, [self.foe(side), self.foe(enemy)]);
        self.log.tell(side, || duel.for_attacker(side, &self.state.views[side].forces, foes[1]));
        self.log.tell(enemy, || duel.for_defender(enemy, &self.state.views[enemy].forces, foes[0]));
        let ends = [
            (side, id, hits[0], enemy, defender.kind),
            (enemy, defender.id, hits[1], side, attacker.kind),
        ];
        for (side, id, left, other, opponent) in ends {
            if left == 0 {
                self.tell_witnesses(side, id, Some(other));
                self.credit(other, opponent, |turn| turn.remove(side, id));
            } else {
                self.edit(side, id, |forces| forces[id].hits = left);
            }
        }
        self.settle();
    }
}
