//! The common player, in games that bring nothing but rules and a scene.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use strata_sdk::prelude::*;
use strata_sdk::{Choice, Effort};
use strata_search::{Common, Search, Surveys, TreeSearch};

/// Each side moves a piece along its rank of six cells and back, or takes the enemy across from it. The last with a
/// piece wins. Whoever takes one acts again if the game `chains`.
#[derive(Default)]
struct Ranks {
    chains: bool,
    /// The first to lose all its pieces wins.
    is_reversed: bool,
    /// From this ply on, each action rolls a die that changes nothing.
    dice_from: Option<u32>,
    evaluations: Option<AtomicU32>,
    applied: AtomicU32,
}

#[derive(Clone, Serialize, Deserialize)]
struct Position {
    /// A bit for each cell of a seat's rank that has a piece.
    ranks: [u8; 2],
    turn: Seat,
    ply: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Words)]
struct Move(Cell, Cell);

const LAST_PLY: u32 = 60;

fn cell(x: i16, seat: Seat) -> Cell {
    Cell::new(x, seat.index() as i16, 0)
}

impl Game for Ranks {
    type Options = NoOptions;
    type State = Position;
    type Action = Move;
    type Knowledge = Open;

    actions_as_words!();
    positions_as_json!();

    fn info() -> Info {
        Info::new("ranks", "Ranks", ["one", "two"])
    }

    fn new(_: NoOptions) -> Result<Self, OptionError> {
        Ok(Self::default())
    }

    fn start(&self, _: &mut Dice) -> Position {
        Position { ranks: [0b00_0111, 0b11_1000], turn: Seat::FIRST, ply: 0 }
    }

    fn status(&self, at: &Position) -> Status {
        match at.ranks.iter().position(|&rank| rank == 0).map(Seat::new) {
            Some(bare) => {
                Status::won(if self.is_reversed { bare } else { bare.opponent() }, "bare")
            }
            None if at.ply >= LAST_PLY => Status::drawn("time"),
            None => Status::to_act(at.turn),
        }
    }

    fn turn(&self, at: &Position) -> u32 {
        at.ply + 1
    }

    fn actions(&self, at: &Position, seat: Seat, actions: &mut Vec<Move>) {
        let has = |seat: Seat, x: i16| at.ranks[seat] >> x & 1 == 1;
        for x in (0..6).filter(|&x| has(seat, x)) {
            let steps =
                [x - 1, x + 1].into_iter().filter(|&to| (0..6).contains(&to) && !has(seat, to));
            actions.extend(steps.map(|to| Move(cell(x, seat), cell(to, seat))));
            actions.extend(
                has(seat.opponent(), x).then(|| Move(cell(x, seat), cell(x, seat.opponent()))),
            );
        }
    }

    fn apply(
        &self,
        at: &mut Position,
        seat: Seat,
        Move(from, to): &Move,
        dice: &mut Dice,
        _: &mut Log,
    ) {
        self.applied.fetch_add(1, Relaxed);
        if self.dice_from.is_some_and(|ply| at.ply >= ply) {
            dice.roll(6);
        }
        let takes = from.y != to.y;
        at.ranks[to.y as usize] ^= 1 << to.x | u8::from(!takes) << from.x;
        (at.turn, at.ply) = (if takes && self.chains { seat } else { seat.opponent() }, at.ply + 1);
    }

    fn scene(&self, at: &Position, _: Viewer) -> Scene {
        let mut scene = Scene::new(Grid::new(6, 2, 0..=0));
        for seat in [Seat::FIRST, Seat::SECOND] {
            let own = (0..6).filter(|x| at.ranks[seat] >> x & 1 == 1);
            scene
                .tokens
                .extend(own.map(|x| Token::new(cell(x, seat), seat, "man", Icon::Pawn, 'm')));
        }
        scene
    }

    fn evaluate(&self, _: &Position, _: Seat) -> Option<f32> {
        self.evaluations.as_ref().map(|count| count.fetch_add(1, Relaxed)).map(|_| 0.5)
    }
}

fn think(game: &Ranks, at: &Position, search: Option<Search>, threads: usize) -> Choice<Move> {
    let mut effort = Effort::until(None);
    (effort.work, effort.threads) = (0.05, threads);
    let mut player = Common::new(Level::Normal, Surveys::default(), search);
    player.think(game, at, at.turn, &mut Dice::new(Seed(1)), &effort).unwrap()
}

