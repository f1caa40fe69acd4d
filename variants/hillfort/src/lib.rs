//! Hillfort: three or four war bands take hills in the fog. Comments such as `HF-1` name a rule.

mod rulebook;

use strata_sdk::prelude::*;

register!(Hillfort);

const HEXES: Hexagon = Hexagon::new(4, 0..=0);
const SEATS: [&str; 4] = ["white", "black", "yellow", "red"];
const LETTERS: [char; 4] = ['W', 'B', 'Y', 'R'];

/// What players may set.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Options {
    /// How many play.
    #[schemars(range(min = 3, max = 4))]
    seats: usize,
    /// Whether four play in pairs, each with the seat in the opposite corner.
    teams: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { seats: 4, teams: false }
    }
}

/// The rules, with their seats.
pub struct Hillfort(Seating);

/// Whose men stand on a hex, and how many.
type Stack = Option<(Seat, u8)>;
/// The height and the stack of each hex, as a seat last saw them.
type Chart = Memory<Option<(u8, Stack)>, Hexagon>;
/// What a seat knows: its chart, the turn, and who has men.
type Sight = (Chart, Turn, Seats);

/// Everything about one game.
#[derive(Clone, Serialize, Deserialize)]
pub struct War {
    heights: CellMap<u8, Hexagon>,
    stacks: CellMap<Stack, Hexagon>,
    charts: Vec<Chart>,
    turn: Turn,
}

/// A seat's turn: so many men march from one hex to another, a stack gains a man, or nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Words)]
#[expect(missing_docs, reason = "they are described above")]
pub enum Order {
    #[words("{0} {1} {2}")]
    March(Cell, Cell, u8),
    #[words("{0} muster")]
    Muster(Cell),
    Rest,
}

impl War {
    fn held(&self, by: Seats) -> impl Iterator<Item = Cell> {
        self.stacks.occupied().filter(move |(_, stack)| by.contains(stack.0)).map(|(at, _)| at)
    }

    fn playing(&self) -> Seats {
        self.stacks.values().iter().flatten().map(|&(seat, _)| seat).collect()
    }

    /// HF-4: each of `seats` sees what the stacks of its team do.
    fn look(&mut self, seating: &Seating, seats: Seats) {
        self.charts.resize_with(seating.count(), || Memory::new(HEXES));
        for seat in seats.iter() {
            let (heights, eyes): (_, Vec<_>) =
                (&self.heights, self.held(seating.allies(seat)).collect());
            let sight = |at| HEXES.seen_from(at, 2 + u32::from(heights[at]), |by| heights[by]);
            let truth = |at| Some((heights[at], self.stacks[at]));
            self.charts[seat].look(eyes.into_iter().flat_map(sight), truth);
        }
    }

    /// Makes `stack` stand on a hex, and tells those who see it.
    fn set(&mut self, at: Cell, stack: Stack, log: &mut Log) {
        let beaten = self.stacks[at].filter(|old| stack.is_some_and(|new| new.0 != old.0));
        self.stacks[at] = stack;
        for (seat, chart) in self.charts.iter_mut().enumerate().filter(|it| it.1.is_in_sight(at)) {
            chart[at] = Some((self.heights[at], stack));
            log.tell(Seat::new(seat), || {
                let news = Event::new(format!("men on {at}: {}", stack.map_or(0, |it| it.1)));
                let news = beaten.iter().fold(news, |news, lost| news.loss(lost.0, lost.1.into()));
                news.effect(beaten.map_or(Effect::Place { at }, |_| Effect::Burst { at }))
            });
        }
    }
}

impl Game for Hillfort {
    type Options = Options;
    type State = War;
    type Action = Order;
    type Knowledge = Hidden;

    actions_as_words!(|_, _, _, order| Some(match order {
        Order::March(..) => ("HF-1", "so many men cannot get there, or would not win the fight"),
        _ => ("HF-3", "only your own stack of fewer than five musters, and only on a hill"),
    }));
    positions_as_json!(|Self(seating), war| {
        war.look(seating, seating.all());
        Ok(())
    });

