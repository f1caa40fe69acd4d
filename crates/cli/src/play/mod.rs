//! `strata play`: a game in the terminal.

mod autosave;
mod command;
mod completion;
mod engines;
mod input;
mod listing;
mod looking;
mod measuring;
mod obey;
mod orders;
mod report;
mod session;
mod tags;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use strata_catalog::Catalog;
use strata_referee::{Occupant, Referee};
use strata_registry::Budget;
use strata_variant::{Level, Seat};

use self::autosave::Autosave;
use self::engines::Engines;
use self::session::Session;
use crate::game_file::{self, PgnChoice};
use crate::saving::{self, SaveFile};
use crate::start::{self, Start};
use crate::{programs, signals, wording};

#[derive(clap::Args)]
#[command(
    override_usage = "strata play <VARIANT> [OPTIONS]\n       strata play --resume [FILE] [OPTIONS]"
)]
pub(crate) struct Args {
    /// The variant's id, as `strata list` shows it
    #[arg(required_unless_present = "resume", conflicts_with_all = ["pgn_game", "pgn_variant"])]
    variant: Option<String>,

    /// Put human, random, easy, normal, hard or a UCI engine in a seat; may be repeated
    ///
    /// A seat that is not named keeps its default: a human in the first, and `normal` in the others.
    #[arg(long = "seat", value_name = "SEAT=PLAYER", value_parser = start::pair)]
    seats: Vec<(String, String)>,

    /// Let the computer think this long for each action, such as 500ms or 5s, whatever its level's work is
    #[arg(long, value_name = "TIME", value_parser = Budget::read_time)]
    time: Option<Budget>,

    /// Let the computer do this many times its level's work, such as 4x or 0.25x
    #[arg(long, value_name = "TIMES", conflicts_with = "time", value_parser = Budget::read_work)]
    work: Option<Budget>,

    /// How many threads `hard` or a timed search may use [default: one for each core; one with --seed or no person]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Keep the game in this new file [default: one in the data directory]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Go on with a saved game, by default the latest; a PGN file is left as it is
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with_all = ["variant", "set", "seed", "position", "position_file"]
    )]
    #[expect(clippy::option_option, reason = "clap's way of saying that the value is optional")]
    resume: Option<Option<PathBuf>>,

    /// The data directory [default: `~/.local/share/strata`, or as the system has it]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,

    #[command(flatten)]
    engines: programs::Flags,

    #[command(flatten)]
    start: Start,

    #[command(flatten)]
    choice: PgnChoice,
}

/// `flags` are those of this run that a later one needs.
pub(crate) fn run(catalog: &Catalog, args: &Args, flags: String) -> Result<()> {
    let data = args.data.clone().or_else(strata_catalog::data_directory);
    let (mut referee, resumed) = if let Some(id) = &args.variant {
        (new_game(catalog, args, id)?, None)
    } else {
        let path =
            args.resume.clone().flatten().map_or_else(|| saving::latest(data.as_deref()), Ok)?;
        let document = game_file::read(&path)?;
        let file = (!strata_pgn::is_pgn(&document)).then(|| SaveFile::opened(&path, &document));
        (args.choice.open(catalog, &document)?, file)
    };
    let programs = args.engines.programs(catalog, args.time)?;
    let engines =
        signals::starting_engines(|| Engines::seat(catalog, programs, &mut referee, &args.seats))?;

    for seat in referee.seating().seats() {
        referee.set_budget(seat, args.time.or(args.work).unwrap_or_default());
    }
    // On one thread, a seeded game is the same on every machine.
    let is_awaited =
        args.start.seed.is_none() && referee.people().iter().any(|it| !engines.has(it));
    let cores = || std::thread::available_parallelism().ok().filter(|_| is_awaited);
    referee.set_threads(args.threads.or_else(cores).map_or(1, NonZeroUsize::get));

    // From here a signal must not cut a save short. The table answers it.
    signals::interruption()?;
    let same_file = |file: &SaveFile, path: &PathBuf| {
        file.path().canonicalize().ok() == path.canonicalize().ok()
    };
    let file = match (resumed, &args.save) {
        (Some(file), None) => file,
        (Some(file), Some(path)) if same_file(&file, path) => file,
        (_, Some(path)) => SaveFile::create(path, &referee.record()?)?,
        (None, None) => SaveFile::create_in(data.as_deref(), referee.id(), &referee.record()?)?,
    };
    let place: String = args.data.iter().map(|path| wording::path_flag("data", path)).collect();
    let players: String =
        args.engines.given().chain(engines.flags(&referee)).map(wording::flag).collect();
    let resume = format!("strata play --resume{place}{flags}{players}");
    Session::new(referee, engines, Autosave::new(file, data, resume), flags)?.run()
}

fn new_game(catalog: &Catalog, args: &Args, id: &str) -> Result<Referee> {
    let entry = args.start.settings.entry(catalog, id)?;
    let seed = args.start.seed.map_or_else(start::secret_seed, Ok)?;
    let (mut referee, _) = args.start.game(&entry, seed)?;
    for seat in referee.seating().seats().filter(|&seat| seat != Seat::FIRST) {
        referee.seat(seat, Occupant::Computer(Level::Normal));
    }
    Ok(referee)
}
