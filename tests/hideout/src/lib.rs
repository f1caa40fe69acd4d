//! A plugin with all that a table must handle: secrets, seats that act at once, dice and buttons.
//!
//! Both seats put a spy on a cell of a small board, move it as they like, and say `ready`. Then they take
//! turns to search a cell, or to `rest` and roll a die. Whoever finds the other's spy wins.

use std::borrow::Cow;

use serde::Serialize;
use strata_sdk::scene::{Icon, Panel, Token};
use strata_sdk::{
    Cell, Dice, Effect, Event, Game, Grid, Hidden, Info, Log, NoOptions, OptionError, Pick,
    PositionError, Refusal, Scene, Seat, Secrets, Status, Step, Viewer,
};

strata_sdk::register!(Hideout);

const BOARD: Grid = Grid::new(3, 3, 0..=0);
const SEATS: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

struct Hideout;

#[derive(Clone, Default, Serialize)]
struct Hunt {
    spies: [Option<Cell>; 2],
    ready: [bool; 2],
    turns: u32,
    is_found: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Act {
    Hide(Cell),
    Ready,
    Search(Cell),
    Rest,
}

impl Game for Hideout {
    type Options = NoOptions;
    type State = Hunt;
    type Action = Act;
    type Knowledge = Hidden;

    fn info() -> Info {
        Info::new("hideout", "Hideout", ["north", "south"])
            .summary("Hide a spy, and find the other.")
    }

    fn new(_: NoOptions) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, _: &mut Dice) -> Hunt {
        Hunt::default()
    }

    fn status(&self, hunt: &Hunt) -> Status {
        let next = SEATS[hunt.turns as usize % 2];
        match hunt.ready {
            _ if hunt.is_found => Status::won(next.opponent(), "spy found"),
            [true, true] => Status::to_act(next),
            _ => {
                Status::ToAct(SEATS.into_iter().filter(|seat| !hunt.ready[seat.index()]).collect())
            }
        }
    }

    fn turn(&self, hunt: &Hunt) -> u32 {
        hunt.turns / 2 + 1
    }

    fn actions(&self, hunt: &Hunt, seat: Seat, actions: &mut Vec<Act>) {
        if hunt.ready[seat.index()] {
            actions.extend(BOARD.cells().map(Act::Search).chain([Act::Rest]));
        } else if hunt.spies[seat.index()].is_some() {
            // Moving the spy again is not listed, or a computer might do so for ever.
            actions.push(Act::Ready);
        } else {
            actions.extend(BOARD.cells().map(Act::Hide));
        }
    }

    fn read_action(&self, hunt: &Hunt, seat: Seat, text: &str) -> Result<Act, Refusal> {
        let mut acts = Vec::new();
        self.actions(hunt, seat, &mut acts);
        acts.extend(BOARD.cells().map(Act::Hide).filter(|_| !hunt.ready[seat.index()]));
        let found = acts.into_iter().find(|act| self.write_action(act) == text);
        found.ok_or_else(|| Refusal::new(format!("`{text}` cannot be done now")))
    }

    fn apply(&self, hunt: &mut Hunt, seat: Seat, act: &Act, dice: &mut Dice, log: &mut Log) {
        match *act {
            Act::Hide(at) => hunt.spies[seat.index()] = Some(at),
            Act::Ready => {
                hunt.ready[seat.index()] = true;
                log.announce(|| Event::new("ready"));
            }
            Act::Search(at) => {
                hunt.is_found = hunt.spies[seat.opponent().index()] == Some(at);
                hunt.turns += 1;
                log.announce(|| Event::new(format!("search {at}")).effect(Effect::Place { at }));
            }
            Act::Rest => {
                let roll = dice.roll(6);
                hunt.turns += 1;
                log.announce(|| Event::new("rest").detail(format!("<b>rolls</b> {roll}")));
            }
        }
    }

    fn reveals(&self, _: &Hunt, _: Seat, act: &Act) -> bool {
        matches!(act, Act::Search(_))
    }

    fn steps(&self, hunt: &Hunt, seat: Seat, words: &[String]) -> Vec<Step> {
        let dressed = |step: Step| match step.pick.word.as_str() {
            "ready" => step.warning("Your spy cannot move after this."),
            "rest" => step.preview("rolls a die"),
            _ => step,
        };
        let mut steps: Vec<Step> =
            self.listed_steps(hunt, seat, words).into_iter().map(dressed).collect();
        if words.is_empty() && hunt.spies[seat.index()].is_some() && !hunt.ready[seat.index()] {
            steps.extend(BOARD.cells().map(|at| Step::completing(Pick::cell(at), at.to_string())));
        }
        steps
    }

    fn write_action(&self, act: &Act) -> String {
        match act {
            Act::Hide(at) => at.to_string(),
            Act::Ready => "ready".to_owned(),
            Act::Search(at) => format!("search {at}"),
            Act::Rest => "rest".to_owned(),
        }
    }

    fn write_position(&self, Hunt { spies, ready, turns, is_found }: &Hunt) -> String {
        let [north, south] = spies.map(|spy| spy.map_or("-".to_owned(), |at| at.to_string()));
        format!("{north} {south} {} {} {turns} {is_found}", ready[0], ready[1])
    }

    fn read_position(&self, text: &str) -> Result<Hunt, PositionError> {
        let read = || {
            let [north, south, first, second, turns, is_found] =
                *text.split(' ').collect::<Vec<_>>()
            else {
                return None;
            };
            Some(Hunt {
                spies: [north, south].map(|spy| spy.parse().ok()),
                ready: [first.parse().ok()?, second.parse().ok()?],
                turns: turns.parse().ok()?,
                is_found: is_found.parse().ok()?,
            })
        };
        read().ok_or_else(|| PositionError::new("expected six fields"))
    }

    fn scene(&self, hunt: &Hunt, _: Viewer) -> Scene {
        let mut scene = Scene::new(BOARD);
        let spy =
            |seat: Seat| Some(Token::new(hunt.spies[seat.index()]?, seat, "spy", Icon::Pawn, 'S'));
        scene.tokens.extend(SEATS.into_iter().filter_map(spy));
        scene.panels.push(Panel::new("Hunt").row("Turns taken", hunt.turns));
        scene
    }
}

impl Secrets for Hideout {
    type View = Hunt;

    fn view<'a>(&self, hunt: &'a Hunt, viewer: Viewer) -> Cow<'a, Hunt> {
        let spies = SEATS.map(|seat| hunt.spies[seat.index()].filter(|_| viewer == seat.into()));
        Cow::Owned(Hunt { spies, ..*hunt })
    }

    fn sample(&self, known: &Hunt, seat: Seat, dice: &mut Dice) -> Hunt {
        let mut hunt = known.clone();
        self.scramble(&mut hunt, seat, dice);
        hunt
    }

    fn scramble(&self, hunt: &mut Hunt, seat: Seat, dice: &mut Dice) {
        hunt.spies[seat.opponent().index()] =
            dice.pick(&BOARD.cells().collect::<Vec<_>>()).copied();
    }
}
