//! One lesson: judging the learner's actions, and saying what comes next.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;
use strata_geometry::Cell;
use strata_referee::{Report, check_length, mark_recent};
use strata_registry::{Error, Selection};
use strata_rulebook::{example, html_of};
use strata_variant::rulebook::Example;
use strata_variant::{OptionValues, RESIGNS, Refusal, Scene, Seat, Status, Step};

use crate::picks::Picker;
use crate::run::{Line, Run};
use crate::script::{Progress, Script};

/// A lesson as it stands, seen from the learner's side.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "LessonPosition")]
pub struct Position {
    /// What the example shows, as HTML.
    caption: String,
    /// The options that the example sets otherwise than the game does.
    options: OptionValues,
    seats: Vec<SeatName>,
    /// The learner's seat, or none if the example is seen by a spectator.
    viewer: Option<String>,
    #[serde(flatten)]
    status: Report,
    scene: Scene,
    /// The first steps on offer. There are none unless the learner is to act.
    steps: Vec<Step>,
    log: Vec<Line>,
    /// How many lines of the log came before the last action.
    old_lines: usize,
    /// How many actions the lesson has in all.
    length: usize,
    task: Task,
    /// What to send back as `copy`. A game with secrets has none.
    #[schemars(with = "Option<Value>")]
    copy: Option<Example>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "LessonSeat")]
struct SeatName {
    seat: String,
    team: Option<String>,
}

/// What comes next in a lesson.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schemars(rename = "LessonTask")]
enum Task {
    /// The learner makes the action `name` by these picks.
    Act { name: String, picks: Vec<Step> },
    /// The learner tries what the rule refuses. The last pick is a cell that is not on offer.
    Attempt { picks: Vec<Step> },
    /// The learner makes these picks, sees the choices, and takes any.
    Choose { picks: Vec<Step> },
    /// The next action is another seat's, or one that the table does not offer, so it is only shown.
    Watch {
        seat: String,
        /// Its text, unless the learner may not know it.
        name: Option<String>,
        /// The cells that the text names.
        cells: Vec<Cell>,
        refused: bool,
    },
    /// The last action was legal, but does not show what the example does.
    Missed { name: String },
    /// The lesson is over.
    Done {
        /// Why the last action was refused, if it was.
        refusal: Option<String>,
        /// The cells that the refused action names.
        cells: Vec<Cell>,
    },
}

impl Position {
    pub(crate) fn new(rules: &Selection, progress: &Progress) -> Result<Self, Error> {
        let script = Script::new(rules, progress)?;
        let (run, ending) = replay(&script, &progress.actions)?;
        let description = rules.variant.description();
        let (play, seating, learner) = (run.play.as_ref(), &run.seating, script.learner);
        let mut scene = play.scene(learner)?;
        scene.erase_unseen();
        let latest = || run.log(learner, run.made.saturating_sub(1));
        mark_recent(&mut scene, latest().map(|line| &line.event));

        let is_at_end = ending.is_none() && run.made == script.actors.len();
        let task = match ending {
            Some(task) => task,
            None => next_task(&script, &run, &scene, description.secrets)?,
        };
        let steps = match (&task, learner.seat()) {
            (Task::Act { .. } | Task::Attempt { .. } | Task::Choose { .. }, Some(seat)) => {
                play.steps(seat, &[])?
            }
            _ => Vec::new(),
        };
        let is_choosing = matches!(task, Task::Choose { .. });
        if let Some(words) = script.counted().filter(|_| is_at_end && !is_choosing) {
            scene.overlays.push(example::choices(play, words)?);
        }
        let (mut status, turn) = play.status()?;
        if let Status::Over(outcome) = &mut status {
            *outcome = seating.share(outcome);
        }
        let log: Vec<Line> = run.log(learner, 0).cloned().collect();
        let seat_name = |seat| SeatName {
            seat: seating.name(seat).to_owned(),
            team: seating.team_of(seat).map(|team| team.name.clone()),
        };
        let changed = example::changed_options(description, &script.options, &script.example);
        Ok(Self {
            caption: html_of(&script.example.caption),
            options: changed.into_iter().collect(),
            seats: seating.seats().map(seat_name).collect(),
            viewer: learner.seat().map(|seat| seating.name(seat).to_owned()),
            status: Report::new(seating, &status, turn, play.out()?),
            scene,
            steps,
            old_lines: log.len() - latest().count(),
            log,
            length: script.actors.len().max(run.made) + usize::from(is_choosing),
            task,
            copy: script.is_copyable.then_some(script.example),
        })
    }
}

/// The lesson after its actions so far, and the learner's seat.
pub(crate) fn learners_turn(rules: &Selection, progress: &Progress) -> Result<(Run, Seat), Error> {
    let script = Script::new(rules, progress)?;
    match (replay(&script, &progress.actions)?, script.learner.seat()) {
        ((run, None), Some(seat)) => Ok((run, seat)),
        _ => Err(Refusal::new("the lesson has no move for you now").into()),
    }
}

