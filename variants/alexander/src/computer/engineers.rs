//! Engineers: making their island quicker to cross and dearer to invade.

use strata_sdk::words::Keyword;

use super::planner::Planner;
use super::survey::Island;
use crate::action::{Deed, Verb};
use crate::grid::{Spot, Way};
use crate::kinds::{Kind, Project};
use crate::piece::Piece;
use crate::square::Ground;

/// How far it looks for a site once the day's allowance is spent.
const NEAR_SITE: u8 = 2;
/// An expert builds radar only this near a city of the enemy's.
const EXPOSED: u8 = 10;

impl Planner<'_> {
    pub(super) fn engineer(&mut self, piece: &Piece) -> Option<Deed> {
        if piece.container().is_some() {
            return self.attempt(piece, Verb::Disembark);
        }
        let kept = self.memory.works.remove(&piece.id).filter(|&(project, site)| {
            self.rules.check_site(site, project).is_ok() || project == Project::Road
        });
        let Some((project, site)) = kept.or_else(|| self.choose_work(piece)) else {
            let is_wet = !self.view.chart[piece.at].is_true_land();
            return self
                .around(piece.at)
                .filter(|_| is_wet)
                .find_map(|spot| self.attempt(piece, Verb::Move(spot)));
        };
        if piece.at != site {
            let leads_there = |(route, is_cut_short): &(Vec<Spot>, bool)| {
                *is_cut_short || route.last() == Some(&site)
            };
            self.way(piece, site).filter(leads_there)?;
            self.memory.works.insert(piece.id, (project, site));
            return self.advance(piece, site);
        }
        if project == Project::Road {
            return self.attempt(piece, Verb::Road(self.road_end(site)?));
        }
        let facing = self.rules.needs_facing(site, project).then(|| self.seaward(site));
        self.attempt(piece, Verb::Build(project, facing))
    }

    /// A downed helicopter comes first. Then an expert builds roads and radar, and for the others any
    /// work that has a good site is as likely as another.
    fn choose_work(&mut self, piece: &Piece) -> Option<(Project, Spot)> {
        let home =
            self.view.size().within(piece.at, 2).find_map(|spot| self.survey.number(spot))?;
        let mut downed = self
            .all(Kind::Helicopter)
            .filter(|one| one.fuel == 0 && self.survey.number(one.at) == Some(home));
        if let Some(helicopter) = downed.next() {
            return Some((Project::Dump, helicopter.at));
        }
        // With nothing to do, it looks again only now and then.
        if piece.today.steps == 0 && !self.is_its_day(piece, 2) {
            return None;
        }
        let projects = if self.skill.is_expert {
            vec![Project::Road, Project::Radar]
        } else {
            let mut projects = Project::ALL.to_vec();
            self.dice.shuffle(&mut projects);
            projects
        };
        let island = &self.survey.islands[home];
        projects.into_iter().find_map(|project| {
            let squares = self.squares_to_search(home, piece.at, NEAR_SITE);
            let around = squares.iter().flat_map(|&spot| {
                self.view
                    .size()
                    .within(spot, u8::from(matches!(project, Project::Bridge | Project::Mine)))
            });
            let free = around.filter(|&site| {
                self.view.chart[site].mine.is_none()
                    && (project == Project::Road || self.rules.check_site(site, project).is_ok())
            });
            let site = free
                .filter(|&site| self.suits(project, site, island))
                .min_by_key(|site| site.distance(piece.at))?;
            Some((project, site))
        })
    }

    fn suits(&self, project: Project, site: Spot, island: &Island) -> bool {
        let (view, square) = (self.view, self.view.chart[site]);
        let within = |range| view.size().within(site, range);
        let lacks =
            |range| within(range).all(|spot| view.chart[spot].post_of(view.side) != Some(project));
        let by_city = |range| island.own.iter().any(|city| city.distance(site) <= range);
        let is_coast = || self.survey.is_harbour(site);
        let front = self.survey.front(site);
        let lead = |front: Spot| {
            view.cities.keys().map(|city| i32::from(city.distance(front))).min().unwrap_or(0)
                - i32::from(site.distance(front))
        };
        match project {
            Project::Road => {
                let is_far = |end: Spot| {
                    (self.skill.is_expert || view.has_city(end)) && end.distance(site) > 3
                };
                view.has_city(site)
                    && self.road_end(site).is_some_and(is_far)
                    && self.around(site).all(|by| !view.chart[by].is_paved())
            }
            Project::Bridge => {
                let mut shores = self.around(site).filter_map(|by| self.survey.number(by));
                let first = shores.next();
                let joins = shores.any(|other| Some(other) != first);
                let is_lone = self.around(site).all(|by| !view.chart[by].is_bridge());
                is_lone
                    && (joins
                        || square.ground == Ground::Swamp
                            && island.quay.is_some_and(|quay| quay.distance(site) == 1))
            }
            Project::Canal => {
                let is_inland =
                    |city: &Spot| city.distance(site) == 1 && !self.survey.is_harbour(*city);
                is_coast() && island.own.iter().any(is_inland)
            }
            Project::Dump => is_coast() && lacks(4) && front.is_some_and(|front| lead(front) >= 2),
            Project::Radar => {
                let is_exposed = front.is_some_and(|front| front.distance(site) <= EXPOSED);
                (is_exposed || !self.skill.is_expert) && is_coast() && by_city(2) && lacks(8)
            }
            Project::Battery => is_coast() && by_city(1) && lacks(3),
            Project::Flak => {
                by_city(1)
                    && lacks(4)
                    && front.is_some_and(|front| {
                        island.own.iter().any(|city| {
                            city.distance(site) == 1 && site.distance(front) < city.distance(front)
                        })
                    })
            }
            // Where the enemy would land, but clear of the ports, which its own ships need.
            Project::Mine => {
                let is_clear = within(2).all(|spot| view.chart[spot].mine.is_none());
                square.is_water()
                    && self.survey.ocean[site]
                    && square.work.is_none()
                    && by_city(3)
                    && !by_city(1)
                    && is_clear
            }
        }
    }

    /// Where a road from `city` should lead: to the troops' quay, or for an expert the shore beside it.
    pub(super) fn road_end(&self, city: Spot) -> Option<Spot> {
        let quay = self.quay(city)?;
        if !self.skill.is_expert || self.view.has_city(quay) {
            return Some(quay);
        }
        let shore =
            self.around(quay).filter(|&by| self.survey.number(by) == self.survey.number(city));
        shore.min_by_key(|by| by.distance(city))
    }

    /// The facing with most water before it.
    fn seaward(&self, site: Spot) -> Way {
        let near = self
            .view
            .size()
            .within(site, self.rules.specs.battery_range)
            .filter(|&spot| self.survey.ocean[spot]);
        let best = Way::all()
            .max_by_key(|way| near.clone().filter(|&spot| way.covers(site, spot)).count());
        best.unwrap_or(Way::North)
    }
}
