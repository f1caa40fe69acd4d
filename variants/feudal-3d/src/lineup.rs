//! The castles and the men that a side has placed so far.

use serde::Serialize;

use crate::armies::Armies;
use crate::board::Spot;
use crate::men::{Army, Kind};
use crate::site::Site;

/// A man in his place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Post {
    pub(crate) at: Spot,
    pub(crate) kind: Kind,
    pub(crate) army: Army,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Lineup {
    /// Row by row.
    posts: Vec<Post>,
    /// By army. The prince's is always `None`.
    castles: [Option<Site>; 3],
}

impl Lineup {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The castles and the men of these armies alone.
    pub(crate) fn of(&self, armies: Armies) -> Self {
        Self {
            posts: self.posts().filter(|post| armies.contains(post.army)).collect(),
            castles: Army::ALL.map(|army| self.castle(army).filter(|_| armies.contains(army))),
        }
    }

    /// Those that have anything placed.
    pub(crate) fn armies(&self) -> Armies {
        self.posts().map(|post| post.army).chain(self.castles().map(|(army, _)| army)).collect()
    }

    pub(crate) fn add(&mut self, other: &Self) {
        other.posts().for_each(|post| self.place(post));
        other.castles().for_each(|(army, site)| self.build(army, site));
    }

    pub(crate) fn posts(&self) -> impl Iterator<Item = Post> {
        self.posts.iter().copied()
    }

    pub(crate) fn post(&self, at: Spot) -> Option<Post> {
        self.posts.binary_search_by_key(&at, |post| post.at).ok().map(|index| self.posts[index])
    }

    pub(crate) fn castle(&self, army: Army) -> Option<Site> {
        self.castles[army as usize]
    }

    pub(crate) fn castles(&self) -> impl Iterator<Item = (Army, Site)> {
        Army::ALL.into_iter().filter_map(|army| Some((army, self.castle(army)?)))
    }

    pub(crate) fn count(&self, army: Army, kind: Kind) -> usize {
        self.posts().filter(|post| (post.army, post.kind) == (army, kind)).count()
    }

    /// The men of an army, without its royal.
    pub(crate) fn strength(&self, army: Army) -> usize {
        self.posts().filter(|post| post.army == army && !post.kind.is_royal()).count()
    }

    /// Puts a man in place of whoever is on his cell. A royal who stands elsewhere moves.
    pub(crate) fn place(&mut self, post: Post) {
        self.posts.retain(|other| {
            other.at != post.at && !(post.kind.is_royal() && other.kind == post.kind)
        });
        self.posts.insert(self.posts.partition_point(|other| other.at < post.at), post);
    }

    pub(crate) fn build(&mut self, army: Army, site: Site) {
        self.castles[army as usize] = Some(site);
    }

    pub(crate) fn lift(&mut self, at: Spot) -> Option<Post> {
        let post = self.post(at);
        self.posts.retain(|other| other.at != at);
        post
    }

    /// A roll for each army that has anything placed.
    pub(crate) fn rolls(&self) -> Vec<String> {
        let roll = |army| {
            let men = self
                .posts()
                .filter(|post| post.army == army)
                .map(|post| (post.kind, post.at, false));
            write_roll(army, self.castle(army), men)
        };
        Army::ALL.into_iter().filter_map(roll).collect()
    }
}

/// Each man is his kind, his cell and whether he is spent. An army with nothing has no roll.
pub(crate) fn write_roll(
    army: Army,
    castle: Option<Site>,
    men: impl Iterator<Item = (Kind, Spot, bool)>,
) -> Option<String> {
    let mut men: Vec<_> = men.collect();
    men.sort_unstable();
    let men = men.into_iter().map(|(kind, at, is_spent)| {
        format!("{}{at}{}", kind.letter(), if is_spent { "*" } else { "" })
    });
    let words: Vec<String> = castle.map(|site| site.to_string()).into_iter().chain(men).collect();
    (!words.is_empty()).then(|| format!("{} {}", army.word(), words.join(" ")))
}
