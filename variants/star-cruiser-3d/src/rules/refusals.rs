//! Whether an action is legal, and if not by which rule.

use strata_sdk::Refusal;
use strata_sdk::geometry::hex::{Facing, Point};

use crate::action::{Deed, Errand, Gun, Order};
use crate::craft::{Craft, Way};
use crate::name::Name;
use crate::ships::{ClassId, Store};
use crate::space::SPACE;
use crate::state::Stage;
use crate::{Plot, StarCruiser};

type Verdict = Result<(), Refusal>;

fn require(holds: bool, rule: &str, cause: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(Refusal::by_rule(rule, cause())) }
}

impl StarCruiser {
    pub(crate) fn check(&self, plot: &Plot, deed: Deed) -> Verdict {
        let is_firing = plot.stage == Some(Stage::Fire);
        let (name, order) = match deed {
            Deed::Order(name, order) => (name, order),
            Deed::Engage => {
                return require(!is_firing, "SC-9", || "movement is over already".into());
            }
            Deed::End => return Ok(()),
        };
        let craft = plot.craft(name).ok_or_else(|| Refusal::new(format!("{name} is not yours")))?;
        let case = Case { game: self, plot, craft };
        match order {
            Order::Fire { .. } | Order::Hold => require(is_firing, "SC-9", || {
                "fire comes after movement; `engage` closes that".into()
            })?,
            _ => require(!is_firing, "SC-9", || {
                "movement is over; give fire orders, or `end`".into()
            })?,
        }
        match order {
            Order::Sensors { active } => case.switch(active),
            Order::Move { to, facing } => case.go(to, facing),
            Order::Climb(way) => case.climb(way),
            Order::Level => require(craft.body.climb.is_some(), "SC-4", || {
                format!("{name} is neither climbing nor diving")
            }),
            Order::Launch { class, errand } => case.launch(class, errand),
            Order::Home(quarry) => case.home(quarry),
            Order::Fire { gun, at } => case.fire(gun, at),
            Order::Hold if craft.used.hold => {
                Err(Refusal::by_rule("SC-14", format!("{name} is holding its fire already")))
            }
            Order::Hold => require(self.free_guns(plot, craft).next().is_some(), "SC-14", || {
                format!("{name} has nothing left to fire")
            }),
        }
    }

    pub(crate) fn allows(&self, plot: &Plot, craft: Name, order: Order) -> bool {
        self.check(plot, Deed::Order(craft, order)).is_ok()
    }

    /// Whether a craft has a computer and a drive to move by.
    pub(crate) fn can_move(&self, plot: &Plot, craft: &Craft) -> bool {
        Case { game: self, plot, craft }.has_drive().is_ok()
    }
}

/// One of a side's own crafts, in a stage in which the order may be given.
struct Case<'a> {
    game: &'a StarCruiser,
    plot: &'a Plot,
    craft: &'a Craft,
}