fn after(game: &Ranks, at: &Position, action: Move) -> Position {
    let mut next = at.clone();
    game.apply(&mut next, at.turn, &action, &mut Dice::new(Seed(0)), &mut Log::silent());
    next
}

/// The fewest actions in which `seat` can force a win, if there are `most` or fewer.
fn forces(game: &Ranks, at: &Position, seat: Seat, most: u32) -> Option<u32> {
    if let Status::Over(outcome) = game.status(at) {
        return (outcome.winner == Some(seat)).then_some(0);
    }
    let mut actions = Vec::new();
    game.actions(at, at.turn, &mut actions);
    let rest = most.checked_sub(1)?;
    let mut lengths =
        actions.iter().map(|&action| forces(game, &after(game, at, action), seat, rest));
    let length = if at.turn == seat {
        lengths.flatten().min()
    } else {
        lengths.try_fold(0, |most, it| Some(most.max(it?)))
    };
    length.map(|length| length + 1)
}

#[test]
fn the_survey_chooses_a_search_by_what_the_game_is() {
    let searches = |game: Ranks| Surveys::default().get(&game).searches();
    assert_eq!(searches(Ranks::default())[0], Search::AlphaBeta);
    assert_eq!(searches(Ranks { chains: true, ..Ranks::default() })[0], Search::AlphaBeta);
    assert_eq!(
        searches(Ranks { dice_from: Some(0), ..Ranks::default() }),
        [Search::Playouts, Search::Tree]
    );
    let judged = Ranks { dice_from: Some(0), evaluations: Some(0.into()), ..Ranks::default() };
    assert_eq!(searches(judged)[0], Search::Tree);
}

