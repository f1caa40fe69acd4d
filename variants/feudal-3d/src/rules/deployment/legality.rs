//! What a deployment may have in it, and what it must have to be confirmed.

use std::cell::LazyCell;

use strata_sdk::rulebook::spelled;
use strata_sdk::{Refusal, TwoSides};

use crate::action::Change;
use crate::armies::Armies;
use crate::board::{Spot, Spots};
use crate::lineup::{Lineup, Post};
use crate::map::Map;
use crate::men::{Army, Gait, Kind};
use crate::reason::{Ruled, reason};
use crate::roster::Roster;
use crate::side::Side;
use crate::site::Site;
use crate::teams::Teams;
use crate::terrain::{Ground, Terrain};

/// The terms that a side, or one of its seats, deploys under.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Terms<'a> {
    pub(crate) map: &'a Map,
    pub(crate) side: Side,
    pub(crate) men_per_army: usize,
    pub(crate) roster: Roster,
    pub(crate) teams: Teams,
    /// Those that are being deployed. The others stay as they are, and need not be whole or sound.
    pub(crate) armies: Armies,
}

/// FE-5: a green or a man that the enemy could never get at.
#[derive(PartialEq)]
pub(crate) struct Stranded {
    pub(crate) at: Spot,
    pub(crate) army: Army,
    pub(crate) cause: String,
}

