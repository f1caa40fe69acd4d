//! The rules, each as a question about one act.

use std::collections::BTreeSet;

use super::land::{At, WAYS, World, ahead, name};

/// The cells from `from` to `to` with both ends, if they are on a line.
fn line(from: At, to: At) -> Option<Vec<At>> {
    let (across, up) = (to.0 - from.0, to.1 - from.1);
    let is_straight = from != to && (across == 0 || up == 0 || across.abs() == up.abs());
    is_straight.then(|| {
        (0..=across.abs().max(up.abs()))
            .map(|steps| ahead(from, (across.signum(), up.signum()), steps))
            .collect()
    })
}

fn is_rider(kind: char) -> bool {
    "PDN".contains(kind)
}

fn is_in_range(kind: char, from: At, to: At) -> bool {
    let (Some(cells), is_diagonal) = (line(from, to), from.0 != to.0 && from.1 != to.1) else {
        return false;
    };
    let most = match (kind, is_diagonal) {
        ('K', _) => 2,
        ('A', _) => 3,
        ('S', _) => 0,
        ('X', true) | ('I', false) => 12,
        ('X' | 'I', _) => 1,
        _ => 99,
    };
    cells.len() - 1 <= most
}

impl World {
    /// The ground as it counts now: `H` is a keep, `G` a green, and `!` a gap or off the board.
    pub(super) fn sign(&self, at: At) -> char {
        let is_on_path = self.paths.iter().any(|(path, _)| path.contains(&at));
        match self.plots.get(&at).map_or('!', |plot| plot.0) {
            _ if self.castles.iter().any(|castle| castle.0 == at) => 'H',
            _ if self.castles.iter().any(|castle| castle.1 == at) => 'G',
            '&' if is_on_path => '.',
            '=' if self.down.contains_key(&at) => {
                let sides = [-1, 1].map(|steps| self.plots[&ahead(at, self.flow(at), steps)]);
                let lowest = sides
                    .into_iter()
                    .rev()
                    .filter(|plot| "~v".contains(plot.0))
                    .min_by_key(|plot| plot.1);
                if lowest.unwrap().0 == '~' { '~' } else { '!' }
            }
            sign => sign,
        }
    }

    fn height(&self, at: At) -> i16 {
        self.plots[&at].1
    }

    /// The way that the water or the canyon runs under a bridge.
    fn flow(&self, bridge: At) -> At {
        let sides = [-1, 1].map(|steps| self.plots[&ahead(bridge, (1, 0), steps)].0);
        if sides.iter().all(|&sign| "~v^".contains(sign)) && sides != ['^', '^'] {
            (1, 0)
        } else {
            (0, 1)
        }
    }

    /// How far `at` lies from `bridge` along the way over it.
    fn beyond(&self, bridge: At, at: At) -> i16 {
        if self.flow(bridge) == (1, 0) { at.1 - bridge.1 } else { at.0 - bridge.0 }
    }

    fn is_bank(&self, bridge: At, at: At) -> bool {
        self.beyond(bridge, at) != 0 && self.sign(at) == '.'
    }

    pub(super) fn may_stand(&self, kind: char, at: At) -> bool {
        match self.sign(at) {
            '!' | '^' | '~' => false,
            '&' | ':' => !is_rider(kind),
            'H' => !"AS".contains(kind),
            _ => true,
        }
    }

    fn may_end(&self, kind: char, at: At) -> bool {
        let is_own_green =
            self.castles.iter().any(|castle| castle.1 == at && castle.2.starts_with("blue"));
        self.may_stand(kind, at)
            && match self.men.get(&at) {
                None => kind != 'A' || !is_own_green,
                Some(&(other, _)) => {
                    other.is_lowercase() && kind != 'A' && (other != 'p' || is_rider(kind))
                }
            }
    }

