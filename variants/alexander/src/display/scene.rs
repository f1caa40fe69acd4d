//! A side's view, as a scene.

use std::cmp::Reverse;

use strata_sdk::rulebook::quantity;
use strata_sdk::scene::{Colour, Fog, Icon, Panel, Route, Theme, Token, Tone, Visibility, Zone};
use strata_sdk::{Memory, Scene};

use super::land::land;
use super::{enemies, letter, piece_picture, status, work_picture};
use crate::View;
use crate::contacts::Seen;
use crate::grid::{Plane, Spot};
use crate::holdings::Post;
use crate::kinds::{Domain, Kind, Layer, Project};
use crate::piece::{Berth, Piece, cover_rank};
use crate::rules::news::findings;
use crate::rules::orders::Flight;
use crate::rules::{DAYS_WITHOUT_A_CITY, Rules};
use crate::side::Side;
use crate::square::Square;

const COLOURS: [Colour; Side::MOST] =
    [Colour::Red, Colour::Blue, Colour::Yellow, Colour::White, Colour::Black, Colour::Teal];

pub(crate) fn scene(rules: Rules<'_>, is_seated: bool) -> Scene {
    let view = rules.view;
    let mut scene = Scene::new(view.size().grid());
    scene.levels = vec![format!("Day {}", view.day.min(rules.game.options.day_limit))];
    scene.colours = COLOURS[..view.sides].to_vec();
    (scene.theme, scene.land) = (Theme::Map, Some(land(view)));
    scene.fog =
        Some(Fog::new(scene.bounds(), |cell| match (Spot { x: cell.x as u8, y: cell.y as u8 }) {
            spot if !view.chart[spot].is_known() => Visibility::Unseen,
            spot if !view.chart.is_in_sight(spot) => Visibility::Remembered,
            _ => Visibility::InSight,
        }));
    (scene.sites, scene.sites_title) = (sites(rules), Some("Cities".to_owned()));
    scene.traces = traces(rules);
    scene.tokens = tokens(rules);
    if !is_seated {
        return scene;
    }
    scene.zones = zones(rules);
    scene.routes.extend(view.cities.iter().filter_map(|(at, city)| {
        Some(
            Route::new(Tone::Note, "rally point", [at.cell(), city.rally?.cell()])
                .of(at.to_string()),
        )
    }));
    let cities = rules.due_cities().map(|at| (at, format!("The city at {at} needs a product.")));
    let pieces = rules.due_pieces().map(|piece| {
        (
            piece.at,
            format!("{piece} at {} awaits orders: {}.", piece.at, status::of_piece(rules, piece)),
        )
    });
    if let Some((at, advice)) = cities.chain(pieces).next().filter(|_| view.to_move == view.side) {
        (scene.focus, scene.advice) = (Some((at.cell(), at.cell())), Some(advice));
    }
    scene.panels.push(
        Panel::new(format!("{} of {}", scene.levels[0], rules.game.options.day_limit))
            .row("cities", view.cities.len())
            .row("pieces", rules.forces.count())
            .row("awaiting orders", rules.due_cities().count() + rules.due_pieces().count()),
    );
    scene.panels.extend(enemies::panel(view));
    if view.out.contains(view.side.seat()) {
        scene.objective = Some("You are out of the game.".to_owned());
    } else if view.cities.is_empty() && view.homeless < DAYS_WITHOUT_A_CITY {
        scene.objective = Some(format!(
            "Take a city within {}, or lose.",
            quantity(DAYS_WITHOUT_A_CITY - view.homeless, "day")
        ));
    }
    scene
}

/// The whole of a world, with its cities.
pub(crate) fn world(world: &Plane<Square>) -> Scene {
    let mut view = View::new(Side::Red, Side::MOST, world.grid());
    view.chart = Memory::of(world.clone());
    let mut scene = Scene::new(world.grid().grid());
    (scene.theme, scene.land, scene.colours) = (Theme::Map, Some(land(&view)), COLOURS.to_vec());
    let cities = world.iter().filter(|(_, square)| square.is_city());
    scene.sites = cities.map(|(at, square)| city_site(&view, at, square.owner)).collect();
    scene
}

fn token(view: &View, kind: Kind, side: Side, at: Spot, layer: Option<Layer>) -> Token {
    let (icon, capital) = piece_picture(kind);
    let mut token =
        Token::new(at.cell(), side.seat(), kind.name(), icon, letter(view, capital, side));
    (token.aloft, token.submerged) = (layer == Some(Layer::Air), kind == Kind::Submarine);
    token
}

