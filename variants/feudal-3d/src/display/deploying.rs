//! Deployment one pick at a time: an army, a kind and a cell, or a man and what to do with him.

use std::sync::Arc;

use strata_sdk::words::Keyword;
use strata_sdk::{Pick, Step, names};

use super::{events, pick};
use crate::action::Change;
use crate::board::{Spot, Way};
use crate::lineup::{Lineup, Post};
use crate::men::{Army, Kind};
use crate::rules::deployment::{Camp, Terms};
use crate::site::Site;

pub(crate) fn deployment_steps(terms: Terms<'_>, camp: &Camp, words: &[String]) -> Vec<Step> {
    let menu = Menu { terms, lineup: &camp.lineup };
    let spot = |word: &String| terms.map.size.spot(word.parse().ok()?);
    let named = |word: &str| terms.armies.iter().find(|army| army.word() == word);
    let army = words.first().and_then(|word| named(word));
    let moved = words.first().and_then(|word| named(word.strip_prefix("keep-")?));
    let steps = match (army, words) {
        (_, []) => Some(menu.start(camp)),
        (Some(army), [_]) => Some(menu.kinds(army)),
        (Some(army), [_, what]) if what == "castle" => Some(menu.keeps(army).collect()),
        (Some(army), [_, what, keep]) if what == "castle" => {
            spot(keep).map(|keep| menu.greens(army, keep).map(|step| step.again(1)).collect())
        }
        (Some(army), [_, what]) => Kind::named(what).map(|kind| menu.cells(army, kind).collect()),
        (None, [_]) if moved.is_some() => moved.map(|army| menu.keeps(army).collect()),
        (None, [_, keep]) => {
            moved.zip(spot(keep)).map(|(army, keep)| menu.greens(army, keep).collect())
        }
        (None, [at]) => {
            spot(at).and_then(|at| camp.lineup.of(terms.armies).post(at)).map(|post| menu.man(post))
        }
        _ => None,
    };
    steps.unwrap_or_default()
}

#[derive(Clone, Copy)]
struct Menu<'a> {
    terms: Terms<'a>,
    lineup: &'a Lineup,
}

