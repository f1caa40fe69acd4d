//! A race across a stack of boards. Comments such as `TG-1` name the rule that a line enforces.

use strata_sdk::prelude::{Origin::Designer, *};

register!(Rules);

/// What players may set. The lobby, the rulebook and the checks use these comments and ranges.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Options {
    /// How many boards are stacked.
    #[schemars(range(min = 2, max = 5))]
    levels: i16,
}

impl Default for Options {
    fn default() -> Self {
        Self { levels: 3 }
    }
}

/// The rules, with their options set.
pub struct Rules(Grid);

/// Everything about one game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Position {
    runners: CellMap<Option<Seat>>,
    turn: Turn,
}

/// One runner's step. It is typed as its two cells, and made by clicking them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Words)]
pub struct Move(Cell, Cell);

/// The row that each seat starts on.
const HOME: [i16; 2] = [0, 4];

/// Why a move is not legal. The list of moves and the refusals both come from here.
fn objection(game: &Position, seat: Seat, Move(from, to): Move) -> Option<Objection> {
    let forward = if seat == Seat::FIRST { 1 } else { -1 };
    if game.runners[from] != Some(seat) {
        Some(("TG-1", "you have no runner there"))
    } else if to.y - from.y != forward || game.runners.grid().distance(from, to) > 1 {
        Some(("TG-1", "a runner steps to a touching cell in the next row"))
    } else if game.runners[to] == Some(seat) {
        Some(("TG-1", "your own runner is in the way"))
    } else if game.runners[to].is_some() && (to.x, to.level) == (from.x, from.level) {
        Some(("TG-2", "a runner does not capture straight ahead"))
    } else {
        None
    }
}

impl Game for Rules {
    type Options = Options;
    type State = Position;
    type Action = Move;
    type Knowledge = Open;

    actions_as_words!(|_, game, seat, step| objection(game, seat, *step));
    positions_as_json!();

    fn info() -> Info {
        Info::new("template-game", "Template Game", ["white", "black"])
            .summary("Race a runner across a stack of boards, and stop the other side's.")
    }

    fn new(options: Options) -> Result<Self, OptionError> {
        Ok(Self(Grid::new(4, 5, 1..=options.levels)))
    }

    fn start(&self, _: &mut Dice) -> Position {
        let runner = |at: Cell| HOME.iter().position(|&row| row == at.y).map(Seat::new);
        Position { runners: CellMap::new(self.0, runner), turn: Turn::default() }
    }

    fn status(&self, game: &Position) -> Status {
        let (next, last) = (game.turn.seat, game.turn.seat.opponent());
        // TG-3. A runner that is furthest ahead always has a move.
        if game.runners.holding(&Some(last)).any(|at| at.y == HOME[next]) {
            Status::won(last, "reached the far row")
        } else if !game.runners.values().contains(&Some(next)) {
            Status::won(last, "no runner left")
        } else {
            Status::to_act(next)
        }
    }

    fn turn(&self, game: &Position) -> u32 {
        game.turn.round
    }

    fn actions(&self, game: &Position, seat: Seat, actions: &mut Vec<Move>) {
        for from in game.runners.holding(&Some(seat)) {
            let steps = self.0.neighbours(from).map(|to| Move(from, to));
            actions.extend(steps.filter(|&step| objection(game, seat, step).is_none()));
        }
    }

    fn apply(&self, game: &mut Position, _: Seat, step: &Move, _: &mut Dice, _: &mut Log) {
        // TG-2: whoever stood there is gone.
        game.runners[step.1] = game.runners[step.0].take();
        game.turn.pass(2);
    }

    fn scene(&self, game: &Position, viewer: Viewer) -> Scene {
        let mut scene = Scene::new(self.0);
        (scene.chequered, scene.flipped) = (true, viewer.seat() == Some(Seat::SECOND));
        for (at, &seat) in game.runners.occupied() {
            scene.tokens.push(Token::new(at, seat, "runner", Icon::Pawn, ['R', 'r'][seat]));
        }
        scene
    }

    /// Every example runs as a test, and is drawn as a diagram.
    fn rulebook(&self) -> Rulebook {
        let start = r#"{"runners": {"b2^1": 0, "c4^2": 0, "b3^1": 1, "b3^2": 1}}"#;
        let example = |caption| Example::new(caption).from(start);
        let moving = "On your turn, move one runner to a touching cell in the next row: straight \
                      ahead or on a slant, on its own level or one up or down.";
        let five = example("This runner has five moves.").offers("b2^1", 5);
        let back = example("It never goes back.").play("b2^1 b1^1").refused();
        let capturing = "A runner captures by stepping onto an enemy, but never straight ahead.";
        let up = example("A step up is a slant too.").play("b2^1 b3^2").shows("b3^2", 'R');
        let ahead = example("The other one is safe.").play("b2^1 b3^1").refused();
        let winning = "You win on reaching the other side's home row, or taking its last runner.";
        let home = example("A win.").play("c4^2 c5^2").won(Seat::FIRST, "reached the far row");
        Rulebook::default()
            .credits("Its moves follow Dan Troyka's Breakthrough, with a third dimension added.")
            .aim("Get one of your runners to the row where the other side started.")
            .setup("Each side fills its home row on every level with runners. White moves first.")
            .piece("runner", Icon::Pawn, 'R', "Steps forward, and captures on a slant.")
            .rule("TG-1", "Moving", Designer, moving, [five, back])
            .rule("TG-2", "Capturing", Designer, capturing, [up, ahead])
            .rule("TG-3", "Winning", Designer, winning, [home])
            .notation("A cell is its column, row, `^` and level. A move is two: `a1^1 b2^2`.")
    }
}
