//! The parts of the rulebook that are made from the numbers in force.

use strata_sdk::Rulebook;
use strata_sdk::rulebook::{quantity, table};
use strata_sdk::scene::Icon;
use strata_sdk::words::Keyword;

use crate::Alexander;
use crate::display::{piece_picture, work_picture};
use crate::kinds::{Domain, Kind, Project};
use crate::specs::FULL_STRENGTH;

/// Adds each product, and the cities and structures.
pub(super) fn pieces(game: &Alexander, book: Rulebook) -> Rulebook {
    let book = game.products().fold(book, |book, kind| {
        let (icon, letter) = piece_picture(kind);
        book.piece(kind.name(), icon, letter, purpose(kind))
    });
    let book = book.piece("city", Icon::City, 'X', "Builds pieces (AL-3). A neutral one is `O`.");
    Project::all().fold(book, |book, project| match work_picture(project) {
        Some((icon, letter)) => {
            book.piece(project.name(), icon, letter, format!("A structure. {}", service(project)))
        }
        None => book,
    })
}

fn purpose(kind: Kind) -> &'static str {
    match kind {
        Kind::Army => "The one piece that takes cities (AL-6).",
        Kind::Infantry => "Shields an army, and can go by helicopter (AL-11).",
        Kind::Ranger => "Moves unseen, and jumps from bombers (AL-16, AL-18).",
        Kind::Artillery => "Shells from a distance (AL-10).",
        Kind::Engineer => "Goes over any ground, and builds (AL-27).",
        Kind::Spy => "Looks into stacks, and finds mines (AL-20).",
        Kind::Fighter => "Scouts far, and attacks anything (AL-22).",
        Kind::Helicopter => "Lifts light troops, hunts ships, and needs no runway (AL-23).",
        Kind::Bomber => "Carries bombs, rangers or a fuel tank (AL-26).",
        Kind::Tanker => "Refuels other aircraft in flight (AL-25).",
        Kind::Transport => "Takes armies and other troops overseas (AL-15).",
        Kind::Destroyer => "Finds submarines and mines (AL-17).",
        Kind::Submarine => "Stalks ships unseen, and can land a spy (AL-17).",
        Kind::Carrier => "A floating base for fighters and helicopters (AL-22).",
        Kind::Battleship => "Outlasts other ships, and shells the shore (AL-10).",
        Kind::Bomb => "A store. Clears the square under a bomber (AL-26).",
        Kind::Tank => "A store. Lets a bomber refuel others (AL-25).",
        Kind::Charge => "A store. Blows up a structure (AL-26).",
    }
}

fn service(project: Project) -> &'static str {
    match project {
        Project::Road => "Doubles the pace of troops (AL-14).",
        Project::Bridge => "Crosses sea or swamp (AL-31).",
        Project::Dump => "Refuels helicopters (AL-33).",
        Project::Mine => "Harms the next piece to come (AL-38).",
        Project::Flak => "Fires on aircraft overhead (AL-37).",
        Project::Battery => "Shells what comes into its arc (AL-35).",
        Project::Radar => "Watches the country around (AL-36).",
        Project::Canal => "Turns land into sea (AL-32).",
    }
}

pub(super) fn costs(game: &Alexander) -> String {
    let rows = game.products().map(|kind| {
        let class = &game.specs[kind];
        let is_mobile = kind.domain() != Domain::Store;
        let figures = [class.moves, class.hits, class.sight, class.fuel]
            .map(|figure| if is_mobile && figure > 0 { figure.to_string() } else { String::new() });
        [kind.name().to_owned(), class.days.to_string()].into_iter().chain(figures).collect()
    });
    table(&["piece", "days to build", "moves", "hits", "sight", "fuel"], rows)
}

pub(super) fn strengths(game: &Alexander) -> String {
    let fighters = || game.products().filter(|kind| kind.domain() != Domain::Store);
    let strength = |hundredths: u16| (f64::from(hundredths) / f64::from(FULL_STRENGTH)).to_string();
    let rows = fighters().map(|kind| {
        let class = &game.specs[kind];
        let against = |figure: &dyn Fn(usize) -> String| {
            exceptions(&fighters().map(|other| (other, figure(other as usize))).collect::<Vec<_>>())
        };
        vec![
            kind.name().to_owned(),
            against(&|other| strength(class.attack[other])),
            against(&|other| strength(class.defence[other])),
            against(&|other| class.damage[other].to_string()),
            if class.shells { "yes" } else { "" }.to_owned(),
        ]
    });
    table(&["piece", "attack", "defence", "damage", "shells"], rows)
}

/// The commonest figure, and then the others, such as `1; aircraft 2`.
fn exceptions(figures: &[(Kind, String)]) -> String {
    let uses = |figure: &&String| figures.iter().filter(|(_, other)| other == *figure).count();
    let Some(usual) = figures.iter().map(|(_, figure)| figure).max_by_key(uses) else {
        return String::new();
    };
    let mut parts = vec![usual.clone()];
    for (kind, figure) in figures.iter().filter(|(_, figure)| figure != usual) {
        let mut alike = figures.iter().filter(|(other, _)| other.domain() == kind.domain());
        let is_general = alike.all(|(_, other)| other == figure);
        parts.push(format!(
            "{} {figure}",
            if is_general { kind.domain().word() } else { kind.name() }
        ));
    }
    parts.dedup();
    parts.join("; ")
}

pub(super) fn holds(game: &Alexander) -> String {
    let rows = game.products().filter_map(|kind| {
        let cargo: Vec<&str> =
            game.products().filter(|&cargo| kind.carries(cargo)).map(Kind::name).collect();
        let places = game.specs[kind].carries.to_string();
        (!cargo.is_empty()).then(|| vec![kind.name().to_owned(), places, cargo.join(", ")])
    });
    table(&["piece", "places", "for"], rows) + "\n\nA fuel tank fills a bomber by itself."
}

pub(super) fn works(game: &Alexander) -> String {
    let rows = Project::all().map(|project| {
        vec![
            format!("`{project}`"),
            quantity(game.specs.days(project), "day"),
            service(project).to_owned(),
        ]
    });
    table(&["work", "takes", "use"], rows)
}