impl Menu<'_> {
    fn start(self, camp: &Camp) -> Vec<Step> {
        let Self { terms, lineup } = self;
        let own = lineup.of(terms.armies);
        let label = match terms.lack(lineup) {
            _ if own.is_empty() => "Automatic set-up",
            Some(_) => "Place the rest",
            None => "Another set-up",
        };
        let offer = camp.offer(terms);
        let keeps_all = own.posts().all(|post| offer.post(post.at) == Some(post))
            && own.castles().all(|(army, site)| offer.castle(army) == Some(site));
        let offer = Change::Replace(Arc::new(offer));
        let mut automatic = completing(Pick::button("auto", label), &offer);
        if terms.starts_afresh(&offer) {
            automatic = automatic.warning(
                "Your team has left you no room, so the whole side will be set up afresh (FE-42).",
            );
        } else if !keeps_all {
            automatic = automatic.warning(match terms.lack(lineup) {
                Some(_) => "What you have placed cannot be made sound (FE-5), so all of it will be replaced.",
                None => "This replaces every man and castle that you have placed.",
            });
        }
        // The table stresses the last button, which Clear must never be.
        let clear = Step::completing(Pick::button("clear", "Clear"), "clear").warning(
            if terms.teams.are_shared() {
                format!("This takes {} off the board.", terms.armies)
            } else {
                "This takes every man and castle off the board.".to_owned()
            },
        );
        let may_clear =
            !own.is_empty() && terms.check_harmless(lineup, &lineup.of(!terms.armies)).is_ok();
        let mut steps: Vec<Step> = may_clear.then_some(clear).into_iter().collect();
        steps.push(automatic);
        for army in terms.armies.iter() {
            let button = Pick::button(army.word(), names::capitalized(&format!("{army} army")));
            steps.push(Step::leading_on(button).preview(format!(
                "{}/{}",
                lineup.strength(army),
                terms.men_per_army
            )));
        }
        if terms.check_sound(lineup).is_ok() {
            steps.push(
                Step::completing(Pick::button("confirm", "Confirm"), "confirm")
                    .warning("A set-up is final once it is confirmed."),
            );
        }
        steps.extend(own.posts().map(|post| {
            Step::leading_on(pick(post.at)).prompt("Pick a cell to move him to, or a button.")
        }));
        let keeps = own.castles().map(|(army, site)| {
            let keep = Pick::named(
                site.keep.cell(),
                format!("keep-{}", army.word()),
                format!("The {army} castle"),
            );
            Step::leading_on(keep).prompt("Pick a cell for the keep.")
        });
        steps.extend(keeps);
        steps
    }

    fn kinds(self, army: Army) -> Vec<Step> {
        let button = |word: &str| Step::leading_on(Pick::button(word, names::capitalized(word)));
        let castle = (self.keeps(army).next().is_some()).then(|| {
            let placed = usize::from(self.lineup.castle(army).is_some());
            button("castle").preview(format!("{placed}/1")).prompt("Pick a cell for the keep.")
        });
        let kinds =
            Kind::all().filter(|&kind| self.cells(army, kind).next().is_some()).map(|kind| {
                let counter =
                    format!("{}/{}", self.lineup.count(army, kind), self.terms.quota(army, kind));
                let whom = if kind.is_royal() {
                    kind.one()
                } else {
                    format!("each {kind} of the {army} army")
                };
                button(kind.word()).preview(counter).prompt(format!("Pick a cell for {whom}."))
            });
        castle.into_iter().chain(kinds).collect()
    }

    fn keeps(self, army: Army) -> impl Iterator<Item = Step> {
        let keeps = self
            .terms
            .map
            .size
            .half(self.terms.side)
            .filter(move |&keep| self.sites(army, keep).next().is_some());
        keeps.map(|keep| {
            Step::leading_on(pick(keep)).prompt("Pick a cell beside the keep for its green.")
        })
    }

    fn sites(self, army: Army, keep: Spot) -> impl Iterator<Item = Site> {
        let sites = Way::ORTHOGONAL.into_iter().map(move |way| Site { keep, green: keep + way });
        sites.filter(move |&site| {
            self.terms.check_site(self.lineup, army, site).is_ok()
                && self.terms.check_building(self.lineup, army, site).is_ok()
        })
    }

    fn greens(self, army: Army, keep: Spot) -> impl Iterator<Item = Step> {
        self.sites(army, keep).map(move |site| {
            let change = Change::Build(army, site);
            let mut step = completing(pick(site.green), &change);
            let displaced = self.lineup.clone().change(self.terms, &change);
            step.warning = events::changed(self.terms, &change, &displaced)
                .detail
                .filter(|_| !displaced.is_empty())
                .map(|deed| format!("The castle {deed}."));
            step
        })
    }

    fn cells(self, army: Army, kind: Kind) -> impl Iterator<Item = Step> {
        let has_room = self.terms.check_quota(self.lineup, army, kind).is_ok();
        let (cells, kept) =
            (has_room.then(|| self.free_cells(kind)), if kind.is_royal() { 1 } else { 2 });
        cells.into_iter().flatten().map(move |at| {
            completing(pick(at), &Change::Place(Post { at, kind, army })).again(kept)
        })
    }

    fn free_cells(self, kind: Kind) -> impl Iterator<Item = Spot> {
        let half = self.terms.map.size.half(self.terms.side);
        half.filter(move |&at| {
            self.lineup.post(at).is_none()
                && self.terms.check_footing(self.lineup, kind, at).is_ok()
        })
    }

    fn man(self, post: Post) -> Vec<Step> {
        let swaps = Kind::RANKS.into_iter().map(|kind| Post { kind, ..post });
        let swaps =
            swaps.filter(|&swap| self.terms.check_post(self.lineup, swap).is_ok()).map(|swap| {
                let button = Pick::button(swap.kind.word(), format!("Make {}", swap.kind.one()));
                let counter = format!(
                    "{}/{}",
                    self.lineup.count(swap.army, swap.kind),
                    self.terms.quota(swap.army, swap.kind)
                );
                completing(button, &Change::Place(swap)).preview(counter)
            });
        let shifts = self
            .free_cells(post.kind)
            .map(|to| completing(pick(to), &Change::Shift { from: post.at, to }));
        [completing(Pick::button("lift", "Take off"), &Change::Lift(post.at))]
            .into_iter()
            .chain(swaps)
            .chain(shifts)
            .collect()
    }
}

fn completing(pick: Pick, change: &Change) -> Step {
    Step::completing(pick, change.to_string())
}