impl Terms<'_> {
    /// FE-2, FE-3: whether a man of `kind` may deploy on `at`, whoever is there now.
    pub(crate) fn check_footing(self, lineup: &Lineup, kind: Kind, at: Spot) -> Ruled {
        self.check_half(at)?;
        let plot = self.map.terrain.plot(at);
        match (lineup.castles().find(|(_, site)| site.covers(at)), kind) {
            (Some((_, site)), Kind::Archer | Kind::Squire) if site.keep == at => {
                Err(reason!("FE-3", "no archer or squire deploys in a keep"))
            }
            (Some(_), Kind::Archer) => Err(reason!("FE-3", "no archer deploys on a green")),
            (Some(_), _) => Ok(()),
            _ if matches!(plot.ground, Ground::Bridge | Ground::Plain) => {
                Err(reason!("FE-3", "nobody deploys on a bridge or in the battle plain"))
            }
            _ if plot.bears(Gait::Walking).is_err() => {
                Err(reason!("FE-3", "nobody deploys on a mountain or in water"))
            }
            _ => plot
                .bears(kind.gait())
                .map_err(|_| reason!("FE-3", "no rider deploys in forest or on rough ground")),
        }
    }

    fn check_half(self, at: Spot) -> Ruled {
        let is_own = self.map.size.depth(self.side, at) > 0;
        if is_own { Ok(()) } else { Err(reason!("FE-2", "each side deploys in its own half")) }
    }

    /// FE-1, FE-40: the most men of `kind` that the army may have.
    pub(crate) fn quota(self, army: Army, kind: Kind) -> usize {
        self.roster.quota(army, kind, self.men_per_army)
    }

    /// FE-1, FE-40: whether the army has room for one more of `kind`. A royal always has, as he only moves.
    pub(crate) fn check_quota(
        self,
        lineup: &Lineup,
        army: Army,
        kind: Kind,
    ) -> Result<(), Refusal> {
        let cause = match self.quota(army, kind) {
            0 if kind.is_royal() => format!("the {kind} leads his own army"),
            0 => format!("the {army} army has no {}", kind.plural()),
            _ if kind.is_royal() => return Ok(()),
            1 if lineup.count(army, kind) == 1 => format!("the {army} army has one {kind} at most"),
            most if lineup.count(army, kind) >= most => {
                format!("the {army} army has {} {} at most", spelled(most as i64), kind.plural())
            }
            _ if lineup.strength(army) >= self.men_per_army => {
                format!("the {army} army has its {} men already", self.men_per_army)
            }
            _ => return Ok(()),
        };
        Err(if self.roster == Roster::Free || kind.is_royal() {
            Refusal::by_rule("FE-1", cause)
        } else {
            Refusal::by_rule("FE-40", format!("in the roster `{}`, {cause}", self.roster))
        })
    }

    /// Whether `post` may be added, or take the place of a plain man of the same army.
    pub(crate) fn check_post(self, lineup: &Lineup, post: Post) -> Result<(), Refusal> {
        self.check_footing(lineup, post.kind, post.at)?;
        lineup.post(post.at).map_or(Ok(()), |old| self.check_own_man(old))?;
        let mut others = lineup.clone();
        match others.lift(post.at) {
            Some(old)
                if old.army != post.army
                    || old.kind == post.kind
                    || old.kind.is_royal()
                    || post.kind.is_royal() =>
            {
                Err(Refusal::new(format!("{} stands on {} already", old.kind.one(), old.at)))
            }
            _ => self.check_quota(&others, post.army, post.kind),
        }
    }

    /// FE-4
    pub(crate) fn check_site(self, lineup: &Lineup, army: Army, site: Site) -> Ruled {
        if army == Army::Prince {
            return Err(reason!("FE-1", "only the king and the duke have castles"));
        }
        self.check_half(site.keep)
            .and(self.check_half(site.green))
            .map_err(|_| reason!("FE-4", "a castle stands in its own side's half"))?;
        site.check(
            self.map,
            lineup.castles().filter(|&(other, _)| other != army).map(|(_, site)| site),
        )
    }

    /// FE-1: the first thing that is still to be placed.
    pub(crate) fn lack(self, lineup: &Lineup) -> Option<String> {
        self.armies.iter().find_map(|army| match self.men_per_army - lineup.strength(army) {
            _ if army != Army::Prince && lineup.castle(army).is_none() => {
                Some(format!("the {army} castle"))
            }
            _ if lineup.count(army, army.royal()) == 0 => Some(army.royal().one()),
            0 => None,
            1 => Some(format!("one man of the {army} army")),
            missing => Some(format!("{missing} men of the {army} army")),
        })
    }

    /// FE-1, FE-5: whether the deployment may be confirmed.
    pub(crate) fn check_sound(self, lineup: &Lineup) -> Result<(), Refusal> {
        if let Some(lack) = self.lack(lineup) {
            return Err(Refusal::by_rule("FE-1", format!("you have yet to place {lack}")));
        }
        self.out_of_reach(lineup)
            .into_iter()
            .next()
            .map_or(Ok(()), |stranded| Err(Refusal::by_rule("FE-5", stranded.cause)))
    }

    pub(crate) fn out_of_reach(self, lineup: &Lineup) -> Vec<Stranded> {
        let terrain = self.map.terrain.with_castles(lineup.castles().map(|(_, site)| site));
        let [riders, pikemen] =
            [Gait::Riding, Gait::Walking].map(|gait| self.enemy_region(&terrain, gait));
        // An archer shoots whoever halts on the green, so a way to him over it is none.
        let past_greens = LazyCell::new(|| {
            let closed = lineup.castles().map(|(_, site)| site.green);
            terrain.region(Gait::Walking, self.map.front(self.side.enemy(), Gait::Walking), closed)
        });
        let greens = lineup.castles().filter(|(_, site)| !riders.contains(site.green));
        let greens = greens.map(|(army, Site { green: at, .. })| Stranded {
            at,
            army,
            cause: format!("enemy riders could not reach the {army} green on {at}"),
        });
        let men = lineup.posts().filter_map(|Post { at, kind, army }| {
            let cause = match kind {
                Kind::Prince if !riders.contains(at) => {
                    format!("enemy riders could not reach the prince on {at}")
                }
                Kind::Squire => return None,
                _ if !pikemen.contains(at) => {
                    format!("an enemy pikeman could not reach the {kind} on {at}")
                }
                Kind::Archer if !past_greens.contains(at) => {
                    format!("an enemy pikeman could reach the archer on {at} only over a green")
                }
                _ => return None,
            };
            Some(Stranded { at, army, cause })
        });
        greens.chain(men).filter(|stranded| self.armies.contains(stranded.army)).collect()
    }

    /// Where an enemy could get from his own side of the centre line.
    pub(super) fn enemy_region(self, terrain: &Terrain, gait: Gait) -> Spots {
        terrain.region(gait, self.map.front(self.side.enemy(), gait), [])
    }
}

impl Lineup {
    /// Makes a legal change, and returns the men that it leaves with no footing, who are taken off.
    pub(crate) fn change(&mut self, terms: Terms<'_>, change: &Change) -> Vec<Post> {
        match change {
            Change::Place(post) => self.place(*post),
            Change::Build(army, site) => self.build(*army, *site),
            Change::Shift { from, to } => {
                self.lift(*from).into_iter().for_each(|post| self.place(Post { at: *to, ..post }));
            }
            Change::Lift(at) => _ = self.lift(*at),
            Change::Replace(lineup) => {
                *self = self.of(!terms.armies - lineup.armies());
                self.add(lineup);
            }
        }
        let displaced: Vec<Post> = self
            .posts()
            .filter(|post| terms.check_footing(self, post.kind, post.at).is_err())
            .collect();
        for post in &displaced {
            self.lift(post.at);
        }
        displaced
    }
}
