//! Random clicks in a crowded position, where every rule meets every other.

use serde_json::json;
use strata_sdk::{Game, Secrets};

use crate::{BLUE, Match, RED, under};

/// Both sides have one of everything, within a step or two of the enemy.
pub(crate) const CROWD: &str = "map R.:R~~~..B ..:.~~~%.. .O::==::O. ^...~~.... R%..~~B..B; \
    red knows all; red army d3; red infantry d3 with=1; red ranger d4; red spy d4 with=3; \
    red charge d4 in=3; red engineer d2; red artillery c3; red transport e4; red army e4 in=8; \
    red destroyer e5; red submarine e2; red carrier e1; red fighter e1 in=12; red helicopter c2 fuel=3; \
    red infantry c2 in=14; red bomber d5; red ranger d5 in=16; red bomber d4 aloft; red bomb d4 in=18; \
    red bomber c4 aloft; red tank c4 in=20; red engineer c2; red helicopter b4 aloft; \
    red dump b4; red mine b4; red battery d1 facing=e; red radar b5; red mine f3; \
    red city d5 builds=ranger; red city a1 builds=helicopter rally=h2; \
    blue army g3; blue infantry g3; blue ranger g2; blue spy g2; blue engineer h3; blue charge h3 in=5; \
    blue battleship g4; blue submarine f4; blue spy f4 in=8; blue transport f1; blue engineer f1 in=10; \
    blue fighter g3 aloft; blue fighter g3 aloft with=12; blue helicopter h2 aloft; blue bomber g1; \
    blue bomb g1 in=15; blue bomb g1; blue artillery h2; blue anti-aircraft h2; blue dump h1 fuel=25; \
    blue mine e3; blue city g1 builds=army rally=b3";

/// Follows random steps to an action, makes it and returns it, unless the game is over.
pub(crate) fn act(table: &mut Match) -> Option<String> {
    let mut words = String::new();
    while !table.is_over() {
        let steps = table.steps(&words);
        let step = table
            .dice
            .pick(&steps)
            .unwrap_or_else(|| panic!("`{words}` leads nowhere\n{}", table.position()));
        if let Some(action) = &step.action {
            *table = table.clone().play(action);
            table.events.clear();
            return Some(action.clone());
        }
        words = format!("{words} {}", step.pick.word);
    }
    None
}

/// The text is read afresh, so this also checks the sight that is kept up step by step.
#[test]
fn every_position_that_arises_reads_back_the_same() {
    let settings = [
        json!({}),
        json!({"parachute": "aimed", "refuelling": "shared-fuel", "stack-limit": 3}),
        json!({"stack-limit": 4, "stack-scope": "square", "cargo-counts": true, "enemy-counts": true}),
    ];
    for (seed, changes) in (0..24).zip(settings.iter().cycle()) {
        let mut table = under(changes, CROWD).seeded(seed);
        for _ in 0..400 {
            let before = table.position();
            let Some(action) = act(&mut table) else { break };
            let (text, case) =
                (table.position(), format!("`{action}` under {changes} from\n{before}"));
            let state = table
                .game
                .read_position(&text)
                .unwrap_or_else(|error| panic!("{error}\n{text}\nafter {case}"));
            let copy = Match { state, ..table.clone() };
            assert!(copy.position() == text, "{}\nfor\n{text}\nafter {case}", copy.position());
            assert!(
                [RED, BLUE].iter().all(|&seat| copy.scene(seat) == table.scene(seat)),
                "{case}"
            );
        }
    }
}

/// The kit's random games seldom bring the two sides together.
#[test]
fn what_is_hidden_in_a_crowd_can_change_unnoticed() {
    for seed in 0..12 {
        let mut table = under(&json!({}), CROWD).seeded(seed);
        for _ in 0..200 {
            if act(&mut table).is_none() || table.is_over() {
                break;
            }
            let (seat, position) = (table.seat(), table.position());
            let Match { game, state, dice, .. } = &mut table;
            let mut scrambled = state.clone();
            game.scramble(&mut scrambled, seat, dice);
            let sampled = game.sample(&game.view(state, seat.into()), seat, dice);
            let [view, scrambled, sampled] = [&*state, &scrambled, &sampled]
                .map(|state| serde_json::to_string(&game.view(state, seat.into())).unwrap());
            assert!(view == scrambled, "scrambled:\n{view}\n{scrambled}\n{position}");
            assert!(view == sampled, "sampled:\n{view}\n{sampled}\n{position}");
        }
    }
}
