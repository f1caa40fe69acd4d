//! The choices on offer: first a piece or a city, and then what it is to do.

use strata_sdk::rulebook::quantity;
use strata_sdk::words::Keyword;
use strata_sdk::{Cell, Cue, Pick, Step, Topology};

use super::fuel::FuelCheck;
use super::picks::{bidding_picks, picks, piece_pick, site_pick, verb_picks};
use super::{piece_picture, previews, status, warnings};
use crate::action::{Deed, SiteOrder, Verb};
use crate::grid::Spot;
use crate::holdings::{City, Production};
use crate::kinds::{Domain, Kind, Project};
use crate::piece::{Id, Piece, Task};
use crate::rules::Rules;

type FarOrder = fn(Spot) -> Verb;

/// The orders that may name any square.
const FAR: [(&str, FarOrder); 3] =
    [("go", Verb::Go), ("patrol", Verb::Patrol), ("road", Verb::Road)];

const KEYS: [(&str, char); 21] = [
    ("go", 'g'),
    ("patrol", 'p'),
    ("road", 'r'),
    ("explore", 'x'),
    ("sentry", 's'),
    ("skip", ' '),
    ("load", 'l'),
    ("land", 'l'),
    ("take-off", 't'),
    ("unload", 'o'),
    ("disembark", 'o'),
    ("embark", 'k'),
    ("attach", 'a'),
    ("all", 'a'),
    ("detach", 'd'),
    ("build", 'b'),
    ("bomb", 'b'),
    ("drop", 'j'),
    ("inspect", 'i'),
    ("resume", 'c'),
    ("wake", 'w'),
];

pub(crate) fn steps(rules: Rules<'_>, words: &[String]) -> Vec<Step> {
    let Some((first, rest)) = words.split_first() else { return subjects(rules) };
    match (Id::named(first).and_then(|id| rules.forces.get(id)), rules.view.size().read(first)) {
        (Some(piece), _) => piece_steps(&FuelCheck::new(rules), piece, rest),
        (_, Ok(at)) => site_steps(rules, at, rest),
        _ => Vec::new(),
    }
}

fn subjects(rules: Rules<'_>) -> Vec<Step> {
    let subject = |pick, due| {
        let mut step = Step::leading_on(pick);
        step.due = due;
        step
    };
    let has_choice = |piece: &&Piece| {
        piece.layer().is_some() && piece.kind.domain() != Domain::Store
            || !rules.verbs(piece).is_empty()
    };
    let cities = rules.view.cities.iter().map(|(&at, city)| (at, city.production.is_none()));
    let batteries = rules
        .view
        .posts
        .keys()
        .filter(|&&at| rules.view.battery(at).is_some())
        .map(|&at| (at, false));
    let mut steps: Vec<Step> =
        cities.chain(batteries).map(|(at, due)| subject(site_pick(rules, at), due)).collect();
    steps.extend(
        rules
            .forces
            .iter()
            .filter(has_choice)
            .map(|piece| subject(piece_pick(piece), rules.is_due(piece))),
    );

    let fuel = FuelCheck::new(rules);
    let closing = |deed: Deed| {
        let mut step = Step::completing(picks(rules, deed).remove(0), deed.to_string());
        step.warning = warnings::warning(&fuel, deed);
        step
    };
    steps.push(closing(Deed::End).key('e'));
    if let pending @ 1.. = rules.pending().count() {
        steps.push(closing(Deed::Proceed).key('z').preview(pending.to_string()));
    }
    steps
}

/// The steps that follow `words`, out of whole runs of them.
fn following(
    runs: impl Iterator<Item = (Vec<Pick>, Deed)>,
    words: &[String],
    finish: impl Fn(Step, Deed) -> Step,
) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for (mut picks, deed) in runs {
        if picks.len() <= words.len()
            || words.iter().zip(&picks).any(|(word, pick)| *word != pick.word)
        {
            continue;
        }
        let pick = picks.swap_remove(words.len());
        if picks.len() == words.len() {
            steps.push(finish(Step::completing(pick, deed.to_string()), deed));
        } else if steps.iter().all(|step| step.pick.word != pick.word) {
            steps.push(Step::leading_on(pick));
        }
    }
    steps
}

fn anywhere(pick: Pick, prompt: &str) -> Step {
    let mut step = Step::leading_on(pick).prompt(prompt);
    step.anywhere = true;
    step
}

