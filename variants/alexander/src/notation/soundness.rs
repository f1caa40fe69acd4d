//! Whether the pieces of a written position stand where the rules could have put them.

use crate::kinds::{Domain, Kind};
use crate::piece::{Berth, Id, Piece};
use crate::rules::Rules;
use crate::side::Side;
use crate::square::Ground;
use crate::{Alexander, State};

type Check = fn(&Alexander, &State, Side, &Piece) -> Option<&'static str>;

/// Fails with the `T` of the first piece that does not, and the cause.
pub(super) fn check<T: Copy>(
    game: &Alexander,
    state: &mut State,
    placed: &[(Side, Id, T)],
) -> Result<(), (T, &'static str)> {
    let run = |state: &State, check: Check| {
        placed.iter().try_for_each(|&(side, id, name)| {
            check(game, state, side, &state.views[side].forces[id])
                .map_or(Ok(()), |cause| Err((name, cause)))
        })
    };
    // Each check leans on those before it.
    run(state, links)?;
    run(state, footing)?;
    state.survey(&game.specs);
    run(state, room)
}

fn links(_: &Alexander, state: &State, side: Side, piece: &Piece) -> Option<&'static str> {
    let beside = |id| state.views[side].forces.get(id).filter(|other| other.at == piece.at);
    let is_led = beside(piece.leader).is_some_and(|leader| {
        leader.is_leader()
            && leader.berth == piece.berth
            && leader.kind.domain() == piece.kind.domain()
    });
    let holds = |host: &Piece| {
        host.kind.carries(piece.kind) || (host.kind, piece.kind) == (Kind::Bomber, Kind::Spy)
    };
    if !is_led {
        Some("`with` must name a like piece in the same place, which has no `with` of its own")
    } else if piece.container().is_some_and(|id| !beside(id).is_some_and(holds)) {
        Some("`in` must name a piece on the same square that carries this kind")
    } else {
        None
    }
}

fn footing(_: &Alexander, state: &State, side: Side, piece: &Piece) -> Option<&'static str> {
    let square = state.world[piece.at];
    let mut enemies = state.enemies_at(side, piece.at);
    if piece.layer().is_some() && enemies.any(|(_, enemy)| enemy.layer() == piece.layer()) {
        return Some("two sides are in one layer of that square");
    }
    let is_port = || state.size().around(piece.at).any(|by| state.world[by].is_water());
    let has_ship =
        || state.views[side].forces.at(piece.at).any(|own| own.kind.domain() == Domain::Sea);
    let can_stand = match (piece.kind, piece.kind.domain()) {
        _ if piece.berth != Berth::Surface => return None,
        _ if square.enemy(side).is_some() => false,
        (_, domain) if square.is_city() => {
            square.owner.is_some() && (domain != Domain::Sea || is_port())
        }
        (_, Domain::Sea) => square.is_water(),
        _ if square.is_water() && has_ship() => false,
        (Kind::Engineer, _) => true,
        (Kind::Helicopter, _) => !square.is_water() || square.is_bridge(),
        // A swamp's bridge may have gone from under it.
        (_, Domain::Land) => square.is_firm() || square.ground == Ground::Swamp,
        _ => false,
    };
    (!can_stand).then_some(
        "it cannot stand on that square; cargo needs `in=`, and an aircraft in flight `aloft`",
    )
}

fn room(game: &Alexander, state: &State, side: Side, piece: &Piece) -> Option<&'static str> {
    let rules = Rules::new(game, &state.views[side]);
    let overload =
        piece.container().and_then(|id| rules.check_hold(piece, &rules.forces[id]).err());
    let is_crowded = || !rules.is_within_limit(piece.at);
    overload.map(|bar| bar.1).or_else(|| is_crowded().then_some("its stack is over the limit"))
}