/// Plays `actions`. The task is there if the last of them ends the lesson, or misses its point.
fn replay(script: &Script, actions: &[Option<String>]) -> Result<(Run, Option<Task>), Error> {
    let (mut run, mut ending) = (script.start()?, None);
    for (number, given) in actions.iter().enumerate() {
        if ending.is_some() {
            return Err(too_many(number));
        }
        let given = given.as_deref();
        given.map(check_length).transpose()?;
        ending = if number < script.actors.len() {
            follow(script, &mut run, given)?
        } else {
            Some(choose(script, &mut run, given)?)
        };
    }
    Ok((run, ending))
}

fn too_many(count: usize) -> Error {
    Refusal::new(format!("the lesson ends before action {}", count + 1)).into()
}

/// Makes the example's next action, or the one that the learner has `given` in its place.
fn follow(script: &Script, run: &mut Run, given: Option<&str>) -> Result<Option<Task>, Error> {
    let number = run.made;
    let (seat, (_, own)) = (script.actors[number], &script.example.actions[number]);
    if given.is_some() && script.learner != seat.into() {
        let cause = format!("action {} is {}'s", number + 1, run.seating.name(seat));
        return Err(Refusal::new(cause).into());
    }
    let text = given.unwrap_or(own);
    if script.is_refused(number) {
        return match run.play.read(seat, text) {
            Err(Error::Refused(refusal)) if script.is_cited(&refusal) => {
                let cells = example::cells_named(text, &run.play.scene(script.learner)?);
                Ok(Some(Task::Done { refusal: Some(refusal.message), cells }))
            }
            read => {
                let name = read?.name;
                run.make(seat, text).map(|()| Some(Task::Missed { name }))
            }
        };
    }
    let Some(given) = given else { return run.make(seat, own).map(|()| None) };
    let reading = run.play.read(seat, given)?;
    if run.play.read(seat, own).is_ok_and(|own| own.text == reading.text) {
        return run.make(seat, own).map(|()| None);
    }
    // An example that holds with no action here says nothing of which action is right.
    let mut without = run.fork()?;
    without.made += 1;
    run.make(seat, &reading.text)?;
    let is_as_good = !script.holds_after(without) && script.holds_after(run.fork()?);
    Ok((!is_as_good).then_some(Task::Missed { name: reading.name }))
}

/// Makes one of the choices that the example counts.
fn choose(script: &Script, run: &mut Run, given: Option<&str>) -> Result<Task, Error> {
    let Some(Choice { seat, picks, any }) = choice(script, run)? else {
        return Err(too_many(run.made));
    };
    let reading = run.play.read(seat, given.unwrap_or(&any))?;
    run.make(seat, &reading.text)?;
    let is_counted = picks.iter().zip(&reading.picks).all(|(step, it)| step.pick.word == it.word);
    Ok(if is_counted || given.is_none() { done() } else { Task::Missed { name: reading.name } })
}

struct Choice {
    seat: Seat,
    picks: Vec<Step>,
    /// One of the actions that start with those.
    any: String,
}

/// The choices that the example counts at its end, if they are the learner's and there are some.
fn choice(script: &Script, run: &Run) -> Result<Option<Choice>, Error> {
    let play = run.play.as_ref();
    let seat = example::to_act(play).ok().filter(|&seat| script.learner == seat.into());
    let Some((words, seat)) = script.counted().zip(seat) else { return Ok(None) };
    let picker = Picker { play, seat };
    let picks = picker.following(words)?;
    if picks.len() < words.len() {
        return Ok(None);
    }
    Ok(picker.completed(picks.clone())?.map(|any| Choice { seat, picks, any }))
}

fn done() -> Task {
    Task::Done { refusal: None, cells: Vec::new() }
}

fn next_task(script: &Script, run: &Run, scene: &Scene, secrets: bool) -> Result<Task, Error> {
    let Some((_, text)) = script.example.actions.get(run.made) else {
        return Ok(choice(script, run)?.map_or_else(done, |it| Task::Choose { picks: it.picks }));
    };
    let (play, seat) = (run.play.as_ref(), script.actors[run.made]);
    let (refused, is_own) = (script.is_refused(run.made), script.learner == seat.into());
    let name = || play.read(seat, text).map_or_else(|_| text.clone(), |reading| reading.name);
    let picker = Picker { play, seat };
    let own = if !is_own || text == RESIGNS {
        None
    } else if refused {
        picker.trying(text, &script.rule)?.map(|picks| Task::Attempt { picks })
    } else {
        picker.making(text)?.map(|picks| Task::Act { name: name(), picks })
    };
    let is_known = is_own || !secrets || text == RESIGNS;
    Ok(own.unwrap_or_else(|| Task::Watch {
        seat: run.seating.name(seat).to_owned(),
        name: is_known.then(name),
        cells: if is_known { example::cells_named(text, scene) } else { Vec::new() },
        refused,
    }))
}