/// From the bottom up: what is carried or sheltered, the surface, the air.
fn tokens(rules: Rules<'_>) -> Vec<Token> {
    let view = rules.view;
    let mut pieces: Vec<&Piece> = rules.forces.iter().collect();
    pieces.sort_by_key(|piece| Reverse(cover_rank(piece)));
    let own = pieces.into_iter().map(|piece| {
        let mut token = token(view, piece.kind, view.side, piece.at, piece.layer());
        let is_sheltered =
            piece.berth == Berth::Surface && !piece.holds_surface(view.chart[piece.at]);
        token.inside = piece
            .container()
            .map(|id| id.to_string())
            .or(is_sheltered.then(|| piece.at.to_string()));
        token.submerged &= token.inside.is_none() && view.chart[piece.at].is_water();
        token.group = rules.forces.group(piece).nth(1).map(|_| piece.leader.to_string());
        token.tag = Some(piece.id.to_string());
        token.detail = Some(status::of_piece(rules, piece)).filter(|detail| !detail.is_empty());
        token.badge = status::occupation(rules, piece).map(|(badge, _)| badge.to_string());
        token.spent = view.to_move == view.side
            && piece.kind.domain() != Domain::Store
            && (piece.today.rests || piece.left(rules.specs) == 0);
        token
    });
    let contacts = view.contacts.iter().filter(|(.., contact)| contact.is_in_sight());
    let theirs = contacts.map(|(at, layer, contact)| {
        let mut token = token(view, contact.kind, contact.side, at, Some(layer));
        token.submerged &= view.chart[at].is_water();
        token.detail = contact
            .has_dropped
            .then(|| "has just come down, and defends at half strength".to_owned());
        token
    });
    let mut tokens: Vec<Token> = own.chain(theirs).collect();
    tokens.sort_by_key(|token| (token.inside.is_none(), token.aloft));
    tokens
}

fn sites(rules: Rules<'_>) -> Vec<Token> {
    let (view, mut sites) = (rules.view, Vec::new());
    for at in view.size().spots() {
        let square = view.chart[at];
        let works = [square.mine.map(|side| (Project::Mine, side)), square.work.zip(square.owner)];
        sites.extend(
            works.into_iter().flatten().filter_map(|(work, side)| structure(rules, at, work, side)),
        );
        if square.is_city() {
            sites.push(city(rules, at, square.owner));
        }
    }
    sites
}

fn traces(Rules { view, .. }: Rules<'_>) -> Vec<Token> {
    let mut traces = Vec::new();
    for report in &view.reports {
        let mut trace = Token::new(report.at.cell(), None, "spy's report", Icon::Eye, '"');
        trace.detail = Some(format!("day {}: {}", report.day, findings(view, report)));
        trace.small = true;
        traces.push(trace);
    }
    traces.extend(view.contacts.iter().filter_map(|(at, layer, contact)| {
        let Seen::On(day) = contact.seen else { return None };
        let mut trace = token(view, contact.kind, contact.side, at, Some(layer));
        trace.detail = Some(format!("last seen on day {day}"));
        Some(trace)
    }));
    traces
}

fn city_site(view: &View, at: Spot, owner: Option<Side>) -> Token {
    let name = if view.is_port(at) { "port" } else { "city" };
    match owner {
        Some(side) => Token::new(at.cell(), side.seat(), name, Icon::City, letter(view, 'X', side)),
        None => Token::new(at.cell(), None, format!("neutral {name}"), Icon::City, 'O'),
    }
}

fn city(rules: Rules<'_>, at: Spot, owner: Option<Side>) -> Token {
    let mut site = city_site(rules.view, at, owner);
    if let Some(&city) = rules.view.cities.get(&at) {
        site.tag = Some(at.to_string());
        site.detail = Some(status::of_city(rules, city));
        site.badge = city.product().map(|kind| piece_picture(kind).1.to_string());
    }
    site
}

fn structure(rules: Rules<'_>, at: Spot, work: Project, side: Side) -> Option<Token> {
    let (icon, capital) = work_picture(work)?;
    let mut token =
        Token::new(at.cell(), side.seat(), work.name(), icon, letter(rules.view, capital, side));
    token.small = true;
    if let Some(&post) = rules.view.posts.get(&at).filter(|post| post.project() == work) {
        (token.tag, token.detail) = (Some(at.to_string()), status::of_post(post));
        token.facing = rules.view.battery(at).map(|battery| battery.facing.degrees());
    }
    Some(token)
}

fn zones(rules: Rules<'_>) -> Vec<Zone> {
    let mut zones = Vec::new();
    for (&at, post) in &rules.view.posts {
        let zone = |tone, label, range: u8| {
            Zone::new(tone, label, at.cell(), range.into()).of(at.to_string())
        };
        zones.extend(match post {
            Post::Radar => Some(zone(Tone::Note, "radar reach", rules.specs.radar_range)),
            Post::Battery(battery) => Some(
                zone(Tone::Threat, "battery arc", battery.range)
                    .arc(battery.facing.degrees() + 315, 90),
            ),
            _ => None,
        });
    }
    for piece in rules.forces.iter() {
        let zone = |tone, label, range: u8| {
            Zone::new(tone, label, piece.at.cell(), range.into()).of(piece.id.to_string())
        };
        if piece.kind.domain() == Domain::Air {
            let flight = Flight::of(rules, piece);
            let home = flight.home(piece.at).map_or(u8::MAX, |base| base.distance(piece.at));
            zones.extend(
                flight
                    .fuel
                    .checked_sub(home)
                    .map(|spare| zone(Tone::Note, "out and back", spare / 2)),
            );
            zones.push(zone(Tone::Alarm, "end of its fuel", flight.fuel));
        } else if rules.specs[piece.kind].shells {
            zones.push(zone(Tone::Threat, "shell range", rules.specs.shells.range));
        }
    }
    zones
}