    /// A straight move as far as `to`, whoever is there.
    fn is_clear(&self, kind: char, from: At, to: At) -> bool {
        let Some(cells) = line(from, to).filter(|_| is_in_range(kind, from, to)) else {
            return false;
        };
        let last = cells.len() - 1;
        let is_path = |step: &[At]| {
            self.paths
                .iter()
                .flat_map(|(path, _)| path.windows(2))
                .any(|pair| pair == step || pair == [step[1], step[0]])
        };
        cells.windows(2).zip(1..).all(|(step, count)| {
            let (here, next) = (step[0], step[1]);
            if !self.may_stand(if is_rider(kind) { 'N' } else { 'I' }, next) {
                return false;
            }
            let is_gate = |one: At, other: At| match self.sign(one) {
                'H' => self.castles.iter().any(|castle| (castle.0, castle.1) == (one, other)),
                '=' => self.is_bank(one, other),
                _ => true,
            };
            let levels = ((self.height(next) - self.height(here)).abs() + 2) / 3;
            let crosses_rim =
                (self.sign(here) == '_') != (self.sign(next) == '_') && !is_path(step);
            let halts = "GH".contains(self.sign(next))
                || self.men.contains_key(&next)
                || levels == 1
                    && !is_path(step)
                    && !(self.height(next) == 0 && self.height(here) > 0);
            let enters_forest = self.sign(here) != '&' && self.sign(next) == '&';
            is_gate(here, next)
                && is_gate(next, here)
                && levels < 2
                && (!halts || count == last)
                && (!crosses_rim || last - count < if is_rider(kind) { 3 } else { 1 })
                && (!enters_forest || cells[count..].iter().all(|&at| self.sign(at) == '&'))
        })
    }

    fn is_leap(&self, from: At, to: At) -> bool {
        let (across, up) = (to.0 - from.0, to.1 - from.1);
        if (across * up).abs() != 2 {
            return false;
        }
        let via = (from.0 + across / 2, from.1 + up / 2);
        let is_near = |one, other| (self.height(one) - self.height(other)).abs() <= 6;
        is_near(from, to)
            && match self.sign(via) {
                '^' | 'H' | '!' => false,
                '~' => true,
                sign @ ('&' | 'v') if sign != self.sign(from) && sign != self.sign(to) => false,
                _ => is_near(from, via) && is_near(via, to),
            }
    }

    fn is_golden(&self, from: At, to: At) -> bool {
        self.paths.iter().filter(|(_, is_golden)| *is_golden).any(|(path, _)| {
            let [Some(start), Some(end)] =
                [from, to].map(|at| path.iter().position(|&cell| cell == at))
            else {
                return false;
            };
            let is_open =
                |at: &At| *at == from || !self.men.contains_key(at) && !self.down.contains_key(at);
            start != end && path[start.min(end)..=start.max(end)].iter().all(is_open)
        })
    }

    fn is_move(&self, kind: char, from: At, to: At) -> bool {
        self.may_end(kind, to)
            && (self.is_clear(kind, from, to)
                || kind == 'S' && self.is_leap(from, to)
                || kind == 'K' && self.is_golden(from, to))
    }

    fn is_shot(&self, from: At, to: At) -> bool {
        let is_enemy = |at: &At| self.men.get(at).is_some_and(|man| man.0.is_lowercase());
        let Some(cells) = line(from, to).filter(|cells| cells.len() <= 4 && is_enemy(&to)) else {
            return false;
        };
        let (start, end) = (self.height(from), self.height(to));
        let past_his_trees = cells.iter().skip_while(|&&at| self.sign(at) == '&');
        self.men[&to].0 != 'p'
            && !"H&".contains(self.sign(to))
            && (-9..=3).contains(&(end - start))
            && past_his_trees.into_iter().all(|&at| self.sign(at) != '&')
            && cells[1..cells.len() - 1].iter().all(|at| {
                let height = self.height(*at) - i16::from("~!".contains(self.sign(*at)));
                !"^H".contains(self.sign(*at))
                    && if start == end { height <= start } else { height < start.max(end) }
                    && (!is_enemy(at) || height < start.min(end))
            })
    }

    /// The texts of a move whose last leg is from `start` to `to`: one for each landing to choose from.
    fn with_landings(&self, text: String, start: At, to: At) -> Vec<String> {
        if self.sign(to) != '=' || !self.men.contains_key(&to) {
            return vec![text];
        }
        let is_far =
            |at: &At| self.is_bank(to, *at) && self.beyond(to, *at) * self.beyond(to, start) < 0;
        let free: Vec<At> = WAYS
            .into_iter()
            .map(|way| ahead(to, way, 1))
            .filter(|at| is_far(at) && !self.men.contains_key(at))
            .collect();
        if free.len() < 2
            || free.iter().any(|&at| line(start, at).is_some_and(|cells| cells.contains(&to)))
        {
            return vec![text];
        }
        free.into_iter().map(|at| format!("{text}-{}", name(at))).collect()
    }

