//! The rules as Strata calls them.

use std::sync::Arc;

use strata_sdk::editor::Editor;
use strata_sdk::{
    Dice, Game, Hidden, Info, Level, Log, OptionError, Pick, Player, PositionError, Refusal,
    Rulebook, Scene, Seat, Seating, Seats, Status, Step, TwoSides, Viewer,
};

use crate::action::{Action, Change, Order};
use crate::map::Map;
use crate::options::{Deployment, FEWEST_MEN, MOST_MEN, Options};
use crate::rules::deployment::{Camp, Muster, Terms};
use crate::side::{BySide, Side};
use crate::state::{Known, Phase, Sight, State};
use crate::teams::MOST_PER_SIDE;
use crate::{Feudal, computer, display, editor, notation, rulebook};

impl Game for Feudal {
    type Options = Options;
    type State = State;
    type Action = Action;
    type Knowledge = Hidden;

    fn info() -> Info {
        Info::new("feudal-3d", "Feudal 3D", Side::BOTH.map(Side::word))
            .summary(
                "Whole armies move each turn, over hills, forests and canyons, to storm a castle.",
            )
            .rules_version(2)
    }

    fn upgrade_options(options: Options, _: u32) -> Options {
        Options { map: Map::upgrade_from_version_1(&options.map), ..options }
    }

    fn new(options: Options) -> Result<Self, OptionError> {
        // For callers that bypass the registry's checks: larger armies would overrun their quotas.
        if !(FEWEST_MEN..=MOST_MEN).contains(&options.men_per_army) {
            return Err(OptionError::new(
                "men-per-army",
                format!("an army has {FEWEST_MEN} to {MOST_MEN} men"),
            ));
        }
        if !(1..=MOST_PER_SIDE).contains(&options.seats_per_side) {
            let cause = format!("a side has 1 to {MOST_PER_SIDE} seats");
            return Err(OptionError::new("seats-per-side", cause));
        }
        let fault = |error: PositionError| error.in_option("map");
        let game = Self { map: Arc::new(Map::load(&options.map).map_err(fault)?), options };
        for side in Side::BOTH {
            game.terms(&game.map, side).check_room().map_err(fault)?;
        }
        Ok(game)
    }

    fn seating(&self) -> Seating {
        self.teams().seating()
    }

    fn start(&self, dice: &mut Dice) -> State {
        let is_automatic = self.options.deployment == Deployment::Automatic;
        let camps = BySide::new(|side| {
            if is_automatic {
                Camp::automatic(self.terms(&self.map, side), dice)
            } else {
                Camp::new(side, dice.word())
            }
        });
        let muster = Muster { map: Arc::clone(&self.map), camps, teams: self.teams() };
        State::new(if is_automatic {
            Phase::Fighting(Arc::new(muster.battle()))
        } else {
            Phase::Deploying(muster)
        })
    }

    fn status(&self, state: &State) -> Status {
        match &state.phase {
            Phase::Deploying(muster) => Status::ToAct(muster.busy()),
            Phase::Fighting(battle) => battle.status(),
        }
    }

    fn out(&self, state: &State) -> Seats {
        match &state.phase {
            Phase::Deploying(muster) => muster.teams.resigned(),
            Phase::Fighting(battle) => battle.out(),
        }
    }

    fn withdraw(&self, state: &mut State, seat: Seat, _: &mut Dice, log: &mut Log) {
        // FE-46. With no heir, the referee ends the game.
        let teams = state.teams();
        if let Some(heir) = (teams.seats(Side::of(seat)) - self.out(state) - seat).first() {
            state.teams_mut().give(teams.held(seat), heir);
            log.announce(|| display::events::handed_over(teams, seat, heir));
        }
    }

    fn turn(&self, state: &State) -> u32 {
        match &state.phase {
            Phase::Deploying(_) => 1,
            Phase::Fighting(battle) => battle.turn.number,
        }
    }

    fn actions(&self, view: &Known, _: Seat, actions: &mut Vec<Action>) {
        match &view.0 {
            // Placing one man is too wide a choice to list.
            Sight::Deploying(screened) => {
                actions.extend(self.camp(screened).map(|(terms, camp)| {
                    match terms.check_sound(&camp.lineup) {
                        Ok(()) => Action(Order::Confirm),
                        Err(_) => Change::Replace(Arc::new(camp.offer(terms))).into(),
                    }
                }));
            }
            Sight::Fighting(battle) => {
                let before = actions.len();
                battle.acts(&mut |act| actions.push(act.into()));
                // FE-6
                if actions.len() == before || !battle.owes_an_act() {
                    actions.push(Action(Order::End));
                }
            }
        }
    }