    fn info() -> Info {
        Info::new("hillfort", "Hillfort", SEATS)
            .summary("Three or four war bands take hills in the fog.")
    }

    fn new(Options { seats, teams }: Options) -> Result<Self, OptionError> {
        let (alone, pair) = (Seating::new(&SEATS[..seats]), |n| [n, n + 2].map(Seat::new));
        match (teams, seats) {
            (false, _) => Ok(Self(alone)),
            (true, 4) => Ok(Self(alone.team("sun", pair(0)).team("moon", pair(1)).shared_sight())),
            _ => Err(OptionError::new("teams", "pairs need four seats")),
        }
    }

    fn seating(&self) -> Seating {
        self.0.clone()
    }

    fn start(&self, dice: &mut Dice) -> War {
        let corners = if self.0.count() == 3 { "e1 i5 a9" } else { "e1 i1 e9 a9" };
        let seat = |at: Cell| corners.split(' ').position(|name| name.parse() == Ok(at));
        let stacks = CellMap::new(HEXES, |at| Some((Seat::new(seat(at)?), 3)));
        let heights = CellMap::new(HEXES, |at| stacks[at].map_or_else(|| hill(dice), |_| 1));
        let mut war = War { heights, stacks, charts: Vec::new(), turn: Turn::default() };
        war.look(&self.0, self.0.all());
        war
    }

    fn status(&self, war: &War) -> Status {
        let hills = |seat| war.held(self.0.allies(seat)).map(|at| war.heights[at]).sum::<u8>();
        // HF-5
        match war.playing().first() {
            Some(seat) if self.0.sides(war.playing()) == 1 => Status::won(seat, "last band"),
            _ if war.turn.round > 16 => Status::ranked(self.0.seats().map(hills), "most hills"),
            _ => Status::to_act(war.turn.seat),
        }
    }

    fn out(&self, war: &War) -> Seats {
        self.0.all() - war.playing()
    }

    fn turn(&self, war: &War) -> u32 {
        war.turn.round.min(16)
    }

    fn actions(&self, (chart, ..): &Sight, seat: Seat, orders: &mut Vec<Order>) {
        for (from, &(height, stack)) in chart.seen().occupied() {
            let Some((_, men)) = stack.filter(|&(owner, _)| owner == seat) else { continue };
            orders.extend((height > 0 && men < 5).then_some(Order::Muster(from))); // HF-3
            let paths = HEXES.paths(from, 2, |at, to| {
                let is_open = chart.is_in_sight(to) && chart[at]?.1.is_none_or(|it| it.0 == seat);
                is_open.then_some(1 + u32::from(chart[to]?.0.saturating_sub(chart[at]?.0))) // HF-1
            });
            for &to in &paths.reached()[1..] {
                // HF-2
                let fits = |count: &u8| match chart[to].unwrap_or_default() {
                    (_, Some((owner, there))) if owner == seat => there + count <= 5,
                    (_, Some((owner, _))) if self.0.allies(seat).contains(owner) => false,
                    (height, stack) => stack.is_none_or(|(_, there)| *count > there + height),
                };
                orders.extend((1..=men).filter(fits).map(|count| Order::March(from, to, count)));
            }
        }
        orders.push(Order::Rest);
    }

    fn apply(&self, war: &mut War, seat: Seat, order: &Order, _: &mut Dice, log: &mut Log) {
        let men = |stack: Stack| stack.map_or(0, |(_, men)| men);
        let mut lookers = self.0.allies(seat);
        match *order {
            Order::March(from, to, count) => {
                let (owner, met) = war.stacks[to].unwrap_or((seat, 0));
                let arrived = if owner == seat { count + met } else { count - met / 2 }; // HF-2
                let left = men(war.stacks[from]) - count;
                war.set(from, (left > 0).then_some((seat, left)), log);
                war.set(to, Some((seat, arrived)), log);
                lookers = lookers | self.0.allies(owner);
            }
            Order::Muster(at) => war.set(at, Some((seat, men(war.stacks[at]) + 1)), log),
            Order::Rest => {}
        }
        war.look(&self.0, lookers);
        war.turn.pass_among(war.playing());
    }