    fn without(&self, gone: At) -> Self {
        let mut world = self.clone();
        world.men.remove(&gone);
        world
    }

    fn ready(&self) -> Vec<(At, char)> {
        self.men
            .iter()
            .filter(|(_, man)| man.0.is_uppercase() && !man.1)
            .map(|(&at, man)| (at, man.0))
            .collect()
    }

    pub(super) fn acts(&self) -> BTreeSet<String> {
        let (mut acts, ready) = (BTreeSet::new(), self.ready());
        let duke = ready.iter().find(|man| man.1 == 'D').map(|man| man.0);
        for &(from, kind) in &ready {
            let left = self.without(from);
            let duke = duke.filter(|&duke| kind == 'X' && left.is_clear(kind, from, duke));
            for &to in self.plots.keys().filter(|&&to| to != from) {
                if left.is_move(kind, from, to) {
                    acts.extend(left.with_landings(
                        format!("{}-{}", name(from), name(to)),
                        from,
                        to,
                    ));
                }
                if kind == 'A' && self.is_shot(from, to) {
                    acts.insert(format!("{}*{}", name(from), name(to)));
                }
                if let Some(duke) = duke.filter(|&duke| {
                    left.is_move(kind, duke, to)
                        && [from, duke, to].iter().all(|&at| self.sign(at) != 'H')
                }) {
                    acts.extend(left.with_landings(
                        format!("{}-{}-{}", name(from), name(duke), name(to)),
                        duke,
                        to,
                    ));
                }
            }
        }
        for (&bridge, &is_ours) in &self.down {
            acts.extend(if is_ours {
                self.own_rebuildings(bridge)
            } else {
                self.forced_rebuildings(bridge)
            });
        }
        acts
    }

    fn own_rebuildings(&self, bridge: At) -> Vec<String> {
        let mut acts = Vec::new();
        for (given, _) in self.ready().into_iter().filter(|man| !"KPD".contains(man.1)) {
            let mut world = self.without(given);
            world.down.remove(&bridge);
            let movers =
                world.ready().into_iter().filter(|&(from, kind)| world.is_move(kind, from, bridge));
            acts.extend(movers.map(|(from, _)| {
                format!("rebuild {} {} {}", name(bridge), name(from), name(given))
            }));
        }
        acts
    }

    fn forced_rebuildings(&self, bridge: At) -> Vec<String> {
        let (ready, mut bare) = (self.ready(), self.clone());
        bare.men.clear();
        bare.down.clear();
        let is_possible = |&way: &At| {
            let far = ahead(bridge, way, 1);
            let men = [-1, -2, -3].map(|steps| {
                ready.iter().find(|man| {
                    man.0 == ahead(bridge, way, steps) && bare.is_clear(man.1, man.0, far)
                })
            });
            let [Some(first), Some(second), Some(_)] = men else { return false };
            self.is_bank(bridge, first.0)
                && self.is_bank(bridge, far)
                && !"KPD".contains(first.1)
                && self.may_end(second.1, far)
        };
        WAYS.into_iter()
            .filter(is_possible)
            .map(|way| format!("rebuild {} {}", name(bridge), name(ahead(bridge, way, -1))))
            .collect()
    }

    /// Texts of every shape that an act has, nearly all of them illegal.
    pub(super) fn attempts(&self) -> Vec<String> {
        let duke = self.men.iter().find(|(_, man)| man.0 == 'D').map(|(&at, _)| name(at));
        let mut texts = Vec::new();
        for (from, to) in self
            .men
            .keys()
            .flat_map(|&from| self.plots.keys().map(move |&to| (name(from), name(to))))
        {
            texts.extend([
                format!("{from}-{to}"),
                format!("{from}*{to}"),
                format!("rebuild {to} {from}"),
            ]);
            texts.extend(duke.iter().map(|duke| format!("{from}-{duke}-{to}")));
            texts.extend(
                self.down.keys().map(|&bridge| format!("rebuild {} {from} {to}", name(bridge))),
            );
        }
        texts
    }
}
