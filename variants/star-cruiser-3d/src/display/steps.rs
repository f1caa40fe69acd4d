//! The choices on offer, with their previews: a craft, then a place and a facing, a contact or a button.

use std::collections::BTreeMap;

use strata_sdk::geometry::hex::Point;
use strata_sdk::rulebook::quantity;
use strata_sdk::{Cue, Step};

use super::measures::{forecast, gauntlet};
use super::picks::{heading, picks, piece, place};
use super::words::compass;
use crate::action::{Deed, Errand, Gun, Order};
use crate::craft::Craft;
use crate::name::Name;
use crate::notation::write_action;
use crate::rules::{ACTIVE_GLARE, Course};
use crate::state::Stage;
use crate::{Action, Plot, StarCruiser};

pub(crate) fn steps(game: &StarCruiser, plot: &Plot, words: &[String]) -> Vec<Step> {
    let Some((first, rest)) = words.split_first() else { return openings(game, plot) };
    let Some(craft) = Name::read(first).and_then(|name| plot.craft(name)) else {
        return Vec::new();
    };
    let offer = Offer { game, plot, craft };
    match rest {
        [] => [offer.orders(words), offer.places()].concat(),
        [word] => match word.parse() {
            Ok(to) => offer.facings(to),
            Err(_) => [offer.orders(words), offer.flights(word)].concat(),
        },
        _ => Vec::new(),
    }
}

fn openings(game: &StarCruiser, plot: &Plot) -> Vec<Step> {
    let is_firing = plot.stage == Some(Stage::Fire);
    let ready = plot.own.iter().filter(|craft| !game.orders(plot, craft).is_empty());
    let mut steps: Vec<Step> = ready
        .map(|craft| {
            let (label, step) =
                (game.label(craft.body), Step::leading_on(piece(game, &craft.body)));
            step.prompt(match (is_firing, game.can_move(plot, craft)) {
                (true, _) => format!("{label}: pick a target."),
                (false, true) => format!("{label} has {}.", game.purse(game.left(craft))),
                (false, false) => format!("{label} cannot move."),
            })
        })
        .collect();

    let button = |deed, key| {
        let mut step =
            Step::completing(picks(game, plot, deed).remove(0), write_action(game, deed));
        step.key = Some(key);
        step
    };
    let mut end = button(Deed::End, 'e');
    let aims = game.fire_plan(&game.after_homing(plot));
    let shots = aims.iter().filter_map(|aim| game.attack(&plot.craft(aim.by)?.body, aim.gun));
    let shots: usize = shots.map(|attack| usize::from(attack.shots)).sum();
    end.preview = (shots > 0).then(|| format!("fires up to {}", quantity(shots, "shot")));
    let is_idle = |craft: &&Craft| {
        let is_unled = craft.quarry.is_none() && craft.used.points.mp == 0;
        let is_aimed = aims.iter().any(|aim| aim.by == craft.name());
        game.ships[craft.body.class].is_missile()
            && is_unled
            && !is_aimed
            && game.can_move(plot, craft)
    };
    end.warning = plot.own.iter().find(is_idle).filter(|_| !is_firing).map(|missile| {
        format!(
            "{} has not moved and has no quarry. This phase still uses one of its moves.",
            game.label(missile.body)
        )
    });
    steps.push(end);
    if game.can_engage(plot) {
        steps.push(button(Deed::Engage, 'g').preview("to give fire orders"));
    }
    steps
}

/// What may be done with one craft.
struct Offer<'a> {
    game: &'a StarCruiser,
    plot: &'a Plot,
    craft: &'a Craft,
}

