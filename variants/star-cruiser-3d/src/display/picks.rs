//! What a player points at to make each action.

use strata_sdk::Pick;
use strata_sdk::geometry::hex::{Facing, Point};
use strata_sdk::words::Keyword;

use super::words::compass;
use crate::action::{Deed, Errand, Order};
use crate::craft::Body;
use crate::name::Name;
use crate::notation::gun_word;
use crate::space::SPACE;
use crate::{Plot, StarCruiser};

pub(crate) fn picks(game: &StarCruiser, plot: &Plot, deed: Deed) -> Vec<Pick> {
    let (name, order) = match deed {
        Deed::Order(name, order) => (name, order),
        Deed::Engage if game.can_engage(plot) => return vec![Pick::button("engage", "Engage")],
        Deed::Engage => return Vec::new(),
        Deed::End => return vec![Pick::button("end", "End phase")],
    };
    let Some(craft) = plot.craft(name) else { return Vec::new() };
    let contact = |name: Name, verb: &str| {
        let contact = plot.contact(name)?;
        Some(Pick::named(
            SPACE.cell(contact.at),
            name.to_string(),
            format!("{verb} {}", game.label(*contact)),
        ))
    };
    let button = |word: &str, label: &str| Some(Pick::button(word, label));
    let (second, third) = match order {
        Order::Sensors { active: true } => (button("active", "Go active"), None),
        Order::Sensors { active: false } => (button("passive", "Go passive"), None),
        Order::Move { to, facing } => {
            (Some(place(plot, to)), facing.map(|facing| heading(to, facing)))
        }
        Order::Climb(way) => (button(way.word(), &way.title()), None),
        Order::Level => (button("level", "Level off"), None),
        Order::Launch { class, errand } => {
            let class = &game.ships[class];
            let launch = button(&format!("launch-{}", class.id), &format!("Launch {}", class.name));
            let errand = errand.and_then(|errand| match errand {
                Errand::Home(quarry) => contact(quarry, "Home on"),
                Errand::Fly(to) => Some(place(plot, to)),
            });
            (launch, errand)
        }
        Order::Home(quarry) => (contact(quarry, "Home on"), None),
        Order::Fire { gun: None, at } => (contact(at, "Fire at"), None),
        Order::Fire { gun: Some(gun), at } => {
            let word = gun_word(game, gun);
            (button(&word, &format!("Aim {word}")), contact(at, "Fire at"))
        }
        Order::Hold => (button("hold", "Hold fire"), None),
    };
    [Some(piece(game, &craft.body)), second, third].into_iter().flatten().collect()
}

pub(super) fn piece(game: &StarCruiser, body: &Body) -> Pick {
    Pick::named(SPACE.cell(body.at), body.name.to_string(), game.label(*body))
}

pub(super) fn place(plot: &Plot, to: Point) -> Pick {
    let mut pick = Pick::named(SPACE.cell(to), to.to_string(), format!("Move to {to}"));
    // Only where a missile could also home on something is there a choice to label.
    pick.label = pick.label.filter(|_| plot.contacts.iter().any(|contact| contact.at == to));
    pick
}

/// A facing is picked by the hex that it points at, or at the rim of space by a button.
pub(super) fn heading(at: Point, facing: Facing) -> Pick {
    let ahead = Point { hex: at.hex.step(facing), ..at };
    let mut pick = Pick::button(facing.name(), format!("Face {}", compass(facing)));
    pick.cell = SPACE.contains(ahead).then(|| SPACE.cell(ahead));
    pick
}