    fn withdraw(&self, war: &mut War, seat: Seat, _: &mut Dice, log: &mut Log) {
        for at in war.held(seat.into()).collect::<Vec<_>>() {
            war.set(at, None, log);
        }
        war.look(&self.0, self.0.allies(seat));
        if war.turn.seat == seat {
            war.turn.pass_among(war.playing());
        }
    }

    fn evaluate(&self, war: &War, seat: Seat) -> Option<f32> {
        let worth = |at| f32::from(3 * war.heights[at] + war.stacks[at].map_or(0, |it| it.1));
        let share = |seats| war.held(seats).map(worth).sum::<f32>();
        Some(share(self.0.allies(seat)) / share(self.0.all()))
    }

    fn scene(&self, (chart, turn, _): &Sight, _: Viewer) -> Scene {
        let mut scene = Scene::of_hex_cells(HEXES);
        let key = vec![Terrain::new("ground", Look::Grass, '.')];
        let plot = |at| (0, chart.seen().get(at).and_then(|&hex| hex).map_or(0, |hex| hex.0 as i8));
        (scene.theme, scene.fog) = (Theme::Land, Some(chart.fog()));
        scene.land = Some(Land::new(scene.bounds(), key, plot));
        scene.objective = Some(format!("Round {} of 16: hold the most hills", turn.round.min(16)));
        for (at, (seat, men)) in HEXES.places().filter_map(|at| Some((at, chart[at]?.1?))) {
            let list = if chart.is_in_sight(at) { &mut scene.tokens } else { &mut scene.traces };
            list.extend(vec![Token::new(at, seat, "man", Icon::Spear, LETTERS[seat]); men.into()]);
        }
        scene
    }

    fn rulebook(&self) -> Rulebook {
        rulebook::write()
    }
}

impl Secrets for Hillfort {
    type View = Sight;

    fn view<'a>(&self, war: &'a War, viewer: Viewer) -> Cow<'a, Sight> {
        let chart = viewer.seat().map(|seat| war.charts[seat].clone());
        Cow::Owned((chart.unwrap_or_else(|| Memory::new(HEXES)), war.turn, war.playing()))
    }

    /// All is as it was last seen, and a band that is not on the chart has a stack out of sight.
    fn sample(&self, &(ref chart, turn, playing): &Sight, seat: Seat, dice: &mut Dice) -> War {
        let heights = CellMap::new(HEXES, |at| chart[at].map_or_else(|| hill(dice), |hex| hex.0));
        let stacks = CellMap::new(HEXES, |at| chart[at]?.1.filter(|it| playing.contains(it.0)));
        let mut war = War { heights, stacks, charts: vec![chart.clone(); self.0.count()], turn };
        for band in (playing - war.playing()).iter() {
            let hidden = war.stacks.holding(&None).filter(|&at| !chart.is_in_sight(at));
            if let Some(&at) = dice.pick(&hidden.collect::<Vec<_>>()) {
                war.stacks[at] = Some((band, 3));
            }
        }
        war.look(&self.0, self.0.all() - self.0.allies(seat));
        war
    }

    fn scramble(&self, war: &mut War, seat: Seat, dice: &mut Dice) {
        for at in HEXES.places().filter(|&at| !war.charts[seat].is_in_sight(at)) {
            war.stacks[at] = war.stacks[at].map(|(band, _)| (band, dice.roll(5) as u8));
            war.heights[at] = war.charts[seat][at].map_or_else(|| hill(dice), |hex| hex.0);
        }
        war.look(&self.0, self.0.all() - self.0.allies(seat));
    }
}

fn hill(dice: &mut Dice) -> u8 {
    [0, 0, 0, 0, 1, 1, 2][dice.below(7) as usize]
}
