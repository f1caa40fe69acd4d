//! FY-11 to FY-13.

use strata_sdk::TwoSides;
use strata_sdk::rulebook::Origin::{Base, Designer};
use strata_sdk::rulebook::{Example, Rule};

use super::finding::{Search, after, approaches, commoners, name, refused_by, starting};
use super::{or_stock, region_words};
use crate::config::FairyChess;
use crate::rules::endings::{BARE, CHECKMATE, GOAL, NO_MOVE, QUIET, STALEMATE};
use crate::rules::position::{Piece, Side};
use crate::rules::{Rules, Stalemate};

/// Each way to win.
pub(super) fn aim(rules: &Rules) -> String {
    let way = |side: Side| match rules
        .royal(&rules.start, side.enemy())
        .and_then(|it| rules.start.cells[it])
    {
        Some(piece) => format!(
            "checkmate the enemy {}: threaten to take it so that no move saves it",
            rules.kind(piece.kind).name
        ),
        None => "take every enemy piece, or leave the enemy with no move".to_owned(),
    };
    let mut aims = vec![match Side::BOTH.map(way) {
        [white, black] if white == black => format!("To win, {white}."),
        [white, black] => format!("As White, {white}. As Black, {black}."),
    }];
    let racers = rules.kinds.iter().filter(|kind| !kind.goal.is_empty());
    aims.extend(
        racers.map(|it| format!("You also win by bringing your {} to its goal (FY-12).", it.name)),
    );
    match rules.stalemate {
        Stalemate::Draw => {}
        Stalemate::Loss => aims.push("Stalemating the enemy wins too.".to_owned()),
        Stalemate::Win => aims.push("Being stalemated wins too.".to_owned()),
    }
    aims.join(" ")
}

pub(super) fn rules(game: &FairyChess) -> Vec<Rule> {
    [Some(mate(game)), goal(game), Some(draws(game))].into_iter().flatten().collect()
}

fn mate(game: &FairyChess) -> Rule {
    let rules = &game.rules;
    let has_royal = Side::BOTH.map(|side| rules.royal(&rules.start, side).is_some());
    let bereft = "A side with no royal piece loses when it has no move, and so when all its pieces are taken.";
    if rules.kinds.iter().all(|kind| !kind.royal) {
        let count = game.engine.moves(&rules.start).len();
        let going = || {
            Example::new(format!("At the start, {} has {count} to choose from.", rules.start.turn))
                .goes_on()
        };
        return Rule::new("FY-11", "No move", Base, bereft)
            .example(cornered(game, NO_MOVE).unwrap_or_else(going));
    }
    let stalemate = match rules.stalemate {
        Stalemate::Draw => "the game is drawn",
        Stalemate::Loss => "loses too",
        Stalemate::Win => "wins",
    };
    let text = format!(
        "A royal piece is in check when an enemy could capture it. No move may leave your own in check. A side \
         that is in check and has no legal move is checkmated, and loses. A side that is not in check and has no \
         legal move is stalemated, and {stalemate}. {}",
        if has_royal == [true; 2] { "" } else { bereft }
    );
    let endings = [CHECKMATE, STALEMATE, NO_MOVE]
        .into_iter()
        .filter(|&it| it != NO_MOVE || has_royal != [true; 2]);
    let examples = or_stock(game, "chess", exposed)
        .into_iter()
        .chain(endings.filter_map(|it| cornered(game, it)));
    examples.fold(Rule::new("FY-11", "Check and checkmate", Base, text.trim_end()), Rule::example)
}

fn exposed(game: &FairyChess) -> Option<Example> {
    let rules = &game.rules;
    let (home, royal) = rules.start.all_pieces().find(|(_, piece)| rules.kind(piece.kind).royal)?;
    let extras = commoners(game, royal.side.enemy());
    let (state, text) = Search { cores: vec![vec![(home, royal)]], extras, ..Search::default() }
        .run(game, |state| {
            let targets = rules.targets(&state.position, home).into_iter();
            targets
                .filter(|_| !state.in_check)
                .find_map(|to| refused_by(game, state, home, to, "FY-11"))
        })?;
    let caption = format!("The {} cannot go where it would be taken.", rules.kind(royal.kind).name);
    Some(starting(game, &state, caption).play(text).refused())
}

