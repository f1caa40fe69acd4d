//! The position as it stands on the table.

use strata_sdk::geometry::bits::Portable;
use strata_sdk::scene::{Icon, Overlay, Token, Tone};
use strata_sdk::{Grid, Scene, Viewer};

use crate::pieces::{Craft, Role, Side};
use crate::rules::position::Position;

pub(crate) fn draw(position: &Position, viewer: Viewer) -> Scene {
    let Position { ground, sky, turn, .. } = position;
    let mut scene = Scene::new(Grid::new(8, 8, 0..=sky.top().into()));
    let air = (1..=sky.top()).map(|level| format!("Air {level}"));
    scene.levels = ["Ground".to_owned()].into_iter().chain(air).collect();
    scene.chequered = true;
    scene.flipped = viewer == Viewer::Seat(Side::Black.seat());

    for side in Side::BOTH {
        for role in Role::ALL.into_iter().rev() {
            let (name, letter) = (role.to_string(), side.letter(role.letter()));
            scene.tokens.extend(ground.pieces(side, role).into_iter().map(|square| {
                Token::new(square.on_level(0), side.seat(), &name, role_icon(role), letter)
            }));
        }
        scene.tokens.extend(sky.aircraft(side).map(|(craft, at)| {
            let icon = if craft == Craft::Bomber { Icon::Bomber } else { Icon::Fighter };
            Token::new(at.cell(), side.seat(), craft.to_string(), icon, side.letter(craft.letter()))
                .facing(if side == Side::White { 0 } else { 180 })
        }));
    }

    let threatened = |side: Side| sky.stoop_threats(side) & !ground.side(side);
    let threats = threatened(Side::White) | threatened(Side::Black);
    if threats.any() {
        let cells = threats.into_iter().map(|square| square.on_level(0));
        scene.overlays.push(Overlay::new(Tone::Threat, "open to a stoop", cells));
    }
    if position.is_checked(Portable, *turn) {
        scene.overlays.push(Overlay::new(Tone::Alarm, "check", [ground.king(*turn).on_level(0)]));
    }
    scene
}

pub(crate) fn role_icon(role: Role) -> Icon {
    match role {
        Role::Pawn => Icon::Pawn,
        Role::Knight => Icon::Knight,
        Role::Bishop => Icon::Bishop,
        Role::Rook => Icon::Rook,
        Role::Queen => Icon::Queen,
        Role::King => Icon::King,
    }
}