#[test]
fn each_search_proves_every_short_win_and_keeps_it() {
    let mut wins = 0;
    for chains in [false, true] {
        let game = Ranks { chains, ..Ranks::default() };
        let ranks =
            (1..64_u8).step_by(4).flat_map(|one| (1..64).step_by(5).map(move |two| [one, two]));
        for at in ranks.map(|ranks| Position { ranks, turn: Seat::FIRST, ply: 0 }) {
            let Some(length) = forces(&game, &at, Seat::FIRST, 3) else { continue };
            for search in [Search::AlphaBeta, Search::Tree, Search::Playouts] {
                let choice = think(&game, &at, Some(search), 1);
                let rest = forces(
                    &game,
                    &after(&game, &at, choice.action),
                    Seat::FIRST,
                    if length == 1 { 0 } else { 6 },
                );
                assert!(
                    choice.prospect == Some(1.0) && rest.is_some(),
                    "{search} in {:?}: {choice:?}",
                    at.ranks
                );
            }
            wins += 1;
        }
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn it_takes_a_piece_unless_losing_them_wins() {
    let at = Position { ranks: [0b00_1011, 0b11_1000], turn: Seat::FIRST, ply: 0 };
    let takes = |game: Ranks| think(&game, &at, None, 1).action.1.y == 1;
    assert!(takes(Ranks::default()));
    assert!(!takes(Ranks { is_reversed: true, ..Ranks::default() }));
}

#[test]
fn alpha_beta_gives_way_when_dice_turn_up() {
    // The win is real, but no search may count on one that dice lead to.
    let game = Ranks { dice_from: Some(1_000), ..Ranks::default() };
    let late = Position { ranks: [0b1, 0b1], turn: Seat::FIRST, ply: 1_000 };
    let mut player = Common::new(Level::Easy, Surveys::default(), Some(Search::AlphaBeta));
    let choice = player
        .think(&game, &late, Seat::FIRST, &mut Dice::new(Seed(1)), &Effort::until(None))
        .unwrap();
    assert_eq!((choice.action.1.y, choice.prospect), (1, Some(0.95)));
}

#[test]
fn threads_add_work_and_repeat() {
    let (game, at) =
        (Ranks::default(), Position { ranks: [0b00_0101, 0b10_1000], turn: Seat::FIRST, ply: 0 });
    for search in [Search::AlphaBeta, Search::Playouts] {
        let run =
            |threads| (think(&game, &at, Some(search), threads), game.applied.swap(0, Relaxed));
        let ((_, alone), (first, together)) = (run(1), run(3));
        assert!(together > alone, "{search}: {together} against {alone}");
        assert!((0..5).all(|_| run(3).0 == first), "{search}");
    }
}

#[test]
fn a_leaf_is_evaluated_once_for_each_seat() {
    let game = Ranks { evaluations: Some(0.into()), ..Ranks::default() };
    let at = Position { ranks: [0b00_0101, 0b11_0000], turn: Seat::FIRST, ply: 0 };
    TreeSearch::new(11_000).choose(&game, &at, Seat::FIRST, &mut Dice::new(Seed(1)), None);
    // A trial that evaluates is charged 11 actions or more.
    let count = game.evaluations.unwrap().into_inner();
    assert!((200..=2_000).contains(&count), "{count}");
}

#[test]
fn the_tree_is_kept_for_the_next_action() {
    let (game, dice) = (Ranks::default(), &mut Dice::new(Seed(1)));
    let at = Position { ranks: [0b00_0101, 0b10_1000], turn: Seat::FIRST, ply: LAST_PLY - 6 };
    let mut player = TreeSearch::new(1_000_000);
    let next = after(&game, &at, player.choose(&game, &at, Seat::FIRST, dice, None).unwrap());
    let mut cost = |player: &mut TreeSearch<Move>| {
        game.applied.store(0, Relaxed);
        player.choose(&game, &next, next.turn, dice, None);
        game.applied.load(Relaxed)
    };
    let (kept, fresh) = (cost(&mut player), cost(&mut TreeSearch::new(1_000_000)));
    assert!(10 * kept < fresh, "{kept} against {fresh}");
}

const SEARCHES: [Search; 3] = [Search::AlphaBeta, Search::Tree, Search::Playouts];

fn examine(game: &Ranks, at: &Position, search: Search, effort: &Effort) -> Choice<Move> {
    let mut player = Common::new(Level::Normal, Surveys::default(), Some(search));
    player.think(game, at, at.turn, &mut Dice::new(Seed(1)), effort).unwrap()
}

#[test]
fn each_search_gives_its_best_lines_as_actions_that_can_be_made() {
    let mut effort = Effort::until(None);
    (effort.work, effort.lines) = (0.05, 3);
    for (chains, search) in [false, true].into_iter().flat_map(|it| SEARCHES.map(|by| (it, by))) {
        let game = Ranks { chains, ..Ranks::default() };
        let start = Position { ranks: [0b01_0101, 0b10_1110], turn: Seat::FIRST, ply: 0 };
        let choice = examine(&game, &start, search, &effort);
        let firsts: Vec<_> = choice.lines.iter().map(|line| line.actions[0]).collect();
        let [best, second, third] = firsts[..] else { panic!("{search}: {choice:?}") };
        assert!(best == choice.action && best != second && second != third && best != third);
        assert!(choice.lines[0].actions.len() > 1, "{search}: {choice:?}");
        for line in &choice.lines {
            line.actions.iter().fold(start.clone(), |at, action| {
                let mut legal = Vec::new();
                game.actions(&at, at.turn, &mut legal);
                assert!(legal.contains(action), "{search}: {line:?}");
                after(&game, &at, *action)
            });
        }
    }
}

#[test]
fn a_forced_win_is_counted_in_actions_though_one_side_makes_them_all() {
    let (game, mut effort) = (Ranks { chains: true, ..Ranks::default() }, Effort::until(None));
    (effort.work, effort.lines) = (0.05, 1);
    let at = Position { ranks: [0b11, 0b11], turn: Seat::FIRST, ply: 0 };
    for search in SEARCHES {
        let line = examine(&game, &at, search, &effort).lines.remove(0);
        assert_eq!(line.mate, Some(2), "{search}");
    }
}

#[test]
fn each_search_answers_when_it_is_told_to_stop() {
    let (game, mut effort) = (Ranks::default(), Effort::until(None));
    (effort.work, effort.lines) = (10_000.0, 1);
    effort.stop.flag = Some(std::sync::Arc::new(true.into()));
    for search in SEARCHES {
        let choice = examine(&game, &game.start(&mut Dice::new(Seed(0))), search, &effort);
        assert!(choice.nodes.is_some_and(|nodes| nodes < 10_000), "{search}: {choice:?}");
    }
}