impl Case<'_> {
    fn switch(&self, active: bool) -> Verdict {
        let (name, body) = (self.craft.name(), &self.craft.body);
        require(self.game.ships[body.class].active.is_some(), "SC-12", || {
            format!("{name} has no active sensors")
        })?;
        require(!body.damage.sensors, "SC-12", || format!("the active sensors of {name} are out"))?;
        require(body.is_active != active, "SC-12", || {
            format!("{name} is {} already", if active { "active" } else { "passive" })
        })?;
        require(self.plot.stage == Some(Stage::Upkeep), "SC-9", || {
            "sensors are set at upkeep, before anything moves".into()
        })?;
        require(!self.craft.used.switch, "SC-9", || {
            format!("{name} has set its sensors in this upkeep")
        })
    }

    fn has_computer(&self) -> Verdict {
        let body = &self.craft.body;
        require(self.plot.is_commanded(body), "SC-18", || {
            format!("the computer of {} is out", body.master())
        })
    }

    fn has_drive(&self) -> Verdict {
        self.has_computer()?;
        let body = &self.craft.body;
        require(!body.damage.drive, "SC-18", || format!("the drive of {} is out", body.name))
    }

    fn may_be_at(&self, to: Point) -> Verdict {
        self.has_drive()?;
        require(SPACE.contains(to), "SC-1", || {
            let (radius, top) = (SPACE.radius(), *SPACE.levels().end());
            format!("space ends {radius} hexes from the origin, and {top} levels from the ecliptic")
        })?;
        let body = &self.craft.body;
        require(to.level == body.at.level || !self.game.keeps_level(body), "SC-3", || {
            "by the `keep-level` handicap, your ships do not change level".into()
        })
    }

    fn go(&self, to: Point, facing: Option<Facing>) -> Verdict {
        self.may_be_at(to)?;
        let (name, body) = (self.craft.name(), &self.craft.body);
        require(facing.is_some() == body.is_ship(), "SC-10", || {
            "a missile or a drone has no facing".into()
        })?;
        require((to, facing) != (body.at, body.facing), "SC-10", || {
            format!("{name} is there already")
        })?;
        let (cost, left) = (self.game.course(body, to, facing).cost, self.game.left(self.craft));
        let rule = if to.level == body.at.level { "SC-10" } else { "SC-3" };
        require(left.covers(cost), rule, || {
            let in_parts = match to.level - body.at.level {
                1 => format!("; `{name} climb` pays for a level in parts"),
                -1 => format!("; `{name} dive` pays for a level in parts"),
                _ => String::new(),
            };
            format!("that costs {cost}, and {name} has {} left{in_parts}", self.game.purse(left))
        })
    }

    fn climb(&self, way: Way) -> Verdict {
        let (name, at) = (self.craft.name(), self.craft.body.at);
        self.may_be_at(Point { level: at.level + way.sign(), ..at })?;
        require(self.game.can_pay(self.craft, way), "SC-4", || match self.craft.body.climb {
            Some(climb) if climb.way == way => {
                let owed = self.game.climb - climb.paid;
                format!("{name} still owes {owed}, and can pay none of that in this phase")
            }
            _ => format!("it takes 1 MP to start a {way}, and {name} has none left"),
        })
    }

    fn launch(&self, class: ClassId, errand: Option<Errand>) -> Verdict {
        self.has_computer()?;
        let Self { game, plot, craft } = *self;
        let (name, kind) = (craft.name(), &game.ships[class].name);
        require(game.remotes(craft).any(|other| other == class), "SC-21", || {
            format!("{name} has no {kind} to launch")
        })?;
        let remote = game
            .launched(plot, &craft.body, class)
            .filter(|_| game.free_channels(plot, &craft.body) > 0);
        let remote = remote.ok_or_else(|| {
            Refusal::by_rule("SC-21", format!("every channel of {name} is in use"))
        })?;
        match errand {
            Some(Errand::Home(quarry)) => self.may_chase(class, quarry),
            Some(Errand::Fly(to)) => Case { game, plot, craft: &remote }.go(to, None),
            None => Ok(()),
        }
    }

    fn home(&self, quarry: Name) -> Verdict {
        self.may_chase(self.craft.body.class, quarry)?;
        self.has_computer()?;
        let mut after = *self.craft;
        if let Some(contact) = self.plot.contact(quarry) {
            self.game.home(&mut after, contact);
        }
        require(after != *self.craft, "SC-21", || {
            format!("{} is homing on {quarry} already", self.craft.name())
        })
    }

    fn may_chase(&self, class: ClassId, quarry: Name) -> Verdict {
        require(self.game.ships[class].is_missile(), "SC-21", || "only a missile homes".into())?;
        require(self.plot.contact(quarry).is_some(), "SC-21", || {
            format!("{quarry} is no enemy contact")
        })
    }

    fn fire(&self, gun: Option<Gun>, at: Name) -> Verdict {
        self.has_computer()?;
        let Self { game, plot, craft } = *self;
        let (name, body) = (craft.name(), &craft.body);
        let lock = plot.contact(at).and_then(|contact| contact.lock);
        let target =
            lock.ok_or_else(|| Refusal::by_rule("SC-11", format!("you have no lock on {at}")))?;
        let guns: Vec<_> = if let Some(Gun::Stored(weapon)) = gun {
            let kind = game.ships.store(Store::Weapon(weapon)).1;
            let is_first =
                !plot.aims.iter().any(|aim| aim.by == name && matches!(aim.gun, Gun::Stored(_)));
            require(is_first, "SC-14", || {
                format!("{name} uses one weapon from its stores in a phase")
            })?;
            require(target.is_ship(), "SC-14", || format!("a {kind} is only for ships"))?;
            game.stored_guns(craft).filter(|stored| Some(stored.0) == gun).collect()
        } else {
            game.free_guns(plot, craft).filter(|free| gun.is_none_or(|gun| gun == free.0)).collect()
        };
        let longest = guns.iter().map(|(_, attack)| attack.range).max().ok_or_else(|| {
            let cause = match gun {
                Some(Gun::Mount(mount)) if body.damage.mounts.contains(mount) => {
                    format!("{mount} is out")
                }
                Some(Gun::Mount(mount)) => format!("{mount} has its orders already"),
                Some(_) => format!("{name} has none left"),
                None => format!("{name} has nothing left to fire"),
            };
            Refusal::by_rule("SC-14", cause)
        })?;
        require(body.at.is_within(longest.into(), target.at), "SC-2", || {
            format!("{at} is at range {}, and {name} reaches {longest}", body.at.range(target.at))
        })?;
        require(guns.iter().any(|&gun| body.reaches(gun, target.at)), "SC-7", || {
            let sectors = body.facing.map(|facing| body.at.sectors(facing, target.at).to_string());
            let which = match gun {
                Some(Gun::Mount(mount)) => format!("{mount} does not bear"),
                _ => "no free mount bears".to_owned(),
            };
            format!("{at} lies in sector {}, where {which}", sectors.unwrap_or_default())
        })
    }
}
