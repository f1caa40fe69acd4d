//! The position as it stands on the table.

use strata_sdk::scene::{Icon, Overlay, Token, Tone};
use strata_sdk::{Cell, Grid, Scene, Viewer};

use crate::armies::{Army, BOARD, Kind, Man};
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
        for man in position.men().rev() {
            let token = piece(position, side, man);
            scene.tokens.extend(position.squares(side, man).into_iter().map(|square| {
                let mut token = token.clone();
                token.at = square.on_level(0);
                token
            }));
        }
        scene.tokens.extend(sky.aircraft(side).map(|(craft, at)| aircraft(side, craft, at.cell())));
    }

    let threatened = |side: Side| sky.stoop_threats(side) & !ground.side(side);
    let threats = threatened(Side::White) | threatened(Side::Black);
    if threats.any() {
        let cells = threats.into_iter().map(|square| square.on_level(0));
        scene.overlays.push(Overlay::new(Tone::Threat, "open to a stoop", cells));
    }
    if position.in_check(*turn) {
        scene.overlays.push(Overlay::new(Tone::Alarm, "check", [ground.king(*turn).on_level(0)]));
    }
    scene
}

/// A token for each piece and aircraft that a side may have, on its lowest level.
pub(crate) fn every_piece(position: &Position) -> Vec<Token> {
    let of_side = |side| {
        let crafts = [Craft::Bomber, Craft::Interceptor];
        let pieces = position.men().rev().map(move |man| piece(position, side, man));
        pieces.chain(crafts.map(|craft| aircraft(side, craft, Cell::new(0, 0, 1))))
    };
    Side::BOTH.into_iter().flat_map(of_side).collect()
}

/// On a1.
fn piece(position: &Position, side: Side, man: Man) -> Token {
    let (kind, letter) = (position.kind(side, man), side.letter(man.letter()));
    let (icon, badge) = picture(kind);
    let mut token = Token::new(Cell::new(0, 0, 0), side.seat(), kind.to_string(), icon, letter);
    token.badge = badge.map(str::to_owned);
    token.detail = (kind.army != Army::Fide).then(|| kind.moves().predicate(BOARD));
    token
}

fn aircraft(side: Side, craft: Craft, at: Cell) -> Token {
    let icon = if craft == Craft::Bomber { Icon::Bomber } else { Icon::Fighter };
    Token::new(at, side.seat(), craft.to_string(), icon, side.letter(craft.letter()))
        .facing(if side == Side::White { 0 } else { 180 })
}

/// A piece's icon, and a badge for how it differs from the piece that the icon usually means.
pub(crate) fn picture(kind: Kind) -> (Icon, Option<&'static str>) {
    match (kind.army, kind.role) {
        (_, Role::Pawn) => (Icon::Pawn, None),
        (_, Role::King) => (Icon::King, None),
        (Army::Fide, Role::Knight) => (Icon::Knight, None),
        (Army::Fide, Role::Bishop) => (Icon::Bishop, None),
        (Army::Fide, Role::Rook) => (Icon::Rook, None),
        (Army::Fide, Role::Queen) => (Icon::Queen, None),
        (Army::Clobberers, Role::Knight) => (Icon::Elephant, None),
        (Army::Clobberers, Role::Bishop) => (Icon::Ferz, Some("AD")),
        (Army::Clobberers, Role::Rook) => (Icon::Bishop, Some("D")),
        (Army::Clobberers, Role::Queen) => (Icon::Archbishop, None),
        (Army::Nutters, Role::Knight) => (Icon::Zebra, None),
        (Army::Nutters, Role::Bishop) => (Icon::Knight, Some("f")),
        (Army::Nutters, Role::Rook) => (Icon::Rook, Some("f")),
        (Army::Nutters, Role::Queen) => (Icon::Chancellor, Some("f")),
        (Army::Rookies, Role::Knight) => (Icon::Dabbaba, None),
        (Army::Rookies, Role::Bishop) => (Icon::Duck, None),
        (Army::Rookies, Role::Rook) => (Icon::Rook, Some("4")),
        (Army::Rookies, Role::Queen) => (Icon::Chancellor, None),
    }
}
