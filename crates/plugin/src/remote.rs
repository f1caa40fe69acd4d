//! The erased traits, implemented by asking a plugin.

use std::sync::Arc;

use serde::de::IgnoredAny;
use strata_registry::{
    Applied, Description, Draft, Edited, Error, Listed, Play, Reading, Setup, Study, Suggestion,
    Thinking, Variant,
};
use strata_variant::{
    Feature, OptionValues, Rulebook, Scene, Seat, Seating, Seats, Seed, Status, Step, Viewer,
};

use crate::Channel;
use crate::wire::{Handle, Request};

/// The variant that the plugin at the end of `channel` has so described.
pub fn remote(channel: Arc<dyn Channel>, description: Description) -> Arc<dyn Variant> {
    Arc::new(RemoteVariant { channel, description: description.into() })
}

struct RemoteVariant {
    channel: Arc<dyn Channel>,
    description: Arc<Description>,
}

impl RemoteVariant {
    fn id(&self) -> String {
        self.description.info.id.clone()
    }
}

impl Variant for RemoteVariant {
    fn description(&self) -> &Description {
        &self.description
    }

    fn is_plugin(&self) -> bool {
        true
    }

    fn resolve(&self, options: &OptionValues) -> Result<OptionValues, Error> {
        let (variant, options) = (self.id(), options.clone());
        self.channel.ask(&Request::Resolve { variant, options, rules_version: None })
    }

    fn resolve_stored(&self, options: &OptionValues, version: u32) -> Result<OptionValues, Error> {
        let (variant, options) = (self.id(), options.clone());
        self.channel.ask(&Request::Resolve { variant, options, rules_version: Some(version) })
    }

    fn rulebook(&self, options: &OptionValues) -> Result<Rulebook, Error> {
        self.channel.ask(&Request::Rulebook { variant: self.id(), options: options.clone() })
    }

    fn chess_name(&self, options: &OptionValues) -> Result<Option<String>, Error> {
        let request = Request::ChessName { variant: self.id(), options: options.clone() };
        self.channel.ask_since(3, &request, None)
    }

    fn slowness(&self, options: &OptionValues) -> Result<f32, Error> {
        self.channel.ask_since(
            2,
            &Request::Slowness { variant: self.id(), options: options.clone() },
            1.0,
        )
    }

    fn study(&self, options: &OptionValues, pace: f32) -> Result<Study, Error> {
        let request = Request::Study { variant: self.id(), options: options.clone(), pace };
        self.channel.ask_since(2, &request, Study::default())
    }

    fn edit(&self, draft: &Draft) -> Result<Option<Edited>, Error> {
        self.channel.ask_since(3, &Request::Edit { variant: self.id(), draft: draft.clone() }, None)
    }

    fn start(&self, setup: &Setup) -> Result<Box<dyn Play>, Error> {
        let play =
            self.channel.ask(&Request::Start { variant: self.id(), setup: setup.clone() })?;
        let (channel, description) = (Arc::clone(&self.channel), Arc::clone(&self.description));
        Ok(Box::new(RemotePlay { channel, description, play }))
    }
}

struct RemotePlay {
    channel: Arc<dyn Channel>,
    description: Arc<Description>,
    play: Handle,
}

impl RemotePlay {
    /// The new play of the same game that `request` makes.
    fn open(&self, request: &Request) -> Result<Box<dyn Play>, Error> {
        let (channel, description) = (Arc::clone(&self.channel), Arc::clone(&self.description));
        Ok(Box::new(Self { play: channel.ask(request)?, channel, description }))
    }
}

impl Play for RemotePlay {
    fn seating(&self) -> Result<Seating, Error> {
        let info = &self.description.info;
        let seating = self.channel.ask_since(
            2,
            &Request::Seating { play: self.play },
            Seating::new(&info.seats),
        )?;
        seating.check().map_err(|cause| Error::Fault(format!("variant `{}`: {cause}", info.id)))?;
        Ok(seating)
    }

    fn status(&self) -> Result<(Status, u32), Error> {
        self.channel.ask(&Request::Status { play: self.play })
    }

    fn out(&self) -> Result<Seats, Error> {
        self.channel.ask_since(2, &Request::Out { play: self.play }, Seats::NONE)
    }

    fn actions(&self, seat: Seat) -> Result<Vec<Listed>, Error> {
        self.channel.ask(&Request::Actions { play: self.play, seat })
    }

    fn steps(&self, seat: Seat, words: &[String]) -> Result<Vec<Step>, Error> {
        self.channel.ask(&Request::Steps { play: self.play, seat, words: words.to_vec() })
    }

    fn read(&self, seat: Seat, text: &str) -> Result<Reading, Error> {
        self.channel.ask(&Request::Read { play: self.play, seat, text: text.to_owned() })
    }

    fn apply(&mut self, seat: Seat, text: &str, number: u64) -> Result<Applied, Error> {
        self.channel.ask(&Request::Apply { play: self.play, seat, text: text.to_owned(), number })
    }

    fn withdraw(&mut self, seat: Seat, number: u64) -> Result<Applied, Error> {
        let plain = Applied::resignation(Vec::new(), false, false);
        self.channel.ask_since(2, &Request::Withdraw { play: self.play, seat, number }, plain)
    }

    fn scene(&self, viewer: Viewer) -> Result<Scene, Error> {
        self.channel.ask(&Request::Scene { play: self.play, viewer })
    }

    fn suggest(&mut self, seat: Seat, thinking: &Thinking) -> Result<Suggestion, Error> {
        let request = Request::Suggest { play: self.play, seat, thinking: *thinking };
        Ok(self.channel.ask::<Suggestion>(&request)?.with_a_line(thinking))
    }

    fn prospect(&self, seat: Seat, thinking: &Thinking) -> Result<Option<f32>, Error> {
        self.channel.ask_since(
            2,
            &Request::Prospect { play: self.play, seat, thinking: *thinking },
            None,
        )
    }

    fn features(&mut self, pace: f32) -> Result<Vec<Vec<Feature>>, Error> {
        self.channel.ask_since(2, &Request::Features { play: self.play, pace }, Vec::new())
    }

    fn position(&self) -> Result<String, Error> {
        self.channel.ask(&Request::Position { play: self.play })
    }

    fn perft(&self, depth: u32) -> Result<Vec<(String, u64)>, Error> {
        self.channel.ask(&Request::Perft { play: self.play, depth })
    }

    fn counters(&self, seat: Seat) -> Result<Vec<(String, u64)>, Error> {
        self.channel.ask(&Request::Counters { play: self.play, seat })
    }

    fn fork(&self) -> Result<Box<dyn Play>, Error> {
        self.open(&Request::Fork { play: self.play })
    }

    fn view(&self, viewer: Viewer) -> Result<String, Error> {
        self.channel.ask(&Request::View { play: self.play, viewer })
    }

    fn scramble(&self, seat: Seat, seed: Seed) -> Result<Box<dyn Play>, Error> {
        self.open(&Request::Scramble { play: self.play, seat, seed })
    }

    fn sample(&self, seat: Seat, seed: Seed) -> Result<Box<dyn Play>, Error> {
        self.open(&Request::Sample { play: self.play, seat, seed })
    }
}

impl Drop for RemotePlay {
    fn drop(&mut self) {
        // A failure here only leaves the play in the plugin's memory.
        let _ = self.channel.ask::<IgnoredAny>(&Request::Drop { play: self.play });
    }
}