fn piece_steps(fuel: &FuelCheck<'_>, piece: &Piece, words: &[String]) -> Vec<Step> {
    let rules = fuel.rules;
    if let Some(&(_, order)) =
        FAR.iter().find(|(word, _)| words.first().is_some_and(|first| first == word))
    {
        return far_steps(fuel, piece, order, &words[1..]);
    }
    let own = rules
        .verbs(piece)
        .into_iter()
        .map(|verb| (verb_picks(rules, piece, verb), Deed::Piece(piece.id, verb)));
    // Loading is offered from both ends.
    let near = rules.view.size().within(piece.at, 1).flat_map(|spot| rules.forces.at(spot));
    let loads = near
        .filter(|other| other.is_leader() && rules.allows(other, Verb::Embark(piece.id)))
        .map(|other| {
            let picks = vec![
                Pick::button("take", "Take aboard"),
                Pick::button(other.id.to_string(), other.to_string()),
            ];
            (picks, Deed::Piece(other.id, Verb::Embark(piece.id)))
        });
    let mut steps = following(own.chain(loads), words, |step, deed| match deed {
        Deed::Piece(id, verb) => advised(fuel, &rules.forces[id], verb, step),
        _ => step,
    });
    if words.is_empty() {
        let far = FAR.iter().filter_map(|(_, order)| {
            let verb = rules
                .view
                .size()
                .within(piece.at, 2)
                .map(order)
                .find(|&verb| rules.allows(piece, verb))?;
            Some(anywhere(verb_picks(rules, piece, verb).swap_remove(0), "Where to?"))
        });
        let home = far_step(fuel, piece, Verb::Home, Pick::button("home", "Go home"));
        steps.splice(..0, far.chain(home.map(|step| step.key('h'))));
    }
    for step in &mut steps {
        step.key =
            step.key.or(KEYS.iter().find(|(word, _)| *word == step.pick.word).map(|&(_, key)| key));
        if step.pick.word == "build" && piece.today.steps > 0 {
            step.prompt = Some("It has moved today, which adds a day.".to_owned());
        }
        if let ([_], Some(project)) = (words, Project::named(&step.pick.word)) {
            step.preview = previews::preview(rules, piece, Verb::Build(project, None));
            step.key = "rbfmatdc".chars().nth(project as usize);
            step.prompt = step.more.then(|| "Which way is it to face?".to_owned());
        }
    }
    steps
}

fn advised(fuel: &FuelCheck<'_>, piece: &Piece, verb: Verb, mut step: Step) -> Step {
    let rules = fuel.rules;
    step.preview = previews::preview(rules, piece, verb);
    step.warning = warnings::warning(fuel, Deed::Piece(piece.id, verb));
    let leader = &rules.forces[piece.leader];
    match (verb, leader.task()) {
        (Verb::Attack(_) | Verb::Capture(_) | Verb::Shell(_), _) => step.cue = Some(Cue::Shot),
        (Verb::Unload(_), _) => step.cue = Some(Cue::Unload),
        (Verb::Wake, Some(Task::Go(to) | Task::Patrol { to, .. } | Task::Road(to))) => {
            step.route = cells(rules.way(leader, to, false).unwrap_or_default());
        }
        (Verb::Wake, Some(Task::Home)) => {
            step.route = cells(rules.way_home(leader).unwrap_or_default());
        }
        _ => {}
    }
    step
}

fn cells(route: Vec<Spot>) -> Vec<Cell> {
    route.into_iter().map(Spot::cell).collect()
}

/// Every square that the order may name; or after the name of one, its step in full.
fn far_steps(fuel: &FuelCheck<'_>, piece: &Piece, order: FarOrder, words: &[String]) -> Vec<Step> {
    let (rules, size) = (fuel.rules, fuel.rules.view.size());
    let step = |to: Spot| {
        Step::completing(Pick::cell(to.cell()), Deed::Piece(piece.id, order(to)).to_string())
    };
    match words {
        [] if size.within(piece.at, 2).any(|to| rules.allows(piece, order(to))) => {
            let is_paving = matches!(order(piece.at), Verb::Road(_));
            rules
                .destinations(&rules.forces[piece.leader], is_paving)
                .into_iter()
                .map(step)
                .collect()
        }
        [name] => size
            .read(name)
            .ok()
            .and_then(|to| far_step(fuel, piece, order(to), Pick::cell(to.cell())))
            .into_iter()
            .collect(),
        _ => Vec::new(),
    }
}