impl Offer<'_> {
    fn text(&self, order: Order) -> String {
        write_action(self.game, Deed::Order(self.craft.name(), order))
    }

    fn courses(&self) -> Vec<Course> {
        let Self { game, plot, craft } = *self;
        if plot.stage == Some(Stage::Fire) || !game.can_move(plot, craft) {
            return Vec::new();
        }
        let mut courses = game.courses(&craft.body, game.left(craft));
        courses.retain(|course| (course.to, course.facing) != (craft.body.at, craft.body.facing));
        courses
    }

    /// Each place in reach. Picking it alone makes the cheapest move there.
    fn places(&self) -> Vec<Step> {
        let mut places: BTreeMap<(i16, Point), Vec<Course>> = BTreeMap::new();
        for course in self.courses() {
            places.entry((course.to.level, course.to)).or_default().push(course);
        }
        let step = |((_, to), courses): ((i16, Point), Vec<Course>)| {
            let mut step = Step::leading_on(place(self.plot, to));
            if to == self.craft.body.at {
                return step.preview("turn on the spot").prompt("Pick a facing.");
            }
            let cheapest = self.game.course(&self.craft.body, to, None);
            step.action = Some(self.text(Order::Move { to, facing: cheapest.facing }));
            step.more = courses.len() > 1;
            let kept = cheapest.facing.filter(|_| step.more);
            step.prompt =
                kept.map(|facing| format!("Pick a facing, or Done to face {}.", compass(facing)));
            step.preview(self.outlook(cheapest))
        };
        places.into_iter().map(step).collect()
    }

    /// Each place that the launch with this `word` could fly to at once.
    fn flights(&self, word: &str) -> Vec<Step> {
        let Self { game, plot, craft } = *self;
        let launch = |class, errand| Order::Launch { class, errand };
        let class = game.remotes(craft).find(|&class| {
            let order = launch(class, None);
            picks(game, plot, Deed::Order(craft.name(), order))[1].word == word
                && game.allows(plot, craft.name(), order)
        });
        let Some(remote) = class.and_then(|class| game.launched(plot, &craft.body, class)) else {
            return Vec::new();
        };
        let offer = Offer { game, plot, craft: &remote };
        let step = |course: Course| {
            let action = self.text(launch(remote.body.class, Some(Errand::Fly(course.to))));
            Step::completing(place(plot, course.to), action).preview(offer.outlook(course))
        };
        offer.courses().into_iter().map(step).collect()
    }

    fn facings(&self, to: Point) -> Vec<Step> {
        let step = |course: Course| {
            let action = self.text(Order::Move { to, facing: course.facing });
            Some(
                Step::completing(heading(to, course.facing?), action)
                    .cue(Cue::Face)
                    .preview(self.outlook(course)),
            )
        };
        self.courses().into_iter().filter(|course| course.to == to).filter_map(step).collect()
    }

    /// What a course costs, and the best attack that it would give on what is locked now.
    fn outlook(&self, course: Course) -> String {
        let body = self.craft.body.after(course);
        let attacks = self.plot.locked().map(|target| {
            let guns = self.game.guns(&body).filter(|&gun| body.reaches(gun, target.at));
            (guns.map(|(_, attack)| u32::from(attack.shots)).sum::<u32>(), target)
        });
        let best = attacks.filter(|&(shots, _)| shots > 0).max_by_key(|&(shots, target)| {
            (target.is_ship(), shots * self.game.odds(&body, target).tenths())
        });
        let attack = best.map(|(shots, target)| {
            format!(
                "; at {}, {}{}",
                target.name,
                forecast(self.game, &body, shots, target),
                gauntlet(self.game, self.plot, &body)
            )
        });
        format!("{}{}", course.cost, attack.unwrap_or_default())
    }

    /// The steps after `words` towards all orders but moves.
    fn orders(&self, words: &[String]) -> Vec<Step> {
        let Self { game, plot, craft } = *self;
        let mut orders = game.orders(plot, craft);
        orders.retain(|order| !matches!(order, Order::Move { .. }));
        let actions: Vec<Action> = orders.iter().map(|order| order.to(craft.name())).collect();
        let mut steps = Step::towards(game, plot, &actions, words);
        for step in &mut steps {
            match orders.iter().find(|&&order| step.action == Some(self.text(order))) {
                Some(&order) => self.explain(step, order),
                None => step.prompt = Some("Pick its target.".to_owned()),
            }
        }
        steps
    }

    fn explain(&self, step: &mut Step, order: Order) {
        let Self { game, plot, craft } = *self;
        step.preview = match order {
            Order::Sensors { active } => {
                step.again = Some(1);
                active.then(|| format!("Radiated +{ACTIVE_GLARE}"))
            }
            Order::Climb(way) => Some(match game.instalment(craft, way) {
                (paid, true) => paid.to_string(),
                (paid, false) => format!("{paid} now, the rest later"),
            }),
            Order::Level => Some("loses what is paid".to_owned()),
            Order::Launch { class, errand: None } => {
                let quarry =
                    if game.ships[class].is_missile() { "a contact to home on, or " } else { "" };
                step.prompt = Some(format!("Pick {quarry}a place to fly to. Done leaves it here."));
                step.more |= game.ships[class].allowance.mp > 0;
                game.slot(craft, class).map(|slot| format!("{} left", craft.stores[slot]))
            }
            Order::Launch { class, errand: Some(Errand::Home(quarry)) } => {
                step.cue = Some(Cue::Shot);
                game.launched(plot, &craft.body, class)
                    .and_then(|missile| self.chase(missile, quarry))
            }
            Order::Home(quarry) => {
                step.cue = Some(Cue::Shot);
                self.chase(*craft, quarry)
            }
            Order::Fire { gun, at } => {
                (step.cue, step.again) =
                    (Some(Cue::Shot), matches!(gun, Some(Gun::Mount(_))).then_some(1));
                let aims = game.aims_of(plot, craft.name(), order);
                let shots = aims.iter().filter_map(|aim| game.attack(&craft.body, aim.gun));
                let shots = shots.map(|attack| u32::from(attack.shots)).sum();
                plot.contact(at)
                    .and_then(|contact| contact.lock)
                    .map(|target| forecast(game, &craft.body, shots, &target))
            }
            Order::Move { .. } | Order::Launch { .. } | Order::Hold => None,
        };
    }

    /// How far homing would get `missile` in this phase.
    fn chase(&self, mut missile: Craft, quarry: Name) -> Option<String> {
        let quarry = self.plot.contact(quarry)?;
        self.game.home(&mut missile, quarry);
        let (body, warhead) = (&missile.body, self.game.attack(&missile.body, Gun::Warhead)?);
        Some(match quarry.lock {
            _ if !body.reaches((Gun::Warhead, warhead), quarry.at) => {
                let moves = quantity(self.game.moves_left(body)? - 1, "move");
                format!("closes to range {}, with {moves} to come", body.at.range(quarry.at))
            }
            Some(target) => format!(
                "bursts in this phase: {}{}",
                forecast(self.game, body, warhead.shots.into(), &target),
                gauntlet(self.game, self.plot, body)
            ),
            None => "gets there in this phase, but needs a lock to burst".to_owned(),
        })
    }
}