    fn apply(&self, state: &mut State, seat: Seat, action: &Action, _: &mut Dice, log: &mut Log) {
        let side = Side::of(seat);
        match (&mut state.phase, &action.0) {
            (Phase::Deploying(muster), Order::Change(change)) => {
                let armies = muster.open(seat);
                let terms = Terms { teams: muster.teams, armies, ..self.terms(&muster.map, side) };
                let displaced = muster.camps[side].change(terms, change);
                log.tell(muster.teams.seats(side), || {
                    display::events::changed(terms, change, &displaced)
                });
            }
            (Phase::Deploying(muster), Order::Confirm) => {
                let camp = &mut muster.camps[side];
                camp.confirmed = camp.confirmed | muster.teams.held(seat);
                let is_last = muster.busy().is_empty();
                log.announce(|| display::events::confirmed(is_last));
                if is_last {
                    state.phase = Phase::Fighting(Arc::new(muster.battle()));
                }
            }
            (Phase::Fighting(battle), Order::Act(act)) => {
                let battle = Arc::make_mut(battle);
                let deed = battle.act(*act);
                state.tally.count(battle, *act, &deed);
                log.announce(|| display::events::acted(battle, *act, &deed));
                let is_at_limit =
                    self.options.acts_per_turn.is_some_and(|most| battle.turn.acts >= most);
                if is_at_limit && battle.winner().is_none() {
                    battle.end_part();
                }
            }
            (Phase::Fighting(battle), Order::End) => {
                log.announce(|| display::events::ended(battle));
                Arc::make_mut(battle).end_part();
            }
            _ => unreachable!("an action is legal in one phase only"),
        }
    }

    fn write_action(&self, action: &Action) -> String {
        action.to_string()
    }

    fn write_position(&self, state: &State) -> String {
        notation::write_position(self, state)
    }

    fn read_position(&self, text: &str) -> Result<State, PositionError> {
        notation::read_position(self, text)
    }

    fn position_editor(&self) -> Option<Box<dyn Editor + '_>> {
        Some(Box::new(editor::PositionEditor(self)))
    }

    fn file_editor(option: &str, _: Options) -> Option<Box<dyn Editor>> {
        (option == "map").then(|| Box::new(editor::MapEditor) as _)
    }

    fn scene(&self, view: &Known, viewer: Viewer) -> Scene {
        display::scene(self, view, viewer)
    }

    fn rulebook(&self) -> Rulebook {
        rulebook::write(&self.options)
    }

    fn read_action(&self, view: &Known, _: Seat, text: &str) -> Result<Action, Refusal> {
        match &view.0 {
            Sight::Deploying(screened) => {
                let (terms, camp) = self
                    .camp(screened)
                    .ok_or_else(|| Refusal::new("an onlooker does not deploy"))?;
                notation::read_deployment(terms, camp, text)
            }
            Sight::Fighting(battle) => notation::read_act(battle, text),
        }
    }

    fn name_action(&self, view: &Known, _: Seat, action: &Action) -> String {
        if display::is_the_offer(self, view, action) {
            "auto".to_owned()
        } else {
            action.to_string()
        }
    }

    fn picks(&self, view: &Known, action: &Action) -> Vec<Pick> {
        display::picks(self, view, action)
    }

    fn steps(&self, view: &Known, seat: Seat, words: &[String]) -> Vec<Step> {
        match &view.0 {
            Sight::Deploying(screened) => self
                .camp(screened)
                .map(|(terms, camp)| display::deployment_steps(terms, camp, words))
                .unwrap_or_default(),
            Sight::Fighting(battle) => {
                let mut actions = Vec::new();
                self.actions(view, seat, &mut actions);
                display::narrow(&mut actions, battle, words);
                display::explained(battle, words, Step::towards(self, view, &actions, words))
            }
        }
    }

    fn reveals(&self, state: &State, seat: Seat, action: &Action) -> bool {
        matches!((&state.phase, &action.0), (Phase::Deploying(muster), Order::Confirm)
            if muster.busy() == seat.into())
    }

    fn evaluate(&self, state: &State, seat: Seat) -> Option<f32> {
        Some(match &state.phase {
            Phase::Deploying(_) => 0.5,
            Phase::Fighting(battle) => computer::prospect(battle, Side::of(seat)),
        })
    }

    fn counters(&self, state: &State, seat: Seat) -> Vec<(String, u64)> {
        state.tally.counters(seat)
    }

    fn player(&self, level: Level) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(computer::General::new(level)))
    }
}