fn far_step(fuel: &FuelCheck<'_>, piece: &Piece, verb: Verb, pick: Pick) -> Option<Step> {
    let (rules, deed) = (fuel.rules, Deed::Piece(piece.id, verb));
    let (leader, is_paving) = (&rules.forces[piece.leader], matches!(verb, Verb::Road(_)));
    rules.check(deed).ok()?;
    let route = verb
        .spot()
        .map_or_else(|| rules.way_home(leader), |to| rules.way(leader, to, is_paving))
        .ok()?;
    let mut step = Step::completing(pick, deed.to_string());
    step.preview = Some(if is_paving {
        previews::paving(rules, leader, &route)
    } else {
        previews::journey(rules, leader, &route)
    });
    step.warning = warnings::warning(fuel, deed);
    step.route = cells(route);
    Some(step)
}

/// Every square that the city on `at` may rally at, or the one that `words` name.
fn rally_steps(rules: Rules<'_>, at: Spot, city: City, words: &[String]) -> Vec<Step> {
    let size = rules.view.size();
    let step = |to: Spot, warning| {
        let action = Deed::Site(at, SiteOrder::Rally(to)).to_string();
        let mut step = Step::completing(Pick::cell(to.cell()), action);
        step.warning = warning;
        step
    };
    match words {
        [] => {
            let points =
                city.product().and_then(|kind| Some((kind, rules.rally_points(at, kind)?)));
            let warning = |to| {
                let (kind, points) = points.as_ref()?;
                points.binary_search(&to).is_err().then(|| warnings::unreachable_rally(*kind, to))
            };
            size.spots().filter(|&to| to != at).map(|to| step(to, warning(to))).collect()
        }
        [name] => {
            let warning = |to| warnings::rally(rules, at, city.product().filter(|_| to != at)?, to);
            size.read(name).into_iter().map(|to| step(to, warning(to))).collect()
        }
        _ => Vec::new(),
    }
}

fn site_steps(rules: Rules<'_>, at: Spot, words: &[String]) -> Vec<Step> {
    let (size, city) = (rules.view.size(), rules.view.cities.get(&at).copied());
    if let Some(city) = city.filter(|_| words.first().is_some_and(|word| word == "rally")) {
        return rally_steps(rules, at, city, &words[1..]);
    }
    let products = rules
        .game
        .products()
        .map(Production::Of)
        .chain([Production::Nothing])
        .map(SiteOrder::Build);
    let unrally = city.and_then(|city| city.rally).map(|_| SiteOrder::Rally(at));
    let biddings = products
        .chain(unrally)
        .chain(rules.salvoes(at).map(SiteOrder::Fire))
        .chain([SiteOrder::Hold, SiteOrder::Free]);
    let legal = biddings.filter(|&site_order| rules.check(Deed::Site(at, site_order)).is_ok());
    let mut steps = following(
        legal.map(|site_order| (bidding_picks(at, site_order), Deed::Site(at, site_order))),
        words,
        |step, deed| match (deed, city) {
            (Deed::Site(_, SiteOrder::Build(production)), Some(city)) => {
                product_step(rules, at, city, production, step)
            }
            (Deed::Site(_, SiteOrder::Fire(spot)), _) => {
                step.cue(Cue::Shot).preview(format!("{}% to hit", rules.shell_percent(spot)))
            }
            _ => step,
        },
    );
    if city.is_some() && words.is_empty() && size.count() > 1 {
        steps.push(
            anywhere(Pick::button("rally", "Rally point"), "Where are its new pieces to go?")
                .key('p'),
        );
    }
    steps
}

fn product_step(
    rules: Rules<'_>,
    at: Spot,
    city: City,
    production: Production,
    mut step: Step,
) -> Step {
    if let Production::Of(kind) = production {
        step.preview = Some(quantity(rules.specs[kind].days, "day"));
        // N picks the next piece, and E ends the day.
        step.key = Some(match kind {
            Kind::Charge => 'q',
            Kind::Engineer => 'o',
            _ => piece_picture(kind).1.to_ascii_lowercase(),
        });
    }
    let waste = (city.done > 0).then(|| {
        let (days, work) = (quantity(city.done, "day"), status::of_city(rules, city));
        format!("The city would lose {days} of work ({work}).")
    });
    let rally = City { production: Some(production), ..city }.product().zip(city.rally);
    let rally = rally.and_then(|(kind, to)| warnings::rally(rules, at, kind, to));
    step.warning = warnings::joined(waste.into_iter().chain(rally).collect());
    step
}