/// The game ends for `reason` with one side's last or royal piece in a corner.
fn cornered(game: &FairyChess, reason: &'static str) -> Option<Example> {
    let rules = &game.rules;
    let prey = |side: Side| match rules.royal(&rules.start, side) {
        Some(home) => rules.start.cells[home].filter(|_| reason != NO_MOVE),
        None => commoners(game, side).first().copied().filter(|_| reason == NO_MOVE),
    };
    let prey = prey(Side::Black).or_else(|| prey(Side::White))?;
    let corner = if prey.side == Side::Black { rules.board.len() - 1 } else { 0 };
    let (hunter, mut extras) = (prey.side.enemy(), commoners(game, prey.side.enemy()));
    // The strongest are the likeliest to do it.
    extras.extend(extras.first().copied().into_iter().cycle().take(extras.len()));
    let caption = match reason {
        CHECKMATE => format!("{hunter} gives checkmate."),
        STALEMATE => format!("{} is not in check, and has no move: stalemate.", prey.side),
        _ => format!("{} is left with no move.", prey.side),
    };
    let search = Search {
        cores: vec![vec![(corner, prey)]],
        extras,
        turn: Some(hunter),
        ..Search::default()
    };
    ending(game, &search, reason, caption)
}

/// A move that ends the game for `reason`.
fn ending(
    game: &FairyChess,
    search: &Search,
    reason: &'static str,
    caption: String,
) -> Option<Example> {
    let (state, (chosen, end)) = search.run(game, |state| {
        let mut ends =
            game.engine.moves(&state.position).into_iter().map(|it| (it, after(game, state, it)));
        ends.find(|(_, next)| next.reason() == Some(reason))
    })?;
    let example = starting(game, &state, caption).play(name(game, &state, chosen));
    Some(match end.status.outcome()?.winner {
        Some(winner) => example.won(winner, reason),
        None => example.drawn(reason),
    })
}

fn goal(game: &FairyChess) -> Option<Rule> {
    let rules = &game.rules;
    let racers = rules.kinds.iter().filter(|kind| !kind.goal.is_empty());
    let goals: Vec<_> = racers
        .map(|it| format!("The goal of the {} is {}.", it.name, region_words(rules, &it.goal)))
        .collect();
    let text = format!(
        "A piece that ends a legal move on its goal wins the game at once. {}",
        goals.join(" ")
    );
    let rule = (!goals.is_empty()).then(|| Rule::new("FY-12", "Goals", Designer, text))?;
    Some(rule.example(or_stock(game, "king-of-the-hill", reached)?))
}

fn reached(game: &FairyChess) -> Option<Example> {
    let racers = (0..).zip(&game.rules.kinds).filter(|(_, kind)| !kind.goal.is_empty());
    let cores = racers.flat_map(|(index, kind)| approaches(game, index, &kind.goal)).collect();
    let search = Search { cores, extras: commoners(game, Side::Black), ..Search::default() };
    ending(game, &search, GOAL, "The piece reaches its goal.".to_owned())
}

fn draws(game: &FairyChess) -> Rule {
    let rules = &game.rules;
    let promoters: Vec<_> = rules
        .kinds
        .iter()
        .filter(|it| !it.promotes.is_empty())
        .map(|it| it.name.as_str())
        .collect();
    let progress = if promoters.is_empty() {
        String::new()
    } else {
        format!(" and moved no {}", promoters.join(" or "))
    };
    let can_be_bare = rules.kinds.iter().any(|kind| kind.royal && kind.goal.is_empty());
    let text = format!(
        "The game is drawn at once in each of these cases, unless the same move wins it.\n\n\
         - The same position occurs for the third time, with the same side to move and the same rights.\n\
         - The last {} moves, White's and Black's counted together, have taken nothing{progress}.{}",
        rules.quiet_plies,
        match (can_be_bare, rules.kinds.iter().any(|kind| kind.royal && !kind.goal.is_empty())) {
            (true, true) => "\n- Only royal pieces are left, and none of them has a goal.",
            (true, false) => "\n- Only royal pieces are left.",
            (false, _) => "",
        }
    );
    let examples = or_stock(game, "chess", stagnant)
        .into_iter()
        .chain(can_be_bare.then(|| bare(game)).flatten());
    examples.fold(Rule::new("FY-13", "Draws", Base, text), Rule::example)
}

fn stagnant(game: &FairyChess) -> Option<Example> {
    let (rules, extras) = (&game.rules, commoners(game, Side::Black));
    let cores = rules.start.pieces(Side::White).map(|it| vec![it]).collect();
    let search = Search { cores, extras, turn: None, quiet_plies: rules.quiet_plies - 1 };
    ending(game, &search, QUIET, format!("This is move {} without progress.", rules.quiet_plies))
}

fn bare(game: &FairyChess) -> Option<Example> {
    let home = game.rules.royal(&game.rules.start, Side::White)?;
    let royal: Piece = game.rules.start.cells[home]?;
    let search = Search {
        cores: vec![vec![(home, royal)]],
        extras: commoners(game, Side::Black),
        ..Search::default()
    };
    ending(game, &search, BARE, "The last of the other pieces is taken.".to_owned())
}
